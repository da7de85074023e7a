/* What a file says of the field that goes unused, or is taken in a way that may surprise. */
#include "read/field/field.h"

#include "base/words.h"

#include <string.h>

/* Notes the fields that are written, but unused on this kind of ground. */
static bool note_unused(hd_reader *r, const hd_record *record, const hd_creature *creature) {
  static const char *const topics[] = {
      [HD_NO_FIELD] = "With no distance or map everyone is in reach, so these are unused",
      [HD_ON_A_LINE] = "These are for a map, so they are unused",
      [HD_ON_A_MAP] = "These are for a line, so on a map they are unused"};
  hd_ground_kind ground_kind = r->encounter->ground.kind;
  for (const hd_setting *s = record->settings; s; s = s->next) {
    const hd_field *field = &record->table->fields[s->field];
    bool slows_travel = r->journey && field == &hd_creature_fields.fields[HD_CREATURE_LOAD];
    if (hd_is_unused_on(field, ground_kind) && !slows_travel &&
        hd_is_user_written(r, s->value.at) &&
        !hd_note_add(r, HD_ASSUMPTION, s->value.at, topics[ground_kind], "%s%s%s",
                     creature ? creature->name.text : "", creature ? "'s " : "", field->name))
      return false;
  }
  return true;
}

static bool note_weapons(hd_reader *r, const hd_creature *c) {
  bool melee = false, missile = false, field = r->encounter->ground.kind != HD_NO_FIELD;
  for (const hd_attack *attack = c->attacks; attack && attack < c->attacks + c->attack_count;
       attack++) {
    melee |= attack->count && !attack->ranges.missile;
    missile |= attack->count && !attack->ranges.melee;
  }
  return !melee || !missile ||
         hd_note_add(r, HD_ASSUMPTION, c->at,
                     field ? "These shoot or fight hand to hand in a turn, but not both"
                           : "With no distance or map, these both shoot and strike in every turn",
                     "%s", c->name.text);
}

static bool note_action(hd_reader *r, const hd_record *own, const hd_creature *c,
                        const hd_action *action) {
  const hd_ranges *ranges = &action->attack.ranges;
  bool reaches_out = action->aim != HD_AT_SELF && action->takes != HD_ON_A_HIT &&
                     !action->routine && !hd_record_get(own, HD_ACTION_ATTACK);
  bool by_segments = hd_rule_number(&r->encounter->rules, HD_RULE_INITIATIVE) == HD_SEGMENTS;
  if (by_segments && hd_record_any(own, HD_ATTACK_WEAPON_SPEED) &&
      (c->attack_count || action != c->abilities.actions) &&
      !hd_note_add(r, HD_ASSUMPTION, own->at,
                   "Actions come when the first weapon is due, so weapon_speed is unused for",
                   "%s's %s", c->name.text, action->attack.name.text))
    return false;
  return r->encounter->ground.kind == HD_NO_FIELD || !reaches_out || ranges->given ||
         ranges->missile ||
         hd_note_add(r, HD_ASSUMPTION, own->at, "With no range given, these need a touch",
                     "%s's %s", c->name.text, action->attack.name.text);
}

static bool note_conduct(hd_reader *r, const hd_creature *c) {
  const hd_rules *rules = &r->encounter->rules;
  hd_ground_kind ground_kind = r->encounter->ground.kind;
  bool points = hd_rule_number(rules, HD_RULE_ACTION_POINTS);
  if (ground_kind != HD_NO_FIELD && points &&
      c->movement.load + hd_rule_number(rules, HD_RULE_ATTACK_POINTS) >
          hd_rule_number(rules, HD_RULE_ROUND_POINTS))
    return HD_FAIL(r->error, c->at,
                   "%.60s has too few action points to attack; lower its load, or attack_points",
                   c->name.text);
  const char *topic = ground_kind != HD_NO_FIELD && c->movement.load && !points && !r->journey
                          ? "load counts only with action_points, so it is unused"
                      : ground_kind == HD_NO_FIELD &&
                              (c->movement.moves != HD_ADVANCES || c->movement.fall_back_at > 0)
                          ? "With no distance or map, tactics of movement are unused"
                      : ground_kind == HD_ON_A_LINE && c->movement.moves == HD_KEEPS_TO_COVER
                          ? "A line has no cover, so these advance"
                          : NULL;
  return !topic || hd_note_add(r, HD_ASSUMPTION, c->at, topic, "%s", c->name.text);
}

static bool note_the_dark(hd_reader *r, const hd_creature *c) {
  const hd_encounter *encounter = r->encounter;
  const hd_modifiers *senses = &c->abilities.defences;
  bool sees = encounter->ground.light != HD_DARK || c->summoned || senses->darkvision ||
              senses->blindsight || senses->truesight;
  for (int32_t i = 0; !sees && i < c->abilities.traits.count; i++)
    sees = c->abilities.traits.effects[i]->modifiers.blindsight;
  for (int32_t i = 0; !sees && i < encounter->creature_count; i++)
    sees = encounter->creatures[i].abilities.torch;
  return sees ||
         hd_note_add(r, HD_WARNING, c->at,
                     "These cannot see in the dark (give them darkvision, or someone torch: yes)",
                     "%s", c->name.text);
}

static bool note_creature(hd_reader *r, const hd_draft_creature *draft, const hd_creature *c) {
  const hd_value *actions = hd_record_get(&draft->own, HD_CREATURE_ACTIONS);
  bool ok = note_unused(r, &draft->own, c) && note_unused(r, &draft->attack, c);
  for (size_t i = 0; ok && i < draft->attack_count; i++) ok = note_unused(r, &draft->attacks[i], c);
  for (size_t i = 0; ok && !c->summoned && actions && i < actions->record_count; i++)
    ok = note_unused(r, &actions->records[i], c) &&
         note_action(r, &actions->records[i], c, &c->abilities.actions[i]);
  return ok && note_weapons(r, c) && note_conduct(r, c) && note_the_dark(r, c);
}

/* To YAML, a line of the legend that starts with a bare # is a comment. */
static bool note_lost_wall(hd_reader *r, const hd_value *map) {
  const hd_source *source = map->at.source;
  if (!source) return true;
  for (const char *at = source->text; (at = strstr(at, " #: ")); at++) {
    const char *start = at;
    while (start > source->text && start[-1] == ' ') start--;
    if (start > source->text && start[-1] == '\n' && (hd_is_letter(at[4]) || at[4] == '{'))
      return hd_note_add(
          r, HD_WARNING,
          hd_place_after((hd_place){source, 1, 1}, source->text, (size_t)(at + 1 - source->text)),
          "This line is a comment", "in a legend, write \"#\" in quotes");
  }
  return true;
}

bool hd_note_ground(hd_reader *r, const hd_draft *draft) {
  const hd_creature *creature = r->encounter->creatures;
  const hd_value *map = hd_record_get(&draft->own, HD_TOP_MAP);
  if (!note_unused(r, &draft->own, NULL) ||
      (map && !(note_lost_wall(r, map) && hd_note_the_cut_off(r))))
    return false;
  for (const hd_draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++) {
    if (r->encounter->ground.kind == HD_ON_A_MAP && !note_unused(r, &side->own, NULL)) return false;
    for (size_t i = 0; i < side->creature_count; i++)
      if (!note_creature(r, &side->creatures[i], creature++)) return false;
  }
  return true;
}
