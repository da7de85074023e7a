#include "read/resolve.h"

#include "base/text.h"

#include <string.h>

static const hd_value *given_value(const hd_draft *draft, int rule) {
  const hd_value *value = hd_record_get(&draft->rules, rule);
  return value || rule != HD_RULE_HIDDEN ? value : hd_record_get(&draft->own, HD_TOP_HIDDEN);
}

bool hd_resolve_rules(hd_reader *r, const hd_draft *draft, const hd_draft *standing,
                      hd_preset guess) {
  hd_rules *rules = &r->encounter->rules;
  const hd_value *named = hd_record_get(&draft->rules, HD_RULE_PRESET);
  const hd_value *in_force = hd_record_get(&standing->rules, HD_RULE_PRESET);
  /* Another preset starts afresh, but for how the player likes hit points hidden. */
  bool afresh = named && named->number != (in_force ? in_force->number : HD_NAIVE);
  if (!named) named = in_force;
  hd_preset preset = named ? (hd_preset)named->number : guess;
  for (int rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_value *own = given_value(draft, rule),
                   *written = own || (afresh && rule != HD_RULE_HIDDEN)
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
    if (!hd_record_apply(r, &draft->rules, rule, value)) return false;
    if (value->remark)
      return HD_FAIL(r->error, value->at, "%s takes a number alone",
                     hd_rule_fields.fields[rule].name);
    value->text = NULL; /* it is the scratch arena's */
    rules->given[rule] = own || hd_record_shift(&draft->rules, rule);
  }
  return true;
}

static const char *playable_value(hd_rule rule) {
  return rule == HD_RULE_INITIATIVE ? "individual" : "false";
}

static void refuse_unbuilt(hd_reader *r) {
  const hd_rules *rules = &r->encounter->rules;
  hd_text names = {0}, remedy = {0};
  hd_place at = HD_NOWHERE;
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (!hd_rule_is_unbuilt(rules, rule)) continue;
    const hd_field *field = &hd_rule_fields.fields[rule];
    const char *comma = names.length ? ", " : "";
    if (!names.length) at = rules->values[rule].at;
    hd_text_printf(&names, "%s%s", comma, field->name);
    if (field->choices) hd_text_printf(&names, ": %s", field->choices[hd_rule_number(rules, rule)]);
    hd_text_printf(&remedy, r->at_the_table ? " %s=%s" : ", %s: %s", field->name,
                   playable_value(rule));
  }
  if (names.failed || remedy.failed)
    hd_error_memory(&r->encounter->refusal);
  else if (names.length)
    hd_error_set(&r->encounter->refusal, HD_BAD_INPUT, at,
                 "not modelled in this version: %s. That could change the fight; to fight without "
                 "it, write %s%s%s%s",
                 hd_text_string(&names), r->at_the_table ? "rules " : "rules: {preset: ",
                 hd_preset_name((hd_preset)hd_rule_number(rules, HD_RULE_PRESET)),
                 hd_text_string(&remedy), r->at_the_table ? "" : "}");
  hd_text_free(&names);
  hd_text_free(&remedy);
}

static bool has_nothing_to_act_on(const hd_rules *rules, hd_rule rule) {
  static const struct {
    hd_rule first, last, needs, or_needs;
  } numbers[] = {
      {HD_RULE_LEVELLED_DIES_AT, HD_RULE_WAKING_DIE, HD_RULE_DEATH, HD_RULE_DEATH},
      {HD_RULE_DEATH_SAVE_DC, HD_RULE_DEATH_SAVES, HD_RULE_DEATH, HD_RULE_DEATH},
      {HD_RULE_STUN_PART, HD_RULE_STUN_PART, HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK},
      {HD_RULE_STUN_TWO_PART, HD_RULE_STUN_THREE_PART, HD_RULE_STUN_BY_ATTACK,
       HD_RULE_STUN_BY_ATTACK},
      {HD_RULE_WOUND_DAMAGE, HD_RULE_WOUND_DAMAGE, HD_RULE_WOUNDS, HD_RULE_WOUNDS},
      {HD_RULE_BINDING_ROUNDS, HD_RULE_BINDING_HOLDS, HD_RULE_BINDING, HD_RULE_BINDING},
      {HD_RULE_INJURY_DAMAGE, HD_RULE_INJURY_HEALING, HD_RULE_INJURIES, HD_RULE_INJURIES},
      {HD_RULE_DEFAULT_BU, HD_RULE_BODY_BLEEDING, HD_RULE_BODY, HD_RULE_BODY}};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    if (rule >= numbers[i].first && rule <= numbers[i].last)
      return !hd_rule_number(rules, numbers[i].needs) &&
             !hd_rule_number(rules, numbers[i].or_needs);
  if (rule == HD_RULE_BINDING) return !hd_can_bleed(rules);
  return (rule == HD_RULE_LOSERS || rule == HD_RULE_INJURIES) &&
         hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_AT_ZERO;
}

bool hd_check_rules(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  const hd_rules *rules = &encounter->rules;
  bool levelled = false;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    levelled |= encounter->creatures[i].level > 0 && encounter->creatures[i].count > 0;
  refuse_unbuilt(r);
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    bool idle =
        field->support == HD_IDLE || (!r->at_the_table && has_nothing_to_act_on(rules, rule));
    if (idle && rules->given[rule] && (hd_rule_number(rules, rule) || field->type == HD_CHANCE) &&
        !hd_note_add(r, HD_ASSUMPTION, rules->values[rule].at,
                     "Rules that have nothing to act on in this fight", "%s", field->name))
      return false;
  }
  if (levelled || r->at_the_table || hd_rule_number(rules, HD_RULE_DEATH) != HD_DEATH_SAVES)
    return true;
  return hd_note_add(r, HD_WARNING, rules->values[HD_RULE_DEATH].at, "Nobody has a level",
                     "everyone dies at 0 hit points, with no death saves");
}
