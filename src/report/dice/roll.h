/* Rolls of dice, shown die by die. */
#ifndef HD_REPORT_DICE_ROLL_H
#define HD_REPORT_DICE_ROLL_H

#include "dice/roll.h"
#include "report/output/format.h"
#include "report/output/json.h"

/* The expression with each pool replaced by its dice: "[6, 4, 3, 1 dropped]+2". */
void hd_add_rolled(hd_text *text, const hd_rolled *roll);

/* The key "dice", with every die. */
void hd_json_rolled(hd_json *json, const hd_rolled *roll);

/* How each modifier was read, since games and programs disagree: a line, or a string, for each. */
void hd_add_readings(const hd_printer *out, const hd_dice *dice);
void hd_json_readings(hd_json *json, const hd_dice *dice);

#endif
