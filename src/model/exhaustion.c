#include "model/exhaustion.h"

#include "base/words.h"

int32_t hd_exhaustion_of(const hd_encounter *encounter, const hd_effect *effect) {
  int32_t level = 0;
  for (int32_t i = 0; i < effect->conditions.count; i++) {
    const char *name = encounter->words[effect->conditions.words[i]].text;
    if (hd_take_word(&name, "exhaustion ") && hd_is_digit(*name) && *name - '0' > level)
      level = *name - '0';
  }
  return level;
}

int32_t hd_lasting_exhaustion_of(const hd_encounter *encounter, const hd_effect *effect) {
  return effect->rounds || effect->until || effect->concentration
             ? 0
             : hd_exhaustion_of(encounter, effect);
}
