/* From commoner to recruit to man-at-arms, and on by levels. */
#ifndef HD_PLAY_COMMANDS_GROWTH_H
#define HD_PLAY_COMMANDS_GROWTH_H

#include "model/people/spent.h"
#include "play/command.h"

/* training.c. As a fight ends, and before the field is cleared, counts it for those of the party
 * who stood their ground and lived. */
bool hd_count_fight(hd_command *cmd, int32_t party);

/* levels.c. `by` is 1 or -1, and the level must stay 1 or more. Hurts and spent slots stay. */
bool hd_command_change_level(hd_command *cmd, int32_t entry, int32_t by);

/* features.c. Gives it the spells, slots and features of another level of its old-school `class`,
 * or with NULL of the fifth-edition classes on its sheet. Its stat block is replaced. */
void hd_change_features(hd_command *cmd, int32_t entry, const char *class, int32_t from,
                        int32_t to);

/* referee/remake.c. Makes a ready-made character again with these fields, such as its weapons or a
 * score, and changes its stats by what follows from them. Leaves the scene up to date. */
bool hd_remake_character(hd_command *cmd, int32_t entry, json_t *fields, hd_place at);
bool hd_learn_spells(hd_command *cmd, int32_t entry, json_t *spells, hd_place at);

/* features.c. Names the actions that one stat block has and another has not. */
void hd_say_actions(hd_command *cmd, const char *verb, const json_t *in, const json_t *not_in);

typedef struct {
  hd_resource resource;
  int32_t spent;
} hd_spent;

typedef struct {
  hd_spent *items;
  int32_t count;
} hd_spent_list;

/* spent.c. One of the first two is called before a creature's actions or pools change, and the
 * third once the scene is updated. The second is what a stat block's `spent` gives. */
hd_spent_list hd_spent_by_name(hd_command *cmd, int32_t entry);
hd_spent_list hd_spent_as_written(hd_command *cmd, const hd_abilities *abilities);
bool hd_keep_spent(hd_command *cmd, int32_t entry, hd_spent_list list);

/* The rest is in growth.c. */

/* Gives the creature a stat block of its own, which may then be changed in place. */
json_t *hd_own_stats(hd_command *cmd, int32_t entry);

/* Adds `gain` to each attack's bonus and then raises it to `least`, and says what changed. */
void hd_improve_attacks(hd_command *cmd, json_t *stats, int32_t gain, int32_t least);

/* One more morale, if it has a score and that stays under `limit`. */
void hd_raise_morale(hd_command *cmd, json_t *stats, int32_t limit);

/* For a creature that is not hidden. The damage that it has taken stays. */
bool hd_raise_points(hd_command *cmd, int32_t entry, json_t *stats, int32_t gain);

/* What a hidden creature's full hit points may be, after all that has been seen. */
const hd_dist *hd_believed_points(hd_command *cmd, int32_t entry);

/* Draws a hidden creature's hit points from the belief, and returns them. */
int32_t hd_reveal_points(hd_command *cmd, int32_t entry, json_t *stats, const hd_dist *believed);

#endif
