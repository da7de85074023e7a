/* Death saves. Creatures with a level drop to 0, and roll a d20 in each upkeep: 1 is two failures,
 * 2 to 9 one, 10 to 19 a success, and 20 stands them up with 1 hit point. Three failures kill, and
 * three successes end the rolls. Damage is a failure, or two for a critical, and starts them again.
 */
#ifndef HD_COMBAT_BODY_DEATH_SAVES_H
#define HD_COMBAT_BODY_DEATH_SAVES_H

#include "combat/body/death.h"

typedef struct {
  int32_t successes, failures;
  bool rises;
} death_tally;

KERNEL death_tally after_a_death_save(const fight *f, death_tally tally, int32_t roll,
                                      int32_t bonus) {
  tally.rises = roll == rule(f, HD_RULE_SAVE_DIE);
  if (tally.rises) return (death_tally){.rises = true};
  if ((int64_t)roll + bonus >= rule(f, HD_RULE_DEATH_SAVE_DC) && (roll > 1 || !bonus))
    tally.successes++;
  else
    tally.failures += 1 + (roll == 1);
  return tally;
}

KERNEL bool is_dying(const fight *f, int32_t who) {
  return with(f, HD_WITH_ABILITIES) && f->combatants[who].status == HD_DOWN &&
         kind_of(f, who)->makes_death_saves &&
         ability_state_of(f, who)->successes < rule(f, HD_RULE_DEATH_SAVES);
}

KERNEL void store_death_saves(fight *f, int32_t who, death_tally tally) {
  hd_ability_state *state = ability_state_of(f, who);
  bool dies = tally.failures >= rule(f, HD_RULE_DEATH_SAVES),
       steady = tally.successes >= rule(f, HD_RULE_DEATH_SAVES);
  state->successes = dies ? 0 : tally.successes;
  state->failures = dies || steady ? 0 : tally.failures;
  if (dies) fall(f, who, HD_DEAD);
  if (steady) emit(f, (hd_event){HD_IS_STABLE, who});
}

RULE void stabilise(fight *f, int32_t who) {
  if (is_dying(f, who)) store_death_saves(f, who, (death_tally){rule(f, HD_RULE_DEATH_SAVES)});
}

/* Call after damage that leaves it down but alive. */
RULE void start_dying(fight *f, int32_t who, int32_t failures) {
  const hd_ability_state *state = ability_state_of(f, who);
  health_restore(f, who, -health_now(f, who));
  f->wounds[who].unconscious = true;
  if (!failures) return;
  death_tally tally = {is_dying(f, who) ? state->successes : 0, state->failures + failures};
  emit(f, (hd_event){HD_FAILS_BY_DAMAGE, who, .number = tally.failures});
  store_death_saves(f, who, tally);
}

/* Returns whether it rolled a 20, and so is to stand up. */
RULE bool make_death_save(fight *f, int32_t who) {
  const hd_ability_state *state = ability_state_of(f, who);
  rule_event e = event_for(who);
  if (has_rules(f)) fire(f, &e, HD_ON_ROLLS_A_DEATH_SAVE);
  if (!is_dying(f, who)) return false;
  if (with(f, HD_WITH_MODIFIERS)) e.number += roll_modifiers(f, who, HD_NOBODY, false);
  int32_t dc = hd_saturated((int64_t)rule(f, HD_RULE_DEATH_SAVE_DC) - e.number), dropped = 0;
  hd_die_spec die = {
      rule(f, HD_RULE_SAVE_DIE),
      net_advantage(e.changes & HD_ROLLS_WITH_ADVANTAGE, e.changes & HD_ROLLS_WITH_DISADVANTAGE),
      dc, dc, 1};
  int32_t roll = ask_face(f, (question){FOR_DEATH_SAVE, who}, die, &dropped);
  death_tally tally =
      after_a_death_save(f, (death_tally){state->successes, state->failures}, roll, e.number);
  bool fails = tally.failures > state->failures;
  hd_event_kind kind = tally.rises ? HD_SAVES_AND_RISES
                       : fails     ? HD_FAILS_A_DEATH_SAVE
                                   : HD_MAKES_A_DEATH_SAVE;
  emit(f,
       (hd_event){kind, who, .number = roll, .needed = fails ? tally.failures : tally.successes});
  int32_t kept = keep_effects(f, who);
  store_death_saves(f, who, tally);
  e = event_for(who);
  if (has_rules(f) && fails)
    fire(f, &e, is_on_the_field(f, who) ? HD_ON_FAILS_A_DEATH_SAVE : HD_ON_DIES);
  let_go_of_effects(f, who, kept);
  return tally.rises;
}

/* With nobody to help. Counts only rise, so each chance follows from those of higher counts. */
RULE double chance_to_fail_death_saves(const fight *f, int32_t who) {
  enum { MOST = 12 };
  double dies[MOST][MOST] = {{0}};
  int32_t limit = rule(f, HD_RULE_DEATH_SAVES), sides = rule(f, HD_RULE_SAVE_DIE);
  assert(limit < MOST);
  for (int32_t successes = limit; successes--;)
    for (int32_t failures = limit; failures--;)
      for (int32_t roll = 1; roll <= sides; roll++) {
        death_tally next = after_a_death_save(f, (death_tally){successes, failures}, roll, 0);
        if (!next.rises)
          dies[successes][failures] +=
              (next.failures >= limit ? 1 : dies[next.successes][next.failures]) / sides;
      }
  return dies[ability_state_of(f, who)->successes][ability_state_of(f, who)->failures];
}

#endif
