/* The bestiaries of 5etools, whose text is trees of entries with {@tags} in them. */
#include "bestiary/formats.h"

#include "base/words.h"
#include "document/data.h"

#include <string.h>

enum { DEEPEST_TAG = 8 };

/* `kinds` is such as "mw,rw". */
static const char *attack_words(hd_harvest *h, const char *kinds, bool roll) {
  bool melee = strchr(kinds, 'm'), ranged = strchr(kinds, 'r');
  return hd_phrase(h, "%s %s:",
                   melee && ranged ? "Melee or Ranged"
                   : ranged        ? "Ranged"
                                   : "Melee",
                   roll                 ? "Attack Roll"
                   : strchr(kinds, 's') ? "Spell Attack"
                                        : "Weapon Attack");
}

/* Of "name|source|shown", the part with that index, or else the first. */
static const char *part_of(hd_harvest *h, const char *text, int index) {
  const char *part = text;
  for (; index > 0 && *part; index--) {
    part += strcspn(part, "|");
    part += *part == '|';
  }
  if (!*part || *part == '|') part = text;
  return hd_slice(h, part, strcspn(part, "|"));
}

static const char *tag_words(hd_harvest *h, const char *tag) {
  static const struct {
    const char *tag, *before, *after;
  } fixed[] = {{"h", "Hit: ", ""},
               {"m", "Miss: ", ""},
               {"hom", "Hit or Miss: ", ""},
               {"dc", "DC ", ""},
               {"chance", "", " percent"},
               {"actSaveSuccess", "Success:", ""},
               {"actSaveSuccessOrFail", "Failure or Success:", ""},
               {"actSaveFailBy", "Failure by ", " or More:"},
               {"actTrigger", "Trigger:", ""},
               {"damage|dice|filter|link|book|adventure|note", "", ""}};
  size_t length = strcspn(tag, " ");
  const char *rest = hd_skip_space(tag + length), *first = part_of(h, rest, 0);
  for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
    if (hd_is_among(tag, length, fixed[i].tag))
      return hd_phrase(h, "%s%s%s", fixed[i].before, first, fixed[i].after);
  if (hd_is_among(tag, length, "atk|atkr")) return attack_words(h, first, length == 4);
  if (hd_is_among(tag, length, "hit|d20"))
    return hd_is_digit(*first) ? hd_phrase(h, "+%s", first) : first;
  if (hd_is_among(tag, length, "recharge"))
    return hd_phrase(h, "(%s)", hd_recharge_note(h, hd_is_digit(*first) ? *first - '0' : 6));
  if (hd_is_among(tag, length, "actResponse")) return "Response:";
  if (hd_is_among(tag, length, "actSaveFail"))
    return !*first ? "Failure:" : *first == '1' ? "First Failure:" : "Second Failure:";
  if (hd_is_among(tag, length, "actSave") && hd_score_named(first) >= 0)
    return hd_phrase(h, "%s Saving Throw:", hd_score_words[hd_score_named(first)]);
  return part_of(h, rest, hd_is_among(tag, length, "quickref") ? 4 : 2);
}

/* Each tag is replaced as it closes, so the inner ones first. */
static const char *untagged(hd_harvest *h, const char *text) {
  hd_text out = {0};
  size_t starts[DEEPEST_TAG], depth = 0;
  while (*text && !out.failed) {
    size_t length = 1 + strcspn(text + 1, "{}");
    if (text[0] == '{' && text[1] == '@' && depth < DEEPEST_TAG) {
      starts[depth++] = out.length;
    } else if (*text == '}' && depth) {
      const char *words = tag_words(h, out.data + starts[--depth] + 2);
      out.data[out.length = starts[depth]] = '\0';
      hd_text_add(&out, words);
      text++;
      length--;
    }
    hd_text_add_bytes(&out, text, length);
    text += length;
  }
  return hd_kept(h, &out);
}

static void add_entries(hd_harvest *h, hd_text *text, const hd_node *node) {
  hd_join(text, "\n", node->text);
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    add_entries(h, text, node->items[i]);
  if (node->kind != HD_MAPPING) return;
  const char *name = hd_text_at(node, "name");
  hd_text inner = {0};
  add_entries(h, &inner, hd_at(node, "entries|entry|items|rows"));
  hd_join(text, "\n", name);
  hd_join(text,
          !*name                                 ? "\n"
          : strchr(".:", name[strlen(name) - 1]) ? " "
                                                 : ". ",
          hd_kept(h, &inner));
}

static const char *title_of(hd_harvest *h, const hd_node *feature) {
  return untagged(h, hd_text_at(feature, "name"));
}

static const char *text_of(hd_harvest *h, const hd_node *feature) {
  hd_text text = {0};
  add_entries(h, &text, hd_at(feature, "entries"));
  return untagged(h, hd_kept(h, &text));
}

static void add_spell_line(hd_text *text, const char *label, const hd_node *spells) {
  if (spells->kind != HD_LIST || !spells->count) return;
  hd_text_printf(text, "\n%s: ", label);
  for (size_t i = 0; i < spells->count; i++)
    hd_text_printf(text, "%s%s%s", i ? ", " : "", spells->items[i]->text,
                   hd_text_at(spells->items[i], "entry"));
}

static void add_spell_lines(hd_harvest *h, hd_text *text, const hd_node *casting) {
  static const char *const periods[] = {"daily", "rest", "restLong"};
  const hd_node *hidden = hd_at(casting, "hidden"), *levels = hd_at(casting, "spells");
  const char *left_out = hd_printed(h, hidden, "|");
  if (!hd_is_one_of("will", left_out)) add_spell_line(text, "At will", hd_at(casting, "will"));
  for (size_t i = 0; i < sizeof periods / sizeof *periods; i++) {
    const hd_node *uses = hd_at(casting, periods[i]);
    if (uses->kind != HD_MAPPING || hd_is_one_of(periods[i], left_out)) continue;
    for (size_t j = 0; j < uses->count; j += 2) {
      const char *key = uses->items[j]->text;
      add_spell_line(
          text,
          hd_phrase(h, "%.*s/day%s", (int)strcspn(key, "e"), key, strchr(key, 'e') ? " each" : ""),
          uses->items[j + 1]);
    }
  }
  for (size_t i = 0; levels->kind == HD_MAPPING && i < levels->count; i += 2) {
    const hd_node *spells = levels->items[i + 1];
    int32_t level = hd_data_whole(levels->items[i]), slots = hd_data_whole(hd_at(spells, "slots"));
    add_spell_line(text, hd_slots_label(h, level, slots), hd_at(spells, "spells"));
  }
}

static void add_spellcasting(hd_draft *d, const hd_node *casting, const hd_layout *layout) {
  hd_sheet_section section = HD_SHEET_TRAITS;
  for (hd_sheet_section each = 0; each < HD_SHEET_LAIR_ACTIONS; each++)
    if (hd_is_key(hd_text_at(casting, "displayAs"), layout->sections[each])) section = each;
  hd_text text = {0};
  add_entries(d->h, &text, hd_at(casting, "headerEntries"));
  add_spell_lines(d->h, &text, casting);
  add_entries(d->h, &text, hd_at(casting, "footerEntries"));
  hd_draft_add(d, section, title_of(d->h, casting), untagged(d->h, hd_kept(d->h, &text)));
}

/* ["cold", {resist: ["piercing", "slashing"], note: "from nonmagical attacks"}] */
static void add_defences(hd_text *text, const hd_node *list, const char *key) {
  for (size_t i = 0; list->kind == HD_LIST && i < list->count; i++) {
    const hd_node *item = list->items[i];
    if (i) hd_text_add(text, item->count || list->items[i - 1]->count ? "; " : ", ");
    hd_text_printf(text, "%s%s ", item->text, hd_text_at(item, "special|preNote"));
    if (text->length && !hd_has(item, "preNote")) text->data[--text->length] = '\0';
    add_defences(text, hd_at(item, key), key);
    hd_join(text, " ", hd_text_at(item, "note"));
  }
}

static const char *armour_of(hd_harvest *h, const hd_node *list) {
  const char *first = hd_text_at(list, "0.ac|0.special|0");
  if (!*first) return list->text;
  first = hd_noted(h, first, hd_printed(h, hd_at(list, "0.from"), ", "));
  if (!hd_has(list, "1.condition")) return first;
  return hd_phrase(h, "%s (%s %s)", first, hd_text_at(list, "1.ac"),
                   hd_text_at(list, "1.condition"));
}

static const char *size_of(const char *letter) {
  static const char *const sizes[] = {"Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan"};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
    if (*letter == *sizes[i]) return sizes[i];
  return "";
}

/* The 2024 blocks give it as so many times the proficiency bonus. */
static const char *initiative_of(hd_harvest *h, const hd_node *record) {
  const hd_node *given = hd_at(record, "initiative.initiative|initiative");
  if (*given->text) return hd_phrase(h, "%+d", hd_data_whole(given));
  long long times = hd_data_whole(hd_at(given, "proficiency"));
  return times ? hd_phrase(h, "%+lld",
                           hd_data_whole(hd_at(record, "dex")) / 2 - 5 +
                               times * hd_proficiency(hd_text_at(record, "cr.cr|cr")))
               : "";
}

bool hd_harvest_5etools(hd_harvest *h, const hd_node *record) {
  static const hd_layout layout = {{[HD_SHEET_NAME] = "name",
                                    [HD_SHEET_TYPE] = "type.type.choose.0|type.type|type",
                                    [HD_SHEET_HP] = "hp.average|hp.special",
                                    [HD_SHEET_SPEED] = "speed",
                                    [HD_SHEET_SAVES] = "save",
                                    [HD_SHEET_SENSES] = "senses",
                                    [HD_SHEET_CHALLENGE] = "cr.cr|cr",
                                    [HD_SHEET_LEGENDARY] = "legendaryActions|legendaryHeader"},
                                   {"trait", "action", "bonus", "reaction", "legendary"},
                                   .score = "$",
                                   .subtype = "type.tags",
                                   .hit_dice = "hp.formula",
                                   .title = title_of,
                                   .text = text_of};
  static const char *const defences[] = {"vulnerable", "resist", "immune", "conditionImmune"};
  if (hd_has(record, "_copy")) {
    h->format = "5etools";
    hd_harvest_skip(
        h, record->at, hd_text_at(record, "name"),
        "it is a _copy of '%.60s' with changes; export it from 5etools by itself, which "
        "writes it out in full",
        hd_text_at(record, "_copy.name"));
    return true;
  }
  if (!hd_has(record, "hp.average|hp.formula|hp.special|action.0.entries") ||
      !hd_has(record, "str|cr"))
    return false;
  hd_draft d = {h, {record->at}};
  const char **lines = d.sheet.lines;
  hd_draft_fill(&d, record, &layout);
  lines[HD_SHEET_SIZE] = size_of(hd_text_at(record, "size.0|size"));
  lines[HD_SHEET_AC] = armour_of(h, hd_at(record, "ac"));
  lines[HD_SHEET_INITIATIVE] = initiative_of(h, record);
  if (hd_has(record, "type.swarmSize"))
    lines[HD_SHEET_TYPE] = hd_phrase(
        h, "swarm of %s %ss", size_of(hd_text_at(record, "type.swarmSize")), lines[HD_SHEET_TYPE]);
  for (int i = 0; i < 4; i++) {
    hd_text text = {0};
    add_defences(&text, hd_at(record, defences[i]), defences[i]);
    lines[HD_SHEET_VULNERABLE + i] = hd_kept(h, &text);
  }
  for (hd_sheet_line line = 0; line < HD_SHEET_LINES; line++)
    lines[line] = untagged(h, lines[line]);
  const hd_node *casting = hd_at(record, "spellcasting");
  for (size_t i = 0; casting->kind == HD_LIST && i < casting->count; i++)
    add_spellcasting(&d, casting->items[i], &layout);
  if (hd_has(record, "legendaryGroup") && !hd_has(record, "legendary"))
    hd_draft_lacks(&d, "legendary and lair actions (not in the file)");
  return hd_draft_finish(&d, "5etools");
}
