/* Fills in a reply with what the player may know. For a hidden creature that comes from the belief.
 */
#include "play/command.h"
#include "play/road/road.h"

#include "combat/core/hit_points.h"
#include "model/field/view.h"
#include "model/people/experience.h"
#include "play/commands/experience.h"
#include "play/effects/armour.h"
#include "play/effects/effects.h"
#include "play/resources.h"

#include <string.h>

static bool show_notes(hd_arena *arena, hd_note_list notes, hd_creature_status *shown,
                       hd_error *error) {
  shown->note_count = notes.count;
  shown->notes = HD_NEW(arena, hd_shown_note, shown->note_count, error);
  for (size_t i = 0; shown->notes && i < shown->note_count; i++) {
    const char *text = notes.items[i].text;
    hd_text label = {0};
    hd_text_add_visible(&label, text, strlen(text));
    shown->notes[i] =
        (hd_shown_note){{text, hd_text_keep(&label, arena, error)}, notes.items[i].rounds};
    if (!shown->notes[i].name.label) return false;
  }
  return shown->notes != NULL;
}

/* Of a hidden creature only the condition is shown; the kernel has narrowed the belief to one. */
static void show_units(const hd_scene *scene, const hd_combatant *combatant, int32_t units,
                       hd_creature_status *shown) {
  const hd_creature *creature = shown->creature;
  int32_t full = creature->prior ? combatant->ceiling : combatant->full;
  shown->bu = hd_units_at(hd_unit_scale_of(creature, &scene->encounter->rules, full, units),
                          (int64_t)combatant->hp + (creature->prior ? full : 0));
  shown->condition = combatant->status == HD_DEAD ? "dead" : hd_condition_at(shown->bu);
}

static bool show_abilities(hd_scene *scene, int32_t entry, hd_creature_status *shown,
                           hd_error *error) {
  const hd_abilities *abilities = &shown->creature->abilities;
  const hd_ability_state *state = &scene->creatures[entry].record->abilities;
  shown->temp_hp = state->temp_hp;
  shown->successes = state->successes;
  shown->failures = state->failures;
  shown->spent = HD_NEW(&scene->arena, int32_t, hd_counter_count(abilities), error);
  shown->rounds = HD_NEW(&scene->arena, int32_t, abilities->affected.count, error);
  if (!shown->spent || !shown->rounds) return false;
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++)
    shown->spent[i] = hd_scene_spent(scene, entry, i);
  for (int32_t i = 0; i < abilities->counter_count; i++)
    shown->spent[hd_resource_count(abilities) + i] =
        hd_stored_counter(scene->creatures[entry].record, &abilities->counters[i]);
  for (int32_t i = 0; i < abilities->affected.count; i++)
    shown->rounds[i] = abilities->affected.effects[i]->until & HD_TIMED_BY_SOURCE
                           ? 0
                           : hd_scene_effect(scene, entry, i)->state.rounds;
  return true;
}

static void show_experience(const hd_scene *scene, int32_t entry, hd_creature_status *shown) {
  const hd_creature *creature = shown->creature;
  shown->xp = hd_scene_earned(scene, entry) +
              (creature->travel.experience_given ? creature->travel.experience : 0);
  shown->xp_total = hd_scene_experience(scene, entry);
  shown->level_earned = hd_scene_status(scene, entry) == HD_DEAD
                            ? creature->level
                            : hd_level_earned(creature, shown->xp_total);
}

static bool show_turn(hd_scene *scene, int32_t entry, hd_creature_status *shown, hd_error *error) {
  const hd_creature_record *record = scene->creatures[entry].record;
  const hd_side_record *side = scene->sides[scene->creatures[entry].side];
  int32_t method = hd_rule_number(&scene->encounter->rules, HD_RULE_INITIATIVE);
  bool rolled = hd_scene_in_a_fight(scene) && (record->initiative || shown->standing);
  shown->initiative = method == HD_BY_SIDE ? side->initiative : record->initiative;
  shown->has_initiative = method == HD_BY_SIDE
                              ? side->initiative || side->initiative_called
                              : method == HD_INDIVIDUAL && (rolled || record->initiative_called);
  shown->delaying = record->delaying && shown->standing;
  if (!record->readied || !shown->standing) return true;
  hd_text label = {0};
  hd_text_add_visible(&label, record->trigger, strlen(record->trigger));
  shown->readied = (hd_name){record->trigger, hd_text_keep(&label, &scene->arena, error)};
  return shown->readied.label != NULL;
}

bool hd_show_creature(hd_scene *scene, int32_t entry, bool at_peace, hd_creature_status *shown,
                      hd_error *error) {
  const hd_creature_record *record = scene->creatures[entry].record;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  hd_combatant combatant = hd_scene_combatant(scene, entry);
  hd_wound_state wounds = hd_scene_wounds(scene, entry);
  const hd_rules *rules = &scene->encounter->rules;
  *shown = (hd_creature_status){creature,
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
  shown->placed = creature->count && combatant.status != HD_FLED &&
                  shown->figure.mood != HD_CARRIED &&
                  hd_is_placed(&scene->encounter->ground, shown->figure);
  if (!creature->hiding) {
    shown->hp = combatant.hp > 0 || hd_dies_at(creature, rules) ? combatant.hp : 0;
    shown->max_hp =
        combatant.full - hd_within((int64_t)record->abilities.drained + record->abilities.life_lost,
                                   0, combatant.full - shown->hp);
  }
  hd_ac_range ac = hd_scene_ac(scene, entry);
  shown->ac_low = ac.low;
  shown->ac_high = ac.high;
  shown->ac = hd_ac_text(ac, 0);
  shown->exhaustion = hd_scene_exhaustion(scene, entry);
  shown->summoned = record->summoned;
  shown->dice_spent = record->dice_spent;
  show_experience(scene, entry, shown);
  if (hd_rule_number(rules, HD_RULE_BODY)) show_units(scene, &combatant, wounds.units, shown);
  return shown->cue && shown->troubles && show_abilities(scene, entry, shown, error) &&
         hd_show_resources(scene, entry, shown, error) && show_turn(scene, entry, shown, error) &&
         show_notes(&scene->arena, record->notes, shown, error);
}

bool hd_reply_show(hd_reply *reply, hd_scene *scene, hd_error *error) {
  const hd_campaign *campaign = scene->campaign;
  hd_whole_list ids = campaign->fight->order;
  hd_creature_status *everyone =
      HD_NEW(&scene->arena, hd_creature_status, scene->encounter->creature_count, error);
  int32_t *order = HD_NEW(&scene->arena, int32_t, ids.count, error), count = 0;
  const char **spells = hd_scene_concentration(scene, &scene->arena, error);
  if (!everyone || !order || !spells) return false;
  reply->sides_standing = hd_scene_sides_standing(scene);
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    if (!hd_show_creature(scene, i, reply->sides_standing < 2, &everyone[i], error)) return false;
    everyone[i].concentrating = spells[i];
  }
  for (size_t i = 0; i < ids.count; i++) {
    order[count] = hd_scene_find(scene, ids.items[i]);
    count += order[count] != HD_NOBODY && everyone[order[count]].standing;
  }
  reply->encounter = scene->encounter;
  reply->creatures = everyone;
  reply->round = campaign->fight->round;
  reply->day = scene->day;
  reply->supplies = hd_stored_supplies(campaign->road);
  reply->view = scene->view;
  reply->halt = (hd_early_draw)campaign->fight->halt;
  int64_t segments = hd_rule_number(&scene->encounter->rules, HD_RULE_ROUND_SEGMENTS);
  int32_t segment = hd_scene_segment(scene);
  reply->segment =
      segment ? (reply->round - 1) * segments + (segment < segments ? segment : segments) : 0;
  reply->party = hd_scene_party(scene);
  reply->own_dice = campaign->table->own_dice;
  reply->own_choices = campaign->table->own_choices;
  reply->hides_ac = campaign->table->hides_ac;
  reply->travel_stopped = campaign->road->leg != NULL;
  reply->order = order;
  reply->order_count = count;
  return true;
}
