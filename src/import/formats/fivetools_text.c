/* The entries and {@tags} of 5etools, as the words that it shows. */
#include "import/formats/fivetools.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

enum { DEEPEST_TAG = 8 };

/* `kinds` is such as "mw,rw". */
static const char *attack_words(hd_import *import, const char *kinds, bool roll) {
  bool melee = strchr(kinds, 'm'), ranged = strchr(kinds, 'r');
  return hd_sprintf(import, "%s %s:",
                    melee && ranged ? "Melee or Ranged"
                    : ranged        ? "Ranged"
                                    : "Melee",
                    roll                 ? "Attack Roll"
                    : strchr(kinds, 's') ? "Spell Attack"
                                         : "Weapon Attack");
}

/* Of "name|source|shown", the part with that index, or else the first. */
static const char *part_of(hd_import *import, const char *text, int index) {
  const char *part = text;
  for (; index > 0 && *part; index--) {
    part += strcspn(part, "|");
    part += *part == '|';
  }
  if (!*part || *part == '|') part = text;
  return hd_slice(import, part, strcspn(part, "|"));
}

static const char *tag_words(hd_import *import, const char *tag) {
  static const struct { const char *tag, *before, *after; } fixed[] = {ROWS_FIVETOOLS_TAGS};
  size_t length = strcspn(tag, " ");
  const char *rest = hd_skip_space(tag + length), *first = part_of(import, rest, 0);
  for (size_t i = 0; i < HD_COUNT_OF(fixed); i++)
    if (hd_has_label(tag, length, fixed[i].tag))
      return hd_sprintf(import, "%s%s%s", fixed[i].before, first, fixed[i].after);
  if (hd_has_label(tag, length, "atk|atkr")) return attack_words(import, first, length == 4);
  if (hd_has_label(tag, length, "hit|d20"))
    return hd_is_digit(*first) ? hd_sprintf(import, "+%s", first) : first;
  if (hd_has_label(tag, length, "recharge"))
    return hd_sprintf(import, "(%s)",
                      hd_recharge_note(import, hd_is_digit(*first) ? *first - '0' : 6));
  if (hd_has_label(tag, length, "actResponse")) return "Response:";
  if (hd_has_label(tag, length, "actSaveFail"))
    return !*first ? "Failure:" : *first == '1' ? "First Failure:" : "Second Failure:";
  if (hd_has_label(tag, length, "actSave") && hd_score_named(first) >= 0)
    return hd_sprintf(import, "%s Saving Throw:", hd_score_words[hd_score_named(first)]);
  return part_of(import, rest, hd_has_label(tag, length, "quickref") ? 4 : 2);
}

/* Each tag is replaced as it closes, so the inner ones first. */
const char *hd_5etools_untagged(hd_import *import, const char *text) {
  hd_text out = {0};
  size_t starts[DEEPEST_TAG], depth = 0;
  while (*text && !out.failed) {
    size_t length = 1 + strcspn(text + 1, "{}");
    if (text[0] == '{' && text[1] == '@' && depth < DEEPEST_TAG) {
      starts[depth++] = out.length;
    } else if (*text == '}' && depth) {
      const char *words = tag_words(import, out.data + starts[--depth] + 2);
      out.data[out.length = starts[depth]] = '\0';
      hd_text_add(&out, words);
      text++;
      length--;
    }
    hd_text_add_bytes(&out, text, length);
    text += length;
  }
  return hd_keep_text(import, &out);
}

static void add_entries(hd_import *import, hd_text *text, const hd_node *node) {
  hd_join(text, "\n", node->text);
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    add_entries(import, text, node->items[i]);
  if (node->kind != HD_MAPPING) return;
  const char *name = hd_text_at(node, "name");
  hd_text inner = {0};
  if (hd_has(node, "attackType")) {
    hd_text_printf(&inner, "{@atk %s} %s {@h}%s",
                   hd_mentions(hd_text_at(node, "attackType"), "r") ? "rw" : "mw",
                   hd_printed(import, hd_at(node, "attackEntries"), " "),
                   hd_printed(import, hd_at(node, "hitEntries"), " "));
  }
  add_entries(import, &inner, hd_at(node, "entries|entry|items|rows|row"));
  hd_join(text, "\n", name);
  hd_join(text,
          !*name                                 ? "\n"
          : strchr(".:", name[strlen(name) - 1]) ? " "
                                                 : ". ",
          hd_keep_text(import, &inner));
}

const char *hd_5etools_text(hd_import *import, const hd_node *entries) {
  hd_text text = {0};
  add_entries(import, &text, entries);
  return hd_5etools_untagged(import, hd_keep_text(import, &text));
}
