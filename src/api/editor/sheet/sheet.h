/* What the files of the job `sheet` share. Its JSON is described in web/npm/src/sheet.ts. */
#ifndef HD_API_EDITOR_SHEET_SHEET_H
#define HD_API_EDITOR_SHEET_SHEET_H

#include "api/editor/editor.h"
#include "read/character/character.h"

typedef struct {
  hd_json *json;
  hd_reader *r;
  const hd_node *user; /* the character as written */
  hd_title title;
  bool is_old;
  /* That character; or if it has a mistake, as much as can be built of its classes alone. */
  hd_expansion e;
} hd_sheet;

/* Each writes its members into the open object, and returns false if memory has run out. */
bool hd_sheet_classes(hd_sheet *s);
bool hd_sheet_choices(hd_sheet *s);
bool hd_sheet_gear(hd_sheet *s);
bool hd_sheet_spells(hd_sheet *s);

/* The keys of a table, but for `parts`. */
void hd_sheet_names(hd_json *json, const char *key, const hd_node *table);

#endif
