/* Adding to a stat block. */
#include "import/fifth/stat_block.h"

#include <assert.h>

void hd_add_feature(hd_import *import, hd_stat_block *block, hd_section section, const char *name,
                    const char *text) {
  assert(section < HD_SECTION_COUNT && name && text);
  hd_feature **link = &block->features[section];
  while (*link) link = &(*link)->next;
  *link = HD_IMPORT_NEW(import, hd_feature, 1);
  if (*link) **link = (hd_feature){NULL, name, text};
}
