#include "import/fifth/sheet.h"

void hd_sheet_add(hd_import *h, hd_sheet *sheet, hd_sheet_section section, const char *name,
                  const char *text) {
  hd_feature **link = &sheet->features[section];
  while (*link) link = &(*link)->next;
  *link = HD_NEW(h->arena, hd_feature, 1, h->error);
  h->failed |= !*link;
  if (*link) **link = (hd_feature){NULL, name, text};
}
