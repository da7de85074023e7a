#include "model/people/people.h"

#include <stdio.h>
#include <string.h>

const hd_class_band *hd_class_at(const hd_class *class, int32_t level) {
  size_t band = class->band_count - 1;
  while (band && class->bands[band].level > level) band--;
  return &class->bands[band];
}

int64_t hd_class_experience(const hd_class *class, int32_t level) {
  int64_t beyond = level - (int64_t) class->listed_levels;
  if (beyond <= 0) return level < 1 ? 0 : class->experience[level - 1];
  return class->experience[class->listed_levels - 1] + beyond * class->experience_beyond;
}

int32_t hd_highest_level(const hd_class *class) {
  return class->experience_beyond ? INT32_MAX : (int32_t) class->listed_levels;
}

hd_level_dice hd_class_dice(const hd_class *class, bool with_mass_die, int32_t bonus, int32_t from,
                            int32_t to) {
  if (with_mass_die) return (hd_level_dice){to - from, class->die, bonus};
  int32_t last = to < class->most_hit_dice ? to : class->most_hit_dice;
  int32_t dice = last > from ? last - from : 0;
  return (hd_level_dice){dice, class->hit_die, bonus, (to - from - dice) * class->fixed_points};
}

hd_short_text hd_level_dice_text(hd_level_dice dice) {
  hd_short_text out;
  int32_t bonus = dice.bonus > -dice.sides ? dice.bonus : 1 - dice.sides;
  int32_t plus = bonus * dice.levels + dice.plus;
  if (!dice.levels)
    snprintf(out.text, sizeof out.text, "%d", plus);
  else if (bonus < 0)
    snprintf(out.text, sizeof out.text, "%dd%dmi%d%+d", dice.levels, dice.sides, 1 - bonus, plus);
  else if (plus)
    snprintf(out.text, sizeof out.text, "%dd%d+%d", dice.levels, dice.sides, plus);
  else
    snprintf(out.text, sizeof out.text, "%dd%d", dice.levels, dice.sides);
  return out;
}

size_t hd_before_level_dice(const hd_dice *whole, hd_level_dice dice) {
  hd_short_text own = hd_level_dice_text(dice);
  size_t length = strlen(own.text);
  hd_term_kind last = hd_dice_root(whole)->kind;
  if (last != HD_ADD && last != HD_SUBTRACT) return 0;
  size_t found = 0;
  int depth = 0;
  for (const char *at = whole->text; *at; at++) {
    depth += (*at == '(') - (*at == ')');
    if (!depth && *at == '+' && at > whole->text && !strchr("+-*/", at[-1]) &&
        !strncmp(at + 1, own.text, length) && strchr("+-", at[1 + length]))
      found = (size_t)(at - whole->text);
  }
  return found;
}
