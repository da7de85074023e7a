/* A word that names several creatures. */
#ifndef HD_PLAY_COMMANDS_SEVERAL_H
#define HD_PLAY_COMMANDS_SEVERAL_H

#include "play/command.h"

typedef enum { HD_ANYONE, HD_THE_LIVING, HD_THE_STANDING } hd_who_may;

typedef struct {
  int32_t *items; /* entries, in the order given, each once */
  int32_t count;
  int32_t side; /* if the word is just the name of a side; or else HD_NOBODY */
} hd_entries;

/* Between commas, each part is a creature, or else a side, or else a group such as `goblins`. One
 * that is named must be as `may` says. Of a side or a group, the others are passed over. There is
 * at least one entry, or else an error. */
bool hd_command_several(hd_command *cmd, const hd_node *word, hd_who_may may, hd_entries *found);

/* The words from `first` to before `end`, as one; NULL when out of memory. */
const hd_node *hd_words_joined(hd_command *cmd, size_t first, size_t end);

/* hd_command_several for the words after the verb, so that a name with spaces needs no quotes.
 * `*rest` is the words that follow the names, as one: at least `after` of them, or NULL for none.
 */
bool hd_command_names(hd_command *cmd, hd_who_may may, size_t after, hd_entries *found,
                      const hd_node **rest);

/* Rewrites the sentence from the word `first` on, with a word for each creature that it names.
 * Here a creature may be named again. */
bool hd_command_spell_out(hd_command *cmd, size_t first);

/* Does the work for each in turn, though that may move or remove entries. */
typedef bool hd_work_on_one(hd_command *cmd, int32_t entry);
bool hd_command_for_each(hd_command *cmd, const hd_node *word, hd_who_may may,
                         hd_work_on_one *work);

#endif
