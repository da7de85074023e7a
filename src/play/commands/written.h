/* A creature's record keeps it as it was written, beside its stats. What `ac=2` or `hd=4+1` means
 * depends on the rules, which may be settled after it has come, and then it is read again.
 * A ready-made character also keeps its own few fields, from which a new level is read. */
#ifndef HD_PLAY_COMMANDS_WRITTEN_H
#define HD_PLAY_COMMANDS_WRITTEN_H

#include "play/command.h"
#include "read/resolve.h"

/* Reads newcomers, and gives a list with each entry as written, or null for one whose figures no
 * rule can change. The caller frees the list, even if this fails. */
hd_encounter *hd_command_read_arrivals(hd_command *cmd, hd_reading reading, const hd_node *root,
                                       json_t **written);

/* Reads one creature by the rules in force and those of its own file, which may be NULL. Takes over
 * `fields`. */
hd_encounter *hd_command_read_fields(hd_command *cmd, json_t *rules, json_t *own_rules,
                                     json_t *fields, hd_error *error);

/* `now`, with what differs between two readings changed. A figure that play has changed since
 * stays. */
json_t *hd_merge_readings(json_t *now, json_t *before, json_t *after, bool *failed);

/* The item of the list that has this one's name, or is this word; or NULL. */
json_t *hd_namesake_in(const json_t *list, const json_t *item);

/* The notes of the second reading that the first does not have. */
void hd_say_new_notes(hd_command *cmd, const hd_encounter *before, const hd_encounter *after);

/* Its value as text; NULL when out of memory. */
json_t *hd_rule_as_json(const hd_rules *rules, hd_rule rule);

/* For an armour class that was typed after it came. */
void hd_command_rewrite_armor(hd_command *cmd, int32_t entry, const char *ac);

/* Whether the preset in force is one that nobody named. */
void hd_command_mark_guess(hd_command *cmd, bool guessed);

/* After a command. If that changed the rules, those who were here are read by the new ones. */
bool hd_command_read_again(hd_command *cmd);

#endif
