/* --set: PATH is FIELD, rules.SWITCH, or [SIDE.][CREATURE.][ATTACK.]FIELD. Names may hold dots, so
 * a path is matched against the names that there are, and not split. */
#include "read/draft.h"

#include "base/words.h"

#include <string.h>

typedef struct {
  hd_reader *r;
  hd_place at, field_at;
  const char *owner, *folded_owner, *field;
  int sign;
  const hd_node *value;
  int applied;
  bool named; /* the owner is somebody's name, whether or not the field fits */
  bool failed;
} change;

/* If `path` starts with the name, what follows it and its dot; otherwise NULL. */
static const char *after_name(change *c, const char *path, const char *name) {
  const char *folded = path ? hd_folded(&c->r->scratch, name, c->r->error) : NULL;
  c->failed |= path && !folded;
  if (!folded || strncmp(path, folded, strlen(folded)) != 0) return NULL;
  path += strlen(folded);
  if (*path == '.') return path + 1;
  return *path ? NULL : path;
}

/* Setting one way of saying a thing takes away the other ways. */
static void clear_rivals(hd_record *record, int field) {
  int first = record->table == &hd_attack_fields ? HD_ATTACK_BONUS : HD_CREATURE_AC;
  int last = record->table == &hd_attack_fields ? HD_ATTACK_HIT : HD_CREATURE_DAC;
  bool has_rivals = record->table == &hd_attack_fields || record->table == &hd_creature_fields;
  for (int i = first; has_rivals && field >= first && field <= last && i <= last; i++)
    hd_record_clear(record, i);
}

static void put(change *c, hd_record *record, int field) {
  if (c->failed) return;
  if (!c->sign) clear_rivals(record, field);
  c->failed = !hd_record_put(c->r, record, field, c->sign, c->value);
  c->applied++;
}

static void change_whole_creature(change *c, hd_draft_creature *creature) {
  int own = hd_field_find(&hd_creature_fields, c->field);
  int of_attack = hd_field_find(&hd_attack_fields, c->field);
  if (own == HD_CREATURE_ATTACKS && c->sign) {
    own = -1;
    of_attack = HD_ATTACK_COUNT;
  }
  if (own == HD_CREATURE_ATTACKS) {
    if (c->value->kind != HD_SCALAR) hd_record_clear(&creature->attack, HD_ATTACK_DAMAGE);
    c->failed |= !hd_draft_attacks(c->r, c->value, creature);
    c->applied++;
  } else if (own >= 0) {
    put(c, &creature->own, own);
  } else if (of_attack >= 0) {
    if (!creature->attack_count) put(c, &creature->attack, of_attack);
    if (creature->attack_count && !c->sign) hd_record_clear(&creature->attack, of_attack);
    for (size_t i = 0; i < creature->attack_count; i++) put(c, &creature->attacks[i], of_attack);
  }
}

/* `rest` is what follows the creature's name in the path, or NULL if it is not named. */
static void change_creature(change *c, hd_draft_creature *creature, const char *rest) {
  if (rest && !*rest) {
    c->named = true;
    change_whole_creature(c, creature);
  }
  for (size_t i = 0; rest && *rest && i < creature->attack_count; i++) {
    const hd_value *name = hd_record_get(&creature->attacks[i], HD_ATTACK_NAME);
    const char *end = name ? after_name(c, rest, name->text) : NULL;
    if (!end || *end) continue;
    c->named = true;
    int field = hd_field_find(&hd_attack_fields, c->field);
    if (field >= 0) put(c, &creature->attacks[i], field);
  }
}

/* A creature's field given for a whole side goes to each of its members. */
static void change_side(change *c, hd_draft_side *side) {
  const char *rest = after_name(c, c->folded_owner, hd_draft_name(side, NULL));
  if (!rest) return;
  int field = hd_field_find(&hd_side_fields, c->field);
  if (!*rest && (field == HD_SIDE_NAME || field == HD_SIDE_CREATURES)) {
    c->failed = !HD_FAIL(c->r->error, c->field_at, "a side's %s can be changed only in the file",
                         hd_side_fields.fields[field].name);
    return;
  }
  bool members_have_it = hd_field_find(&hd_creature_fields, c->field) >= 0;
  if (!*rest && field >= 0 && !(members_have_it && c->sign)) put(c, &side->own, field);
  for (size_t i = 0; i < side->creature_count; i++) {
    hd_draft_creature *creature = &side->creatures[i];
    change_creature(c, creature, *rest ? after_name(c, rest, hd_draft_name(side, creature)) : rest);
  }
}

static void offer_names(hd_guess *guess, const hd_draft_side *side, bool attacks) {
  hd_guess_offer(guess, hd_draft_name(side, NULL), hd_draft_name(side, NULL));
  for (size_t i = 0; i < side->creature_count; i++) {
    const hd_draft_creature *creature = &side->creatures[i];
    hd_guess_offer(guess, hd_draft_name(side, creature), hd_draft_name(side, creature));
    for (size_t j = 0; attacks && j < creature->attack_count; j++) {
      const hd_value *name = hd_record_get(&creature->attacks[j], HD_ATTACK_NAME);
      if (name) hd_guess_offer(guess, name->text, name->text);
    }
  }
}

static bool fail_unapplied(const change *c, const hd_draft *draft) {
  if (c->named) {
    const hd_fields *tables[] = {&hd_creature_fields, &hd_attack_fields, &hd_side_fields, NULL};
    hd_unknown_key(c->r, c->field, c->field_at, tables);
    return false;
  }
  const char *dot = strrchr(c->owner, '.');
  hd_guess guess = {.typed = dot ? dot + 1 : c->owner};
  hd_guess_offer(&guess, "rules", "rules");
  for (size_t i = 0; i < draft->side_count; i++) offer_names(&guess, &draft->sides[i], dot != NULL);
  return HD_FAIL(c->r->error, c->at, "nobody here is called '%.60s'; %s '%.60s'%s", c->owner,
                 hd_guess_is_close(&guess) ? "did you mean" : "the nearest name is", guess.best,
                 hd_guess_is_close(&guess) ? "?" : "");
}

static bool change_named(change *c, hd_draft *draft) {
  for (size_t i = 0; i < draft->side_count; i++) {
    hd_draft_side *side = &draft->sides[i];
    for (size_t j = 0; j < side->creature_count; j++)
      change_creature(c, &side->creatures[j],
                      after_name(c, c->folded_owner, hd_draft_name(side, &side->creatures[j])));
  }
  for (size_t i = 0; !c->applied && !c->failed && i < draft->side_count; i++)
    change_side(c, &draft->sides[i]);
  return !c->failed && (c->applied || fail_unapplied(c, draft));
}

static bool change_record(change *c, hd_draft *draft, hd_record *record) {
  int field = hd_field_find(record->table, c->field);
  bool top = record == &draft->own;
  if (top && field == HD_TOP_RULES && !c->sign) return hd_draft_rules(c->r, c->value, draft);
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

static const hd_node *read_value(hd_reader *r, const hd_source *source, const char *value) {
  hd_place at =
      hd_place_after((hd_place){source, 1, 1}, source->text, (size_t)(value - source->text));
  size_t length = strlen(value);
  if (length > 1 && (*value == '"' || *value == '\'') && value[length - 1] == *value)
    return hd_scalar(&r->scratch, value + 1, length - 2, at, r->error);
  return hd_nested_value(r->arena, hd_scalar(&r->scratch, value, length, at, r->error), r->error);
}

bool hd_draft_change(hd_reader *r, hd_draft *draft, const char *text) {
  hd_source *source = HD_NEW(r->arena, hd_source, 1, r->error);
  text = source ? hd_arena_copy(r->arena, text, strlen(text), r->error) : NULL;
  if (!text) return false;
  *source = (hd_source){"--set", text};
  change c = {.r = r, .at = {source, 1, 1}};
  const char *equals = strchr(text, '='), *field = text;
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
  if (!c.value) return false;
  if (!*c.owner) return change_record(&c, draft, &draft->own);
  if (hd_is_key(c.owner, "rules")) return change_record(&c, draft, &draft->rules);
  return change_named(&c, draft);
}
