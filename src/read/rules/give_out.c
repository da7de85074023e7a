/* Gives each creature the rules that are for it and that can fire in this fight. */
#include "read/rules/rules.h"

#include "read/effects/abilities.h"
#include "read/effects/vocabulary.h"
#include "read/rules/formula.h"

#include <string.h>

/* Reports count how often the rules of each name fire. */
static bool number_rule(hd_reader *r, hd_house_rule *rule) {
  hd_entry *entry =
      hd_map_entry(&r->rule_names, rule->name.text, strlen(rule->name.text), r->error);
  if (entry && !entry->constant) {
    entry->constant = rule;
    rule->number = (int32_t)r->rule_names.count;
  }
  if (entry) rule->number = ((const hd_house_rule *)entry->constant)->number;
  return entry != NULL;
}

static bool list_rule_names(hd_reader *r) {
  if (!r->rule_names.count) return true;
  hd_name *names = HD_NEW(r->arena, hd_name, r->rule_names.count, r->error);
  r->encounter->rule_names = names;
  for (const hd_entry *entry = r->rule_names.first; names && entry; entry = entry->next)
    names[r->encounter->rule_name_count++] = ((const hd_house_rule *)entry->constant)->name;
  return names != NULL;
}

bool hd_rule_list_add(hd_reader *r, hd_rule_list *list, const hd_written_rule *written,
                      int32_t index) {
  hd_house_rule *rule = &written->rules[index];
  if (rule->is_off) return true;
  if (!written->is_a_power && !rule->number && !number_rule(r, rule)) return false;
  /* The room doubles whenever the count is a power of two. */
  const hd_house_rule **rules = (const hd_house_rule **)list->rules;
  if (!(list->count & (list->count - 1))) {
    rules = HD_NEW(r->arena, const hd_house_rule *, 2 * list->count + 1, r->error);
    if (!rules) return false;
    for (int32_t i = 0; i < list->count; i++) rules[i] = list->rules[i];
  }
  rules[list->count++] = rule;
  list->rules = rules;
  list->triggers |= HD_TRIGGER_BIT(rule->trigger);
  return true;
}

static bool has_an_action(const hd_creature *c, int32_t word) {
  for (int32_t i = 0; i < c->abilities.action_count; i++)
    if (hd_word_list_has(c->abilities.actions[i].attack.words, word)) return true;
  return false;
}

static bool has_a_pool(const hd_creature *c, int32_t word) {
  for (int32_t i = 0; i < c->abilities.pool_count; i++)
    if (hd_word_list_has(c->abilities.pools[i].words, word)) return true;
  return false;
}

static bool may_be_surprise(const hd_reader *r) {
  for (int32_t i = 0; i < r->encounter->side_count; i++)
    if (r->encounter->sides[i].surprised > 0) return true;
  return hd_is_partial(r);
}

/* Whether the test fails for this creature, whatever happens. */
static bool always_fails(const hd_reader *r, const hd_creature *c, const hd_test *test) {
  bool no = test->negated != test->opposite;
  if (test->kind == HD_TEST_MEANS) return !no && !r->words_by_number[test->which]->is_borne;
  if (test->kind == HD_TEST_SURPRISED) return !no && !may_be_surprise(r);
  if (test->kind != HD_TEST_WORD || test->whom != HD_OF_SELF) return false;
  const hd_known_word *word = r->words_by_number[test->which];
  if (!word->is_a_fact) return !no && !word->in_use && !hd_is_partial(r);
  return !word->in_use && hd_word_list_has(c->abilities.facts, test->which) == no;
}

static bool can_happen(const hd_reader *r, const hd_creature *c, const hd_house_rule *rule) {
  const hd_encounter *encounter = r->encounter;
  bool its_own = rule->watches == HD_TO_ITSELF;
  switch (rule->trigger) {
  case HD_ON_MOVES: return encounter->ground.kind != HD_NO_FIELD;
  case HD_ON_ACTS: return !its_own || c->abilities.action_count;
  case HD_ON_ROLLS_A_DEATH_SAVE:
  case HD_ON_FAILS_A_DEATH_SAVE:
    return hd_rule_number(&encounter->rules, HD_RULE_DEATH) == HD_DEATH_SAVES &&
           (!its_own || c->level);
  default: return true;
  }
}

static bool can_fire(const hd_reader *r, const hd_creature *c, const hd_house_rule *rule) {
  const hd_when *when = &rule->step.when;
  bool met = false;
  if (!can_happen(r, c, rule) || (rule->pool != HD_NO_WORD && !has_a_pool(c, rule->pool)))
    return false;
  for (int32_t i = 0; !rule->step.otherwise.count && i < when->count; i++) {
    met |= !always_fails(r, c, &when->tests[i]);
    if (when->tests[i].or_next) continue;
    if (!met) return false;
    met = false;
  }
  return !rule->is_off;
}

static bool is_for(hd_reader *r, const hd_written_rule *written, const hd_creature *c) {
  const hd_value *holders = hd_record_get(&written->whole, HD_HOUSE_FOR);
  for (size_t i = 0; holders && i < holders->item_count; i++)
    if (hd_answers_to(r, c, holders->items[i].text)) return true;
  return !holders;
}

static bool lend_traits(hd_reader *r, hd_abilities *abilities, hd_effects lent) {
  hd_effects own = abilities->traits;
  if (!lent.count) return true;
  const hd_effect **all = HD_NEW(r->arena, const hd_effect *, own.count + lent.count, r->error);
  for (int32_t i = 0; all && i < own.count + lent.count; i++)
    all[i] = i < own.count ? own.effects[i] : lent.effects[i - own.count];
  abilities->traits = (hd_effects){all, own.count + lent.count};
  abilities->lent_traits += lent.count;
  return all != NULL;
}

static bool give(hd_reader *r, hd_written_rule *written, hd_creature *c) {
  hd_abilities *abilities = &c->abilities;
  for (int32_t i = 0; i < written->count; i++) {
    if (!can_fire(r, c, &written->rules[i])) continue;
    written->used = true;
    if (!hd_rule_list_add(r, &abilities->rules, written, i)) return false;
  }
  if (written->timing.word != HD_NO_WORD && has_an_action(c, written->timing.word)) {
    hd_new_timing *timing = HD_NEW(r->arena, hd_new_timing, 1, r->error);
    if (!timing) return false;
    *timing = written->timing;
    timing->next = abilities->new_timings;
    abilities->new_timings = timing;
    written->used = true;
  }
  written->used |= written->traits.count > 0;
  return lend_traits(r, abilities, written->traits);
}

/* A creature's own rule takes the place of its side's or the house's of the same name. */
static bool is_replaced(hd_reader *r, const hd_written_rule *written,
                        hd_written_rule *const *nearer, size_t count) {
  for (size_t i = 0; written->named && i < count; i++)
    for (const hd_written_rule *other = nearer[i]; other; other = other->next)
      if (other->named && hd_same_name(r, written->name.text, other->name.text)) return true;
  return false;
}

static bool check_holders(hd_reader *r, const hd_written_rule *written) {
  const hd_value *holders = hd_record_get(&written->whole, HD_HOUSE_FOR);
  for (size_t i = 0; holders && i < holders->item_count; i++) {
    const hd_value *item = &holders->items[i];
    hd_guess guess = {.typed = item->text};
    bool known =
        hd_is_a_fact(item->text) || hd_is_usual_tag(item->text) || !hd_is_user_written(r, item->at);
    for (int32_t j = 0; !known && j < r->encounter->creature_count; j++) {
      const hd_creature *c = &r->encounter->creatures[j];
      known = hd_answers_to(r, c, item->text);
      hd_guess_offer(&guess, c->name.text, c->name.text);
    }
    hd_guess_offer(&guess, "characters", "characters");
    hd_guess_offer(&guess, "monsters", "monsters");
    if (!known && hd_is_typo(&guess))
      return HD_FAIL(r->error, item->at, "nobody here is '%.60s'; did you mean '%.60s'?",
                     item->text, guess.best);
  }
  return true;
}

static bool note_idle(hd_reader *r, const hd_written_rule *list) {
  for (; list; list = list->next) {
    bool idle = !list->used && !hd_is_partial(r) && hd_is_user_written(r, list->at) &&
                (list->count || list->traits.count || list->timing.word != HD_NO_WORD);
    if (!check_holders(r, list) ||
        (idle &&
         !hd_note_add(r, HD_ASSUMPTION, list->at, "Rules that have nothing to act on in this fight",
                      "%s", list->name.text)))
      return false;
  }
  return true;
}

static bool list_words(hd_reader *r) {
  if (!r->rule_owners) return true;
  r->words_by_number = HD_NEW(&r->scratch, const hd_known_word *, r->words.count, r->error);
  for (const hd_entry *entry = r->words.first; r->words_by_number && entry; entry = entry->next) {
    const hd_known_word *word = entry->pointer;
    r->words_by_number[word->number] = word;
  }
  return r->words_by_number != NULL;
}

bool hd_give_out_rules(hd_reader *r) {
  if (!hd_mark_named(r) || !list_words(r)) return false;
  for (const hd_rule_owner *owner = r->rule_owners; owner; owner = owner->next) {
    hd_written_rule *const lists[] = {owner->lists[0], owner->lists[1], r->house_rules};
    for (size_t i = 0; i < sizeof lists / sizeof(hd_written_rule *); i++)
      for (hd_written_rule *written = lists[i]; written; written = written->next)
        if (!is_replaced(r, written, lists, i) && is_for(r, written, owner->creature) &&
            !give(r, written, owner->creature))
          return false;
  }
  for (const hd_rule_owner *owner = r->rule_owners; owner; owner = owner->next) {
    bool last_of_side = !owner->next || owner->next->lists[1] != owner->lists[1];
    if (!note_idle(r, owner->lists[0]) || (last_of_side && !note_idle(r, owner->lists[1])))
      return false;
  }
  for (int32_t i = 0; i < r->encounter->creature_count; i++) {
    r->encounter->creatures[i].abilities.counters = r->counters;
    r->encounter->creatures[i].abilities.counter_count = r->counter_count;
  }
  for (const hd_listed_effect *listed = r->effects; listed; listed = listed->next)
    listed->effect->unused = listed->used && !*listed->used;
  return note_idle(r, r->house_rules) && hd_list_formulas(r) && list_rule_names(r);
}
