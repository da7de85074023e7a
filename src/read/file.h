/* An encounter's file, kept so that a study can read it again under other changes. Any number of
 * threads may read one at once. */
#ifndef HD_READ_FILE_H
#define HD_READ_FILE_H

#include "read/resolve.h"

typedef struct {
  hd_reading reading;
  const char *bytes;
  size_t size;
} hd_file;

/* With its own changes and then `more`, which ends with NULL or is NULL. It must be a journey, or
 * fit to fight. */
hd_encounter *hd_file_read(const hd_file *file, const char *const *more, hd_error *error);

/* "A.hp=3; B.count+=1" as a list that ends with NULL. A semicolon inside brackets or quotes stays.
 */
const char *const *hd_changes_split(hd_arena *arena, const char *text, hd_error *error);

/* The side of that name, in any letter case, or for NULL the first. -1 on failure. */
int32_t hd_side_named(const hd_encounter *encounter, const char *name, hd_error *error);

#endif
