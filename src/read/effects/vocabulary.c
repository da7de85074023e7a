#include "read/effects/vocabulary.h"

#include "document/data_entry.h"
#include "import/fifth/spell_names.h"
#include "read/creature/people.h"
#include "read/effects/damage.h"
#include "read/schema/fill.h"

#include <string.h>

typedef struct hd_mention {
  struct hd_mention *next;
  const hd_value *item;
  const hd_known_word *word;
  bool cure;
} mention;

hd_known_word *hd_word_of(hd_reader *r, const char *text) {
  const char *key = hd_folded(&r->scratch, text, r->error);
  hd_entry *entry = key ? hd_map_entry(&r->words, key, strlen(key), r->error) : NULL;
  if (!entry || entry->pointer) return entry ? entry->pointer : NULL;
  hd_known_word *word = entry->pointer = HD_NEW(&r->scratch, hd_known_word, 1, r->error);
  if (!word || !hd_name_make(r, text, &word->name)) return NULL;
  word->number = r->encounter->word_count++;
  return word;
}

bool hd_word_list_has(hd_word_list list, int32_t word) {
  for (int32_t i = 0; i < list.count; i++)
    if (list.words[i] == word) return true;
  return false;
}

/* Into a new array, since copies of the list may share the old one. */
bool hd_word_list_add(hd_reader *r, const hd_known_word *word, hd_word_list *list) {
  if (!word || hd_word_list_has(*list, word->number)) return word != NULL;
  int32_t *words = HD_NEW(r->arena, int32_t, list->count + 1, r->error);
  if (!words) return false;
  for (int32_t i = 0; i < list->count; i++) words[i] = list->words[i];
  words[list->count++] = word->number;
  list->words = words;
  return true;
}

bool hd_word_add(hd_reader *r, const char *text, hd_word_list *list) {
  hd_known_word *word = hd_word_of(r, text);
  if (word) word->in_use = true;
  return hd_word_list_add(r, word, list);
}

static bool is_ascii(const char *text) {
  while (*text && !(*text & 0x80)) text++;
  return !*text;
}

bool hd_same_name(hd_reader *r, const char *one, const char *other) {
  if (is_ascii(one) && is_ascii(other)) return hd_is_key(one, other);
  one = hd_folded(&r->scratch, one, r->error);
  other = hd_folded(&r->scratch, other, r->error);
  return one && other && hd_is_key(one, other);
}

bool hd_is_typo(const hd_guess *guess) {
  return guess->best && guess->distance <= (strlen(guess->typed) < 7 ? 1 : 2);
}

bool hd_is_usual_tag(const char *text) {
  static const char *const tags[] = {
      "aberration", "beast",    "celestial", "construct",   "dragon", "elemental", "fey",
      "fiend",      "giant",    "humanoid",  "monstrosity", "ooze",   "plant",     "undead",
      "enchanted",  "conjured", HD_CASTER,   "elf",         "leader"};
  for (size_t i = 0; i < sizeof tags / sizeof *tags; i++)
    if (hd_is_key(text, tags[i])) return true;
  return false;
}

static hd_idleness idleness(const char *text) {
  return !*text                      ? HD_NEVER_IDLE
         : hd_is_key(text, "always") ? HD_ALWAYS_IDLE
                                     : HD_IDLE_OFF_THE_FIELD;
}

static bool open_condition(hd_reader *r, const hd_data_entry *excerpt,
                           const hd_condition **condition) {
  size_t length = strlen(excerpt->name);
  hd_entry *entry = hd_map_entry(&r->ready_made, excerpt->name, length, r->error);
  if (!entry) return false;
  if (!entry->pointer) {
    const hd_node *about = hd_data_entry_read(&r->scratch, excerpt, r->error);
    const char *name = hd_arena_copy(&r->scratch, excerpt->name, length, r->error);
    hd_condition *fresh = HD_NEW(&r->scratch, hd_condition, 1, r->error);
    if (!about || !name || !fresh) return false;
    entry->pointer = fresh;
    const hd_node *form = about;
    if (hd_rule_number(&r->encounter->rules, HD_RULE_CONDITIONS) == HD_CONDITIONS_2024 &&
        hd_data_at(about, "2024")->kind != HD_EMPTY)
      form = hd_data_at(about, "2024");
    *fresh = (hd_condition){name,
                            {&hd_effect_fields},
                            hd_data_at(about, "kin")->text,
                            idleness(hd_data_at(form, "idle")->text),
                            hd_data_at(about, "form of")->text,
                            hd_data_at(form, "given")->text};
    if (!hd_fill(r, hd_data_at(form, "effect"), &(hd_filling){&fresh->effect}, NULL)) return false;
  }
  *condition = entry->pointer;
  return true;
}

static bool find_by_name(hd_reader *r, const char *name, const hd_condition **condition) {
  for (hd_data_entry each = hd_data_entries("conditions"); hd_data_entry_next(&each);)
    if (hd_is_key(name, each.name)) return open_condition(r, &each, condition);
  return true;
}

/* The whole file is parsed only for another spelling, or for a word that is no condition. */
bool hd_condition_find(hd_reader *r, const char *name, const hd_condition **condition) {
  *condition = NULL;
  if (!find_by_name(r, name, condition)) return false;
  if (*condition) return true;
  if (!r->conditions) r->conditions = hd_data_read(&r->scratch, "conditions", r->error);
  int found = r->conditions ? hd_people_find(r->conditions, name) : -1;
  return found < 0 ? r->conditions != NULL
                   : find_by_name(r, r->conditions->items[found]->text, condition);
}

const hd_condition *hd_condition_need(hd_reader *r, const hd_value *name) {
  const hd_condition *condition = NULL;
  if (hd_condition_find(r, name->text, &condition) && !condition)
    hd_people_need(r->conditions, "a condition or a ready-made trait", name->text, name->at,
                   r->error);
  return condition;
}

void hd_offer_words(const hd_reader *r, hd_guess *guess) {
  for (const hd_entry *entry = r->words.first; entry; entry = entry->next) {
    const hd_known_word *word = entry->pointer;
    if (word->in_use) hd_guess_offer(guess, word->name.text, word->name.text);
  }
  for (size_t i = 0; r->conditions && i < r->conditions->count; i += 2)
    hd_guess_offer(guess, r->conditions->items[i]->text, r->conditions->items[i]->text);
}

bool hd_word_mention(hd_reader *r, const hd_value *item, bool cure, hd_word_list *list) {
  const hd_condition *condition = NULL;
  if (!hd_condition_find(r, item->text, &condition)) return false;
  if (condition)
    return hd_word_list_add(r, hd_word_of(r, condition->name), list) &&
           (!*condition->kin || hd_word_list_add(r, hd_word_of(r, condition->kin), list));
  const hd_known_word *word = hd_word_of(r, item->text);
  if (!hd_word_list_add(r, word, list)) return false;
  if (!hd_is_user_written(r, item->at)) return true;
  mention *fresh = HD_NEW(&r->scratch, mention, 1, r->error);
  if (!fresh) return false;
  *fresh = (mention){r->mentions, item, word, cure};
  r->mentions = fresh;
  return true;
}

static bool check_mention(hd_reader *r, const mention *m) {
  const char *text = m->item->text;
  if (m->word->in_use || hd_is_key(text, HD_MAGIC) || (!m->cure && hd_type_find(r, text)) ||
      hd_spell_named(text, &(hd_data_entry){0}))
    return true;
  hd_guess guess = {.typed = text};
  for (int i = 1; !m->cure && i < HD_FIRST_OWN_TYPE; i++)
    hd_guess_offer(&guess, hd_type_names[i], hd_type_names[i]);
  hd_offer_words(r, &guess);
  if (hd_is_typo(&guess) || (m->cure && !hd_is_partial(r)))
    return HD_FAIL(r->error, m->item->at,
                   "'%.60s' is no %scondition, and no effect here; the nearest is '%.60s'", text,
                   m->cure ? "" : "type of damage, no ", guess.best);
  return r->journey ||
         hd_note_add(r, HD_WARNING, m->item->at,
                     "Under immune or cures, but no condition, and nothing here deals or causes it",
                     "%s", text);
}

bool hd_finish_words(hd_reader *r) {
  for (const mention *m = r->mentions; m; m = m->next)
    if (!check_mention(r, m)) return false;
  hd_name *names = HD_NEW(r->arena, hd_name, r->encounter->word_count, r->error);
  r->encounter->words = names;
  for (const hd_entry *entry = r->words.first; names && entry; entry = entry->next) {
    const hd_known_word *word = entry->pointer;
    names[word->number] = word->name;
  }
  return names != NULL;
}
