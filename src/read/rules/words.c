/* The words by which rules speak of creatures, attacks, actions and pools. */
#include "read/rules/rules.h"

#include "read/effects/vocabulary.h"

#include <string.h>

typedef struct hd_name_mentioned {
  struct hd_name_mentioned *next;
  const hd_value *name;
  const hd_known_word *word;
} mention;

typedef enum {
  NO_FACT,
  EVERYONE,
  LEVELLED,
  UNLEVELLED,
  SHIELDED,
  FLYING,
  LEADING,
  SIZED,
  SHOOTS,
  BURNS,
  FREEZES
} fact;

static fact fact_of(const char *text, hd_size *size) {
  static const struct {
    const char *words;
    fact means;
  } facts[] = {{"everyone", EVERYONE},   {"all", EVERYONE},        {"a level", LEVELLED},
               {"character", LEVELLED},  {"characters", LEVELLED}, {"monster", UNLEVELLED},
               {"monsters", UNLEVELLED}, {"a shield", SHIELDED},   {"flying", FLYING},
               {"leader", LEADING},      {"missiles", SHOOTS},     {"fire damage", BURNS},
               {"cold damage", FREEZES}};
  hd_take_word(&text, "those with ");
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
    if (hd_is_key(text, facts[i].words)) return facts[i].means;
  for (*size = 0; hd_size_names[*size]; ++*size)
    if (hd_is_key(text, hd_size_names[*size])) return SIZED;
  return NO_FACT;
}

bool hd_is_a_fact(const char *text) { return fact_of(text, &(hd_size){0}) != NO_FACT; }

static bool is_or_is_plural_of(hd_reader *r, const char *text, const char *name) {
  const char *rest = text;
  name = hd_folded(&r->scratch, name, r->error);
  return name && (hd_same_name(r, text, name) ||
                  (hd_take_word(&rest, name) && (hd_is_key(rest, "s") || hd_is_key(rest, "es"))));
}

/* The text may be its plural. */
static bool has_the_tag(hd_reader *r, const hd_creature *creature, const char *text) {
  const char *key = creature->abilities.tags.count ? hd_folded(&r->scratch, text, r->error) : NULL;
  for (size_t length = key ? strlen(key) : 0, ending = 0; ending < 3 && ending < length; ending++) {
    const hd_entry *entry = hd_map_find(&r->words, key, length - ending);
    if (entry && !strcmp(key + length - ending, &"es"[2 - ending]) &&
        hd_word_list_has(creature->abilities.tags, ((const hd_known_word *)entry->pointer)->number))
      return true;
  }
  return false;
}

static bool does_harm_so(const hd_attack *attack, fact means) {
  if (means == SHOOTS) return attack->ranges.missile && !attack->unerring;
  for (int32_t i = 0; i < attack->parts.count; i++)
    if (hd_save_tag_of_type(attack->parts.parts[i].type) ==
        hd_save_tag_of(means == BURNS ? "fire" : "cold"))
      return true;
  return false;
}

static bool can_harm_so(const hd_creature *creature, fact means) {
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (does_harm_so(&creature->attacks[i], means)) return true;
  for (int32_t i = 0; i < creature->abilities.action_count; i++)
    if (does_harm_so(&creature->abilities.actions[i].attack, means)) return true;
  return false;
}

/* A name or a tag of the user's own comes before the usual meaning of a word. */
bool hd_answers_to(hd_reader *r, const hd_creature *creature, const char *text) {
  hd_size size = HD_MEDIUM;
  fact means = fact_of(text, &size);
  if (has_the_tag(r, creature, text)) return true;
  switch (means) {
  case EVERYONE: return true;
  case LEVELLED: return creature->level;
  case UNLEVELLED: return !creature->level;
  case SHIELDED: return creature->body.shield;
  case LEADING: return creature->movement.leader;
  case FLYING: return creature->movement.fly;
  case SIZED: return hd_size_in_rules(&creature->movement) == size;
  case SHOOTS:
  case BURNS:
  case FREEZES: return can_harm_so(creature, means);
  default:
    return is_or_is_plural_of(r, text, creature->name.text) ||
           hd_same_name(r, text, r->encounter->sides[creature->side].name.text);
  }
}

bool hd_name_word(hd_reader *r, const char *text, int32_t *word) {
  hd_known_word *known = hd_word_of(r, text);
  if (!known) return false;
  known->names_something = true;
  *word = known->number;
  return true;
}

bool hd_name_mention(hd_reader *r, const hd_value *name, int32_t *word) {
  mention *fresh = HD_NEW(&r->scratch, mention, 1, r->error);
  hd_value *copy = HD_NEW(&r->scratch, hd_value, 1, r->error);
  if (!fresh || !copy || !hd_name_word(r, name->text, word)) return false;
  *copy = *name;
  *fresh = (mention){r->names_mentioned, copy, hd_word_of(r, name->text)};
  r->names_mentioned = fresh;
  return fresh->word != NULL;
}

typedef struct {
  hd_reader *r;
  hd_known_word *word;
  const char *key; /* folded */
  hd_guess guess;
} marker;

static bool mark(marker *m, const hd_name *name, const hd_word_list *words) {
  const char *folded = hd_folded(&m->r->scratch, name->text, m->r->error);
  hd_guess_offer(&m->guess, name->text, name->text);
  if (!folded || !hd_has_the_words(folded, m->key)) return folded != NULL;
  m->word->is_borne = true;
  return hd_word_list_add(m->r, m->word, (hd_word_list *)words);
}

static bool mark_creature(marker *m, const hd_creature *c) {
  bool ok = true;
  for (int32_t i = 0; i < c->attack_count; i++)
    ok &= mark(m, &c->attacks[i].name, &c->attacks[i].words);
  for (int32_t i = 0; i < c->abilities.action_count; i++) {
    const hd_action *action = &c->abilities.actions[i];
    ok &= mark(m, &action->attack.name, &action->attack.words) &&
          (!action->model.text || mark(m, &action->model, &action->attack.words));
  }
  for (int32_t i = 0; i < c->abilities.pool_count; i++)
    ok &= mark(m, &c->abilities.pools[i].name, &c->abilities.pools[i].words);
  return ok;
}

/* A rule may be written for many fights, so a name that is missing is an error only as a typo. */
static bool check_mentions(const marker *m) {
  hd_reader *r = m->r;
  for (const mention *each = r->names_mentioned; each && !m->word->is_borne; each = each->next) {
    hd_place at = each->name->at;
    if (each->word != m->word || !hd_is_user_written(r, at)) continue;
    if (hd_is_typo(&m->guess))
      return HD_FAIL(r->error, at,
                     "no attack, action or pool is called '%.60s'; did you mean '%.60s'?",
                     each->name->text, m->guess.best);
    if (!hd_is_partial(r) &&
        !hd_note_add(r, HD_WARNING, at,
                     "A rule names an attack, action or pool that nobody here has", "%s",
                     each->name->text))
      return false;
  }
  return true;
}

bool hd_mark_named(hd_reader *r) {
  for (const hd_entry *entry = r->words.first; entry; entry = entry->next) {
    hd_known_word *word = entry->pointer;
    if (!word->names_something && !word->is_a_fact) continue;
    marker m = {r, word, entry->key, {.typed = word->name.text}};
    if (word->names_something) m.key = hd_folded(&r->scratch, word->name.text, r->error);
    if (!m.key) return false;
    for (hd_creature *c = r->encounter->creatures;
         c < r->encounter->creatures + r->encounter->creature_count; c++)
      if ((word->names_something && !mark_creature(&m, c)) ||
          (word->is_a_fact && hd_answers_to(r, c, word->name.text) &&
           !hd_word_list_add(r, word, &c->abilities.facts)))
        return false;
    if (word->names_something && !check_mentions(&m)) return false;
  }
  return true;
}
