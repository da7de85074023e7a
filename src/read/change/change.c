/* --set: PATH is FIELD, rules.SWITCH, legend.SYMBOL[.FIELD], or [SIDE.][CREATURE.][PART.]FIELD,
 * where a part is an attack, an action, or what those hold. Names may hold dots, so a path is
 * matched against the names that there are, and not split. */
#include "read/change/change.h"

#include "base/words.h"
#include "read/field/field.h"
#include "read/rules/lists.h"

#include <string.h>

/* A creature's field given for a whole side goes to each of its members. */
static void change_side(hd_change *c, hd_draft_side *side) {
  const char *rest = hd_path_after(c, c->folded_owner, hd_draft_name(side, NULL));
  if (!rest) return;
  int field = hd_field_find(&hd_side_fields, c->field);
  if (!*rest && (field == HD_SIDE_NAME || field == HD_SIDE_CREATURES)) {
    c->failed = !HD_FAIL(c->r->error, c->field_at, "a side's %s can be changed only in the file",
                         hd_side_fields.fields[field].name);
    return;
  }
  /* A side's rules are beside its members' own, and no default for those. */
  int before = c->applied;
  if (!*rest && field == HD_SIDE_RULES) hd_change_put(c, &side->own, field);
  if (*rest) hd_change_within(c, &side->own, rest);
  if (c->applied > before) return;
  bool members_have_it = hd_field_find(&hd_creature_fields, c->field) >= 0;
  if (!*rest && field >= 0 && !(members_have_it && c->sign)) hd_change_put(c, &side->own, field);
  for (size_t i = 0; i < side->creature_count; i++) {
    hd_draft_creature *creature = &side->creatures[i];
    hd_change_creature(c, creature,
                       *rest ? hd_path_after(c, rest, hd_draft_name(side, creature)) : rest);
  }
}

static void offer_names(hd_guess *guess, const hd_draft_side *side, bool parts) {
  hd_guess_offer(guess, hd_draft_name(side, NULL), hd_draft_name(side, NULL));
  for (size_t i = 0; i < side->creature_count; i++) {
    const hd_draft_creature *creature = &side->creatures[i];
    hd_guess_offer(guess, hd_draft_name(side, creature), hd_draft_name(side, creature));
    if (parts) hd_offer_parts(guess, creature);
  }
}

static bool fail_unapplied(const hd_change *c, const hd_draft *draft) {
  if (c->named) {
    const hd_fields *tables[] = {&hd_creature_fields, &hd_attack_fields, &hd_side_fields, NULL};
    const hd_fields *of_a_part[] = {c->named, NULL};
    hd_unknown_key(c->r, c->field, c->field_at,
                   c->named == &hd_creature_fields ? tables : of_a_part);
    return false;
  }
  if (hd_next_equals(c->owner, c->owner))
    return HD_FAIL(c->r->error, c->at,
                   "this looks like two changes; give " HD_WORDING(
                       "--set for each", "each by itself") ", or in a variant join them with ;");
  const char *dot = strrchr(c->owner, '.');
  hd_guess guess = {.typed = dot ? dot + 1 : c->owner};
  hd_guess_offer(&guess, "rules", "rules");
  for (size_t i = 0; i < draft->side_count; i++) offer_names(&guess, &draft->sides[i], dot != NULL);
  return HD_FAIL(c->r->error, c->at, "nobody here is called '%.60s'; %s '%.60s'%s", c->owner,
                 hd_guess_is_close(&guess) ? "did you mean" : "the nearest name is", guess.best,
                 hd_guess_is_close(&guess) ? "?" : "");
}

static bool change_named(hd_change *c, hd_draft *draft) {
  for (size_t i = 0; i < draft->side_count; i++) {
    hd_draft_side *side = &draft->sides[i];
    for (size_t j = 0; j < side->creature_count; j++)
      hd_change_creature(
          c, &side->creatures[j],
          hd_path_after(c, c->folded_owner, hd_draft_name(side, &side->creatures[j])));
  }
  for (size_t i = 0; !c->applied && !c->failed && i < draft->side_count; i++)
    change_side(c, &draft->sides[i]);
  return !c->failed && (c->applied || fail_unapplied(c, draft));
}

static bool change_record(hd_change *c, hd_draft *draft, hd_record *record) {
  int field = hd_field_find(record->table, c->field);
  bool top = record == &draft->own;
  if (top && field == HD_TOP_RULES && !c->sign) return hd_draft_rules(c->r, c->value, draft);
  if (top && field == HD_TOP_LEGEND && !c->sign) return hd_draft_legend(c->r, c->value, draft);
  bool of_someone = hd_field_find(&hd_rule_fields, c->field) >= 0 ||
                    hd_field_find(&hd_creature_fields, c->field) >= 0 ||
                    hd_field_find(&hd_attack_fields, c->field) >= 0 ||
                    hd_field_find(&hd_side_fields, c->field) >= 0;
  if (top && field < 0 && !of_someone)
    return HD_FAIL(c->r->error, c->at, "say which field to change, as in %.60s.count", c->field);
  if (top && (field < 0 || field == HD_TOP_SIDES))
    return HD_FAIL(c->r->error, c->at, "say whose %.60s this is, as in %s.%.60s", c->field,
                   hd_field_find(&hd_rule_fields, c->field) >= 0 ? "rules" : "NAME", c->field);
  if (field < 0)
    hd_unknown_key(c->r, c->field, c->field_at, (const hd_fields *[]){record->table, NULL});
  return field >= 0 && hd_record_put(c->r, record, field, c->sign, c->value);
}

/* legend.SYMBOL or legend.SYMBOL.FIELD. The symbol may be a dot, and its letter case counts. */
static bool change_symbol(hd_change *c, hd_draft *draft, const char *path, const char *end) {
  int32_t symbol = hd_next_character(&path);
  if (path < end && *path != '.')
    return HD_FAIL(c->r->error, c->at, "name one symbol, as in legend.o=open or legend.o.cover=4");
  hd_record *record = hd_legend_record(c->r, draft, symbol, c->at);
  if (!record) return false;
  if (path < end) return change_record(c, draft, record);
  return c->sign ? HD_FAIL(c->r->error, c->at, "say which field to change, as in legend.o.cover+=2")
                 : hd_legend_entry_read(c->r, c->value, record);
}

/* "fighter 3" is another character under another preset. */
static bool follow_edition(hd_reader *r, hd_draft *draft) {
  if (!hd_draft_settle_edition(r, draft)) return true;
  for (hd_draft_side *side = draft->sides; side < draft->sides + draft->side_count; side++)
    for (size_t i = 0; i < side->creature_count; i++)
      if (side->creatures[i].ready_made && !hd_change_afresh(r, &side->creatures[i])) return false;
  return true;
}

static const hd_node *read_value(hd_reader *r, const hd_source *source, const char *value) {
  hd_place at =
      hd_place_after((hd_place){source, 1, 1}, source->text, (size_t)(value - source->text));
  size_t length = strlen(value);
  if (length > 1 && (*value == '"' || *value == '\'') && value[length - 1] == *value)
    return hd_scalar(&r->scratch, value + 1, length - 2, at, r->error);
  return hd_nested_value(r->arena, hd_scalar(&r->scratch, value, length, at, r->error), r->error);
}

const char *hd_next_equals(const char *text, const char *from) {
  for (const char *equals = strchr(from, '='); equals; equals = strchr(equals + 1, '=')) {
    const char *field = equals - (equals > text && strchr("+-", equals[-1]));
    while (field > text && !strchr(".=;<>!", field[-1])) field--;
    if (field == text ? hd_is_letter(*hd_skip_space(field))
                      : field[-1] == '.' && hd_is_letter(*field))
      return equals;
  }
  return NULL;
}

const char *hd_change_equals(const char *text) {
  const char *equals = strchr(text, '=');
  for (const char *next = equals; next; next = hd_next_equals(text, next + 1)) equals = next;
  return equals;
}

bool hd_change_read(hd_reader *r, const char *name, const char *text, hd_change *change) {
  hd_source *source = HD_NEW(r->arena, hd_source, 1, r->error);
  text = source ? hd_arena_copy(r->arena, text, strlen(text), r->error) : NULL;
  if (!text) return false;
  *source = (hd_source){name, text};
  hd_change c = {.r = r, .at = {source, 1, 1}};
  const char *equals = hd_change_equals(text), *field = text;
  if (!equals || equals == text)
    return HD_FAIL(r->error, c.at,
                   "a change is PATH=VALUE, as in Goblin.count=8 or rules.morale=no");
  c.sign = (equals[-1] == '+') - (equals[-1] == '-');
  const char *end = equals - (c.sign != 0);
  for (const char *at = text; at < end; at++)
    if (*at == '.') field = at + 1;
  c.field_at = hd_place_after(c.at, text, (size_t)(field - text));
  c.field = hd_trimmed(&r->scratch, field, (size_t)(end - field), r->error);
  c.owner = hd_trimmed(&r->scratch, text, field > text ? (size_t)(field - text) - 1 : 0, r->error);
  c.folded_owner = c.owner && c.field ? hd_folded(&r->scratch, c.owner, r->error) : NULL;
  c.value = c.folded_owner ? read_value(r, source, hd_skip_space(equals + 1)) : NULL;
  c.path_end = end;
  *change = c;
  return c.value != NULL;
}

/* rules.house.NAME.FIELD, in which "house" may be left out. */
static bool change_house_rule(hd_change *c, hd_draft *draft, const char *path) {
  hd_setting list = {0};
  if (!hd_rules_get(c->r, &draft->rules, HD_RULE_HOUSE, &list.value)) return false;
  hd_record_clear(&draft->rules, HD_RULE_HOUSE);
  if (!hd_record_add(c->r, &draft->rules, HD_RULE_HOUSE, &list)) return false;
  hd_change_within(c, &draft->rules, path);
  if (c->failed || c->applied) return !c->failed;
  if (c->named) return fail_unapplied(c, draft);
  return HD_FAIL(c->r->error, c->at,
                 "'%.60s' names no house rule here; write it as rules.house.cleave.uses=1",
                 c->owner);
}

bool hd_change_make(hd_change *c, hd_draft *draft) {
  const char *symbol = c->at.source->text;
  if (hd_take_word(&symbol, "legend.") && symbol < c->path_end)
    return change_symbol(c, draft, symbol, c->path_end);
  const char *rule = hd_path_after(c, c->folded_owner, "rules");
  if (rule && *rule) return change_house_rule(c, draft, rule);
  if (*c->owner && !hd_is_key(c->owner, "rules")) return change_named(c, draft);
  return change_record(c, draft, *c->owner ? &draft->rules : &draft->own) &&
         follow_edition(c->r, draft);
}

bool hd_draft_change(hd_reader *r, hd_draft *draft, const char *name, const char *text) {
  hd_change c;
  return hd_change_read(r, name, text, &c) && hd_change_make(&c, draft);
}
