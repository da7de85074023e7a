/* Monsters read one by one, to be shown or imported. Each is an encounter of its own, so that each
 * has the rules of its edition, and a bad one spoils no other. */
#ifndef HD_READ_CATALOGUE_MONSTER_LIST_H
#define HD_READ_CATALOGUE_MONSTER_LIST_H

#include "import/import.h"
#include "read/resolve.h"

typedef struct hd_monster_entry {
  struct hd_monster_entry *next;
  const char *name;
  hd_encounter *encounter;   /* with one side; NULL for an entry that was skipped */
  const char *fault;         /* and then its place, its name and why, safe for a terminal */
  json_t *stats;             /* as a bestiary gave them, or NULL */
  const hd_listing *listing; /* where it was found by name, or NULL */
} hd_monster_entry;

/* Set the first three, and zero the rest. The reading's `changes` are made to each. */
typedef struct {
  hd_arena *arena;
  hd_reading reading;
  hd_error *error;
  bool command_line; /* how faults are worded */
  hd_monster_entry *first, *last;
  size_t kept, skipped;
  hd_import_warning *warnings, *last_warning; /* of every file, in order */
  struct hd_backup *backups;                  /* that were among the files */
} hd_monster_list;

/* Each is false only if there is nothing to go on with. `sibling` is as in hd_import. */
bool hd_monster_list_import(hd_monster_list *all, const hd_source *source,
                            const hd_source *(*sibling)(hd_import *, const hd_source *,
                                                        const char *));
bool hd_monster_list_add(hd_monster_list *all, hd_library *library, const hd_listing *listing);

/* As one entry, whose encounter has them all. */
bool hd_monster_list_add_party(hd_monster_list *all, hd_library *library, const hd_listing *party);

/* For a whole file, from the error that it gave. */
bool hd_monster_list_skip(hd_monster_list *all, const char *name, const hd_error *why);
void hd_monster_list_warn(hd_monster_list *all, hd_import_warning *list);
void hd_monster_list_free(hd_monster_list *all);

#endif
