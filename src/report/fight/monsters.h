/* Monsters, as a list or in full. Those that were skipped are left out. */
#ifndef HD_REPORT_FIGHT_MONSTERS_H
#define HD_REPORT_FIGHT_MONSTERS_H

#include "report/output/csv.h"
#include "report/output/format.h"
#include "report/output/json.h"

#include "model/encounter.h"

/* `from` is "library", "SRD 5.1", "built in", or NULL for one that was just read. */
typedef struct {
  const hd_encounter *encounter;
  const char *from;
} hd_monster;

/* How many entries are the monster itself, and not what it summons. */
int32_t hd_monster_entries(const hd_encounter *encounter);

void hd_report_monster(const hd_printer *out, hd_monster monster);
void hd_report_monsters(const hd_printer *out, const hd_monster *monsters, size_t count);

/* The only side of this encounter, and what is not modelled of each member. */
void hd_report_party(const hd_printer *out, const hd_encounter *party);

void hd_csv_monsters(hd_csv *csv, const hd_monster *monsters, size_t count);

/* The key "creatures", into an open object. */
void hd_json_monsters(hd_json *json, const hd_monster *monsters, size_t count);

#endif
