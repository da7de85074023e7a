#include "model/encounter.h"
#include <jansson.h>
static inline json_t *hd_effect_stats(const hd_encounter *encounter, const hd_effect *effect) {
  (void)encounter;
  return json_pack("{s:s}", "name", effect->name.text);
}
