/* Hidden armour class. The table's record keeps what hits and misses have shown of each kind of
 * foe, by its name without a number. All that the player is shown comes from those bounds. */
#ifndef HD_PLAY_EFFECTS_ARMOUR_H
#define HD_PLAY_EFFECTS_ARMOUR_H

#include "play/command.h"
#include "report/output/format.h"

enum { HD_NO_LOWEST_AC = -99999, HD_NO_HIGHEST_AC = 99999 };

/* The two are equal if it is known. */
typedef struct {
  int32_t low, high;
} hd_ac_range;

hd_ac_range hd_scene_ac(const hd_scene *scene, int32_t entry);

/* "14", "12 to 15", "12 or more", "15 or less" or "?", with `bonus` added. */
hd_short_text hd_ac_text(hd_ac_range range, int32_t bonus);

/* Keeps only what is also within `seen`. */
void hd_command_narrow_ac(hd_command *cmd, int32_t entry, hd_ac_range seen);

/* Runs `work` with a guess in place of each hidden armour class, and says what was guessed. */
bool hd_command_with_guessed_ac(hd_command *cmd, hd_verb *work);

hd_verb hd_play_ac;

#endif
