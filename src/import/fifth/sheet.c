/* Adding to a stat block. */
#include "import/fifth/sheet.h"

#include <assert.h>

void hd_sheet_add(hd_import *h, hd_sheet *sheet, hd_sheet_section section, const char *name,
                  const char *text) {
  assert(section < HD_SHEET_SECTIONS && name && text);
  hd_feature **link = &sheet->features[section];
  while (*link) link = &(*link)->next;
  *link = HD_IMPORT_NEW(h, hd_feature, 1);
  if (*link) **link = (hd_feature){NULL, name, text};
}
