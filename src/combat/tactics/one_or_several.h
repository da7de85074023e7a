/* Actions that are for one target or for a group, as old-school sleep and hold are. */
#ifndef HD_COMBAT_TACTICS_ONE_OR_SEVERAL_H
#define HD_COMBAT_TACTICS_ONE_OR_SEVERAL_H

#include "combat/tactics/action_targets.h"

/* A plus on the dice counts as more. */
KERNEL bool is_taken_alone(const fight *f, const hd_action *action, int32_t foe) {
  const hd_abilities *abilities = abilities_of(f, foe);
  return action->alone_over &&
         abilities->hit_dice + (abilities->dice_plus > 0) > action->alone_over;
}

/* Keeps no more than `most` of `chosen`: the first if they are `ranked`, and else by its tactic. */
RULE int32_t cut_down_to(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t count,
                         int32_t most, bool ranked) {
  if (most >= count || most < 1 || ranked || with(f, HD_WITH_FIELD))
    return greater(smaller(count, most), 0);
  return choose_foes(f, who, compiled, &compiled->as_attack, most);
}

/* Keeps those of `chosen` who can be taken as a group; or one, if none can. */
RULE int32_t keep_a_group_or_one(fight *f, int32_t who, const hd_compiled_action *compiled,
                                 int32_t count, bool ranked) {
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++)
    if (!is_taken_alone(f, compiled->action, chosen(f)[i])) chosen(f)[kept++] = chosen(f)[i];
  return kept ? kept : cut_down_to(f, who, compiled, count, 1, ranked);
}

/* Rolls `how_many` of a group are caught. */
RULE int32_t roll_how_many(fight *f, int32_t who, const hd_compiled_action *compiled, int32_t count,
                           bool ranked) {
  int32_t most = ask_dice(f, (question){FOR_POOL, who}, compiled->how_many);
  emit(f, (hd_event){HD_COVERS_CREATURES, who, .number = most});
  return cut_down_to(f, who, compiled, count, most, ranked || compiled->action->alone_over);
}

#endif
