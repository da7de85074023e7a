/* The variants that compare generates: the worth of a point, and house rules. */
#include "study/compare/variants.h"

#include "base/text.h"
#include "base/words.h"
#include "model/journey.h"
#include "read/rules/named.h"

#include <string.h>

typedef struct {
  hd_comparison *comparison;
  const hd_file *file;
  const hd_encounter *baseline;
  hd_error *error;
} generator;

#define TEXT(m, ...) hd_arena_printf(&(m)->comparison->arena, (m)->error, __VA_ARGS__)

static bool try_variant(const generator *m, const char *name, const char *changes) {
  return hd_try_changes(m->comparison, m->file, name, changes, m->error);
}

/* The change that makes its attacks hit more: a flat chance is raised, and otherwise the bonus. */
static const char *better_attacks(const generator *m, const hd_creature *creature,
                                  const char *path) {
  int32_t flat = 0, rolled = 0;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    flat += creature->attacks[i].flat;
    rolled += !creature->attacks[i].flat && !creature->attacks[i].unerring;
  }
  if (flat == creature->attack_count && flat)
    return TEXT(m, "%s.hit+=1/%d", path, hd_rule_number(&m->baseline->rules, HD_RULE_ATTACK_DIE));
  return rolled ? TEXT(m, "%s.bonus+=1", path) : "";
}

static bool add_points(const generator *m, const hd_creature *creature, const char *label,
                       int32_t count) {
  const hd_encounter *encounter = m->baseline;
  const char *path =
      TEXT(m, "%s.%s", encounter->sides[creature->side].name.text, creature->name.text);
  const char *attack = path ? better_attacks(m, creature, path) : NULL;
  const char *who = count > 1 ? TEXT(m, "each %s", label) : label;
  if (!attack || !who) return false;
  bool individual = hd_rule_number(&encounter->rules, HD_RULE_INITIATIVE) == HD_INDIVIDUAL;
  return try_variant(m, TEXT(m, "+1 armour for %s", who), TEXT(m, "%s.dac-=1", path)) &&
         (!*attack || try_variant(m, TEXT(m, "+1 to hit for %s", who), attack)) &&
         (!creature->attack_count ||
          try_variant(m, TEXT(m, "+1 damage for %s", who), TEXT(m, "%s.damage+=1", path))) &&
         try_variant(m, TEXT(m, "+1 hit point for %s", who),
                     creature->hp_now
                         ? TEXT(m, "%s.hp+=1; %s.hp_now=%d", path, path, creature->hp_now + 1)
                         : TEXT(m, "%s.hp+=1", path)) &&
         (!individual ||
          try_variant(m, TEXT(m, "+1 initiative for %s", who), TEXT(m, "%s.initiative+=1", path)));
}

static bool add_surprise(const generator *m, int32_t side) {
  const char *changes = "";
  for (int32_t i = 0; changes && i < m->baseline->side_count; i++)
    changes = TEXT(m, "%s%s%s.surprised=%s", changes, i ? "; " : "",
                   m->baseline->sides[i].name.text, i == side ? "no" : "yes");
  return try_variant(m, TEXT(m, "surprise by %s", m->baseline->sides[side].name.text), changes);
}

/* A change applies to all creatures of a name on a side, so those are tried together. On a journey
 * only the travellers get points, since its foes are many. */
static bool add_worth(const generator *m) {
  const hd_encounter *encounter = m->baseline;
  const hd_journey *journey = encounter->journey;
  int32_t entries = journey ? journey->group_count : encounter->creature_count;
  if (entries * 5 + encounter->side_count > HD_MOST_VARIANTS)
    return HD_FAIL_LIMIT(m->error, HD_NOWHERE,
                         "so many creatures need more than the limit of %d variants; " HD_WORDING(
                             "use --with", "write variants") " for those that matter",
                         HD_MOST_VARIANTS);
  for (int32_t i = 0; i < entries; i++) {
    const hd_traveller_group *group = journey ? &journey->groups[i] : NULL;
    const hd_creature *c = &encounter->creatures[group ? group->first : i],
                      *first = encounter->creatures + encounter->sides[c->side].first;
    while (strcmp(first->name.text, c->name.text) != 0) first++;
    if (c->count && !c->summoned && first == c &&
        !add_points(m, c, group ? group->name.label : c->name.label,
                    group ? group->count : c->count))
      return false;
  }
  for (int32_t side = 0; !journey && side < encounter->side_count; side++)
    if (encounter->sides[side].size && !add_surprise(m, side)) return false;
  return true;
}

static bool add_switches(const generator *m) {
  static const hd_rule switches[] = {HD_RULE_STUN,    HD_RULE_STUN_BY_ATTACK, HD_RULE_WOUNDS,
                                     HD_RULE_BINDING, HD_RULE_INJURIES,       HD_RULE_BODY,
                                     HD_RULE_MORALE,  HD_RULE_NATURALS,       HD_RULE_CASTING_TIME};
  static const hd_rule choices[] = {HD_RULE_DEATH, HD_RULE_CRITICALS, HD_RULE_LOSERS};
  const hd_rules *rules = &m->baseline->rules;
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
    const char *name = hd_rule_fields.fields[switches[i]].name;
    bool on = hd_rule_number(rules, switches[i]);
    if (!try_variant(m, TEXT(m, "%s %s", name, on ? "off" : "on"),
                     TEXT(m, "rules.%s=%s", name, on ? "no" : "yes")))
      return false;
  }
  for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
    const hd_field *field = &hd_rule_fields.fields[choices[i]];
    for (int32_t value = 0; field->choices[value]; value++)
      if (value != hd_rule_number(rules, choices[i]) &&
          !try_variant(m, TEXT(m, "%s: %s", field->name, field->choices[value]),
                       TEXT(m, "rules.%s=%s", field->name, field->choices[value])))
        return false;
  }
  return true;
}

static const char *taking_away(const generator *m, const char *name) {
  const char *written = hd_name_in_a_change(&m->comparison->arena, name, m->error);
  return written ? TEXT(m, *written == '"' ? "rules.house-={name: %s}" : "rules.house-=%s", written)
                 : NULL;
}

static bool add_house_rules(const generator *m) {
  hd_arena *arena = &m->comparison->arena;
  const hd_named_rule *ready_made = hd_ready_made_rules(arena, m->error), *in_force = NULL;
  if (!ready_made || !hd_rules_in_force(arena, &m->baseline->rules, &in_force, m->error))
    return false;
  for (const hd_named_rule *rule = in_force; rule; rule = rule->next) {
    /* Rules that share a name are taken away together. */
    const hd_named_rule *first = in_force;
    while (first != rule && !hd_is_key(first->name, rule->name)) first = first->next;
    if (first == rule &&
        !try_variant(m, TEXT(m, "without %s", rule->name), taking_away(m, rule->name)))
      return false;
  }
  for (const hd_named_rule *rule = ready_made; rule; rule = rule->next)
    if (!hd_find_named_rule(in_force, rule->name) &&
        !try_variant(m, TEXT(m, "with %s", rule->name), TEXT(m, "rules.house+=%s", rule->name)))
      return false;
  return true;
}

static bool add_rules(const generator *m) { return add_switches(m) && add_house_rules(m); }

bool hd_add_study(hd_comparison *comparison, const hd_file *file, hd_comparison_kind kind,
                  hd_error *error) {
  const generator m = {comparison, file, comparison->variants->encounter, error};
  comparison->kind = kind;
  return (kind == HD_OF_WORTH ? add_worth : add_rules)(&m);
}
