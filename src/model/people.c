#include "model/people.h"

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

hd_short hd_level_dice_text(hd_level_dice dice) {
  hd_short out;
  int32_t bonus = dice.bonus > -dice.sides ? dice.bonus : 1 - dice.sides;
  if (bonus < 0)
    snprintf(out.text, sizeof out.text, "%dd%dmi%d%d", dice.levels, dice.sides, 1 - bonus,
             bonus * dice.levels);
  else if (bonus)
    snprintf(out.text, sizeof out.text, "%dd%d+%d", dice.levels, dice.sides, bonus * dice.levels);
  else
    snprintf(out.text, sizeof out.text, "%dd%d", dice.levels, dice.sides);
  return out;
}

size_t hd_before_level_dice(const hd_dice *whole, hd_level_dice dice) {
  hd_short end = hd_level_dice_text(dice);
  size_t length = strlen(whole->text), tail = strlen(end.text) + 1;
  hd_term_kind last = hd_dice_whole(whole)->kind;
  if ((last != HD_ADD && last != HD_SUBTRACT) || length <= tail) return 0;
  const char *plus = whole->text + length - tail;
  return *plus == '+' && !strchr("+-*/", plus[-1]) && !strcmp(plus + 1, end.text) ? length - tail
                                                                                  : 0;
}
