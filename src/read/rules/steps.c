/* One step of a rule, and the steps inside it. */
#include "read/rules/rules.h"

#include "document/numbers.h"
#include "read/effects/abilities.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/effects/when.h"
#include "read/rules/formula.h"
#include "read/schema/fill.h"
#include "read/schema/members.h"

static bool read_formula(const hd_step_reader *s, const hd_record *own, int field,
                         hd_formula_use use, const hd_formula **formula) {
  const hd_value *written = hd_record_get(own, field);
  if (!hd_record_any(own, field)) return true;
  hd_value value = written ? *written : hd_value_absent(s->r, &own->table->fields[field]);
  if (!hd_record_apply(s->r, own, field, &value)) return false;
  *formula = hd_formula_add(s->r, &value, s->knows, use);
  return *formula != NULL;
}

static bool read_formulas(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  bool to_damage = hd_trigger_table[s->trigger].knows & HD_KNOWS_DAMAGE;
  const struct {
    int field;
    const hd_formula **member;
    bool is_damage;
    uint32_t change;
  } rows[] = {{HD_STEP_DC, &step->dc},
              {HD_STEP_BECOMES, &step->becomes, false, HD_REPLACES_IT},
              {HD_STEP_ADD, &step->add, to_damage, HD_ADDS_TO_IT},
              {HD_STEP_REDUCE, &step->reduce, false, HD_ADDS_TO_IT},
              {HD_STEP_LEAVES, &step->leaves, false, HD_LEAVES_POINTS},
              {HD_STEP_DAMAGE, &step->damage, true},
              {HD_STEP_LOSES, &step->loses},
              {HD_STEP_DRAINS, &step->drains},
              {HD_STEP_HEAL, &step->heal},
              {HD_STEP_HP, &step->hp},
              {HD_STEP_TEMP_HP, &step->temp_hp},
              {HD_STEP_ROLL, &step->roll}};
  for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
    if (!read_formula(s, own, rows[i].field,
                      rows[i].is_damage ? HD_AN_AMOUNT_OF_DAMAGE : HD_A_NUMBER, rows[i].member))
      return false;
    if (*rows[i].member) step->changes |= rows[i].change;
  }
  const hd_value *type = hd_record_get(own, HD_STEP_TYPE);
  return !type || hd_type_read(s->r, type->text, type->at, &step->type);
}

static bool add_count(const hd_step_reader *s, hd_value name, const hd_value *by, hd_count *count) {
  if (s->for_others && !hd_says_whose(name.text))
    return HD_FAIL(s->r->error, name.at,
                   "this step is for another, so say whose counter it is: 'its %.60s' for the "
                   "rule's owner, or 'target %.60s'",
                   name.text, name.text);
  count->counter = hd_formula_add(s->r, &name, s->knows, HD_A_COUNTER);
  count->by = by ? hd_formula_add(s->r, by, s->knows, HD_A_NUMBER) : NULL;
  return count->counter && (!by || count->by);
}

static bool read_counts(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  static const hd_node none = {HD_LIST};
  const hd_value *written = hd_record_get(own, HD_STEP_COUNT),
                 *reset = hd_record_get(own, HD_STEP_RESET);
  const hd_node *node = written ? written->nested : &none;
  bool keyed = node->kind == HD_MAPPING;
  size_t raised = keyed ? node->count / 2 : hd_list_count(node),
         all = raised + (reset ? reset->item_count : 0);
  hd_count *counts = all ? HD_NEW(s->r->arena, hd_count, all, s->r->error) : NULL;
  step->counts = counts;
  step->count_count = (int32_t)all;
  if (!counts) return !all;
  for (size_t i = 0; i < raised; i++) {
    const hd_node *name = keyed ? node->items[2 * i] : hd_list_item(node, i);
    const hd_node *by = keyed ? node->items[2 * i + 1] : NULL;
    if (name->kind != HD_SCALAR || (by && by->kind != HD_SCALAR))
      return HD_FAIL(s->r->error, name->at, "write count: NAME to add 1, or count: {NAME: 2}");
    hd_value amount = {by ? by->at : name->at, by ? by->text : "1"};
    if (!add_count(s, (hd_value){name->at, name->text}, &amount, counts++)) return false;
  }
  for (size_t i = 0; reset && i < reset->item_count; i++)
    if (!add_count(s, reset->items[i], NULL, counts++)) return false;
  return true;
}

/* With a formula for its DC, the save itself needs none. */
static bool read_save(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  const hd_value *written = hd_record_get(own, HD_STEP_SAVE);
  if (!written) return true;
  hd_record save = {&hd_throw_fields, written->at};
  const hd_value *dc = hd_record_get(written->records, HD_THROW_DC);
  if (step->dc && dc) return HD_FAIL(s->r->error, dc->at, "the DC is given twice; keep one");
  if (step->dc && !hd_record_add(s->r, &save, HD_THROW_DC, &(hd_setting){.value = {written->at}}))
    return false;
  for (const hd_setting *each = written->records->settings; each; each = each->next)
    if (!hd_record_add(s->r, &save, each->field, each)) return false;
  return hd_resolve_save(s->r, &(hd_value){written->at, .records = &save, .record_count = 1},
                         s->source->owner, &step->save);
}

static bool read_effects(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  hd_effect_source source = {HD_GIVEN,   s->source->owner, s->name->text,
                             step->save, step->magical,    .of_a_rule = true};
  const hd_value *list = hd_record_get(own, HD_STEP_EFFECT);
  if (!hd_resolve_effects(s->r, list, &source, &step->effects)) return false;
  for (int32_t i = 0; i < step->effects.count; i++) {
    const hd_effect *effect = step->effects.effects[i];
    if (effect->own_delivery)
      return HD_FAIL(s->r->error, list->records[i].at,
                     "a rule's effect cannot drain, go by how a save went, or spare its target; "
                     "the step itself has drains and saved");
    if (!effect->on_self) step->save.save_tags |= effect->save_tags;
  }
  step->save.save_tags |= hd_save_tag_of_type(step->type);
  return true;
}

static bool read_cures(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  const hd_value *list = hd_record_get(own, HD_STEP_CURES);
  for (size_t i = 0; list && i < list->item_count; i++) {
    const hd_value *item = &list->items[i];
    bool its_own = hd_is_key(item->text, "this");
    step->ends_its_effect |= its_own;
    if (its_own ? !hd_check_known(s->r, s->knows, HD_KNOWS_EFFECT, "this", item->at)
                : !hd_word_mention(s->r, item, true, &step->cures))
      return false;
  }
  return true;
}

static bool read_restores(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  const hd_value *list = hd_record_get(own, HD_STEP_RESTORES);
  if (!list) return true;
  int32_t *words = HD_NEW(s->r->arena, int32_t, list->item_count, s->r->error);
  step->restores.words = words;
  for (size_t i = 0; words && i < list->item_count; i++) {
    bool reaction = hd_is_key(list->items[i].text, "reaction");
    step->restores_reaction |= reaction;
    if (!reaction && !hd_name_mention(s->r, &list->items[i], &words[step->restores.count++]))
      return false;
  }
  return words != NULL;
}

static bool read_strike(const hd_step_reader *s, const hd_record *own, hd_step *step) {
  const hd_value *attack = hd_record_get(own, HD_STEP_ATTACK),
                 *action = hd_record_get(own, HD_STEP_ACTION);
  bool yes = false;
  step->attack = step->action = HD_NO_WORD;
  if (attack && hd_parse_flag(attack->text, &yes))
    step->attack = yes ? HD_ANY_ATTACK : HD_NO_WORD;
  else if (attack && !hd_name_mention(s->r, attack, &step->attack))
    return false;
  return !action || hd_name_mention(s->r, action, &step->action);
}

/* 3, 1-2, 11+, 11 or more, 2 or less. */
static bool read_rolled(hd_reader *r, const hd_value *value, hd_span *span) {
  const char *at = value->text;
  bool ok = hd_take_whole(&at, &span->low);
  span->high = span->low;
  at = hd_skip_space(at);
  if (hd_take_word(&at, "+") || hd_take_word(&at, "or more") || hd_take_word(&at, "or higher"))
    span->high = HD_OPEN;
  else if (hd_take_word(&at, "or less") || hd_take_word(&at, "or lower") ||
           hd_take_word(&at, "or under"))
    span->low = -HD_OPEN;
  else if (hd_take_minus(&at) || hd_take_word(&at, "to "))
    ok &= hd_take_whole(&at, &span->high);
  return (ok && !*at && span->low <= span->high) ||
         HD_FAIL(r->error, value->at,
                 "a row of a table goes by a roll such as 3, 1-2, 11+ or 2 or less, not '%.60s'",
                 value->text);
}

static bool read_steps(const hd_step_reader *s, const hd_record *own, int field, hd_steps *steps) {
  const hd_value *list = hd_record_get(own, field);
  if (!list) return true;
  hd_step *all = HD_NEW(s->r->arena, hd_step, list->record_count, s->r->error);
  *steps = (hd_steps){all, (int32_t)list->record_count};
  for (size_t i = 0; all && i < list->record_count; i++) {
    const hd_record *record = &list->records[i];
    const hd_value *rolled = hd_record_get(record, HD_STEP_ROLLED);
    if ((field == HD_STEP_TABLE) != (rolled != NULL))
      return HD_FAIL(
          s->r->error, record->at,
          rolled ? "only a row of a table takes rolled"
                 : "each row of a table needs its roll, as in table: {1-3: {effect: prone}}");
    if (!hd_resolve_step(*s, record, &all[i]) ||
        (rolled && !read_rolled(s->r, rolled, &all[i].rolled)))
      return false;
    for (size_t j = 0; rolled && j < i; j++)
      if (all[j].rolled.low <= all[i].rolled.high && all[i].rolled.low <= all[j].rolled.high)
        return HD_FAIL(s->r->error, rolled->at, "this row overlaps the row for %.60s",
                       hd_record_get(&list->records[j], HD_STEP_ROLLED)->text);
  }
  return all != NULL;
}

static bool read_recipient(hd_step_reader *s, const hd_record *own, hd_step *step) {
  const hd_value *on = hd_record_get(own, HD_STEP_ON);
  if (!on) return true;
  step->on = (hd_recipient)(on->number + 1);
  uint32_t needs = step->on == HD_TO_TARGET                                ? HD_KNOWS_TARGET
                   : step->on == HD_TO_ATTACKER                            ? HD_KNOWS_ATTACKER
                   : step->on == HD_TO_SOURCE || step->on == HD_TO_BEARERS ? HD_KNOWS_EFFECT
                                                                           : 0;
  if (!hd_check_known(s->r, s->knows, needs, on->text, on->at)) return false;
  s->has_on = true;
  s->for_others = step->on != HD_TO_SELF;
  if (hd_is_searched_for(step->on)) s->knows |= HD_KNOWS_TARGET;
  return true;
}

bool hd_resolve_step(hd_step_reader s, const hd_record *own, hd_step *step) {
  hd_reader *r = s.r;
  hd_creature *owner = s.source->owner;
  const hd_value *name = hd_record_get(own, HD_STEP_NAME);
  if (name && !hd_name_make(r, name->text, &step->name)) return false;
  if (name) s.name = &step->name;
  /* These come before it is known whom the step is for. */
  if (!hd_when_add(r, hd_record_get(own, HD_STEP_WHEN), owner, s.knows, &step->when) ||
      !read_formula(&s, own, HD_STEP_TIMES, HD_A_NUMBER, &step->times) ||
      !read_steps(&s, own, HD_STEP_OTHERWISE, &step->otherwise))
    return false;
  return read_recipient(&s, own, step) &&
         hd_read_members(r, &(hd_members){own, step, owner},
                         HD_GROUP_TESTS | HD_GROUP_AIM | HD_GROUP_EVENT | HD_GROUP_RESULT) &&
         hd_when_add(r, hd_record_get(own, HD_STEP_ONLY), owner, s.knows, &step->only) &&
         read_formulas(&s, own, step) && read_counts(&s, own, step) && read_save(&s, own, step) &&
         read_effects(&s, own, step) && read_cures(&s, own, step) && read_restores(&s, own, step) &&
         read_strike(&s, own, step) && read_steps(&s, own, HD_STEP_SAVED, &step->saved) &&
         read_steps(&s, own, HD_STEP_TABLE, &step->table) &&
         read_steps(&s, own, HD_STEP_THEN, &step->then) && hd_check_step(&s, own, step) &&
         hd_check_support(r, own, NULL);
}
