/* Taking a map or a distance from a file, and placing newcomers on it. */
#ifndef HD_PLAY_FIELD_GROUND_H
#define HD_PLAY_FIELD_GROUND_H

#include "play/command.h"

/* What a file says of the ground itself. */
typedef struct {
  bool map, distance, frontage, light, ceiling;
} hd_ground_given;

/* ground.c. A file or a command, to be read on the table's ground unless it brings its own. */
const hd_node *hd_command_on_the_ground(hd_command *cmd, const hd_node *root,
                                        hd_ground_given *given);
bool hd_command_adopt_ground(hd_command *cmd, const hd_encounter *read, hd_ground_given given);

/* Update the scene afterwards. */
void hd_command_clear_field(hd_command *cmd);

/* The cells in which a file starts one side, for a side of the table to take. */
typedef struct {
  const char *side; /* or NULL */
  const int32_t *cells;
  int32_t count;
} hd_starts;

/* places.c. The members of `read` have the ids that follow `last`. With `by_options`, each of the
 * command's options is NAME=PLACE. */
typedef struct {
  const hd_encounter *read;
  int32_t last;
  bool by_options;
  const hd_starts *starts; /* two, or NULL; with them, whoever has no place goes near its side */
} hd_newcomers;

bool hd_command_give_places(hd_command *cmd, hd_newcomers newcomers);

/* moving.c */
bool hd_command_place(hd_command *cmd, const hd_node *word, int32_t *place);

#endif
