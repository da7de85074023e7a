/* Creatures read from a bestiary or a stat block. Each is a JSON record with the fields of an
 * encounter file, with `edition` and an ascending `ac`. Running out of memory sets `failed` and is
 * otherwise harmless, so a reader can carry on and check once. */
#ifndef HD_IMPORT_IMPORT_H
#define HD_IMPORT_IMPORT_H

#include "base/text.h"
#include "document/node.h"

#include <jansson.h>

#define HD_COUNT_OF(table) (sizeof(table) / sizeof *(table))

typedef struct hd_imported {
  struct hd_imported *next;
  hd_place at;
  const char *name;
  json_t *stats;     /* NULL for an entry that was skipped */
  const char *fault; /* and then why: what is wrong, and what would be right */
} hd_imported;

/* A part of the input that was not read, or was read in a way that its writer should check. */
typedef struct hd_import_warning {
  struct hd_import_warning *next;
  hd_place at;
  const char *text;
} hd_import_warning;

/* Set `arena` and `error`, and zero the rest. */
typedef struct hd_import {
  hd_arena *arena;
  hd_error *error;
  /* If not NULL, gives the file of that name in the same folder; NULL if it cannot be read. */
  const hd_source *(*sibling)(struct hd_import *import, const hd_source *of, const char *name);
  const char *format; /* as it was recognised: "5etools" */
  hd_imported *first, *last;
  bool failed;
  hd_import_warning *warnings; /* in the arena */
  /* If not NULL, gives the fields of a known monster; or for one of the SRD, sets its record. */
  const hd_node *(*find)(struct hd_import *import, const char *name, bool old_school,
                         const char **srd);
  void *library;
  struct hd_stat_block *last_block; /* if not NULL, takes a copy of each fifth-edition block */
} hd_import;

/* Recognises the format by content. False, with the error, if nothing in it is a creature or it
 * cannot be parsed at all; one bad entry is only skipped. */
bool hd_import_read(hd_import *import, const hd_source *source);
void hd_import_free(hd_import *import);

/* A quick test for a stat line or block, as opposed to a name. */
bool hd_looks_like_stats(const char *text);

/* For the readers. This takes over `stats`, which needs a `name` only if it has one. */
void hd_import_keep(hd_import *import, hd_place at, json_t *stats);
HD_PRINTF(4, 5)
void hd_import_skip(hd_import *import, hd_place at, const char *name, const char *format, ...);

/* Each text is kept once, with its first place. */
HD_PRINTF(3, 4) void hd_import_warn(hd_import *import, hd_place at, const char *format, ...);

/* Zeroed memory in the arena, or NULL. */
#define HD_IMPORT_NEW(import, type, count)                                                         \
  ((type *)hd_check_allocation(import, HD_NEW((import)->arena, type, count, (import)->error)))
void *hd_check_allocation(hd_import *import, void *allocated);

/* Text that lasts as long as the arena; "" when out of memory. hd_keep_text empties its `text`. */
HD_PRINTF(2, 3) const char *hd_sprintf(hd_import *import, const char *format, ...);
HD_PRINTF(2, 0) const char *hd_vsprintf(hd_import *import, const char *format, va_list arguments);
const char *hd_keep_text(hd_import *import, hd_text *text);

/* Each takes over `value`. hd_append makes the list if the record lacks it. */
void hd_set(hd_import *import, json_t *record, const char *key, json_t *value);
void hd_append(hd_import *import, json_t *record, const char *key, json_t *value);

/* The first attack is the one that an action with `takes: attack` replaces. */
void hd_put_attack_first(hd_import *import, json_t *stats, const char *name);

/* hd_set_text leaves out NULL, and hd_set_nonzero 0. */
void hd_set_text(hd_import *import, json_t *record, const char *key, const char *text);
void hd_set_number(hd_import *import, json_t *record, const char *key, int64_t number);
void hd_set_nonzero(hd_import *import, json_t *record, const char *key, int32_t number);

/* Adds a text to a list, unless it is there. */
void hd_append_once(hd_import *import, json_t *record, const char *key, const char *text);

/* Lists something that affects a fight, and that the creature's fields do not give. */
HD_PRINTF(3, 4) void hd_note_unmodelled(hd_import *import, json_t *stats, const char *format, ...);

/* Whether a constant is in a set that has the bit 1 << C for each of its constants C. */
static inline bool hd_is_in_set(int member, uint32_t set) {
  /* With a branch here, GCC takes a caller's next subscript to be out of bounds. */
  return ((unsigned)member < 32) & set >> (member & 31);
}

#endif
