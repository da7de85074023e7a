/* `load FILE only=SIDE`: some sides of an encounter, for the party that is at the table. */
#ifndef HD_PLAY_REFEREE_NEXT_FOES_H
#define HD_PLAY_REFEREE_NEXT_FOES_H

#include "play/field/ground.h"
#include "read/resolve.h"

typedef struct {
  bool has_party;         /* the file's party is among those who come */
  double party_surprised; /* the chance for the file's party, if that is left out */
  hd_starts starts[2];    /* of that party, and of the first side that comes */
} hd_chosen_sides;

/* The file with only the sides that the command names. A fight that is decided ends first. */
const hd_node *hd_command_choose_sides(hd_command *cmd, hd_reading reading, const hd_node *file,
                                       hd_chosen_sides *chosen);

/* Fits what was read of that to the table: the side that they join, the rules and the ground. */
bool hd_command_fit_in(hd_command *cmd, hd_encounter *read, hd_chosen_sides *chosen,
                       hd_ground_given *given);

/* Takes away the house rules that came with foes. */
void hd_command_return_rules(hd_command *cmd);

#endif
