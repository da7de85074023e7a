#include "table/scene.h"

bool hd_add_body_stats(json_t *stats, const hd_creature *creature) {
  const hd_physique *physique = &creature->physique;
  int failed = 0;
  if (physique->bu) failed |= json_object_set_new(stats, "bu", json_integer(physique->bu));
  if (physique->dies_at != HD_DIES_BY_THE_RULES)
    failed |= json_object_set_new(stats, "dies_at", json_integer(physique->dies_at));
  if (physique->bloodless) failed |= json_object_set_new(stats, "bleeds", json_string("no"));
  if (physique->acts_at_zero) failed |= json_object_set_new(stats, "acts_at_zero", json_true());
  if (physique->shield) failed |= json_object_set_new(stats, "shield", json_true());
  if (physique->binds)
    failed |= json_object_set_new(stats, "binds", json_string(hd_binding_names[physique->binds]));
  return !failed;
}
