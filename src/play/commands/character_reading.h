/* Reads a creature at the table afresh, as the ready-made character that it is or is most like. */
#ifndef HD_PLAY_COMMANDS_CHARACTER_READING_H
#define HD_PLAY_COMMANDS_CHARACTER_READING_H

#include "play/command.h"

typedef struct {
  hd_command *cmd;
  const hd_creature_record *record;
  json_t *character;
  bool old_school;
  bool whole;   /* its gear counts too */
  hd_error why; /* it could not be read */
} hd_character_reading;

/* Its fields as they were written, or else as its sheet or its `class` gives them. */
json_t *hd_character_of(hd_command *cmd, const hd_creature_record *record, const char *class);

/* Copies the ability scores of a stat block to a character's fields. */
void hd_keep_scores(hd_command *cmd, const json_t *stats, json_t *fields);

/* What levels have given it by that level; NULL if it cannot be read. */
json_t *hd_features_at(hd_character_reading *r, int32_t level);

static inline bool hd_is_a_stored_spell(const json_t *action) {
  return json_object_get(action, "spell_level");
}

#endif
