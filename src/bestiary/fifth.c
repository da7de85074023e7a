#include "bestiary/fifth.h"

#include <stdlib.h>

void hd_harvest_sheet(hd_harvest *h, const hd_sheet *sheet) {
  const char *const *lines = sheet->lines;
  hd_fifth f = {h, sheet,
                json_pack("{s:s,s:s,s:i,s:i}", "name", lines[HD_SHEET_NAME], "edition", "5e", "ac",
                          atoi(lines[HD_SHEET_AC]), "hp", atoi(lines[HD_SHEET_HP]))};
  hd_fifth_actions(&f);
  hd_fifth_traits(&f);
  hd_harvest_keep(h, sheet->at, f.stats);
}
