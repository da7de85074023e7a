/* Presets, and the attack bonus that hit dice give. */
#include "model/rules.h"

#include <assert.h>

const char *const hd_plays_names[] = {"auto", "listed", "sensible", "sharp", NULL};
const char *const hd_preset_names[] = {"naive", "classic", "gritty", "mass", "5e", "2024", NULL};
_Static_assert(sizeof hd_preset_names / sizeof *hd_preset_names == HD_PRESET_COUNT + 1,
               "a name for each preset");

const char *hd_preset_name(hd_preset preset) { return hd_preset_names[preset]; }

const char *hd_preset_text(hd_preset preset, hd_rule rule) {
  const char *const *values = hd_rule_fields.fields[rule].presets;
  assert(values[0]);
  int at = (int)preset;
  while (!values[at]) at--;
  return values[at];
}

const char *hd_cost_of_surprise(const hd_rules *rules) {
  return hd_rule_number(rules, HD_RULE_SURPRISE) == HD_LOST_TURN
             ? "losing round 1"
             : "at a disadvantage on initiative";
}

int32_t hd_bonus_for_dice(const hd_rules *rules, int64_t dice, bool plus) {
  int64_t slows = hd_rule_number(rules, HD_RULE_HD_BONUS_SLOWS);
  int32_t most = hd_rule_number(rules, HD_RULE_HD_BONUS_MAX);
  dice += plus;
  int64_t bonus = dice <= slows ? dice - 1 : slows - 1 + (dice - slows + 1) / 2;
  if (bonus < 0) return 0;
  return bonus > most ? most : (int32_t)bonus;
}
