/* --set inside a creature: breath.save.dc, bless.effect.rounds, saves.dex, pools.ki. Steps that
 * leave no doubt may be left out, as in breath.dc. */
#include "read/change/change.h"

#include "read/rules/lists.h"
#include "read/schema/lists.h"

#include <string.h>

const char *hd_path_after(hd_change *c, const char *path, const char *name) {
  const char *folded = path ? hd_folded(&c->r->scratch, name, c->r->error) : NULL;
  c->failed |= path && !folded;
  if (!folded || strncmp(path, folded, strlen(folded)) != 0) return NULL;
  path += strlen(folded);
  if (*path == '.') return path + 1;
  return *path ? NULL : path;
}

/* Setting one way of saying a thing takes away the other ways. */
static void clear_rivals(hd_record *record, int field) {
  for (const char *const *key = record->table->fields[field].clears; key && *key; key++)
    hd_record_clear(record, hd_field_find(record->table, *key));
}

void hd_change_put(hd_change *c, hd_record *record, int field) {
  if (c->failed) return;
  if (!c->sign) clear_rivals(record, field);
  c->failed = !hd_record_put(c->r, record, field, c->sign, c->value);
  c->applied++;
}

static const char *name_of(const hd_record *part) {
  const hd_value *name = hd_record_get(part, hd_field_find(part->table, "name"));
  if (part->table == &hd_house_rule_fields) return hd_rule_name(part);
  if (name || part->table != &hd_effect_fields) return name ? name->text : NULL;
  name = hd_record_get(part, HD_EFFECT_CONDITION);
  return name && name->item_count ? name->items->text : NULL;
}

static void enter(hd_change *c, hd_record *part, const char *rest) {
  int field = *rest ? -1 : hd_field_find(part->table, c->field);
  if (field >= 0)
    hd_change_put(c, part, field);
  else
    hd_change_within(c, part, rest);
  if (!*rest) c->named = part->table;
}

void hd_change_part(hd_change *c, hd_record *part, const char *rest) {
  rest = name_of(part) ? hd_path_after(c, rest, name_of(part)) : NULL;
  if (rest) enter(c, part, rest);
}

/* `rest` follows the name of the field. A creature's `saves` are made if it has none. */
static void enter_field(hd_change *c, hd_record *record, int field, const char *rest) {
  const hd_field *about = &record->table->fields[field];
  if (about->type == HD_WHOLES && !*rest) {
    c->failed |= !hd_wholes_change(c->r, record, field, c->field, c->sign, c->value);
    c->applied++;
    return;
  }
  if (about->of == &hd_saves_fields && !hd_record_get(record, field)) {
    const hd_node blank = {HD_SCALAR, .at = c->at, .text = ""};
    c->failed |= !hd_record_put(c->r, record, field, 0, &blank);
  }
  const hd_value *value = about->of && !c->failed ? hd_record_get(record, field) : NULL;
  for (size_t i = 0; value && i < value->record_count; i++)
    if (*rest && about->type == HD_RECORDS && name_of(&value->records[i]) &&
        hd_path_after(c, rest, name_of(&value->records[i])))
      hd_change_part(c, &value->records[i], rest);
    else
      enter(c, &value->records[i], rest);
}

void hd_change_within(hd_change *c, hd_record *record, const char *rest) {
  int before = c->applied;
  for (int field = 0; *rest && field < record->table->count; field++) {
    const hd_field *about = &record->table->fields[field];
    const char *next =
        about->of || about->type == HD_WHOLES ? hd_path_after(c, rest, about->name) : NULL;
    if (next) enter_field(c, record, field, next);
  }
  for (int field = 0; c->applied == before && field < record->table->count; field++) {
    const hd_value *value = record->table->fields[field].of ? hd_record_get(record, field) : NULL;
    for (size_t i = 0; value && i < value->record_count; i++)
      hd_change_part(c, &value->records[i], rest);
  }
  /* An action's own save comes before its effects'. */
  for (int field = 0;
       c->applied == before && record->table != &hd_creature_fields && field < record->table->count;
       field++) {
    const hd_value *value = record->table->fields[field].of ? hd_record_get(record, field) : NULL;
    for (size_t i = 0; value && i < value->record_count; i++) enter(c, &value->records[i], rest);
  }
}

static void offer_within(hd_guess *guess, const hd_record *record) {
  if (record->table != &hd_creature_fields && name_of(record))
    hd_guess_offer(guess, name_of(record), name_of(record));
  for (const hd_setting *s = record->settings; s; s = s->next) {
    const hd_field *about = &record->table->fields[s->field];
    if (about->of || about->type == HD_WHOLES) hd_guess_offer(guess, about->name, about->name);
    for (size_t i = 0; about->of && i < s->value.record_count; i++)
      offer_within(guess, &s->value.records[i]);
  }
}

void hd_offer_parts(hd_guess *guess, const hd_draft_creature *creature) {
  offer_within(guess, &creature->own);
  offer_within(guess, &creature->attack);
  for (size_t i = 0; i < creature->attack_count; i++) offer_within(guess, &creature->attacks[i]);
}
