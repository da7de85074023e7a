/* --set on a journey: FIELD, tables.TABLE.ROW.FIELD, or LEG.FIELD, where a leg is its name, legs.3,
 * `legs` for all, or `wandering` for all that wanders. Any other path is as in an encounter. */
#include "read/journey/journey.h"

#include "document/numbers.h"
#include "read/catalogue/template.h"
#include "read/change/change.h"
#include "read/effects/vocabulary.h"

#include <string.h>

typedef bool visitor(hd_change *c, void *context);

static bool each_change(hd_reader *r, const hd_reading *reading, visitor *visit, void *context) {
  const char *const *lists[] = {reading->changes, reading->studied};
  for (int i = 0; i < 2; i++)
    for (const char *const *text = lists[i]; text && *text; text++) {
      hd_change c;
      if (!hd_change_read(r, i ? "" : "--set", *text, &c) || !visit(&c, context)) return false;
    }
  return true;
}

/* What follows "tables" in the owner, or NULL. */
static const char *within_tables(const hd_change *c) {
  const char *rest = c->owner;
  return hd_take_word(&rest, "tables") && (!*rest || *rest == '.') ? rest : NULL;
}

static bool rewrites(const hd_change *c) {
  return within_tables(c) ||
         (!*c->owner && (hd_is_key(c->field, "party") || hd_is_key(c->field, "legs") ||
                         hd_is_key(c->field, "wandering") || hd_is_key(c->field, "tables")));
}

static const hd_node *under(const hd_change *c, const char *key, size_t length,
                            const hd_node *value) {
  hd_node_list nodes = {c->r};
  hd_node_list_add(&nodes, hd_scalar(&c->r->scratch, key, length, c->at, c->r->error));
  hd_node_list_add(&nodes, value);
  return hd_node_list_close(&nodes, HD_MAPPING, c->at);
}

static bool rewrite(hd_change *c, void *context) {
  const hd_node **root = context, *value = c->value;
  const char *path = within_tables(c);
  if (!rewrites(c)) return true;
  if (c->sign) return HD_FAIL(c->r->error, c->at, "this is changed with =, and not += or -=");
  if (path) value = under(c, c->field, strlen(c->field), value);
  for (const char *end = path ? path + strlen(path) : NULL; end > path; end--) {
    const char *start = end;
    while (start[-1] != '.') start--;
    value = under(c, start, (size_t)(end - start), value);
    end = start;
  }
  if (path) value = hd_merged(c->r, hd_data_at(*root, "tables"), value);
  *root = hd_setting_key(c->r, *root, path ? "tables" : c->field, value);
  return *root != NULL;
}

const hd_node *hd_journey_rewritten(hd_reader *r, const hd_reading *reading, const hd_node *root) {
  return each_change(r, reading, rewrite, &root) ? root : NULL;
}

static void put(hd_change *c, hd_record *record) {
  int field = hd_field_find(record->table, c->field);
  if (field < 0 || c->failed) return;
  if (hd_is_key(c->field, "fight") || hd_is_key(c->field, "encounter") ||
      hd_is_key(c->field, "wandering"))
    c->failed = !HD_FAIL(c->r->error, c->field_at,
                         "a leg's foes are changed by name, as in Wolf.count=3, or its chance");
  else
    c->failed = !hd_record_put(c->r, record, field, c->sign, c->value);
  c->applied++;
}

static void put_in_leg(hd_change *c, hd_draft_leg *leg) {
  if (leg->is_fight) {
    put(c, &leg->meetings->own);
    return;
  }
  /* Any other measure gives way. */
  int field = hd_field_find(&hd_leg_fields, c->field);
  bool measure = !c->sign && hd_field_is(&hd_leg_fields, field, HD_MEASURES_A_LEG);
  for (int other = 0; measure && other < hd_leg_fields.count; other++)
    if (hd_field_is(&hd_leg_fields, other, HD_MEASURES_A_LEG)) hd_record_clear(&leg->own, other);
  if (hd_is_key(c->field, "wandering") && hd_is_key(c->value->text, "none")) {
    c->failed |= !hd_record_put(c->r, &leg->way, HD_WAY_WANDERING, 0, c->value);
    leg->meeting_count = 0;
    c->applied++;
    return;
  }
  put(c, field >= 0 ? &leg->own : &leg->way);
}

static bool is_called(const hd_change *c, const hd_record *record) {
  const hd_value *name = hd_record_get(record, hd_field_find(record->table, "name"));
  return name && hd_same_name(c->r, c->owner, name->text);
}

/* With `legs`, a field goes to the marches that it suits, or to the fights. */
static bool suits(const hd_change *c, const hd_draft_leg *leg) {
  int field = hd_field_find(&hd_leg_fields, c->field);
  if (leg->is_fight || field == HD_LEG_SKIP) return true;
  if (field == HD_LEG_FIGHT || field == HD_LEG_ENCOUNTER || field == HD_LEG_NOTES ||
      hd_field_is(&hd_leg_fields, field, HD_MEASURES_A_LEG))
    return hd_record_get(&leg->own, field);
  return hd_record_get(&leg->own, HD_LEG_MILES) || hd_record_get(&leg->own, HD_LEG_DAYS);
}

/* Whether the owner names any leg or anything that wanders. */
static bool change_legs(hd_change *c, hd_draft_journey *draft, int64_t number) {
  bool named = false, all = hd_is_key(c->owner, "legs"), wanders = hd_is_key(c->owner, "wandering");
  for (size_t i = 0; i <= draft->leg_count; i++) {
    hd_draft_leg *leg = i ? &draft->legs[i - 1] : &draft->top;
    bool own = i && (number == (int64_t)i || (all && suits(c, leg)) ||
                     is_called(c, leg->is_fight ? &leg->meetings->own : &leg->own));
    if (own) put_in_leg(c, leg);
    named |= own;
    for (size_t j = 0; !leg->is_fight && j < leg->meeting_count; j++)
      if (wanders || is_called(c, &leg->meetings[j].own)) {
        put(c, &leg->meetings[j].own);
        named = true;
      }
  }
  return named || all || wanders;
}

static bool fail_field(const hd_change *c, const hd_fields *first) {
  const hd_fields *tables[] = {first, &hd_way_fields, NULL};
  if (first == &hd_leg_fields &&
      (hd_field_find(first, c->field) >= 0 || hd_field_find(&hd_way_fields, c->field) >= 0 ||
       hd_field_find(&hd_meeting_fields, c->field) >= 0))
    return HD_FAIL(c->r->error, c->field_at, "'%.60s' has no %.60s to change", c->owner, c->field);
  hd_unknown_key(c->r, c->field, c->field_at, tables);
  return false;
}

/* What travellers and legs say for themselves would come before a change to the journey's. */
static bool reach_everyone(hd_change *c, hd_draft_journey *draft) {
  int field = hd_field_find(&hd_way_fields, c->field);
  int own = hd_field_find(&hd_creature_fields, c->field);
  const hd_draft_side *party = draft->all.sides;
  for (size_t i = 0; field >= 0 && own >= 0 && i < party->creature_count; i++) {
    hd_draft_creature *traveller = &party->creatures[i];
    if (hd_record_any(&traveller->own, own)) hd_change_creature(c, traveller, "");
  }
  for (size_t i = 0; field >= 0 && !c->failed && i < draft->leg_count; i++)
    if (hd_record_get(&draft->legs[i].way, field) && !c->sign &&
        !hd_note_add(c->r, HD_WARNING, c->at,
                     "These legs keep their own (legs.KEY reaches them all)", "leg %zu its %s",
                     i + 1, hd_way_fields.fields[field].name))
      return false;
  return !c->failed;
}

static bool change_top(hd_change *c, hd_draft_journey *draft) {
  int field = hd_field_find(&hd_journey_fields, c->field);
  if (field == HD_JOURNEY_RULES || field == HD_JOURNEY_ROLES) return hd_change_make(c, &draft->all);
  put(c, field >= 0 ? &draft->top.own : &draft->top.way);
  if (c->applied) return !c->failed && reach_everyone(c, draft);
  if (hd_field_find(&hd_leg_fields, c->field) >= 0)
    return HD_FAIL(c->r->error, c->at, "say which leg, as in legs.1.%.60s", c->field);
  bool of_someone = hd_field_find(&hd_top_fields, c->field) < 0 &&
                    (hd_field_find(&hd_rule_fields, c->field) >= 0 ||
                     hd_field_find(&hd_creature_fields, c->field) >= 0);
  return of_someone ? hd_change_make(c, &draft->all) : fail_field(c, &hd_journey_fields);
}

static bool change(hd_change *c, void *context) {
  hd_draft_journey *draft = context;
  if (rewrites(c)) return true;
  if (!*c->owner) return change_top(c, draft);
  const char *rest = c->owner;
  int64_t number = 0;
  if ((hd_take_word(&rest, "legs.") || hd_take_word(&rest, "leg.") ||
       hd_take_word(&rest, "leg ")) &&
      hd_is_digit(*rest) &&
      (!hd_take_whole(&rest, &number) || *rest || number < 1 || number > (int64_t)draft->leg_count))
    return HD_FAIL(c->r->error, c->at,
                   "a leg is legs.1 to legs.%zu, or its name; what wanders goes by its own name",
                   draft->leg_count);
  bool named = change_legs(c, draft, number);
  if (c->applied) return !c->failed;
  if (named && !hd_draft_has(c->r, &draft->all, c->owner)) return fail_field(c, &hd_leg_fields);
  const char *symbol = c->owner;
  if (hd_take_word(&symbol, "legend") && (!*symbol || *symbol == '.'))
    return HD_FAIL(c->r->error, c->at, "give a fight a whole legend, as in legs.2.legend={...}");
  return hd_change_make(c, &draft->all);
}

bool hd_journey_change(hd_reader *r, const hd_reading *reading, hd_draft_journey *draft) {
  return each_change(r, reading, change, draft);
}
