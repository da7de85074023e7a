/* Between a campaign's records and what the kernel keeps of actions and effects. */
#include "table/scene.h"

#include "base/limits.h"
#include "combat/means.h"
#include "report/stat_block.h"

#include <string.h>

/* The fields of a record that are numbers in hd_means. */
static const struct {
  const char *name;
  size_t offset;
  int32_t most;
} numbers[] = {{"temp_hp", offsetof(hd_means, temp_hp), HD_MAX_POINTS},
               {"successes", offsetof(hd_means, successes), 10},
               {"failures", offsetof(hd_means, failures), 9},
               {"reacted", offsetof(hd_means, reacted), 1},
               {"legendary_spent", offsetof(hd_means, legendary), HD_MOST_USES},
               {"resistance_spent", offsetof(hd_means, resisted), HD_MOST_USES},
               {"scorched", offsetof(hd_means, scorched), 1},
               {"drained", offsetof(hd_means, drained), HD_MAX_POINTS},
               {"casting", offsetof(hd_means, casting), HD_MOST_ACTIONS},
               {"casting_turns", offsetof(hd_means, casting_turns), HD_HIGHEST_SLOT / 2},
               {"casting_slot", offsetof(hd_means, casting_slot), HD_HIGHEST_SLOT},
               {"last_lair", offsetof(hd_means, last_lair), HD_MOST_ACTIONS}};

/* In the order of their bits. */
static const char *const uses_of_a_turn[] = {"action",       "bonus", "routine",
                                             "extra attack", "spell", "bonus spell"};

static int32_t *number_in(hd_means *means, size_t index) {
  return (int32_t *)(void *)((char *)means + numbers[index].offset);
}

hd_means hd_scene_means(const hd_scene *scene, int32_t entry) {
  hd_means means = {0};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    *number_in(&means, i) =
        hd_get_whole(scene->creatures[entry].record, numbers[i].name, 0, numbers[i].most);
  if (means.casting > scene->encounter->creatures[entry].arts.action_count) means.casting = 0;
  return means;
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

static void add_effect(hd_campaign *campaign, json_t *list, const hd_encounter *encounter,
                       const hd_effect *effect, int64_t source, hd_mark mark) {
  json_t *item = json_pack("{s:o}", "effect", hd_effect_stats(encounter, effect));
  hd_put_whole(campaign, item, "source", source);
  hd_put_whole(campaign, item, "rounds", mark.rounds);
  hd_put_whole(campaign, item, "tally", mark.tally);
  campaign->failed |= json_array_append_new(list, item) != 0;
}

void hd_record_arrival(hd_campaign *campaign, const char *key, const hd_encounter *from,
                       const hd_creature *creature) {
  const hd_arts *arts = &creature->arts;
  json_t *record = hd_record_of(campaign, key), *effects = json_array();
  int32_t spent[HD_MOST_ACTIONS + HD_MOST_POOLS + HD_HIGHEST_SLOT] = {0};
  for (int32_t i = 0; i < arts->action_count; i++) spent[i] = arts->actions[i].spent;
  for (int32_t i = 0; i < arts->pool_count; i++)
    spent[arts->action_count + i] = arts->pools[i].spent;
  put_spent(campaign, record, spent, arts->action_count + arts->pool_count);
  hd_put_whole(campaign, record, "temp_hp", arts->temp_hp);
  for (int32_t i = 0; i < arts->affected.count; i++)
    add_effect(campaign, effects, from, arts->affected.effects[i], 0,
               (hd_mark){.rounds = arts->affected.effects[i]->rounds});
  hd_put(campaign, record, "effects", effects);
}

/* The scene has made its record's effects those that it starts under, in the same order. */
static void load_marks(const hd_scene *scene, fight *f, int32_t who) {
  const json_t *list = json_object_get(scene->creatures[f->bodies[who].kind].record, "effects");
  const hd_effects *affected = &arts_of(f, who)->affected;
  for (int32_t i = 0; i < affected->count; i++) {
    const json_t *item = json_array_get(list, (size_t)i);
    const hd_effect *effect = affected->effects[i];
    if (json_object_get(item, "due")) continue;
    add_mark(f, who, effect, hd_scene_member(scene, hd_get_whole(item, "source", 0, INT32_MAX)));
    for (hd_mark *mark = marks_on(f, who); mark < marks_on(f, who) + means_of(f, who)->mark_count;
         mark++)
      if (mark->effect == effect->index) {
        mark->rounds = hd_get_whole(item, "rounds", 0, effect->rounds);
        mark->tally = hd_get_whole(item, "tally", 0, hd_most_tally(effect));
      }
  }
}

/* Words, and then the places of actions that come once a turn. */
static int32_t load_used(const json_t *list, const hd_kind *kind) {
  int32_t used = 0;
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *item = json_array_get(list, i);
    json_int_t place = json_is_integer(item) ? json_integer_value(item) : -1;
    if (place >= 0 && place < kind->art_count) used |= kind->arts[place].once;
    for (size_t bit = 0;
         json_is_string(item) && bit < sizeof uses_of_a_turn / sizeof *uses_of_a_turn; bit++)
      if (!strcmp(json_string_value(item), uses_of_a_turn[bit])) used |= 1 << bit;
  }
  return used;
}

void hd_scene_load_arts(const hd_scene *scene, fight *f, int32_t current) {
  const hd_plan *plan = f->plan;
  memset(f->block + plan->layout.marks, 0, plan->layout.spent - plan->layout.marks);
  for (int32_t who = 0; who < plan->size; who++) {
    const hd_arts *arts = arts_of(f, who);
    *means_of(f, who) = hd_scene_means(scene, f->bodies[who].kind);
    for (int32_t i = 0; i < arts->action_count + arts->pool_count; i++)
      spent_by(f, who)[i] = hd_scene_spent(scene, f->bodies[who].kind, i);
  }
  for (int32_t who = 0; who < plan->size; who++) load_marks(scene, f, who);
  f->at.epoch = f->at.round < plan->last_epoch ? f->at.round : plan->last_epoch;
  if (current == HD_NOBODY) return;
  const json_t *record = scene->creatures[f->bodies[current].kind].record;
  f->at.used = load_used(json_object_get(record, "used"), kind_of(f, current));
  if (json_object_get(record, "attacks_made") && !f->at.used)
    f->at.used = HD_USED_ACTION | HD_USED_ROUTINE;
}

static json_t *used_list(hd_campaign *campaign, const hd_kind *kind, int32_t used) {
  json_t *list = json_array();
  for (size_t bit = 0; bit < sizeof uses_of_a_turn / sizeof *uses_of_a_turn; bit++)
    if (used >> bit & 1)
      campaign->failed |= json_array_append_new(list, json_string(uses_of_a_turn[bit])) != 0;
  for (int32_t i = 0; i < kind->art_count; i++)
    if (used & kind->arts[i].once)
      campaign->failed |= json_array_append_new(list, json_integer(i)) != 0;
  return list;
}

void hd_scene_store_arts(const hd_scene *scene, const fight *f, int32_t current,
                         hd_campaign *campaign) {
  for (int32_t who = 0; who < f->plan->size; who++) {
    const hd_arts *arts = arts_of(f, who);
    json_t *record = scene->creatures[f->bodies[who].kind].record, *effects = json_array();
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
      hd_put_whole(campaign, record, numbers[i].name, *number_in(means_of(f, who), i));
    put_spent(campaign, record, spent_by(f, who), arts->action_count + arts->pool_count);
    for (const hd_mark *mark = marks_on(f, who);
         mark < marks_on(f, who) + means_of(f, who)->mark_count; mark++)
      add_effect(campaign, effects, scene->encounter, effect_of(f, *mark),
                 hd_scene_id(scene, f, mark->source), *mark);
    hd_put(campaign, record, "effects", effects);
    hd_put(campaign, record, "used",
           used_list(campaign, kind_of(f, who), who == current ? f->at.used : 0));
  }
}
