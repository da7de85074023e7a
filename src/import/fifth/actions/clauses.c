/* Reads a text clause by clause. Words that belong to no phrase are flavour, unless they are among
 * those that rules are made of. */
#include "import/fifth/actions/clauses.h"

#include "base/words.h"
#include "import/fifth/actions/phrases.h"
#include "import/phrases.h"

#include <string.h>

static size_t letters_at(const char *text) {
  size_t length = 0;
  while (hd_is_letter(text[length])) length++;
  return length;
}

static bool is_in_name(const char *name, const char *word) {
  size_t length = letters_at(word);
  for (const char *at = name; length && *at; at += letters_at(at) ? letters_at(at) : 1)
    if (hd_same_label(at, letters_at(at), word, length)) return !hd_starts(word, "of|the", NULL);
  return false;
}

/* The end of "the fire giant" or "the will-o'-wisp", if that stands here and is the creature. */
static const char *past_own_name(const char *name, const char *at) {
  const char *end = NULL;
  if (!hd_take(&at, "the|this")) return NULL;
  while (is_in_name(name, at)) {
    at = end = at + letters_at(at);
    while (hd_take_word(&at, " ") || hd_take_word(&at, "-") || hd_take_word(&at, "'-") ||
           hd_take_word(&at, "’-")) {
    }
  }
  return end && !hd_starts(end, " damage", NULL) ? end : NULL;
}

hd_prose hd_prose_of_self(hd_parsed_actions *actions, const char *text) {
  const char *name = json_string_value(json_object_get(actions->stats, "name"));
  hd_text renamed = {0};
  for (const char *at = text; *at;) {
    const char *end = name && (*at | 0x20) == 't' ? past_own_name(name, at) : NULL;
    size_t length = letters_at(at) ? letters_at(at) : 1;
    if (end)
      hd_text_add(&renamed, "Self");
    else
      hd_text_add_bytes(&renamed, at, length);
    at = end ? end : at + length;
  }
  return hd_prose_with_names(actions, hd_keep_text(actions->import, &renamed));
}

bool hd_is_testable_name(const hd_parsed_action *action) {
  return !strpbrk(action->name, ",;<>=") &&
         !hd_prose_find(action->title, NULL, "and|or|is|not|has|no", NULL);
}

bool hd_take_use(hd_clauses *c, hd_prose *place) {
  hd_match found;
  if (c->used || !hd_prose_at(*place, WORDS_BEFORE_A_USED_ACTION, &found)) return false;
  hd_prose at = found.end, end = NULL;
  int times = found.number_count ? found.numbers[0] : 1;
  uint64_t choices = 0;
  for (int index; (index = hd_take_action_name(c->actions, &at)) >= 0;) {
    choices |= hd_action_bit(index);
    end = at;
    if (!hd_prose_at(at, "or", NULL)) break;
    at = hd_next_word(at);
  }
  int best = hd_best_action(c->actions, choices);
  if (!end || best < 0 || times < 1 || times > HD_MOST_PARSED_ATTACKS ||
      &c->actions->all[best] == c->action || !hd_does_something(&c->actions->all[best]))
    return false;
  c->used = &c->actions->all[best];
  c->times = times;
  *place = hd_prose_at(end, WORDS_AFTER_A_USED_ACTION, &found) ? found.end : end;
  return true;
}

static bool take_casting(hd_clauses *c, hd_prose *at) {
  hd_match found;
  if (json_object_get(c->said, "casts") || !hd_prose_at(*at, WORDS_BEFORE_A_SPELL, &found))
    return false;
  json_t *spell = hd_take_spell(c->actions->import, &found.end);
  if (!spell) return false;
  hd_set(c->actions->import, c->said, "casts", spell);
  *at = found.end;
  return true;
}

/* Returns where it stopped: at the end, or at a word that it does not understand. */
static hd_prose read_phrases(hd_clauses *c, hd_prose at) {
  static const hd_template_row rows[] = {ROWS_CLAUSES};
  while (*at) {
    if (*at != '.' && (take_casting(c, &at) || hd_take_use(c, &at) ||
                       hd_take_row(c, rows, HD_COUNT_OF(rows), &at)))
      continue;
    if (hd_is_digit(*at) || hd_prose_is_dice(at) || hd_prose_at(at, WORDS_WORDS_OF_RULES, NULL))
      break;
    at = hd_next_word(at);
  }
  return at;
}

static hd_prose start_of_sentence(hd_prose first, hd_prose at) {
  while (at > first && *hd_previous_word(at) != '.') at = hd_previous_word(at);
  return at;
}

static void read_save(hd_clauses *c, hd_prose at) {
  c->save = (hd_parsed_action){.name = c->action->name,
                               .owner = c->action->owner,
                               .title = c->action->title,
                               .text = c->action->text,
                               .section = HD_SECTION_BONUS_ACTIONS};
  hd_read_action(c->actions->import, &c->save, at);
  c->has_save = !c->used && !c->save.refers && hd_does_something(&c->save);
}

bool hd_read_clauses(hd_clauses *c, hd_prose first) {
  hd_import *import = c->actions->import;
  hd_clauses before = *c;
  before.said = json_deep_copy(c->said);
  hd_prose stop = read_phrases(c, first), rest = start_of_sentence(first, stop);
  if (!*stop) {
    json_decref(before.said);
    return true;
  }
  /* The sentence that it stopped in is undone. */
  json_decref(c->said);
  *c = before;
  if (rest > first) read_phrases(c, hd_part_of_prose(import, first, rest));
  if (hd_prose_find(rest, NULL, WORDS_A_SAVE, NULL)) {
    read_save(c, rest);
    return c->has_save;
  }
  hd_set_text(import, c->said, "unmodelled", hd_topic_of(rest));
  return rest > first && (c->action->refers || c->action->section == HD_SECTION_REACTIONS);
}
