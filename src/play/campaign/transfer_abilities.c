/* Between a campaign's records and what the kernel keeps of actions and effects. */
#include "play/campaign/scene.h"

#include "base/limits.h"
#include "combat/effects/ability_state.h"
#include "write/stat_block.h"

#include <string.h>

/* The fields of a record that are numbers in hd_ability_state. */
static const struct {
  const char *name;
  size_t offset;
  int32_t most;
} numbers[] = {{"temp_hp", offsetof(hd_ability_state, temp_hp), HD_MAX_POINTS},
               {"successes", offsetof(hd_ability_state, successes), 10},
               {"failures", offsetof(hd_ability_state, failures), 9},
               {"reacted", offsetof(hd_ability_state, reacted), 1},
               {"legendary_spent", offsetof(hd_ability_state, legendary), HD_MOST_USES},
               {"resistance_spent", offsetof(hd_ability_state, resisted), HD_MOST_USES},
               {"scorched", offsetof(hd_ability_state, scorched), 1},
               {"drained", offsetof(hd_ability_state, drained), HD_MAX_POINTS},
               {"casting", offsetof(hd_ability_state, casting), HD_MOST_ACTIONS},
               {"casting_turns", offsetof(hd_ability_state, casting_turns), HD_HIGHEST_SLOT / 2},
               {"casting_slot", offsetof(hd_ability_state, casting_slot), HD_HIGHEST_SLOT},
               {"last_lair", offsetof(hd_ability_state, last_lair), HD_MOST_ACTIONS}};

/* In the order of their bits. */
static const char *const uses_of_a_turn[] = {"action",       "bonus", "routine",
                                             "extra attack", "spell", "bonus spell"};

static int32_t *number_in(hd_ability_state *ability_state, size_t index) {
  return (int32_t *)(void *)((char *)ability_state + numbers[index].offset);
}

hd_ability_state hd_scene_ability_state(const hd_scene *scene, int32_t entry) {
  hd_ability_state ability_state = {0};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    *number_in(&ability_state, i) =
        hd_get_whole(scene->creatures[entry].record, numbers[i].name, 0, numbers[i].most);
  if (ability_state.casting > scene->encounter->creatures[entry].abilities.action_count)
    ability_state.casting = 0;
  return ability_state;
}

int32_t hd_scene_spent(const hd_scene *scene, int32_t entry, int32_t counter) {
  json_int_t spent = json_integer_value(
      json_array_get(json_object_get(scene->creatures[entry].record, "spent"), (size_t)counter));
  return spent < 0 ? 0 : spent > HD_MOST_USES ? HD_MOST_USES : (int32_t)spent;
}

static void put_spent(hd_campaign *campaign, json_t *record, const int32_t *spent, int32_t count) {
  json_t *list = json_array();
  while (count > 0 && !spent[count - 1]) count--;
  for (int32_t i = 0; i < count; i++)
    campaign->failed |= json_array_append_new(list, json_integer(spent[i])) != 0;
  hd_put(campaign, record, "spent", list);
}

static void store_effect(hd_campaign *campaign, json_t *list, const hd_encounter *encounter,
                         const hd_effect *effect, int64_t source, hd_active_effect active) {
  json_t *item = json_pack("{s:o}", "effect", hd_effect_stats(encounter, effect));
  hd_put_whole(campaign, item, "source", source);
  hd_put_whole(campaign, item, "rounds", active.rounds);
  hd_put_whole(campaign, item, "tally", active.tally);
  campaign->failed |= json_array_append_new(list, item) != 0;
}

void hd_record_arrival(hd_campaign *campaign, const char *key, const hd_encounter *from,
                       const hd_creature *creature) {
  const hd_abilities *abilities = &creature->abilities;
  json_t *record = hd_record_of(campaign, key), *effects = json_array();
  int32_t spent[HD_MOST_ACTIONS + HD_MOST_POOLS + HD_HIGHEST_SLOT] = {0};
  for (int32_t i = 0; i < abilities->action_count; i++) spent[i] = abilities->actions[i].spent;
  for (int32_t i = 0; i < abilities->pool_count; i++)
    spent[abilities->action_count + i] = abilities->pools[i].spent;
  put_spent(campaign, record, spent, abilities->action_count + abilities->pool_count);
  hd_put_whole(campaign, record, "temp_hp", abilities->temp_hp);
  for (int32_t i = 0; i < abilities->affected.count; i++)
    store_effect(campaign, effects, from, abilities->affected.effects[i], 0,
                 (hd_active_effect){.rounds = abilities->affected.effects[i]->rounds});
  hd_put(campaign, record, "effects", effects);
}

/* The scene has made its record's effects those that it starts under, in the same order. */
static void load_effects(const hd_scene *scene, fight *f, int32_t who) {
  const json_t *list = json_object_get(scene->creatures[f->combatants[who].kind].record, "effects");
  const hd_effects *affected = &abilities_of(f, who)->affected;
  for (int32_t i = 0; i < affected->count; i++) {
    const json_t *item = json_array_get(list, (size_t)i);
    const hd_effect *effect = affected->effects[i];
    if (json_object_get(item, "due")) continue;
    add_effect(f, who, effect, hd_scene_member(scene, hd_get_whole(item, "source", 0, INT32_MAX)));
    for (hd_active_effect *active = effects_on(f, who);
         active < effects_on(f, who) + ability_state_of(f, who)->effect_count; active++)
      if (active->effect == effect->index) {
        active->rounds = hd_get_whole(item, "rounds", 0, effect->rounds);
        active->tally = hd_get_whole(item, "tally", 0, hd_most_tally(effect));
      }
  }
}

/* Words, and then the places of actions that come once a turn. */
static int32_t load_used(const json_t *list, const hd_kind *kind) {
  int32_t used = 0;
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *item = json_array_get(list, i);
    json_int_t place = json_is_integer(item) ? json_integer_value(item) : -1;
    if (place >= 0 && place < kind->action_count) used |= kind->actions[place].once;
    for (size_t bit = 0;
         json_is_string(item) && bit < sizeof uses_of_a_turn / sizeof *uses_of_a_turn; bit++)
      if (!strcmp(json_string_value(item), uses_of_a_turn[bit])) used |= 1 << bit;
  }
  return used;
}

void hd_scene_load_abilities(const hd_scene *scene, fight *f, int32_t current) {
  const hd_plan *plan = f->plan;
  memset(f->block + plan->layout.active_effects, 0,
         plan->layout.spent - plan->layout.active_effects);
  for (int32_t who = 0; who < plan->size; who++) {
    const hd_abilities *abilities = abilities_of(f, who);
    *ability_state_of(f, who) = hd_scene_ability_state(scene, f->combatants[who].kind);
    for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++)
      spent_by(f, who)[i] = hd_scene_spent(scene, f->combatants[who].kind, i);
  }
  for (int32_t who = 0; who < plan->size; who++) load_effects(scene, f, who);
  f->at.epoch = f->at.round < plan->last_epoch ? f->at.round : plan->last_epoch;
  if (current == HD_NOBODY) return;
  const json_t *record = scene->creatures[f->combatants[current].kind].record;
  f->at.used = load_used(json_object_get(record, "used"), kind_of(f, current));
  if (json_object_get(record, "attacks_made") && !f->at.used)
    f->at.used = HD_USED_ACTION | HD_USED_ROUTINE;
}

static json_t *used_list(hd_campaign *campaign, const hd_kind *kind, int32_t used) {
  json_t *list = json_array();
  for (size_t bit = 0; bit < sizeof uses_of_a_turn / sizeof *uses_of_a_turn; bit++)
    if (used >> bit & 1)
      campaign->failed |= json_array_append_new(list, json_string(uses_of_a_turn[bit])) != 0;
  for (int32_t i = 0; i < kind->action_count; i++)
    if (used & kind->actions[i].once)
      campaign->failed |= json_array_append_new(list, json_integer(i)) != 0;
  return list;
}

void hd_scene_store_abilities(const hd_scene *scene, const fight *f, int32_t current,
                              hd_campaign *campaign) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    const hd_abilities *abilities = abilities_of(f, who);
    json_t *record = scene->creatures[f->combatants[who].kind].record, *effects = json_array();
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
      hd_put_whole(campaign, record, numbers[i].name, *number_in(ability_state_of(f, who), i));
    put_spent(campaign, record, spent_by(f, who), abilities->action_count + abilities->pool_count);
    for (const hd_active_effect *active = effects_on(f, who);
         active < effects_on(f, who) + ability_state_of(f, who)->effect_count; active++)
      store_effect(campaign, effects, scene->encounter, effect_of(f, *active),
                   hd_scene_id(scene, f, active->source), *active);
    hd_put(campaign, record, "effects", effects);
    hd_put(campaign, record, "used",
           used_list(campaign, kind_of(f, who), who == current ? f->at.used : 0));
  }
}
