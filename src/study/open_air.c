#include "study/open_air.h"

#include <string.h>

enum { OPEN_DISTANCE = 60 };

bool hd_flight_is_unused(const hd_encounter *encounter) {
  if (encounter->ground.kind != HD_NO_FIELD || encounter->ground.ceiling ||
      encounter->size > HD_MAX_ON_A_LINE)
    return false;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].count && !encounter->creatures[i].summoned &&
        encounter->creatures[i].movement.fly)
      return true;
  return false;
}

/* With no field it has set aside its missiles, or all but one weapon. */
static void take_up_other_weapons(hd_creature *creature) {
  bool has[2] = {false, false};
  for (int32_t i = 0; creature->one_weapon && i < creature->attack_count; i++)
    has[creature->attacks[i].ranges.melee] |= creature->attacks[i].count > 0;
  for (hd_attack *attack = creature->attacks; attack < creature->attacks + creature->attack_count;
       attack++) {
    if (!attack->count_aside || has[attack->ranges.melee]) continue;
    attack->count = attack->count_aside;
    has[attack->ranges.melee] = creature->one_weapon;
  }
}

const hd_encounter *hd_in_the_open_air(hd_arena *arena, const hd_encounter *encounter,
                                       hd_error *error) {
  hd_encounter *copy = HD_NEW(arena, hd_encounter, 1, error);
  hd_creature *creatures = HD_NEW(arena, hd_creature, encounter->creature_count, error);
  if (!copy || !creatures) return NULL;
  *copy = *encounter;
  copy->creatures = creatures;
  copy->ground.kind = HD_ON_A_LINE;
  copy->ground.distance = OPEN_DISTANCE;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    hd_creature *c = &creatures[i];
    *c = encounter->creatures[i];
    if (!c->attack_count) continue;
    hd_attack *attacks = HD_NEW(arena, hd_attack, c->attack_count, error);
    if (!attacks) return NULL;
    c->attacks = memcpy(attacks, c->attacks, (size_t)c->attack_count * sizeof *attacks);
    take_up_other_weapons(c);
  }
  return copy;
}
