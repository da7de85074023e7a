/* An effect's name, its conditions, and how it ends. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "read/effects/vocabulary.h"
#include "read/effects/when.h"
#include "read/rules/rules.h"
#include "read/schema/members.h"

typedef struct {
  hd_reader *r;
  const hd_effect_source *source;
  const hd_record *own;
  hd_effect *effect;
  uint32_t usual_end; /* of its conditions */
  hd_record rules;    /* likewise */
} resolver;

typedef struct hd_idle_condition {
  struct hd_idle_condition *next;
  const hd_condition *condition;
  hd_place at;
} idle_condition;

static bool list_idle(hd_reader *r, const hd_condition *condition, hd_place at) {
  idle_condition **link = &r->idle;
  while (*link && (*link)->condition != condition) link = &(*link)->next;
  if (!*link && (*link = HD_NEW(&r->scratch, idle_condition, 1, r->error)))
    **link = (idle_condition){NULL, condition, at};
  return *link != NULL;
}

bool hd_note_idle_conditions(hd_reader *r) {
  for (const idle_condition *each = r->idle; each; each = each->next) {
    bool always = each->condition->idle == HD_ALWAYS_IDLE;
    if ((always || r->encounter->ground.kind == HD_NO_FIELD) &&
        !hd_note_add(r, HD_ASSUMPTION, each->at,
                     always ? "With no hearing in these fights, these change nothing but a when"
                            : "With no distance or map, these change nothing but a when",
                     "%s", each->condition->name))
      return false;
  }
  return true;
}

/* `name` is where the user wrote the condition, or the one that it is part of. */
static bool add_condition(resolver *e, const hd_condition *condition, const hd_value *name) {
  hd_reader *r = e->r;
  const hd_record *record = &condition->effect;
  int32_t before = e->effect->conditions.count;
  if (!hd_word_add(r, condition->name, &e->effect->conditions)) return false;
  if (e->effect->conditions.count == before) return true;
  const hd_value *until = hd_record_get(record, HD_EFFECT_UNTIL),
                 *when = hd_record_get(record, HD_EFFECT_WHEN);
  const hd_value *parts = hd_record_get(record, HD_EFFECT_CONDITION);
  const hd_value *rules = hd_record_get(record, HD_EFFECT_RULES);
  if (rules && hd_record_get(&e->rules, HD_EFFECT_RULES))
    return HD_FAIL(r->error, name->at, "%s needs an effect of its own", condition->name);
  if (rules && !hd_record_add(r, &e->rules, HD_EFFECT_RULES, &(hd_setting){.value = *rules}))
    return false;
  if (*condition->form_of && !hd_word_add(r, condition->form_of, &e->effect->conditions))
    return false;
  e->effect->save_tags |=
      hd_save_tag_of(*condition->form_of ? condition->form_of : condition->name);
  if (until) e->usual_end |= hd_bits_of(&hd_effect_fields.fields[HD_EFFECT_UNTIL], until);
  if (when && e->source->role != HD_TRAIT)
    return HD_FAIL(r->error, name->at, "%s is a trait, so list it under traits", condition->name);
  if (!hd_add_effect_changes(r, record, e->source->creature, e->effect) ||
      !hd_when_add(r, when, e->source->creature, HD_OF_AN_ATTACK, &e->effect->when))
    return false;
  for (size_t i = 0; parts && i < parts->item_count; i++) {
    const hd_condition *part = hd_condition_need(r, &parts->items[i]);
    if (!part || !add_condition(e, part, name)) return false;
  }
  return !condition->idle || list_idle(r, condition, name->at);
}

static bool add_conditions(resolver *e, const char **first) {
  const hd_value *names = hd_record_get(e->own, HD_EFFECT_CONDITION);
  for (size_t i = 0; names && i < names->item_count; i++) {
    const hd_condition *condition = hd_condition_need(e->r, &names->items[i]);
    if (condition && *condition->given && (e->source->role == HD_GIVEN || e->r->affects_now))
      condition =
          hd_condition_need(e->r, &(hd_value){names->items[i].at, .text = condition->given});
    if (!condition || !hd_word_add(e->r, condition->name, &e->effect->named) ||
        !add_condition(e, condition, &names->items[i]))
      return false;
    if (!i) *first = condition->name;
  }
  return true;
}

static bool resolve_name(const resolver *e, const char *condition) {
  const hd_value *name = hd_record_get(e->own, HD_EFFECT_NAME);
  const char *text = name ? name->text : condition ? condition : e->source->name;
  if (!text) return HD_FAIL(e->r->error, e->own->at, "this effect needs a name, or a condition");
  hd_known_word *word = hd_word_of(e->r, text);
  if (!word) return false;
  word->in_use = true;
  e->effect->word = word->number;
  e->effect->is_poison = hd_is_key(text, "poison") || hd_is_key(text, "venom");
  e->effect->save_tags |= hd_save_tag_of(text);
  return hd_name_make(e->r, text, &e->effect->name);
}

static bool resolve_repeat(const resolver *e) {
  hd_effect *effect = e->effect;
  const hd_value *repeat = hd_record_get(e->own, HD_EFFECT_REPEAT),
                 *save = hd_record_get(e->own, HD_EFFECT_SAVE);
  if (!hd_resolve_save(e->r, save, e->source->creature, &effect->save) ||
      !hd_resolve_save(e->r, repeat, e->source->creature, &effect->repeat))
    return false;
  if ((effect->save.half && !effect->hurts.count) || effect->repeat.half)
    return HD_FAIL(e->r->error, (effect->repeat.half ? repeat : save)->at,
                   "a save against an effect avoids it whole, so it takes no half");
  if (repeat && !(effect->until & HD_UNTIL_SAVE_WHEN_HURT)) effect->until |= HD_UNTIL_SAVE;
  bool repeats = effect->until & (HD_UNTIL_SAVE | HD_UNTIL_SAVE_WHEN_HURT);
  if (save && e->source->role == HD_AFFECTING && (repeat || !repeats))
    return HD_FAIL(e->r->error, save->at,
                   "this effect is on already, so its save needs until: save");
  if (repeat || !repeats) return true;
  effect->repeat = save ? effect->save : e->source->save;
  effect->repeat.half = false;
  if (e->source->role == HD_AFFECTING) effect->save = (hd_save){0};
  return effect->repeat.allowed ||
         HD_FAIL(e->r->error, hd_record_get(e->own, HD_EFFECT_UNTIL)->at,
                 "until: save needs a save to repeat, as in save: con 13");
}

static bool resolve_end(const resolver *e) {
  hd_effect *effect = e->effect;
  const hd_value *rounds = hd_record_any(e->own, HD_EFFECT_ROUNDS);
  effect->rounds = e->source->rounds;
  effect->rolled_rounds = e->source->rolled_rounds;
  effect->concentration = e->source->concentration;
  effect->magical = e->source->magical;
  if (!hd_read_members(e->r, &(hd_members){e->own, effect}, HD_GROUP_DELIVERY | HD_GROUP_END) ||
      !hd_record_dice(e->r, e->own, HD_EFFECT_ROUNDS, &effect->rolled_rounds) || !resolve_repeat(e))
    return false;
  effect->save.save_tags = effect->repeat.save_tags = effect->save_tags;
  if (rounds && !effect->rounds && hd_is_user_written(e->r, rounds->at))
    return HD_FAIL(e->r->error, rounds->at,
                   "rounds must be 1 or more; leave it out for no such end");
  if (effect->until & HD_TIMED_BY_SOURCE) {
    effect->rounds = 0;
    effect->rolled_rounds = NULL;
    if (rounds)
      return HD_FAIL(e->r->error, rounds->at,
                     "it ends by its source's turn, so it takes no rounds");
  }
  /* A sleeper wakes when hurt, however long the sleep was to be. */
  bool ends = effect->until || effect->rounds || effect->concentration;
  if (e->source->role != HD_TRAIT)
    effect->until |= ends ? e->usual_end & HD_UNTIL_DAMAGE : e->usual_end;
  return true;
}

static bool check_role(const resolver *e) {
  const hd_value *when = hd_record_get(e->own, HD_EFFECT_WHEN),
                 *on = hd_record_get(e->own, HD_EFFECT_ON);
  if (when && e->source->role != HD_TRAIT)
    return HD_FAIL(e->r->error, when->at,
                   "only a trait has a when of its own; put it on the action");
  const hd_value *aura = hd_record_any(e->own, HD_EFFECT_AURA),
                 *only = hd_record_get(e->own, HD_EFFECT_ONLY);
  if (aura && (e->source->role != HD_TRAIT || e->source->of_a_rule))
    return HD_FAIL(e->r->error, aura->at,
                   "only a creature's own trait is an aura; one that harms foes is an action with "
                   "takes: aura");
  if (only && e->source->role == HD_AFFECTING)
    return HD_FAIL(e->r->error, only->at,
                   "this effect is on its bearer already, so it takes no only");
  if (on && e->source->role == HD_AFFECTING)
    return HD_FAIL(e->r->error, on->at, "this effect is on its bearer already, so it takes no on");
  for (int field = 0; e->source->role == HD_TRAIT && field < hd_effect_fields.count; field++) {
    const hd_value *value = hd_field_is(&hd_effect_fields, field, HD_NOT_OF_A_TRAIT)
                                ? hd_record_any(e->own, field)
                                : NULL;
    if (value)
      return HD_FAIL(
          e->r->error, value->at,
          "a trait is always on, so it takes no %s; put the effect in an action, or under affected",
          hd_effect_fields.fields[field].name);
  }
  return true;
}

static bool is_a_change(int field) {
  return hd_effect_fields.fields[field].group == HD_GROUP_CHANGES;
}

static bool only_sets_ac(const hd_record *own) {
  bool sets = false;
  for (const hd_setting *s = own->settings; s; s = s->next) {
    bool floor = hd_field_is(own->table, s->field, HD_AC_FLOOR);
    if (!floor && is_a_change(s->field)) return false;
    sets |= floor;
  }
  return sets;
}

/* One with a name alone is a label for a `when` to test. */
static bool check_use(const resolver *e) {
  if (e->source->role != HD_GIVEN && (e->effect->outcome || e->effect->hurts.count))
    return HD_FAIL(e->r->error, e->own->at,
                   "this happens at once, so only an attack, an action or a rule can cause it");
  for (const hd_setting *s = e->own->settings; s; s = s->next)
    if (is_a_change(s->field)) return true;
  e->r->effects->only_a_label = hd_is_user_written(e->r, e->own->at);
  return true;
}

static const hd_effect *resolve_effect(hd_reader *r, const hd_record *written,
                                       const hd_effect_source *source) {
  hd_record whole = *written;
  const hd_record *own = &whole;
  if (source->role != HD_TRAIT && !hd_effect_filled_out(r, written, source->actions, &whole))
    return NULL;
  hd_effect *effect = HD_NEW(r->arena, hd_effect, 2, r->error);
  hd_listed_effect *listed = HD_NEW(&r->scratch, hd_listed_effect, 1, r->error);
  resolver e = {r, source, own, effect, .rules = {&hd_effect_fields, own->at}};
  if (!effect || !listed || !check_role(&e) ||
      !hd_add_effect_changes(r, own, source->creature, effect) ||
      !hd_when_add(r, hd_record_get(own, HD_EFFECT_WHEN), source->creature, HD_OF_AN_ATTACK,
                   &effect->when) ||
      !hd_when_add(r, hd_record_get(own, HD_EFFECT_ONLY), source->creature, HD_OF_AN_ACTION,
                   &effect->only))
    return NULL;
  effect[1] = *effect;
  effect->bare = effect + 1;
  effect->is_a_trait = source->role == HD_TRAIT;
  effect->of_a_rule = source->of_a_rule;
  effect->index = r->encounter->effects.count++;
  effect->only_sets_ac = only_sets_ac(own);
  *listed = (hd_listed_effect){r->effects, effect, own->at, r->rule_is_used};
  r->effects = listed;
  const char *condition = NULL;
  bool ok =
      add_conditions(&e, &condition) && resolve_name(&e, condition) && resolve_end(&e) &&
      hd_resolve_delivery(r, own, source, effect) && check_use(&e) &&
      hd_check_support(r, own, source->creature) &&
      hd_resolve_effect_rules(r, own, &e.rules, source->creature, effect) &&
      /* So that `cures: magic` ends it. */
      (!effect->magical || effect->is_a_trait || hd_word_add(r, HD_MAGIC, &effect->conditions));
  return ok ? effect : NULL;
}

bool hd_resolve_effects(hd_reader *r, const hd_value *list, const hd_effect_source *source,
                        hd_effects *effects) {
  if (!list) return true;
  const hd_effect **all = HD_NEW(r->arena, const hd_effect *, list->record_count, r->error);
  if (!all) return false;
  for (size_t i = 0; i < list->record_count; i++) {
    all[i] = resolve_effect(r, &list->records[i], source);
    if (!all[i]) return false;
    for (size_t j = 0; source->role != HD_TRAIT && j < i; j++)
      if (all[j]->word == all[i]->word && all[j]->on_self == all[i]->on_self &&
          all[j]->on_a_saver == all[i]->on_a_saver)
        return HD_FAIL(r->error, list->records[i].at,
                       "two effects here are called '%.60s', so the second would replace the "
                       "first; join them, or give each a name",
                       all[i]->name.text);
  }
  *effects = (hd_effects){all, (int32_t)list->record_count};
  return true;
}
