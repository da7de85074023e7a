/* Finding monsters by name: in the user's library, and then among those that are built in. */
#ifndef HD_READ_CATALOGUE_LIBRARY_H
#define HD_READ_CATALOGUE_LIBRARY_H

#include "base/text.h"
#include "document/data_entry.h"
#include "model/encounter.h"

/* What reading needs of the world's files. Any number of threads may call these at once. */
typedef struct hd_file_system {
  bool (*read)(const struct hd_file_system *file_system, const char *path, hd_text *bytes,
               hd_error *error);
  /* Adds the name of each file in it, and a line feed. A folder that is not there has none. */
  void (*list)(const struct hd_file_system *file_system, const char *folder, hd_text *names);
  const char *library; /* which holds a folder for each edition, and one of parties; or NULL */
  void *context;
} hd_file_system;

const hd_source *hd_file_system_source(hd_arena *arena, const hd_file_system *file_system,
                                       const char *path, hd_error *error);

/* "Giant Rat (Diseased)" as "giant-rat-diseased": its file's name, less the ending. */
const char *hd_monster_slug(hd_arena *arena, const char *name, hd_error *error);

typedef struct hd_listing {
  struct hd_listing *next;
  const char *name; /* of one in the library, its slug with spaces */
  hd_edition edition;
  const char *path;             /* if it is the user's */
  const char *json;             /* if it is of the SRD */
  const hd_data_entry *excerpt; /* if it is of data/monsters.yaml */
} hd_listing;

/* Set the first three, and zero the rest. `file_system` may be NULL. */
typedef struct {
  hd_arena *arena;
  const hd_file_system *file_system;
  hd_error *error;
  hd_listing *own[HD_EDITION_COUNT], *built_in[HD_EDITION_COUNT];
  bool listed[HD_EDITION_COUNT];
  hd_listing *parties;
  bool parties_listed;
} hd_library;

/* Fills in the lists of that edition, at the first call. */
bool hd_library_list(hd_library *library, hd_edition edition);

#define HD_PARTY_FOLDER "parties"

/* Likewise for `parties`, which parties.h finds and opens. */
bool hd_library_list_parties(hd_library *library);

/* In any letter case and order of words, or in the plural. It takes the edition that is wanted, or
 * unless it `insists` the other. `*found` is NULL if there is none. */
bool hd_library_find(hd_library *library, const char *name, hd_edition wanted, bool insists,
                     const hd_listing **found);

/* Sets the error for a name that was not found, with the nearest that there is. */
void hd_library_fail(hd_library *library, const char *name, hd_place at, const char *otherwise);

/* Whether a monster of the user's, with these fields, hides one that is built in and is better
 * understood: that has fewer things that are not modelled, or an attack where this has none. */
bool hd_library_hides_better(hd_library *library, const char *name, hd_edition edition,
                             const hd_node *own, bool *hides);

/* Its fields. What is built in takes the place `at`; a file's source is kept in `lasting`. */
const hd_node *hd_library_open(hd_library *library, const hd_listing *listing, hd_place at,
                               hd_arena *lasting);

#endif
