#include "study/muster.h"

#include "dice/alias_table.h"

#include <stdlib.h>

static int strongest_first(const void *left, const void *right) {
  const hd_individual *a = left, *b = right;
  return a->hp != b->hp ? b->hp - a->hp : b->bu - a->bu;
}

static hd_individual individual_of(const hd_creature *creature, int32_t hp, hd_random *random) {
  const hd_origin *origin = &creature->origin;
  hd_individual one = {hp,
                       origin->hurt_to > 0 ? hd_share_of_points(origin->hurt_to, hp)
                                           : hd_starting_points(creature, hp),
                       origin->mass ? hd_draw_mass(origin, hp, random) : 0, HD_NO_ROLE};
  if (origin->population) one.build = hd_build_names[hd_build_at(origin->population->builds, hp)];
  one.state = hd_state_words(hp - one.hp_now, hp);
  return one;
}

/* Each goes to the narrowest slice that holds its rank, and then to the first listed. */
static void assign(hd_muster *muster, int32_t index) {
  hd_individual *one = &muster->individuals[index];
  double rank = 1 - (index + 0.5) / muster->count, narrowest = 2;
  for (size_t i = 0; i < muster->role_count; i++) {
    const hd_selection *role = &muster->roles[i];
    if (role->kind != HD_SLICE || rank < role->from - 1e-12 || rank >= role->to - 1e-12) continue;
    muster->role_counts[i].fit++;
    if (role->to - role->from >= narrowest - 1e-12) continue;
    narrowest = role->to - role->from;
    one->role = (int32_t)i;
  }
  muster->unassigned += one->role == HD_NO_ROLE;
  if (one->role == HD_NO_ROLE) return;
  hd_role_count *role = &muster->role_counts[one->role];
  if (!role->assigned++) role->most = one->hp;
  role->least = one->hp;
  role->mean += (one->hp - role->mean) / role->assigned;
}

bool hd_muster_fill(hd_muster *muster, hd_error *error) {
  const hd_creature *creature = muster->encounter->creatures;
  const hd_dist *picked = muster->picked = creature->hp.dist;
  muster->kind = creature->origin.population ? creature->origin.population->hp.dist : picked;
  hd_alias_entry *alias_entries = HD_NEW(&muster->arena, hd_alias_entry, picked->count, error);
  muster->individuals = HD_NEW(&muster->arena, hd_individual, muster->count, error);
  muster->role_counts = HD_NEW(&muster->arena, hd_role_count, muster->role_count, error);
  if (!alias_entries || !muster->individuals || !muster->role_counts ||
      !hd_alias_table_fill(alias_entries, picked->count, picked, error))
    return false;
  int64_t limit = hd_parley_limit(muster->kind, creature->origin.selection);
  size_t parleying = hd_dist_index(picked, limit + 1);
  for (size_t i = 0; i < parleying; i++) muster->parley += picked->chances[i];
  if (parleying == picked->count) muster->parley = 1;
  for (int32_t i = 0; i < muster->count; i++) {
    hd_random random = hd_random_stream(muster->seed, (uint64_t)i);
    int32_t hp =
        hd_alias_table_draw((hd_alias_table){alias_entries, (uint32_t)picked->count}, &random);
    muster->individuals[i] = individual_of(creature, hp, &random);
    muster->individuals[i].parleys = hp <= limit;
  }
  qsort(muster->individuals, (size_t)muster->count, sizeof(hd_individual), strongest_first);
  for (size_t i = 0; i < muster->role_count; i++) muster->role_counts[i].role = &muster->roles[i];
  for (int32_t i = 0; muster->roles && i < muster->count; i++) assign(muster, i);
  return true;
}
