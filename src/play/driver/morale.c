/* A check of morale that the player calls for. */
#include "play/driver/live.h"

static void say_who_hold(fight *f, hd_operation operation) {
  enum { MOST_NAMED = 6 };
  hd_command *cmd = f->driver->cmd;
  int32_t count = 0;
  for (int32_t i = 0; i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (!is_standing(f, who) || (routs(f) && f->field_state[who].mood == HD_ROUTED)) continue;
    if (!count) HD_SAY(cmd, "  Fighting on");
    if (count < MOST_NAMED) HD_SAY_MORE(cmd, "%s %s", count ? "," : ":", label_of(f, who));
    count++;
  }
  if (count > MOST_NAMED) HD_SAY_MORE(cmd, " and %d more", count - MOST_NAMED);
}

/* The checks that the rules call for are still made afterwards. */
void hd_live_morale(fight *f, hd_operation operation) {
  hd_command *cmd = f->driver->cmd;
  int32_t side = side_of(f, member_of(f, *operation.targets));
  hd_reason reason = reason_for(f, (question){FOR_MORALE, side});
  reason.incidental = false;
  int32_t roll =
      hd_saturated(hd_dice_source_roll(&cmd->dice_source, f->plan->morale_roll->dice, reason));
  emit(f, (hd_event){HD_CHECKS_MORALE, .side = side, .number = roll});
  if (operation.amount) HD_SAY_MORE(cmd, ", with %+d to their morale", operation.amount);
  for (int32_t i = 0; i < operation.target_count; i++) {
    int32_t who = member_of(f, operation.targets[i]);
    if (kind_of(f, who)->creature->morale != HD_FEARLESS)
      apply_morale_roll(f, who, hd_saturated((int64_t)roll - operation.amount));
  }
  say_who_hold(f, operation);
}
