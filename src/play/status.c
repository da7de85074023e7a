/* What the player is shown. For a hidden creature it all follows from the belief. */
#include "play/command.h"

#include "combat/core/hit_points.h"
#include "model/field/view.h"
#include "model/people/experience.h"
#include "play/commands/experience.h"

#include <string.h>

static bool show_notes(hd_arena *arena, hd_note_list notes, hd_creature_status *sight,
                       hd_error *error) {
  sight->note_count = notes.count;
  sight->notes = HD_NEW(arena, hd_remark, sight->note_count, error);
  for (size_t i = 0; sight->notes && i < sight->note_count; i++) {
    const char *text = notes.items[i].text;
    hd_text label = {0};
    hd_text_add_visible(&label, text, strlen(text));
    sight->notes[i] =
        (hd_remark){{text, hd_text_keep(&label, arena, error)}, notes.items[i].rounds};
    if (!sight->notes[i].name.label) return false;
  }
  return sight->notes != NULL;
}

/* Of a hidden creature only the condition is seen, which the kernel has learnt. */
static void show_units(const hd_scene *scene, const hd_combatant *combatant, int32_t units,
                       hd_creature_status *sight) {
  const hd_creature *creature = sight->creature;
  int32_t full = creature->prior ? combatant->ceiling : combatant->full;
  sight->bu = hd_units_at(hd_scale_of(creature, &scene->encounter->rules, full, units),
                          (int64_t)combatant->hp + (creature->prior ? full : 0));
  sight->condition = combatant->status == HD_DEAD ? "dead" : hd_condition_at(sight->bu);
}

static bool show_means(hd_scene *scene, int32_t entry, hd_creature_status *sight, hd_error *error) {
  const hd_abilities *abilities = &sight->creature->abilities;
  const hd_ability_state *state = &scene->creatures[entry].record->abilities;
  sight->temp_hp = state->temp_hp;
  sight->successes = state->successes;
  sight->failures = state->failures;
  sight->spent =
      HD_NEW(&scene->arena, int32_t, abilities->action_count + abilities->pool_count, error);
  sight->rounds = HD_NEW(&scene->arena, int32_t, abilities->affected.count, error);
  if (!sight->spent || !sight->rounds) return false;
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++)
    sight->spent[i] = hd_scene_spent(scene, entry, i);
  for (int32_t i = 0; i < abilities->affected.count; i++)
    sight->rounds[i] = hd_scene_effect(scene, entry, i)->state.rounds;
  return true;
}

static void show_experience(const hd_scene *scene, int32_t entry, hd_creature_status *sight) {
  const hd_creature *creature = sight->creature;
  sight->xp = hd_scene_earned(scene, entry) +
              (creature->kit.experience_given ? creature->kit.experience : 0);
  sight->xp_total = hd_scene_experience(scene, entry);
  sight->level_earned = hd_scene_status(scene, entry) == HD_DEAD
                            ? creature->level
                            : hd_level_earned(creature, sight->xp_total);
}

static bool show_creature(hd_scene *scene, int32_t entry, bool at_peace, hd_creature_status *sight,
                          hd_error *error) {
  const hd_creature_record *record = scene->creatures[entry].record;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  hd_combatant combatant = hd_scene_combatant(scene, entry);
  hd_wound_state wounds = hd_scene_wounds(scene, entry);
  const hd_rules *rules = &scene->encounter->rules;
  *sight = (hd_creature_status){creature,
                                hd_status_names[combatant.status],
                                hd_cue(&scene->arena, scene, entry, error),
                                hd_troubles(&scene->arena, scene, entry, at_peace, error),
                                .standing = combatant.status == HD_STANDING,
                                .conscious = combatant.status != HD_DEAD && !wounds.unconscious,
                                .current = entry == hd_scene_current(scene),
                                .stunned = wounds.stun > 0,
                                .taken = record->taken,
                                .bleeding = wounds.bleeding,
                                .injury = wounds.owed,
                                .figure = hd_scene_figure(scene, entry)};
  sight->placed = creature->count && combatant.status != HD_FLED &&
                  sight->figure.mood != HD_CARRIED &&
                  hd_is_placed(&scene->encounter->ground, sight->figure);
  if (!creature->hiding) {
    sight->hp = combatant.hp > 0 || hd_dies_at(creature, rules) ? combatant.hp : 0;
    sight->max_hp =
        combatant.full - hd_within(record->abilities.drained, 0, combatant.full - sight->hp);
  }
  sight->dice_spent = record->dice_spent;
  show_experience(scene, entry, sight);
  if (hd_rule_number(rules, HD_RULE_BODY)) show_units(scene, &combatant, wounds.units, sight);
  return sight->cue && sight->troubles && show_means(scene, entry, sight, error) &&
         show_notes(&scene->arena, record->notes, sight, error);
}

bool hd_reply_show(hd_reply *reply, hd_scene *scene, hd_error *error) {
  const hd_campaign *campaign = scene->campaign;
  hd_whole_list ids = campaign->fight->order;
  hd_creature_status *sights =
      HD_NEW(&scene->arena, hd_creature_status, scene->encounter->creature_count, error);
  int32_t *order = HD_NEW(&scene->arena, int32_t, ids.count, error), count = 0;
  if (!sights || !order) return false;
  reply->sides_standing = hd_scene_sides_standing(scene);
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    if (!show_creature(scene, i, reply->sides_standing < 2, &sights[i], error)) return false;
  for (size_t i = 0; i < ids.count; i++) {
    order[count] = hd_scene_find(scene, ids.items[i]);
    count += order[count] != HD_NOBODY && sights[order[count]].standing;
  }
  reply->encounter = scene->encounter;
  reply->creatures = sights;
  reply->round = campaign->fight->round;
  reply->day = scene->day;
  reply->view = scene->view;
  reply->halt = (hd_early_draw)campaign->fight->halt;
  int64_t segments = hd_rule_number(&scene->encounter->rules, HD_RULE_ROUND_SEGMENTS);
  int32_t segment = hd_scene_segment(scene);
  reply->segment =
      segment ? (reply->round - 1) * segments + (segment < segments ? segment : segments) : 0;
  reply->party = hd_scene_party(scene);
  reply->own_dice = campaign->table->own_dice;
  reply->own_choices = campaign->table->own_choices;
  reply->order = order;
  reply->order_count = count;
  return true;
}
