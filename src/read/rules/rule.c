/* A rule's trigger and cost, and the lists of rules of the house, a side, a creature and an effect.
 */
#include "read/rules/rules.h"

#include "base/text.h"
#include "read/effects/abilities.h"
#include "read/effects/vocabulary.h"
#include "read/effects/when.h"
#include "read/rules/formula.h"
#include "read/rules/lists.h"
#include "read/rules/ready_made.h"

typedef struct {
  hd_reader *r;
  const hd_rule_source *source;
  hd_written_rule *written;
  int32_t place; /* in its list, from 1 */
} resolver;

static bool check_place(const resolver *w, const hd_record *own, const hd_house_rule *rule) {
  const hd_effect *effect = w->source->effect;
  const hd_value *trigger = hd_record_get(own, HD_HOUSE_TRIGGER),
                 *takes = hd_record_get(own, HD_HOUSE_TAKES);
  bool inner = own != &w->written->whole;
  const char *outer =
      effect ? "is not for the rules of an effect" : "belongs beside also, not inside it";
  const hd_field_check checks[] = {
      {HD_HOUSE_TRIGGER,
       trigger && hd_trigger_table[rule->trigger].properties & HD_HAPPENS_TO_EFFECTS &&
           (!effect || effect->is_a_trait),
       "speaks of an effect, so this rule belongs under the rules of an effect that is put on"},
      {HD_HOUSE_FOR, inner || effect, outer},
      {HD_HOUSE_TRAITS, inner || effect, outer},
      {HD_HOUSE_ALSO, inner, "cannot be inside another; list them all under the first"},
      {HD_HOUSE_RULE, inner, "belongs in the list of rules, not inside also"},
      {HD_HOUSE_SWITCHES, inner || !w->source->of_the_house,
       "hold for everyone, so this rule belongs under rules: {house: ...}"},
      {HD_STEP_ROLLED, true, "is only for a row of a table"},
      {HD_HOUSE_TAKES, trigger && takes && takes->number != HD_AS_REACTION,
       "can only be reaction, in a rule with a trigger"},
      {HD_HOUSE_TAKES, !trigger && (effect || inner || !hd_record_get(own, HD_STEP_ACTION)),
       "needs a trigger, or an action that a creature's rule changes"},
      {HD_HOUSE_TAKES, !trigger && takes && takes->number > HD_AS_FREE,
       "can make an action take an action, a bonus action or free"},
      {HD_HOUSE_PER, !hd_record_any(own, HD_HOUSE_USES) && !hd_record_get(own, HD_HOUSE_COUNTERS),
       "needs uses or counters, as in uses: 1"},
      {HD_HOUSE_COST, !hd_record_get(own, HD_HOUSE_POOL), "needs the pool that it is spent from"},
  };
  return hd_check_fields(w->r, own, checks, sizeof checks / sizeof *checks);
}

/* With no trigger, a rule may still lend traits, set switches or change what an action takes. */
static bool check_no_trigger(hd_reader *r, const hd_record *own) {
  bool does = false, takes = hd_record_get(own, HD_HOUSE_TAKES);
  for (const hd_setting *s = own->settings; s; s = s->next) {
    int field = s->field;
    does |= field == HD_HOUSE_ALSO || field == HD_HOUSE_TRAITS || field == HD_HOUSE_SWITCHES ||
            field == HD_HOUSE_COUNTERS || takes;
    bool needs_one = field < HD_HOUSE_TRIGGER
                         ? own->table->fields[field].group != HD_GROUP_BASICS &&
                               !(takes && field == HD_STEP_ACTION)
                         : field == HD_HOUSE_USES || field == HD_HOUSE_POOL;
    if (needs_one) {
      does = false;
      break;
    }
  }
  return does || HD_FAIL(r->error, own->at,
                         "this rule can never fire, since it has no trigger; give it one, as in "
                         "trigger: hits, trigger: falls or trigger: turn starts");
}

static bool resolve_cost(const resolver *w, const hd_record *own, hd_house_rule *rule) {
  hd_reader *r = w->r;
  const hd_written_rule *written = w->written;
  const hd_value *pool = hd_record_get(own, HD_HOUSE_POOL);
  const char *key = hd_arena_printf(
      &r->scratch, r->error, written->named && own == &written->whole ? "%s" : "%s %d.%d",
      written->name.text, written->named ? 0 : w->place, written->count);
  rule->pool = HD_NO_WORD;
  rule->takes_reaction = hd_record_get(own, HD_HOUSE_TAKES);
  return key && hd_record_number(r, own, HD_HOUSE_USES, 0, &rule->uses) &&
         hd_record_number(r, own, HD_HOUSE_COST, 1, &rule->cost) &&
         hd_resolve_counters(r, own, w->source->effect, key, rule) &&
         (!pool || (hd_name_mention(r, pool, &rule->pool) && hd_pool_name_add(r, pool->text)));
}

/* One with no uses or no chance is switched off, as an action is, so that a sweep can start at 0.
 */
static bool resolve_rule(const resolver *w, const hd_record *own) {
  hd_reader *r = w->r;
  hd_written_rule *written = w->written;
  const hd_effect *effect = w->source->effect;
  hd_house_rule *rule = &written->rules[written->count];
  const hd_value *trigger = hd_record_get(own, HD_HOUSE_TRIGGER),
                 *name = hd_record_get(own, HD_STEP_NAME);
  rule->name = written->name;
  if ((name && !hd_name_make(r, name->text, &rule->name)) ||
      (trigger && !hd_trigger_read(r, trigger, rule)) || !check_place(w, own, rule) ||
      (!trigger && !check_no_trigger(r, own)) || !resolve_cost(w, own, rule))
    return false;
  if (!trigger) return true;
  uint32_t knows = hd_trigger_table[rule->trigger].knows | HD_IN_A_RULE |
                   (rule->watches == HD_TO_ITSELF ? 0U : HD_KNOWS_TARGET) |
                   (effect && !effect->is_a_trait ? HD_KNOWS_EFFECT : 0U);
  r->rule_now = rule;
  if (!hd_resolve_step((hd_step_reader){r, w->source, &rule->name, rule->trigger, knows}, own,
                       &rule->step))
    return false;
  bool off = (hd_record_any(own, HD_HOUSE_USES) && !rule->uses) ||
             (rule->step.chance <= 0 && !rule->step.otherwise.count);
  written->count++;
  rule->is_off = off;
  return true;
}

static bool resolve_loans(const resolver *w) {
  hd_written_rule *written = w->written;
  const hd_record *own = &written->whole;
  const hd_value *takes = hd_record_get(own, HD_HOUSE_TAKES);
  hd_effect_source source = {HD_TRAIT, w->source->owner, written->name.text, .of_a_rule = true};
  written->timing.word = HD_NO_WORD;
  if (takes && !hd_record_get(own, HD_HOUSE_TRIGGER)) {
    written->timing = (hd_new_timing){NULL, written->name, .takes = (hd_timing)takes->number};
    if (!hd_name_mention(w->r, hd_record_get(own, HD_STEP_ACTION), &written->timing.word))
      return false;
  }
  return hd_resolve_effects(w->r, hd_record_get(own, HD_HOUSE_TRAITS), &source, &written->traits);
}

static bool resolve_written(const resolver *w, const hd_record *record) {
  hd_reader *r = w->r;
  hd_written_rule *written = w->written;
  const hd_record *own = &written->whole;
  hd_value also;
  if (!hd_rule_filled_out(r, record, &written->whole) ||
      !hd_rules_get(r, own, HD_HOUSE_ALSO, &also))
    return false;
  const hd_value *trigger = hd_record_get(own, HD_HOUSE_TRIGGER);
  const char *name = hd_rule_name(own) ? hd_rule_name(own) : w->source->name;
  if (!name)
    name = hd_arena_printf(&r->scratch, r->error, trigger ? "rule '%s'" : "rule",
                           trigger ? trigger->text : "");
  written->at = record->at;
  written->is_a_power = w->source->is_a_power;
  written->named = hd_rule_name(own);
  written->rules = HD_NEW(r->arena, hd_house_rule, 1 + also.record_count, r->error);
  if (!name || !written->rules || !hd_name_make(r, name, &written->name) || !resolve_rule(w, own))
    return false;
  for (size_t i = 0; i < also.record_count; i++)
    if (!resolve_rule(w, &also.records[i])) return false;
  return resolve_loans(w);
}

bool hd_resolve_rule_list(hd_reader *r, const hd_value *records, const hd_rule_source *source,
                          hd_written_rule **list) {
  const bool *outer = r->rule_is_used;
  hd_house_rule *outer_rule = r->rule_now;
  for (size_t i = 0; records && i < records->record_count; i++) {
    hd_written_rule *written = HD_NEW(&r->scratch, hd_written_rule, 1, r->error), **link = list;
    if (written && !source->effect) r->rule_is_used = &written->used;
    if (!written ||
        !resolve_written(&(resolver){r, source, written, (int32_t)i + 1}, &records->records[i]))
      return false;
    for (; *link; link = &(*link)->next)
      if (written->named && (*link)->named &&
          hd_same_name(r, written->name.text, (*link)->name.text))
        return HD_FAIL(
            r->error, written->at,
            "two rules here are called '%.60s'; rename one, or put it under the other's also",
            written->name.text);
    *link = written;
  }
  r->rule_is_used = outer;
  r->rule_now = outer_rule;
  return true;
}

/* The rules of many are read once, for a creature that stands for them all. */
static bool resolve_shared(hd_reader *r, const hd_value *list, bool of_the_house,
                           hd_written_rule **rules) {
  *rules = NULL;
  if (!list->record_count) return true;
  hd_creature *anyone = HD_NEW(&r->scratch, hd_creature, 1, r->error);
  if (anyone) *anyone = (hd_creature){{"a rule", "a rule"}, list->at};
  return anyone && hd_resolve_rule_list(
                       r, list, &(hd_rule_source){anyone, .of_the_house = of_the_house}, rules);
}

bool hd_resolve_house_rules(hd_reader *r) {
  return resolve_shared(r, &r->house, true, &r->house_rules);
}

bool hd_resolve_side_rules(hd_reader *r, const hd_record *side) {
  return hd_rules_get(r, side, HD_SIDE_RULES, &r->side_list) &&
         resolve_shared(r, &r->side_list, false, &r->side_rules);
}

/* It is stored and shown with its side's rules among its own. */
bool hd_resolve_creature_rules(hd_reader *r, const hd_record *own, hd_creature *creature) {
  hd_rule_owner owner = {NULL, creature, {NULL, r->side_rules}};
  const hd_rule_source source = {creature};
  hd_value list;
  if (!hd_rules_get(r, own, HD_CREATURE_RULES, &list) ||
      !hd_resolve_rule_list(r, &list, &source, owner.lists) ||
      !hd_resolve_powers(r, own, source, owner.lists))
    return false;
  if (!owner.lists[0] && !owner.lists[1] && !r->house_rules) return true;
  hd_rule_owner *kept = HD_NEW(&r->scratch, hd_rule_owner, 1, r->error);
  if (!kept) return false;
  *kept = owner;
  *(r->rule_owners ? &r->last_rule_owner->next : &r->rule_owners) = kept;
  r->last_rule_owner = kept;
  return hd_rules_join(r, &list, &r->side_list) &&
         hd_rules_as_json(r, &list, &creature->abilities.rules.written);
}

bool hd_resolve_effect_rules(hd_reader *r, const hd_record *own, const hd_record *of_conditions,
                             hd_creature *owner, hd_effect *effect) {
  const hd_rule_source source = {owner, effect, effect->name.text};
  hd_written_rule *first = NULL;
  hd_value list, named;
  hd_rule_source power = source;
  power.is_a_power = true;
  if (!hd_rules_get(r, own, HD_EFFECT_RULES, &list) || !hd_resolve_powers(r, own, source, &first) ||
      !hd_rules_get(r, of_conditions, HD_EFFECT_RULES, &named) ||
      !hd_resolve_rule_list(r, &named, &power, &first) ||
      !hd_resolve_rule_list(r, &list, &source, &first) ||
      !hd_rules_as_json(r, &list, &effect->rules.written))
    return false;
  for (const hd_written_rule *each = first; each; each = each->next)
    for (int32_t i = 0; i < each->count; i++)
      if (!hd_rule_list_add(r, &effect->rules, each, i)) return false;
  return true;
}
