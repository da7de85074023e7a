/* Turns the sums of a tally into the shares and means of a result. */
#include "drivers/tally.h"

#include <math.h>
#include <stdlib.h>

bool hd_tally_open(hd_tally *tally, const hd_plan *plan, hd_error *error) {
  *tally = (hd_tally){.plan = plan,
                      .slots = calloc(hd_slot_count(plan), sizeof *tally->slots),
                      .endings = calloc((size_t)plan->side_count + 1, sizeof *tally->endings)};
  return (tally->slots && tally->endings) || HD_FAIL_MEMORY(error);
}

void hd_tally_close(hd_tally *tally) {
  for (int32_t i = 0; tally->endings && i <= tally->plan->side_count; i++)
    free(tally->endings[i].weights);
  free(tally->endings);
  free(tally->slots);
}

bool hd_tally_ending(hd_tally *tally, int32_t winner, int32_t round, double weight) {
  assert(round >= 1 && winner >= HD_NOBODY && winner < tally->plan->side_count);
  hd_endings *endings = &tally->endings[winner + 1];
  if ((size_t)round > endings->count) {
    double *weights = hd_grow(endings->weights, &endings->capacity, (size_t)round, sizeof *weights);
    if (!weights) return false;
    endings->weights = weights;
    endings->count = (size_t)round;
  }
  endings->weights[round - 1] += weight;
  tally->total += weight;
  return true;
}

double hd_tally_wins(const hd_tally *tally, int32_t winner) {
  const hd_endings *endings = &tally->endings[winner + 1];
  double sum = 0;
  for (size_t i = 0; i < endings->count; i++) sum += endings->weights[i];
  return sum;
}

static double share_of(const hd_tally *tally, double weight) {
  return fmin(weight / tally->total, 1);
}

/* Rounding must not give exactly 1 while any other outcome is possible. */
static double share_against(const hd_tally *tally, double weight, bool has_rivals) {
  return fmin(share_of(tally, weight), has_rivals ? 1 - 0x1p-53 : 1);
}

static bool has_other_endings(const hd_tally *tally, int32_t winner) {
  for (int32_t other = HD_NOBODY; other < tally->plan->side_count; other++)
    if (other != winner && tally->endings[other + 1].count) return true;
  return false;
}

static const double *after_slots(const hd_tally *tally, int32_t kind) {
  static const double none[HD_AFTER_SLOTS];
  size_t slot = hd_after_slot(tally->plan, kind, 0);
  return slot < hd_slot_count(tally->plan) ? &tally->slots[slot] : none;
}

static bool can_revive(const hd_plan *plan, int32_t side) {
  for (int32_t i = plan->encounter->sides[side].first; i < plan->encounter->sides[side].end; i++)
    if (plan->kinds[i].revival) return true;
  return false;
}

static bool fill_side(const hd_tally *tally, int32_t side, hd_result *result, hd_error *error) {
  const hd_endings *endings = &tally->endings[side + 1];
  double *won_by = HD_NEW(&result->arena, double, endings->count, error), sum = 0;
  if (!won_by) return false;
  for (size_t i = 0; i < endings->count; i++)
    won_by[i] = share_of(tally, sum += endings->weights[i]);
  double win = share_against(tally, sum, sum >= tally->total && has_other_endings(tally, side)),
         present = result->encounter->sides[side].size > 0;
  const double *slots = &tally->slots[hd_side_slot(tally->plan, side, 0)];
  const double *after = after_slots(tally, tally->plan->kind_count + side);
  result->sides[side] = (hd_side_result){
      .win = win,
      .any_down = share_of(tally, slots[HD_SLOT_ANY_DEAD] + slots[HD_SLOT_ANY_DOWN]),
      .character_down = share_of(tally, slots[HD_SLOT_CHARACTER_DOWN]),
      .character_dead = share_of(tally, tally->plan->features & HD_WITH_WOUND_STATE
                                            ? after[HD_AFTER_CHARACTER_DIES]
                                            : slots[HD_SLOT_CHARACTER_DOWN]),
      .any_dead = share_of(tally, slots[HD_SLOT_ANY_DEAD] + after[HD_AFTER_ANY_DIES]),
      .any_dead_after_revival =
          can_revive(tally->plan, side) ? share_of(tally, after[HD_AFTER_ANY_STAYS_DEAD]) : NAN,
      .all_dead = present *
                  share_against(tally, slots[HD_SLOT_ALL_DEAD] + after[HD_AFTER_ALL_DIE], win > 0),
      .days_to_mend = slots[HD_SLOT_STANDS] > 0 ? slots[HD_SLOT_DAYS] / slots[HD_SLOT_STANDS] : NAN,
      .win_ci = result->exact ? (hd_interval){win, win} : hd_wilson(win, result->trials),
      .won_by = won_by,
      .won_by_count = endings->count};
  return true;
}

/* How many of an entry are in a fight, on average. */
static double number_in_a_fight(const hd_tally *tally, int32_t kind) {
  const double *slots = &tally->slots[hd_kind_slot(kind, 0)];
  const hd_creature *creature = tally->plan->kinds[kind].creature;
  double came = slots[HD_STANDING] + slots[HD_DOWN] + slots[HD_DEAD] + slots[HD_FLED];
  if (!(creature->appearing.dist || creature->summoned) || came == 0)
    return fmax(1, creature->count);
  return came / tally->total;
}

static hd_creature_result creature_result(const hd_tally *tally, int32_t kind) {
  const double *slots = &tally->slots[hd_kind_slot(kind, 0)];
  double count = number_in_a_fight(tally, kind);
  const double *after = after_slots(tally, kind);
  double lives = slots[HD_STANDING] + slots[HD_FLED];
  return (hd_creature_result){
      .number = tally->total > 0 ? (lives + slots[HD_DOWN] + slots[HD_DEAD]) / tally->total : 0,
      .standing = share_against(tally, slots[HD_STANDING] / count,
                                slots[HD_DOWN] + slots[HD_DEAD] + slots[HD_FLED] > 0),
      .down = share_against(tally, slots[HD_DOWN] / count, lives + slots[HD_DEAD] > 0),
      .dead = share_against(tally, slots[HD_DEAD] / count, lives + slots[HD_DOWN] > 0),
      .fled = share_of(tally, slots[HD_FLED] / count),
      .dies = share_against(tally, fmax(slots[HD_DEAD], after[HD_AFTER_DIES]) / count, lives > 0),
      .bleeding = share_of(tally, after[HD_AFTER_BLEEDING] / count),
      .injured = share_of(tally, after[HD_AFTER_INJURED] / count),
      .unconscious = share_of(tally, after[HD_AFTER_UNCONSCIOUS] / count),
      .hp_left = slots[HD_STANDING] > 0
                     ? slots[HD_SLOT_HP_LEFT] / slots[HD_STANDING] / (1 << HD_POINT_BITS)
                     : 0};
}

static bool fill_ledger(const hd_tally *tally, int32_t index, hd_result *result, hd_error *error) {
  const hd_creature_kind *kind = &tally->plan->kinds[index];
  const hd_abilities *abilities = &kind->creature->abilities;
  const double *sums = &tally->slots[hd_ledger_slot(tally->plan, index * HD_LEDGER_COLUMNS)];
  double fights = tally->total * number_in_a_fight(tally, index);
  double *spent = HD_NEW(&result->arena, double, hd_resource_count(abilities), error);
  for (int32_t i = 0; spent && i < hd_resource_count(abilities); i++)
    spent[i] = tally->slots[hd_ledger_slot(tally->plan, kind->first_entry + i)] / fights;
  hd_creature_result *own = &result->creatures[index];
  own->dealt = sums[HD_DEALT] / fights;
  own->taken = sums[HD_TAKEN] / fights;
  own->healed = sums[HD_HEALED] / fights;
  own->levels_lost = sums[HD_LEVELS_LOST] / fights;
  own->spent = spent;
  return spent != NULL;
}

static bool fill_rounds(const hd_tally *tally, hd_result *result, hd_error *error) {
  size_t longest = 0;
  const hd_endings *end = tally->endings + tally->plan->side_count + 1;
  for (const hd_endings *endings = tally->endings; endings < end; endings++)
    if (endings->count > longest) longest = endings->count;
  double *chances = HD_NEW(&result->arena, double, longest, error);
  if (!chances) return false;
  for (const hd_endings *endings = tally->endings; endings < end; endings++)
    for (size_t i = 0; i < endings->count; i++) chances[i] += endings->weights[i];
  for (size_t i = 0; i < longest; i++) chances[i] = share_of(tally, chances[i]);
  result->rounds = hd_dist_from(&result->arena, 1, chances, longest, error);
  return result->rounds != NULL;
}

static bool fill_result(const hd_tally *tally, hd_result *result, hd_error *error) {
  const hd_plan *plan = tally->plan;
  result->sides = HD_NEW(&result->arena, hd_side_result, plan->side_count, error);
  result->creatures = HD_NEW(&result->arena, hd_creature_result, plan->kind_count, error);
  result->rules_fired = HD_NEW(&result->arena, double, plan->encounter->rule_name_count, error);
  if (!result->sides || !result->creatures || !result->rules_fired) return false;
  for (int32_t i = 0; i < plan->encounter->rule_name_count; i++)
    result->rules_fired[i] =
        tally->slots[hd_ledger_slot(plan, plan->first_rule_entry + i)] / tally->total;
  for (int32_t side = 0; side < plan->side_count; side++)
    if (!fill_side(tally, side, result, error)) return false;
  for (int32_t kind = 0; kind < plan->kind_count; kind++) {
    result->creatures[kind] = creature_result(tally, kind);
    if (!fill_ledger(tally, kind, result, error)) return false;
  }
  result->subject = hd_first_side_of(plan->encounter);
  result->draw = share_of(tally, hd_tally_wins(tally, HD_NOBODY));
  for (int32_t early_draw = 0; early_draw < HD_EARLY_DRAW_COUNT; early_draw++)
    result->early_draws[early_draw] =
        share_of(tally, tally->slots[hd_early_draw_slot(plan, early_draw)]);
  return fill_rounds(tally, result, error);
}

hd_result *hd_tally_result(const hd_tally *tally, uint64_t trials, hd_error *error) {
  hd_result *result = calloc(1, sizeof *result);
  if (!result) {
    hd_error_memory(error);
    return NULL;
  }
  *result = (hd_result){.encounter = tally->plan->encounter, .exact = !trials, .trials = trials};
  if (fill_result(tally, result, error)) return result;
  hd_result_free(result);
  return NULL;
}
