/* What is wrong with a creature, in words, and how long it will take to mend. */
#include "play/command.h"

#include "combat/core/hit_points.h"
#include "model/harm.h"
#include "play/effects/effects.h"

HD_PRINTF(2, 3) static void add_clause(hd_text *text, const char *format, ...) {
  if (text->length) hd_text_add(text, "; ");
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(text, format, arguments);
  va_end(arguments);
}

static void add_wounds(hd_text *text, const hd_scene *scene, int32_t entry, hd_wound_state wounds) {
  if (wounds.unconscious) add_clause(text, "unconscious");
  if (wounds.stun) add_clause(text, "stunned");
  int32_t left = wounds.dressing - wounds.held * wounds.bound;
  if (wounds.bleeding)
    add_clause(text,
               wounds.held ? "bleeds %d a round, and is being bound: %d round%s to go"
                           : "bleeds %d a round, and binding takes %d round%s",
               wounds.bleeding, left, hd_plural(left));
  bool left_arm = scene->creatures[entry].record->injured_arm == HD_LEFT_ARM;
  if (wounds.owed)
    add_clause(text, "%s arm injured, so the next hit point costs %d healing",
               left_arm ? "left" : "right", wounds.owed);
}

static void add_effects(hd_text *text, const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const hd_rules *rules = &scene->encounter->rules;
  const hd_ability_state *state = &scene->creatures[entry].record->abilities;
  if (hd_scene_status(scene, entry) == HD_DOWN && hd_makes_death_saves(creature, rules)) {
    if (state->successes >= hd_rule_number(rules, HD_RULE_DEATH_SAVES))
      add_clause(text, "stable");
    else
      add_clause(text, "dying, with %d death save%s made and %d failed", state->successes,
                 hd_plural(state->successes), state->failures);
  }
  if (hd_scene_status(scene, entry) == HD_DOWN && creature->abilities.rises)
    add_clause(text, state->scorched ? "dies as its turn starts, since it cannot regenerate"
                                     : "rises as its turn starts, unless it cannot regenerate");
  if (state->temp_hp) add_clause(text, "%d temporary hp", state->temp_hp);
  for (int32_t i = 0; i < creature->abilities.affected.count; i++) {
    const hd_effect *effect = creature->abilities.affected.effects[i];
    const hd_active_effect *active = &hd_scene_effect(scene, entry, i)->state;
    int32_t rounds = active->rounds, source = hd_scene_find(scene, active->source);
    if (hd_is_a_mark_of_concentration(effect)) continue;
    add_clause(text, "%s", effect->name.label);
    if (effect->until & HD_TIMED_BY_SOURCE && source != HD_NOBODY)
      hd_text_printf(text, ", until %s's turn %s", scene->encounter->creatures[source].name.label,
                     effect->until & HD_UNTIL_SOURCE_STARTS ? "starts" : "ends");
    else if (rounds)
      hd_text_printf(text, ", %d round%s", rounds, hd_plural(rounds));
    if (active->tally) hd_text_printf(text, ", at %d", active->tally);
    if (effect->escape) hd_text_printf(text, ", DC %d to escape", effect->escape);
    if (effect->until & HD_UNTIL_ROUND_ENDS) hd_text_add(text, ", until the round ends");
    if (effect->until & HD_UNTIL_SAVE) hd_text_add(text, ", until it saves");
    if (effect->concentration && source != HD_NOBODY)
      hd_text_printf(text, ", while %s concentrates",
                     scene->encounter->creatures[source].name.label);
  }
}

/* Only actions and pools that have been used. */
static void add_spent(hd_text *text, const hd_scene *scene, int32_t entry) {
  const hd_abilities *abilities = &scene->encounter->creatures[entry].abilities;
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    int32_t spent = hd_scene_spent(scene, entry, i), size = hd_counter_size(abilities, i);
    const char *name = hd_counter_name(abilities, i)->label;
    if (spent && spent >= size) add_clause(text, "%s spent", name);
    if (spent && spent < size) add_clause(text, "%s: %d of %d left", name, size - spent, size);
  }
  for (const hd_counter *each = abilities->counters;
       each < abilities->counters + abilities->counter_count; each++) {
    int32_t value = hd_stored_counter(scene->creatures[entry].record, each);
    if (value && each->of_uses)
      add_clause(text, "%s used %d time%s", each->name.label, value, hd_plural(value));
    if (value && !each->of_uses) add_clause(text, "%s %d", each->name.label, value);
  }
  int32_t dice = scene->creatures[entry].record->dice_spent;
  if (dice) add_clause(text, "%d hit di%s spent", dice, dice == 1 ? "e" : "ce");
}

static void add_hardship(hd_text *text, const hd_creature_record *record) {
  if (record->fatigue) add_clause(text, "fatigue %d", record->fatigue);
  if (record->sick) add_clause(text, "sick");
  if (record->hunger)
    add_clause(text, "%d day%s of hunger", record->hunger, hd_plural(record->hunger));
  if (record->thirst)
    add_clause(text, "%d day%s of thirst", record->thirst, hd_plural(record->thirst));
}

static void add_harm(hd_text *text, const hd_creature *creature, const hd_rules *rules) {
  static const char *const words[HD_HARM_COUNT] = {
      "weapon arm broken, so it fights with the wrong hand", "shield arm broken, so no shield",
      "leg broken, so no walking", "harmed by cold"};
  const hd_harm *harm = &creature->body.harm;
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm->has[kind]) add_clause(text, "%s", words[kind]);
  add_clause(text, "strength %d, dexterity %d", hd_score(creature, rules, HD_STRENGTH),
             hd_score(creature, rules, HD_DEXTERITY));
  if (harm->has[HD_COLD]) hd_text_printf(text, ", wisdom %d", hd_score(creature, rules, HD_WISDOM));
  if (hd_is_too_weak(creature, rules)) add_clause(text, "attacks by hit dice");
  const hd_attack *attack = creature->attacks;
  if (creature->attack_count && !attack->flat)
    add_clause(text, "%+d to hit, %+d damage", attack->bonus, -attack->weakened);
}

static int32_t most_points_of(const hd_scene *scene, int32_t entry) {
  hd_combatant combatant = hd_scene_combatant(scene, entry);
  return scene->encounter->creatures[entry].prior ? combatant.ceiling : combatant.full;
}

int64_t hd_days_until_whole(const hd_scene *scene, int32_t entry) {
  const hd_rules *rules = &scene->encounter->rules;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  hd_wound_state wounds = hd_scene_wounds(scene, entry);
  int32_t full = most_points_of(scene, entry);
  int64_t days = hd_days_to_mend(hd_patient_of(
      creature, rules, hd_unit_scale_of(creature, rules, full, wounds.units),
      hd_scene_combatant(scene, entry).hp + (creature->prior ? full : 0), wounds.owed));
  int64_t mending = hd_days_of_harm(creature, rules);
  const hd_creature_record *record = scene->creatures[entry].record;
  const int64_t others[] = {mending, record->sick, record->hunger,
                            record->fatigue || record->thirst};
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (others[i] > days) days = others[i];
  return days;
}

static void add_rest(hd_text *text, const hd_scene *scene, int32_t entry) {
  const hd_rules *rules = &scene->encounter->rules;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  int32_t full = most_points_of(scene, entry);
  int64_t days = hd_days_until_whole(scene, entry), loss = creature->body.harm.lost;
  bool weeks = days >= 14 && days % 7 == 0,
       guess = creature->prior && creature->level && hd_rule_number(rules, HD_RULE_BODY);
  if (days)
    add_clause(text, "whole%s%s%s after %s%s %s%s of rest", loss ? ", at " : "",
               loss ? hd_grouped(full + loss).text : "", loss ? "," : "", guess ? "about " : "",
               hd_grouped(weeks ? days / 7 : days).text, weeks ? "week" : "day",
               hd_plural((double)days));
}

const char *hd_troubles(hd_arena *arena, const hd_scene *scene, int32_t entry, bool at_peace,
                        hd_error *error) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  hd_wound_state wounds = hd_scene_wounds(scene, entry);
  hd_text text = {0};
  if (hd_scene_status(scene, entry) == HD_DEAD) return "";
  add_wounds(&text, scene, entry, wounds);
  add_effects(&text, scene, entry);
  add_spent(&text, scene, entry);
  if (at_peace) add_hardship(&text, scene->creatures[entry].record);
  bool harmed = scene->creatures[entry].record->harm != NULL;
  if (harmed) add_harm(&text, creature, &scene->encounter->rules);
  /* In a fight, days of rest are only noise. */
  if (harmed || wounds.owed || (at_peace && (creature->level || !creature->hiding)))
    add_rest(&text, scene, entry);
  return text.length || text.failed ? hd_text_keep(&text, arena, error) : "";
}
