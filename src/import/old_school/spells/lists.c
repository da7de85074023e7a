/* A list of spells: "sleep (x2), web", "1st: sleep; 2nd: web", "3/day: fire ball". */
#include "import/old_school/spells/spells.h"

#include "import/old_school/spells/names.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_NAME = 48, MOST_LISTED = 100, MOST_TIMES = 99 };

static const hd_number_row how_often[] = {ROWS_TIMES_OF_CASTING};

static int32_t within_bounds(int32_t times) {
  return times < 1 ? 1 : times > MOST_TIMES ? MOST_TIMES : times;
}

static bool take_times(const char **text, int32_t *times) {
  hd_match found;
  for (size_t i = 0; i < HD_COUNT_OF(how_often); i++) {
    if (!hd_starts(*text, how_often[i].pattern, &found)) continue;
    *times = found.number_count ? within_bounds(found.numbers[0]) : how_often[i].number;
    *text = hd_skip_space(found.end);
    return true;
  }
  return false;
}

int32_t hd_old_times_in(const char *text, int32_t usual) {
  for (const char *at = text; *at; at++)
    if ((at == text || !hd_old_in_word(at[-1])) && take_times(&(const char *){at}, &usual)) break;
  return usual;
}

/* The comma of "silence, 15' radius" is part of the name. */
static const char *end_of_item(const char *text) {
  const char *at = text;
  for (; *at && !strchr(";:(", *at) && !hd_old_ends_sentence(text, at); at++) {
    if (*at == ',' && !hd_starts(hd_skip_space(at + 1), "{number}[ ]('|ft|feet|foot)", NULL)) break;
    if (*at == ' ' && hd_starts(at + 1, WORDS_SPELL_LEVEL_HEADINGS, NULL)) break;
  }
  return at;
}

const char *hd_old_end_of_spell(hd_import *import, const char *text) {
  const char *end = end_of_item(text);
  for (end = end - text > LONGEST_NAME ? text + LONGEST_NAME : end; end > text; end--) {
    if (hd_old_in_word(*end) || end[-1] == ' ') continue;
    const char *name = hd_sprintf(import, "%.*s", (int)(end - text), text);
    /* A name is compared only as far as its number, so what follows that is checked here. */
    const char *number = strpbrk(name, "0123456789");
    if ((!number ||
         hd_equals(number, "{number}[ ]['|ft.|ft|feet|foot|-foot][ ][radius|rad.|rad|r.|r]")) &&
        hd_old_spell_named(name, &(hd_data_entry){0}) != HD_SPELL_IS_UNKNOWN)
      return end;
  }
  return NULL;
}

static const char *after_headings(const char *at) {
  for (const char *before = NULL; at != before;) {
    before = at;
    at += strspn(at, " ,;:.-/)");
    if (!hd_take(&at, WORDS_SPELL_LEVEL_HEADINGS)) hd_take(&at, WORDS_SPELL_LIST_FILLER);
  }
  return at;
}

/* "2 x sleep" or "2 sleep". */
static bool take_count(const char **text, int32_t *times) {
  if (take_times(text, times)) return true;
  if (!hd_take_number_word(text, times) && !hd_old_take_number(text, times)) return false;
  *times = within_bounds(*times);
  return true;
}

bool hd_old_starts_with_a_spell(hd_import *import, const char *text) {
  text = after_headings(text);
  take_count(&text, &(int32_t){0});
  return hd_old_end_of_spell(import, after_headings(text));
}

/* A spell that is named again is memorised again. */
static void add_uses(hd_old_block *b, const char *title, int32_t uses) {
  json_t *list = json_object_get(b->stats, "spells"), *item = NULL;
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *name = json_string_value(json_object_get(json_array_get(list, i), "spell"));
    if (name && !strcmp(name, title)) item = json_array_get(list, i);
  }
  const json_t *before = json_object_get(item, "uses");
  json_t *total = !uses || json_is_string(before) ? json_string("at will")
                                                  : json_integer(json_integer_value(before) + uses);
  if (item)
    hd_set(b->import, item, "uses", total);
  else
    hd_append(b->import, b->stats, "spells", json_pack("{ssso}", "spell", title, "uses", total));
}

/* The nearest title, if the name is a slip for it; or NULL. */
static const char *title_meant(hd_old_block *b, const char *name) {
  hd_guess guess = {.typed = name};
  b->import->failed |= !hd_offer_old_spells(&guess, b->import->arena, b->import->error);
  /* Slow is no slip for fly, nor fear for web. */
  if (!guess.best || guess.distance > (strlen(name) < 9 ? 1 : 2) || strlen(name) < 4) return NULL;
  hd_old_note_assumed(b, hd_sprintf(b->import, "'%s' is the spell %s", name, guess.best));
  return guess.best;
}

void hd_old_add_spell(hd_old_block *b, const char *name, int32_t uses) {
  hd_import *import = b->import;
  hd_data_entry entry;
  hd_spell_standing standing = hd_old_spell_named(name, &entry);
  if (standing == HD_SPELL_IS_UNKNOWN && hd_equals(name, WORDS_PEACEFUL_SPELLS)) return;
  const char *meant = standing == HD_SPELL_IS_UNKNOWN ? title_meant(b, name) : NULL;
  if (meant) standing = hd_old_spell_named(meant, &entry);
  if (standing == HD_SPELL_IS_PLAYED) add_uses(b, entry.name, uses);
  if (standing == HD_SPELL_IS_UNKNOWN) hd_old_note_unmodelled(b, "spell: %s", name);
  if (standing != HD_SPELL_IS_UNMODELLED) return;
  const char *why = hd_why_spell_is_unmodelled(&entry, import->arena, import->error);
  if (hd_check_allocation(import, (void *)why)) hd_old_note_unmodelled(b, "%s", why);
}

/* "(x2)", "x2" or "(3/day)". Returns where the next item starts. */
static const char *after_times(const char *at, int32_t *times) {
  const char *inside = hd_skip_space(at);
  if (take_times(&inside, times)) return *inside == ':' ? at : inside;
  inside += *inside == '(';
  return take_times(&inside, times) && *inside == ')' ? inside + 1 : at;
}

/* The end of a name, known or not. "Light of dawn" is not the spell light. */
static const char *end_of_name(hd_import *import, const char *at) {
  const char *known = hd_old_end_of_spell(import, at), *end = end_of_item(at + (*at == '('));
  const char *rest = known ? hd_skip_space(known) : at;
  if (known && (rest >= end || !hd_is_letter(*rest) || after_headings(rest) > rest ||
                take_times(&rest, &(int32_t){0}) || hd_old_end_of_spell(import, rest)))
    return known;
  for (const char *word = at + 1; word < end; word++)
    if (*word == ' ' && (take_times(&(const char *){word + 1}, &(int32_t){0}) ||
                         hd_starts(word + 1, "and|&", NULL)))
      return word;
  return end > at ? end : at + 1;
}

/* Leaves what follows the list to be read as description. */
static const char *cut_at_its_end(hd_old_block *b, const char *text) {
  for (const char *at = text; *at; at++) {
    if (!hd_old_ends_sentence(text, at) || hd_old_starts_with_a_spell(b->import, at + 1) ||
        hd_starts(hd_skip_space(at + 1), WORDS_SPELL_LEVEL_HEADINGS, NULL))
      continue;
    hd_old_add_prose(b, at + 1, at + strlen(at));
    return hd_old_tidy(b->import, text, at);
  }
  return text;
}

void hd_old_read_spell_list(hd_old_block *b, const char *text) {
  int32_t usual = 1;
  bool numbered = hd_starts(text, "\\(1\\)", NULL); /* so "(2)" is a level, and no count */
  const char *at = after_headings(cut_at_its_end(b, text));
  for (int count = 0; *at && count < MOST_LISTED; count++) {
    int32_t times = usual;
    if (numbered) hd_take(&at, "\\({number}\\)");
    if (take_count(&at, &times) && hd_starts(at, "[each][ ](:|-)", NULL)) usual = times;
    at = after_headings(at);
    if (!*at) break;
    const char *end = end_of_name(b->import, at), *name = hd_old_tidy(b->import, at, end);
    int32_t after = times;
    at = numbered && hd_starts(hd_skip_space(end), "\\({number}\\)", NULL)
             ? end
             : after_times(end, &after);
    hd_old_add_spell(b, name, at == end ? times : after);
    at = after_headings(at);
  }
  if (*at) hd_old_note_unmodelled(b, "the rest of its long list of spells");
}
