/* Resolves the rule switches, and notes those that have nothing to act on. */
#include "read/resolve.h"

#include "base/text.h"
#include "read/rules/lists.h"
#include "read/rules/ready_made.h"

static const hd_value *given_value(const hd_draft *draft, int rule) {
  const hd_value *value = hd_record_get(&draft->rules, rule);
  if (!value && rule == HD_RULE_HIDDEN) return hd_record_get(&draft->own, HD_TOP_HIDDEN);
  const hd_value *top =
      rule == HD_RULE_FRONTAGE ? hd_record_get(&draft->own, HD_TOP_FRONTAGE) : NULL;
  return top ? top : value;
}

static bool set_switches(hd_reader *r, const hd_record *switches) {
  hd_rules *rules = &r->encounter->rules;
  for (const hd_setting *s = switches->settings; s; s = s->next) {
    if (s->field == HD_RULE_PRESET || s->field == HD_RULE_HOUSE || s->value.remark)
      return HD_FAIL(r->error, s->value.at, "a house rule cannot set %s like this",
                     hd_rule_fields.fields[s->field].name);
    if (rules->given[s->field] || s->sign) continue;
    hd_value value = s->value;
    if (!hd_record_apply(r, switches, s->field, &value)) return false;
    value.text = NULL;
    rules->values[s->field] = value;
    rules->by_a_house_rule[s->field] = true;
  }
  return true;
}

/* The list itself is the scratch arena's, so the encounter keeps it as text. */
static bool resolve_house(hd_reader *r) {
  hd_rules *rules = &r->encounter->rules;
  hd_value *list = &rules->values[HD_RULE_HOUSE];
  hd_text names = {0};
  bool ok = true;
  r->house = *list;
  *list = (hd_value){list->at, .number = (int64_t)list->record_count};
  for (size_t i = 0; ok && i < r->house.record_count; i++) {
    hd_record whole;
    ok = hd_rule_filled_out(r, &r->house.records[i], &whole);
    const hd_value *switches = ok ? hd_record_get(&whole, HD_HOUSE_SWITCHES) : NULL;
    if (switches) ok = set_switches(r, switches->records);
    hd_text_add(&names, i ? ", " : "");
    hd_text_add_label(&names, hd_rule_name(&whole) ? hd_rule_name(&whole) : "a rule with no name");
  }
  if (ok && list->number) rules->house_names = hd_text_keep(&names, r->arena, r->error);
  hd_text_free(&names);
  return ok && (!list->number || rules->house_names) &&
         hd_rules_as_json(r, &r->house, &rules->house);
}

bool hd_resolve_rules(hd_reader *r, const hd_draft *draft, const hd_draft *standing,
                      hd_preset guess) {
  hd_rules *rules = &r->encounter->rules;
  const hd_value *named = hd_record_get(&draft->rules, HD_RULE_PRESET);
  const hd_value *in_force = hd_record_get(&standing->rules, HD_RULE_PRESET);
  /* Another preset starts afresh, but for house rules and how hit points are hidden. */
  bool afresh = named && named->number != (in_force ? in_force->number : HD_NAIVE);
  if (!named) named = in_force;
  hd_preset preset = named ? (hd_preset)named->number : guess;
  for (int rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_value *own = given_value(draft, rule),
                   *written = own || (afresh && rule != HD_RULE_HIDDEN && rule != HD_RULE_HOUSE)
                                  ? own
                                  : given_value(standing, rule);
    r->hiding_is_chosen |= rule == HD_RULE_HIDDEN && written;
    hd_node standard = {HD_SCALAR, .at = named ? named->at : draft->rules.at,
                        .text = hd_preset_text(preset, (hd_rule)rule)};
    hd_value *value = &rules->values[rule];
    if (written)
      *value = *written;
    else if (!hd_value_read(r, &hd_rule_fields.fields[rule], &standard, value))
      return false;
    if (!hd_record_apply(r, &draft->rules, rule, value) ||
        (rule == HD_RULE_FRONTAGE && !hd_record_apply(r, &draft->own, HD_TOP_FRONTAGE, value)))
      return false;
    if (value->remark)
      return HD_FAIL(r->error, value->at, "%s takes a number alone",
                     hd_rule_fields.fields[rule].name);
    value->text = NULL; /* it is the scratch arena's */
    rules->given[rule] = own || hd_record_shift(&draft->rules, rule);
  }
  return resolve_house(r);
}

static bool has_nothing_to_act_on(const hd_encounter *encounter, hd_rule rule) {
  const hd_rules *rules = &encounter->rules;
  const hd_field *field = &hd_rule_fields.fields[rule];
  if (hd_is_unused_on(field, encounter->ground.kind)) return true;
  if (rule == HD_RULE_ROUND_SEGMENTS)
    return hd_rule_number(rules, HD_RULE_INITIATIVE) != HD_SEGMENTS;
  if (rule == HD_RULE_REROLL_INITIATIVE)
    return hd_rule_number(rules, HD_RULE_INITIATIVE) != HD_INDIVIDUAL;
  if (rule == HD_RULE_DASH) return hd_rule_number(rules, HD_RULE_ACTION_POINTS);
  for (int i = 0; i < 2 && field->needs[i]; i++)
    if (hd_rule_number(rules, (hd_rule)field->needs[i])) return false;
  return field->needs[0];
}

static bool note_own_numbers(hd_reader *r) {
  const hd_rules *rules = &r->encounter->rules;
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++)
    if (hd_field_is(&hd_rule_fields, (int)rule, HD_OWN_NUMBERS) && hd_rule_number(rules, rule) &&
        !has_nothing_to_act_on(r->encounter, rule) &&
        !hd_note_add(r, HD_ASSUMPTION, rules->values[rule].at,
                     "Rules in use whose numbers are hitdice's own", "%s",
                     hd_rule_fields.fields[rule].name))
      return false;
  return true;
}

static bool note_idle_surprise(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  const hd_rules *rules = &encounter->rules;
  bool idle = hd_rule_number(rules, HD_RULE_SURPRISE) == HD_SLOW_START &&
              hd_rule_number(rules, HD_RULE_INITIATIVE) != HD_INDIVIDUAL;
  for (int32_t i = 0; idle && i < encounter->side_count; i++)
    if (encounter->sides[i].surprised > 0 &&
        !hd_note_add(
            r, HD_WARNING, rules->values[HD_RULE_INITIATIVE].at,
            "By these rules surprise costs only individual initiative, so these lose nothing", "%s",
            encounter->sides[i].name.text))
      return false;
  return true;
}

bool hd_check_rules(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  const hd_rules *rules = &encounter->rules;
  bool levelled = false;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    levelled |= encounter->creatures[i].level > 0 && encounter->creatures[i].count > 0;
  if (!note_own_numbers(r) || !note_idle_surprise(r)) return false;
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    bool idle = !hd_is_partial(r) && has_nothing_to_act_on(encounter, rule);
    if (idle && (rules->given[rule] || rules->by_a_house_rule[rule]) &&
        (hd_rule_number(rules, rule) || field->type == HD_CHANCE) &&
        !hd_note_add(r, HD_ASSUMPTION, rules->values[rule].at,
                     "Rules that have nothing to act on in this fight", "%s", field->name))
      return false;
  }
  if (levelled || r->at_the_table || encounter->side_count < 2 ||
      hd_rule_number(rules, HD_RULE_DEATH) != HD_DEATH_SAVES)
    return true;
  return hd_note_add(r, HD_WARNING, rules->values[HD_RULE_DEATH].at, "Nobody has a level",
                     "everyone dies at 0 hit points, with no death saves");
}
