/* Reads a sentence by the phrases of data/import/old-school-powers.txt. Each phrase that matches is
 * struck out, and what is left shows whether anything was missed. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const char *pattern, *fields;
  const char *words;     /* for the power, in an attack's name or a rider */
  const char *otherwise; /* which attacks have it if none has those words */
  const char *gist;      /* of a power that is only named: what a longer account must have */
} row;

typedef struct {
  const row *row;
  json_t *fields;
  uint32_t attacks;
} power;

const char *hd_old_spelling(hd_import *import, const char *text) {
  static const char *const spellings[][2] = {ROWS_OLD_SCHOOL_SPELLINGS};
  static const uint32_t first[] = {FIRST_LETTERS_OLD_SCHOOL_SPELLINGS};
  hd_text out = {0};
  for (const char *at = text; *at;) {
    hd_match found;
    size_t i = 0;
    while (i < HD_COUNT_OF(spellings) &&
           !(first[i] & hd_letter_bit(*at) && hd_starts(at, spellings[i][0], &found)))
      i++;
    const char *end = at + 1;
    if (i < HD_COUNT_OF(spellings)) {
      hd_text_add(&out, spellings[i][1]);
      end = *spellings[i][1] ? found.end : hd_skip_space(found.end);
    } else {
      while (hd_old_in_word(*at) && hd_old_in_word(*end)) end++;
      hd_text_add_bytes(&out, at, (size_t)(end - at));
    }
    at = end;
  }
  return hd_keep_text(import, &out);
}

/* Merging. An item of a list joins the one that has its name. */

static const char *name_of(const json_t *item) {
  static const char *const keys[] = {"name", "condition", "rule"};
  const char *name = json_string_value(item);
  for (size_t i = 0; !name && i < HD_COUNT_OF(keys); i++)
    name = json_string_value(json_object_get(item, keys[i]));
  return name;
}

json_t *hd_old_item_called(const json_t *list, const char *name) {
  for (size_t i = 0; name && i < json_array_size(list); i++) {
    const char *own = name_of(json_array_get(list, i));
    if (own && !strcmp(own, name)) return json_array_get(list, i);
  }
  return NULL;
}

static void replace_item(hd_import *import, json_t *list, const json_t *old, const json_t *item) {
  size_t i = 0;
  while (json_array_get(list, i) != old) i++;
  import->failed |= json_array_set_new(list, i, json_deep_copy(item)) != 0;
}

static void merge(hd_import *import, json_t *record, json_t *fields) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(fields, key, value) {
    json_t *own = json_object_get(record, key);
    if (json_is_object(own))
      merge(import, own, value);
    else if (!json_is_array(value))
      hd_set(import, record, key, json_deep_copy(value));
    for (size_t i = 0; i < json_array_size(value); i++) {
      json_t *item = json_array_get(value, i), *same = hd_old_item_called(own, name_of(item));
      if (json_is_object(same))
        merge(import, same, item);
      else if (same)
        replace_item(import, own, same, item);
      else
        hd_append(import, record, key, json_deep_copy(item));
    }
  }
}

/* The attacks that a power belongs to. */

static uint32_t attacks_called(const hd_old_block *b, const char *words) {
  uint32_t set = 0;
  for (int i = 0; i < b->routine.count; i++)
    if (hd_find(b->routine.attacks[i].name, words)) set |= 1U << i;
  return set;
}

static uint32_t attacks_with(const hd_old_block *b, const char *words) {
  uint32_t set = attacks_called(b, words);
  for (const hd_old_rider *rider = b->riders; rider < b->riders + b->rider_count; rider++)
    if (hd_old_affirmed(rider->text, words)) set |= 1U << rider->attack;
  return set;
}

/* The place of the first attack that is made more than once, as claws are; or -1. */
static int pair_of(const hd_old_routine *routine) {
  for (int i = 0; i < routine->count; i++)
    if (routine->attacks[i].made && routine->attacks[i].count > 1) return i;
  return -1;
}

static uint32_t attacks_by_default(const hd_old_sentence *s, const char *otherwise) {
  const hd_old_routine *routine = &s->b->routine;
  uint32_t all = 0, named = 0, last = 0;
  for (int i = 0; i < routine->count; i++) {
    const hd_old_attack *attack = &routine->attacks[i];
    if (!attack->record) continue;
    if (!hd_find(attack->name, "attack|weapon|special") && hd_old_likeness(attack->name, s->text))
      named |= 1U << i;
    if (!attack->made || json_object_get(attack->record, "range")) continue;
    all |= last = 1U << i;
  }
  if (!strcmp(otherwise, "pair")) return pair_of(routine) < 0 ? 0 : 1U << pair_of(routine);
  if (named || !strcmp(otherwise, "all")) return named ? named : all;
  uint32_t called = attacks_called(s->b, "sting*|tail") & all;
  if (!called || !strcmp(otherwise, "bite")) called = attacks_called(s->b, "bite*|fang*") & all;
  return called ? called : last;
}

/* Whether the creature has been given a power with those words; or for ".", any at all. */
static bool is_given(const hd_old_block *b, const char *words) {
  return b->given && (*words == '.' || hd_find(b->given, words));
}

static bool is_printed(const hd_old_block *b, const char *damage) {
  for (int i = 0; i < b->routine.count; i++)
    if (b->routine.attacks[i].dice && !strcmp(b->routine.attacks[i].dice, damage)) return true;
  return false;
}

/* False if the row needs an attack that the creature lacks. */
static bool prepare(const hd_old_sentence *s, const row *r, const hd_match *found, power *p) {
  *p = (power){r, NULL, s->attacks};
  const char *otherwise = r->otherwise ? r->otherwise : "";
  if (!strcmp(otherwise, "given") && !is_given(s->b, r->words)) return false;
  if (!strcmp(otherwise, "printed"))
    return is_printed(s->b, hd_matched_amount(s->b->import, found));
  bool needs = r->words && !hd_equals(otherwise, "none|given");
  if (r->words && !p->attacks) p->attacks = attacks_with(s->b, r->words);
  if (needs && !*otherwise) p->attacks &= attacks_with(s->b, r->words);
  if (needs && *otherwise && !p->attacks) p->attacks = attacks_by_default(s, otherwise);
  if (needs && !p->attacks) return false;
  if (r->fields) p->fields = hd_old_power_fields(s, r->fields, found, p->attacks);
  return p->fields || !r->fields;
}

static bool take_flag(json_t *fields, const char *key) { return json_object_del(fields, key) == 0; }

static void mark_played(hd_old_block *b, const power *p, bool replaced) {
  const char *words = p->row->words;
  for (hd_old_rider *rider = b->riders; rider < b->riders + b->rider_count; rider++)
    rider->played |= hd_find(rider->text, words) && p->attacks >> rider->attack & 1;
  for (int i = 0; i < b->routine.count; i++) {
    hd_old_attack *attack = &b->routine.attacks[i];
    bool own = hd_find(attack->name, words);
    attack->played |= own;
    attack->replaced |= own && replaced;
  }
}

static void note_given(hd_old_block *b, const char *words) {
  if (!b->given || !strstr(b->given, words))
    b->given = b->given ? hd_sprintf(b->import, "%s|%s", b->given, words) : words;
}

static void give(hd_old_block *b, const power *p) {
  hd_import *import = b->import;
  bool detail = take_flag(p->fields, "detail"), replaced = take_flag(p->fields, "replaces");
  const char *assumed = json_string_value(json_object_get(p->fields, "assumed"));
  if (assumed) hd_old_note_assumed(b, assumed);
  for (int i = 0; i < b->routine.count; i++)
    if (p->attacks >> i & 1 && b->routine.attacks[i].record)
      merge(import, b->routine.attacks[i].record, json_object_get(p->fields, "attack"));
  take_flag(p->fields, "assumed");
  take_flag(p->fields, "attack");
  merge(import, b->stats, p->fields);
  if (p->row->words && !detail) mark_played(b, p, replaced);
  json_decref(p->fields);
}

bool hd_old_give(const hd_old_sentence *s, const char *fields, const hd_match *found) {
  const row r = {"", fields};
  power p;
  bool ok = prepare(s, &r, found, &p);
  if (ok) give(s->b, &p);
  return ok;
}

/* Strikes out what each row matches. Unless `giving`, the creature is left as it is. Returns
 * whether any row gives something, or -1 if none matches. */
static int strike_out(const hd_old_sentence *s, char *text, size_t start, bool giving) {
  static const row rows[] = {
      ROWS_OLD_SCHOOL_ATTACK_POWERS ROWS_OLD_SCHOOL_OWN_POWERS ROWS_OLD_SCHOOL_DETAILS};
  const char *given = s->b->given;
  int does = -1;
  for (const row *r = rows; r < rows + HD_COUNT_OF(rows); r++) {
    hd_match found = {.end = text};
    power p = {0};
    /* A row that gives nothing strikes out all that it matches. */
    while (hd_search(found.end, r->pattern, &found) && !hd_old_is_denied(text, found.start) &&
           prepare(s, r, &found, &p)) {
      does = does > 0 || r->fields;
      for (size_t i = (size_t)(found.start - text); text + i < found.end; i++)
        if (i >= start) text[i] = '~';
      if (!r->fields) continue;
      if (r->words) note_given(s->b, r->words);
      if (giving)
        give(s->b, &p);
      else
        json_decref(p.fields);
      break;
    }
  }
  if (!giving) s->b->given = given;
  return does;
}

const char *hd_old_read_powers(const hd_old_sentence *s) {
  size_t start = strlen(s->title) + strlen(" : "), size = start + strlen(s->text) + 1;
  char *text = HD_IMPORT_NEW(s->b->import, char, size);
  if (!text) return NULL;
  snprintf(text, size, "%s : %s", s->title, s->text);
  int does = strike_out(s, text, start, false);
  /* A power that holds only at times is not given as if it always did. */
  if (does < 0 || (does && hd_find(text + start, WORDS_PROVISOS_OF_A_POWER))) return NULL;
  snprintf(text, size, "%s : %s", s->title, s->text);
  strike_out(s, text, start, true);
  return text + start;
}

static bool is_told_otherwise(hd_old_block *b, const row *r) {
  for (int i = 0; r->words && i < b->note_count; i++) {
    const char *text = b->unread[i] ? hd_old_note_text(b, i) : "";
    if (hd_old_affirmed(text, r->words) && !(r->gist && hd_find(text, r->gist))) return true;
  }
  return false;
}

bool hd_old_read_named_power(const hd_old_sentence *s) {
  static const row rows[] = {ROWS_OLD_SCHOOL_NAMED_POWERS};
  hd_old_block *b = s->b;
  for (const row *r = rows; r < rows + HD_COUNT_OF(rows); r++) {
    hd_match found;
    power p;
    if (!hd_starts(s->text, hd_sprintf(b->import, "(%s){end}", r->pattern), &found) || *found.end)
      continue;
    if (!s->attacks && b->given && hd_find(s->text, b->given)) return true;
    if (is_told_otherwise(b, r) || !prepare(s, r, &found, &p)) continue;
    if (p.fields) give(b, &p);
    return true;
  }
  return false;
}

/* In the record, or in its effect. */
static bool has_a_key(json_t *record, const char *keys) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(record, key, value) {
    if (hd_equals(key, keys) || has_a_key(value, keys)) return true;
  }
  return false;
}

static void drop_unfinished(hd_old_block *b, json_t *record, const char *key) {
  static const char *const needs[][2] = {ROWS_PARTS_OF_A_POWER};
  json_t *list = json_object_get(record, key);
  for (size_t i = json_array_size(list); i--;) {
    json_t *item = json_array_get(list, i);
    const char *name = name_of(item);
    bool whole = true;
    for (size_t n = 0; name && json_is_object(item) && n < HD_COUNT_OF(needs); n++)
      whole &= !hd_equals(name, needs[n][0]) || has_a_key(item, needs[n][1]);
    if (whole) continue;
    hd_old_note_unmodelled(b, "%s", name);
    json_array_remove(list, i);
    if (!json_array_size(list)) json_object_del(record, key);
  }
}

/* "3 attacks, 1-8 each" are two claws and a bite. */
static void split_off_the_bite(hd_old_block *b, hd_old_attack *limbs) {
  hd_old_attack *bite = hd_old_add_attack(b, &b->routine, *limbs);
  if (!bite) return;
  json_t *record = json_deep_copy(limbs->record);
  hd_append(b->import, b->stats, "attacks", record);
  bite->record = b->import->failed ? NULL : record;
  bite->count = 1;
  json_object_del(bite->record, "count");
  hd_set_text(b->import, bite->record, "name", bite->name = "bite");
  hd_set_number(b->import, limbs->record, "count", limbs->count = 2);
}

/* The rule for a hug goes by the name of the attack, which a line may not give. */
static void name_hugging_limbs(hd_old_block *b) {
  int pair = pair_of(&b->routine);
  hd_old_attack *limbs = pair < 0 ? NULL : &b->routine.attacks[pair];
  if (limbs && limbs->count == 3 && !*limbs->name) split_off_the_bite(b, limbs);
  if (!limbs)
    hd_old_note_unmodelled(b, "hug: it has no two claws");
  else if (!hd_find(limbs->name, WORDS_HUGGING_LIMBS))
    hd_set_text(b->import, limbs->record, "name",
                *limbs->name ? hd_sprintf(b->import, "%s (claw)", limbs->name) : "claw");
}

void hd_old_drop_unfinished(hd_old_block *b) {
  if (hd_old_item_called(json_object_get(b->stats, "rules"), "hug")) name_hugging_limbs(b);
  drop_unfinished(b, b->stats, "rules");
  drop_unfinished(b, b->stats, "actions");
  for (int i = 0; i < b->routine.count; i++)
    drop_unfinished(b, b->routine.attacks[i].record, "effect");
}
