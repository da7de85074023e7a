/* The party's experience. What each loses and deals is earned at once. The side's loss is shared
 * when the fight ends, and until then each one's share is worked out whenever it is shown.
 * It is a fight for as long as another side is at the table. */
#ifndef HD_PLAY_COMMANDS_EXPERIENCE_H
#define HD_PLAY_COMMANDS_EXPERIENCE_H

#include "play/command.h"

/* Earned in play; and in all, with what it arrived with. */
int64_t hd_scene_earned(const hd_scene *scene, int32_t entry);
int64_t hd_scene_experience(const hd_scene *scene, int32_t entry);

/* Damage has been dealt, so those of the party who stand are taking part. */
void hd_command_take_part(hd_command *cmd, int32_t party);
void hd_command_earn(hd_command *cmd, int32_t entry, int64_t lost, int64_t dealt);
void hd_command_share_out(hd_command *cmd);

/* Call it when its stat block has gained a level, and the scene has not. */
bool hd_command_count_level(hd_command *cmd, int32_t entry);

#endif
