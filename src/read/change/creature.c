/* --set on one creature. A change to what the catalogue reads is made to the creature as it was
 * written, which is then read again, so that all that follows from it changes too. */
#include "read/change/change.h"

#include "document/numbers.h"
#include "read/catalogue/template.h"

#include <inttypes.h>
#include <string.h>

typedef struct hd_past_change {
  struct hd_past_change *next;
  hd_change change;
  const char *rest;
} past_change;

static void change_attacks(hd_change *c, hd_draft_creature *creature, int field) {
  /* Actions may take their way of hitting from the creature. */
  bool shared = !c->sign && hd_field_is(&hd_attack_fields, field, HD_HOW_TO_HIT);
  if (!creature->attack_count || shared)
    hd_change_put(c, &creature->attack, field);
  else if (!c->sign)
    hd_record_clear(&creature->attack, field);
  for (size_t i = 0; i < creature->attack_count; i++)
    hd_change_put(c, &creature->attacks[i], field);
}

/* In the file, or by a change that comes before this one. */
static bool user_gave(const hd_change *c, const hd_draft_creature *creature, const char *key) {
  for (const past_change *past = creature->changes; past && &past->change != c; past = past->next)
    if (!*past->rest && hd_is_key(past->change.field, key)) return true;
  return hd_gives(creature->node, key);
}

/* A field hides as much of a monster's own as it would in a file: new hd, its printed hp. */
static void hide_ready_made(const hd_change *c, hd_draft_creature *creature, int field) {
  for (const char *const *key = hd_creature_fields.fields[field].hides; key && *key; key++)
    if (!user_gave(c, creature, *key))
      hd_record_clear(&creature->own, hd_field_find(&hd_creature_fields, *key));
}

static void change_whole_creature(hd_change *c, hd_draft_creature *creature) {
  int own = hd_field_find(&hd_creature_fields, c->field);
  int of_attack = hd_field_find(&hd_attack_fields, c->field);
  c->named = &hd_creature_fields;
  if (own == HD_CREATURE_ATTACKS && c->sign) {
    hd_change_put(c, hd_attack_total(creature), HD_ATTACK_COUNT);
  } else if (own == HD_CREATURE_ATTACKS) {
    if (c->value->kind != HD_SCALAR) hd_record_clear(&creature->attack, HD_ATTACK_DAMAGE);
    c->failed |= !hd_draft_attacks(c->r, c->value, creature);
    c->applied++;
  } else if (own >= 0) {
    hd_change_put(c, &creature->own, own);
    if (hd_record_get(&creature->own, own)) hide_ready_made(c, creature, own);
  } else if (of_attack >= 0) {
    change_attacks(c, creature, of_attack);
  }
}

/* An attack's name comes before an action's. */
static void change_parts(hd_change *c, hd_draft_creature *creature, const char *rest) {
  int before = c->applied;
  for (size_t i = 0; i < creature->attack_count; i++)
    hd_change_part(c, &creature->attacks[i], rest);
  if (c->applied == before) hd_change_within(c, &creature->own, rest);
  if (c->applied > before) return;
  hd_change_within(c, &creature->attack, rest);
  for (size_t i = 0; i < creature->attack_count; i++)
    hd_change_within(c, &creature->attacks[i], rest);
}

static bool apply(hd_change *c, hd_draft_creature *creature, const char *rest) {
  int before = c->applied;
  if (*rest)
    change_parts(c, creature, rest);
  else
    change_whole_creature(c, creature);
  return c->applied > before;
}

bool hd_change_afresh(hd_reader *r, hd_draft_creature *creature) {
  if (!hd_draft_creature_read(r, creature)) return false;
  for (past_change *past = creature->changes; past; past = past->next) {
    bool applied = apply(&past->change, creature, past->rest);
    if (past->change.failed) return false;
    if (!applied)
      return HD_FAIL(r->error, past->change.at,
                     "a later " HD_WORDING("--set", "change") " leaves nothing called '%.60s'",
                     past->change.owner);
  }
  return true;
}

static bool is_read_by_the_catalogue(const hd_draft_creature *creature, int field) {
  if (field == HD_CREATURE_RACE) return creature->ready_made;
  return hd_field_is(&hd_creature_fields, field,
                     HD_FOR_THE_CATALOGUE | (creature->ready_made ? HD_REMAKES : 0));
}

/* The catalogue joins these with what a character or a monster has already. An empty value takes a
 * field away, which a file cannot. */
static bool is_joined_by_the_catalogue(const hd_change *c, const hd_draft_creature *creature,
                                       int field) {
  if (!creature->ready_made || c->sign || (c->value->kind != HD_SCALAR && !c->value->count))
    return false;
  if (field < 0 || (field == HD_CREATURE_ATTACKS && hd_is_a_number(c->value))) return false;
  return hd_creature_fields.fields[field].merge != HD_REPLACES;
}

static void forget_changes(hd_draft_creature *creature, int field) {
  creature->last_change = NULL;
  for (past_change **link = &creature->changes; *link;) {
    if (!*(*link)->rest && hd_field_find(&hd_creature_fields, (*link)->change.field) == field) {
      *link = (*link)->next;
    } else {
      creature->last_change = *link;
      link = &(*link)->next;
    }
  }
}

/* Writes the value into the creature as the file has it, and reads that again. */
static void rewrite(hd_change *c, hd_draft_creature *creature, const char *key,
                    const hd_node *value) {
  const hd_node *node = hd_setting_key(c->r, creature->node, key, value);
  /* A monster's new list has its own damage. */
  if (!strcmp(key, "attacks") && value->count && !hd_gives(creature->node, "character"))
    node = hd_omitting(c->r, node, (const char *[]){"damage", NULL});
  if (node) creature->node = node;
  c->failed = !node || !hd_change_afresh(c->r, creature);
}

/* The catalogue takes plain values, so a shift is worked out here. */
static const hd_node *shifted(const hd_change *c, const hd_draft_creature *creature, int field) {
  hd_reader *r = c->r;
  const hd_field *about = &hd_creature_fields.fields[field];
  const hd_value *present = hd_record_get(&creature->own, field);
  const char *text = present ? present->text : hd_data_at(creature->node, about->name)->text;
  hd_value value = {0}, shift;
  if (!hd_shift_read(r, about, c->value, &shift)) return NULL;
  if (!hd_take_whole(&text, &value.number)) {
    hd_error_set(r->error, HD_BAD_INPUT, c->field_at,
                 "no %s is written to add to; set it with =", about->name);
    return NULL;
  }
  text = hd_value_shift(r, about, &value, c->sign, &shift)
             ? hd_arena_printf(&r->scratch, r->error, "%" PRId64, value.number)
             : NULL;
  return text ? hd_scalar(&r->scratch, text, strlen(text), c->value->at, r->error) : NULL;
}

void hd_change_creature(hd_change *c, hd_draft_creature *creature, const char *rest) {
  if (!rest || c->failed) return;
  hd_reader *r = c->r;
  int field = *rest ? -1 : hd_field_find(&hd_creature_fields, c->field);
  if (field == HD_CREATURE_COUNT && creature->one_of_several) {
    c->failed = !HD_FAIL(r->error, c->field_at,
                         "these have their hit points listed one by one, so their count is fixed; "
                         "give them hp or hd for all");
    return;
  }
  if (is_read_by_the_catalogue(creature, field) || is_joined_by_the_catalogue(c, creature, field)) {
    const hd_node *value = c->sign ? shifted(c, creature, field) : c->value;
    forget_changes(creature, field);
    c->failed = !value;
    if (value) rewrite(c, creature, hd_creature_fields.fields[field].name, value);
    c->applied++;
    return;
  }
  /* Damage takes a caster's cantrip away, and then goes to each attack as any other field does. */
  if (!*rest && !c->sign && c->value->kind == HD_SCALAR && hd_gives(creature->node, "character") &&
      hd_field_find(&hd_attack_fields, c->field) == HD_ATTACK_DAMAGE)
    rewrite(c, creature, "damage", c->value);
  if (!apply(c, creature, rest)) return;
  past_change *past = HD_NEW(&r->scratch, past_change, 1, r->error);
  c->failed |= !past;
  if (!past) return;
  *past = (past_change){NULL, *c, rest};
  *(creature->changes ? &creature->last_change->next : &creature->changes) = past;
  creature->last_change = past;
}
