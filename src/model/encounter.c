#include "model/encounter.h"

#include <stdlib.h>

const char *const hd_status_names[HD_STATUS_COUNT + 1] = {
    [HD_STANDING] = "standing", [HD_DOWN] = "down", [HD_DEAD] = "dead", [HD_FLED] = "fled"};

const char *const hd_tactic_names[HD_TACTIC_COUNT] = {"random",  "first",     "weakest",
                                                      "engaged", "deadliest", "spread"};

const hd_creature *hd_creature_of(const hd_encounter *encounter, int32_t member) {
  int32_t low = 0, high = encounter->creature_count - 1;
  while (low < high) {
    int32_t middle = (low + high + 1) / 2;
    if (encounter->creatures[middle].first_member <= member)
      low = middle;
    else
      high = middle - 1;
  }
  return &encounter->creatures[low];
}

int32_t hd_party_of(const hd_encounter *encounter) {
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].level && encounter->creatures[i].count)
      return encounter->creatures[i].side;
  int32_t side = 0;
  while (side + 1 < encounter->side_count && !encounter->sides[side].size) side++;
  return side;
}

int32_t hd_dies_at(const hd_creature *creature, const hd_rules *rules) {
  if (hd_rule_number(rules, HD_RULE_DEATH) != HD_DEATH_NEGATIVE) return 0;
  if (creature->body.dies_at <= 0) return creature->body.dies_at;
  return hd_rule_number(rules,
                        creature->level ? HD_RULE_LEVELLED_DIES_AT : HD_RULE_UNLEVELLED_DIES_AT);
}

int32_t hd_most_units(const hd_creature *creature, const hd_rules *rules) {
  if (!creature->level) return INT32_MAX;
  return creature->body.bu ? creature->body.bu : hd_rule_number(rules, HD_RULE_DEFAULT_BU);
}

int64_t hd_attacks_per_round(const hd_creature *creature) {
  int64_t count = 0;
  for (int32_t i = 0; i < creature->attack_count; i++) count += creature->attacks[i].count;
  return count;
}

/* With what its effects add at once, as poison does to a sting. */
static double mean_of_a_hit(const hd_attack *attack) {
  double damage = attack->mean_damage;
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    for (int32_t j = 0;
         !effect->on_self && !effect->on_a_saver && !effect->only.count && j < effect->hurts.count;
         j++)
      damage += hd_dist_mean(effect->hurts.parts[j].amount->dist);
  }
  return damage;
}

double hd_mean_attacks_per_round(const hd_creature *creature) {
  double count = 0;
  for (int32_t i = 0; i < creature->attack_count; i++)
    count += hd_mean_count_of(&creature->attacks[i]);
  return count;
}

double hd_damage_per_round(const hd_creature *creature) {
  double damage = 0;
  for (int32_t i = 0; i < creature->attack_count; i++)
    damage += hd_mean_count_of(&creature->attacks[i]) * mean_of_a_hit(&creature->attacks[i]);
  return damage;
}

bool hd_can_fight(const hd_encounter *encounter, hd_error *error) {
  int manned = 0;
  for (int32_t i = 0; i < encounter->side_count; i++) manned += encounter->sides[i].size > 0;
  return manned >= 2 ||
         HD_FAIL(error, encounter->sides_at,
                 "a fight needs at least two sides with someone in them, and this has %d", manned);
}

void hd_encounter_free(hd_encounter *encounter) {
  while (encounter) {
    hd_encounter *next = encounter->next_fight;
    hd_arena_free(&encounter->arena);
    free(encounter);
    encounter = next;
  }
}

hd_level_dice hd_rest_dice(const hd_creature *creature, const hd_rules *rules) {
  enum { SMALLEST = 4, LARGEST = 12 };
  int32_t level = creature->level, score = creature->scores[HD_CONSTITUTION];
  if (score == HD_NO_SCORE) score = hd_rule_number(rules, HD_RULE_DEFAULT_SCORE);
  hd_level_dice dice = {level, SMALLEST, score / 2 - 5};
  if (creature->origin.class) dice.sides = hd_dice_of_levels(&creature->origin, 0, 1).sides;
  double left = hd_dist_mean(creature->hp.dist) - (double)level * dice.bonus - (level - 1);
  /* A whole die for the first level and over half for each other: `level + 1` halves in all. */
  while (!creature->origin.class && dice.sides < LARGEST &&
         (dice.sides + 1) * (level + 1) < 2 * left)
    dice.sides += 2;
  return dice;
}
