/* After a fight. A side with someone standing tends its fallen, and they live. Those of any other
 * side are killed, or with `losers: left` they bleed and make their death saves alone. Those
 * who were carried off live. One with a fatal effect dies, unless an ally that stands can cure it.
 */
#ifndef HD_COMBAT_CORE_AFTERMATH_H
#define HD_COMBAT_CORE_AFTERMATH_H

#include "combat/body/binding.h"
#include "combat/body/death_saves.h"
#include "combat/effects/resources.h"

/* `who` must be down. */
KERNEL double chance_to_die_alone(const fight *f, int32_t who) {
  /* One that bleeds at 0 fails a save in each upkeep, and is taken to be lost. */
  if (!is_bleeding(f, who)) return is_dying(f, who) ? chance_to_fail_death_saves(f, who) : 0;
  if (!binds_its_own(f, who)) return 1;
  const hd_wound_state *wounds = &f->wounds[who];
  int64_t upkeeps = rule(f, HD_RULE_BINDING_HOLDS)
                        ? !wounds->held
                        : wounds->dressing - wounds->held * wounds->bound;
  return chance_of_at_most(f, who, kind_of(f, who)->dies_at + upkeeps * wounds->bleeding);
}

KERNEL bool is_doomed(const fight *f, int32_t who) {
  return with(f, HD_WITH_ABILITIES) && RARELY(ability_state_of(f, who)->doomed) &&
         f->combatants[who].status != HD_DEAD;
}

/* The cures that its side has left go to the doomed as they are listed. */
RULE bool gets_a_cure(const fight *f, int32_t who) {
  const hd_side_state *side_state = &f->side_states[side_of(f, who)];
  int64_t spare = 0;
  for (int32_t ally = side_state->first; ally < side_state->first + side_state->size; ally++) {
    const hd_compiled_action *antidote = kind_of(f, ally)->antidote;
    if (antidote && is_standing(f, ally)) spare += times_left(f, ally, antidote);
    spare -= ally <= who && is_doomed(f, ally);
  }
  return spare >= 0;
}

KERNEL double chance_to_die_after(const fight *f, int32_t who) {
  int32_t status = f->combatants[who].status;
  if (is_doomed(f, who) && !gets_a_cure(f, who)) return 1;
  if (status != HD_DOWN || f->side_states[side_of(f, who)].standing) return status == HD_DEAD;
  if (is_carried_off(f, who)) return 0;
  return rule(f, HD_RULE_LOSERS) == HD_LOSERS_KILLED ? 1 : chance_to_die_alone(f, who);
}

/* The chances that anyone on a side dies, and that all do. */
typedef struct {
  double any, all;
} death_chances;

typedef void fate_visitor(const fight *f, int32_t who, double dies, void *context);

/* Where a fall need not be death, `visit` is given each member's own chance. It may be NULL. */
KERNEL death_chances deaths_on_side(const fight *f, int32_t side, fate_visitor *visit,
                                    void *context) {
  const hd_side_state *side_state = &f->side_states[side];
  if (!with(f, HD_WITH_WOUND_STATE))
    return (death_chances){side_state->casualties > 0,
                           side_state->casualties == starting_number(f, side_state)};
  death_chances chances = {0, 1};
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++) {
    if (is_absent(f, who)) continue;
    double dies = chance_to_die_after(f, who);
    if (visit) visit(f, who, dies, context);
    if (is_summoned(f, who)) continue;
    chances.any += (1 - chances.any) * dies;
    chances.all *= dies;
  }
  return chances;
}

/* Whether a side that stands has more dead than those who stand can bring back. */
RULE bool anyone_stays_dead(const fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  int64_t spare = 0;
  for (int32_t who = side_state->first; who < side_state->first + side_state->size; who++) {
    const hd_creature_kind *kind = kind_of(f, who);
    if (chance_to_die_after(f, who) >= 1 && !is_summoned(f, who)) {
      if (ability_state_of(f, who)->destroyed) return true;
      spare--;
    }
    if (kind->revival && is_standing(f, who)) spare += times_left(f, who, kind->revival);
  }
  return spare < 0;
}

/* The characters are those with a level, on a side that also has followers. */
KERNEL double chance_that_a_character_dies(const fight *f, int32_t side) {
  const hd_side_state *side_state = &f->side_states[side];
  double any = 0;
  for (int32_t who = side_state->first;
       (side_state->casualties || f->plan->dooms) && who < side_state->first + side_state->size;
       who++)
    if (kind_of(f, who)->leads) any += (1 - any) * chance_to_die_after(f, who);
  return any;
}

#endif
