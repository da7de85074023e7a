/* A cache of plans, keyed by the fight, by those still ahead and by the travellers' lasting harm
 * and levels.
 */
#include "journey/fight_plans.h"

#include "model/harm.h"
#include "model/people/levels.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_BYTES = 16 << 20, BYTES_BESIDE_AN_ARENA = 64 << 10 };

/* All of a traveller's harm and levels that a plan or the kernel reads. */
typedef struct {
  int16_t who, kinds, scores[3], level, entry;
} impairment;

typedef struct {
  const hd_encounter *fight;
  int64_t ahead;
  impairment harmed[HD_MOST_TRAVELLERS];
} plan_key;

/* Those whom they may summon come after them. */
static int32_t travellers_in(const hd_encounter *fight) {
  return fight->sides->size - fight->sides->summoned;
}

/* Its attacks and saves change only every few levels, so those between share a plan, unless
 * energy drain counts them. */
static int32_t fighting_level(const hd_creature *creature, const hd_traveller_state *own,
                              bool with_drained) {
  if (with_drained) return creature->level + own->levels;
  const hd_class *class = creature->origin.class;
  int32_t level = creature->level + (class ? own->levels : 0);
  while (level > creature->level && hd_class_at(class, level) == hd_class_at(class, level - 1))
    level--;
  return level;
}

static size_t key_for(plan_key *key, const hd_encounter *fight, const hd_traveller_state *own,
                      const hd_fight_plans *fight_plans) {
  static const hd_ability_score abilities[] = {HD_STRENGTH, HD_DEXTERITY, HD_WISDOM};
  impairment *next = key->harmed;
  key->fight = fight;
  for (int32_t who = 0; who < travellers_in(fight); who++) {
    int32_t level = fighting_level(&fight->creatures[who], &own[who], fight_plans->with_drained);
    int32_t entry = hd_entry_after(fight_plans->journey, who, own[who].levels);
    if (!hd_is_harmed(&own[who].harm) && level == fight->creatures[who].level && entry == who)
      continue;
    hd_creature harmed = fight->creatures[who];
    harmed.body.harm = own[who].harm;
    *next = (impairment){(int16_t)who, .level = (int16_t)level, .entry = (int16_t)entry};
    for (int kind = 0; kind < HD_HARM_COUNT; kind++)
      next->kinds = (int16_t)(2 * next->kinds + own[who].harm.has[kind]);
    for (int i = 0; i < 3; i++)
      next->scores[i] = (int16_t)hd_score(&harmed, &fight->rules, abilities[i]);
    next++;
  }
  return (size_t)((char *)next - (char *)key);
}

static void *copy_of(hd_arena *arena, const void *items, int32_t count, size_t size,
                     hd_error *error) {
  void *copy = hd_arena_take(arena, (size_t)count, size, error);
  return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

/* The travellers come with their hit points and body units, so they roll neither. */
static bool make_plan(hd_fight_plans *fight_plans, hd_fight_plan *cached,
                      const hd_traveller_state *own, hd_plan_options options, hd_error *error) {
  hd_arena *arena = &fight_plans->arena;
  hd_encounter *fight = &cached->encounter;
  int32_t size = travellers_in(fight);
  fight->sides = copy_of(arena, fight->sides, fight->side_count, sizeof(hd_side), error);
  fight->creatures =
      copy_of(arena, fight->creatures, fight->creature_count, sizeof(hd_creature), error);
  if (!fight->sides || !fight->creatures) return false;
  for (int32_t who = 0; who < size; who++) {
    hd_creature *c = &fight->creatures[who];
    hd_take_actions(c,
                    &fight->creatures[hd_entry_after(fight_plans->journey, who, own[who].levels)]);
    c->origin.mass = NULL;
    c->body.harm = (hd_harm){0};
    int32_t level = fighting_level(c, &own[who], options.with_drained);
    if (!hd_is_harmed(&own[who].harm) && level == c->level) continue;
    c->attacks = copy_of(arena, c->attacks, c->attack_count, sizeof(hd_attack), error);
    if (!c->attacks) return false;
    if (level != c->level) hd_set_level(c, level);
    if (hd_is_harmed(&own[who].harm)) hd_apply_harm(c, &fight->rules, own[who].harm);
  }
  /* The entries of later levels need not be compiled. */
  for (int32_t i = size; i < fight->sides->end; i++)
    if (!fight->creatures[i].count) hd_take_actions(&fight->creatures[i], &(hd_creature){0});
  cached->plan = hd_plan_make(fight, options, error);
  if (!cached->plan) return false;
  cached->plan->features |= HD_WITH_OLD_DAMAGE;
  for (int32_t who = 0; who < size; who++) cached->plan->kinds[who].hp = NULL;
  return true;
}

static void forget_plans(hd_fight_plans *fight_plans) {
  for (const hd_entry *entry = fight_plans->plans.first; entry; entry = entry->next)
    if (entry->pointer) hd_plan_free(((hd_fight_plan *)entry->pointer)->plan);
  hd_arena_free(&fight_plans->arena);
  fight_plans->plans = (hd_map){0};
  fight_plans->bytes = 0;
}

hd_fight_plan *hd_fight_plan_for(hd_fight_plans *fight_plans, const hd_encounter *fight,
                                 int32_t ahead, const hd_traveller_state *own, hd_error *error) {
  plan_key key;
  key.ahead = ahead;
  size_t size = key_for(&key, fight, own, fight_plans);
  hd_entry *entry = hd_map_find(&fight_plans->plans, &key, size);
  if (entry && entry->pointer) return entry->pointer;
  if (fight_plans->bytes + fight_plans->arena.used > KEPT_BYTES) forget_plans(fight_plans);
  fight_plans->plans.arena = &fight_plans->arena;
  entry = hd_map_entry(&fight_plans->plans, &key, size, error);
  hd_fight_plan *cached = entry ? HD_NEW(&fight_plans->arena, hd_fight_plan, 1, error) : NULL;
  if (!cached) return NULL;
  cached->encounter = *fight;
  hd_plan_options options = {.fights_ahead = ahead, .with_drained = fight_plans->with_drained};
  if (!make_plan(fight_plans, cached, own, options, error)) return NULL;
  fight_plans->bytes += cached->plan->arena.used + BYTES_BESIDE_AN_ARENA;
  void *block = hd_grow(fight_plans->block, &fight_plans->block_size, cached->plan->layout.size, 1);
  if (!block) {
    hd_plan_free(cached->plan);
    hd_error_memory(error);
    return NULL;
  }
  fight_plans->block = block;
  return entry->pointer = cached;
}

void hd_fight_plans_free(hd_fight_plans *fight_plans) {
  forget_plans(fight_plans);
  free(fight_plans->block);
  *fight_plans = (hd_fight_plans){0};
}
