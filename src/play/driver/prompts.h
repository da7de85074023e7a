/* What a die that the player is asked for belongs to. The kernel asks for a die before it reports
 * the attack or the save, and a command that waits for a die runs on to its end. So each die is
 * noted as it is asked for, the events fill in the notes, and the request is completed last. */
#ifndef HD_PLAY_DRIVER_PROMPTS_H
#define HD_PLAY_DRIVER_PROMPTS_H

#include "play/command.h"

typedef enum { HD_ANY_DIE, HD_ATTACK_DIE, HD_DAMAGE_DIE, HD_SAVE_DIE, HD_ORDER_DIE } hd_die_use;

/* An attack or a save. Creatures are members. */
typedef struct {
  int32_t who, target;
  const hd_name *name;     /* NULL if it has none */
  int32_t strike, strikes; /* its place among darts, rays or a routine; 0 for none */
  int32_t save;            /* its kind */
} hd_occasion;

typedef struct hd_asked {
  struct hd_asked *before;
  hd_die_use use;
  int32_t who;
  const hd_name *name;         /* of `who`, which may be a side */
  const char *phrase;          /* "attack by" */
  const hd_occasion *occasion; /* NULL until it is known */
} hd_asked;

typedef struct {
  hd_asked *latest, *settled; /* the second and those before it belong to past events */
  const hd_occasion *hit;     /* whose damage is being rolled */
  const hd_action *repeated;  /* the latest action, and how far it has got */
  int32_t strike, strikes;
} hd_prompts;

/* NULL unless the player is asked for dice. */
const hd_asked *hd_prompts_note_die(hd_prompts *prompts, hd_command *cmd, hd_asked asked);

/* `made` is an attack's place in a routine that is being played out, or 0. */
void hd_prompts_note_event(hd_prompts *prompts, hd_command *cmd, const hd_event *event,
                           int32_t made);

/* Call it before the scene changes. */
void hd_prompts_finish(const hd_prompts *prompts, hd_command *cmd);

#endif
