/* What the importer makes of a stat block. */
#ifndef HD_TESTS_STAT_BLOCKS_H
#define HD_TESTS_STAT_BLOCKS_H

#include "support/support.h"

#include "import/fifth/fifth.h"

#include <stdlib.h>

/* Its fields, as compact JSON. Frees `import`. */
static inline const char *imported_fields(hd_import *import, hd_stat_block *block) {
  hd_import_stat_block(import, block);
  assert_false(import->failed);
  char *dump = json_dumps(import->first->stats, JSON_COMPACT);
  const char *record = text_of("%s", dump);
  free(dump);
  hd_import_free(import);
  return record;
}

#endif
