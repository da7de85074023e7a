#include "read/schema/members.h"

#include "read/creature/tactics.h"
#include "read/effects/abilities.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/schema/amounts.h"

#include <assert.h>

/* One field on its way to its member. */
typedef struct {
  hd_reader *r;
  const hd_members *of;
  int field;
  const hd_field *row;
  void *member;
  const hd_value *value, *shift; /* either may be NULL */
} member_reader;

static bool find_value(member_reader *m) {
  const hd_members *of = m->of;
  m->shift = hd_record_shift(of->own, m->field);
  if (m->row->properties & HD_FROM_SIDE) {
    assert(of->side);
    return hd_tactics_get(m->r, of->own, m->field, &m->value) &&
           (m->value || hd_tactics_get(m->r, of->side, hd_field_find(&hd_side_fields, m->row->name),
                                       &m->value));
  }
  m->value = hd_record_get(of->own, m->field);
  for (int i = 0; !m->value && i < 2; i++)
    if (of->defaults[i]) m->value = hd_record_get(of->defaults[i], m->field);
  return true;
}

static void store_number(const member_reader *m, double number) {
  switch (m->row->member) {
  case HD_BOOL_MEMBER:
    *(bool *)m->member = (number != 0) != !!(m->row->properties & HD_NEGATED);
    break;
  case HD_INT16_MEMBER: *(int16_t *)m->member = (int16_t)number; break;
  case HD_INT32_MEMBER: *(int32_t *)m->member = (int32_t)number; break;
  default: *(double *)m->member = number; break;
  }
}

static bool read_number(const member_reader *m) {
  const hd_field *row = m->row;
  if (m->shift && !m->value && row->properties & HD_NO_DEFAULT)
    return HD_FAIL(m->r->error, m->shift->at,
                   "%.60s has no %s to change; set it with =", m->of->creature->name.text,
                   row->name);
  double before = hd_member_number(row, m->of->into), usual = row->fallback;
  if (row->default_rule)
    usual = hd_rule_number(&m->r->encounter->rules, (hd_rule)row->default_rule);
  else if (usual == 0 && row->merge == HD_REPLACES)
    usual = before;
  hd_value value = m->value ? *m->value : (hd_value){.number = (int64_t)usual};
  if (!m->value && row->type == HD_CHANCE) value.chance = usual;
  if (!hd_record_apply(m->r, m->of->own, m->field, &value)) return false;
  double number = row->type == HD_CHANCE ? value.chance : (double)value.number;
  if (row->merge == HD_ADDS) number += before;
  if (row->merge != HD_GREATEST || number > before) store_number(m, number);
  return true;
}

static bool read_dice(const member_reader *m) {
  const hd_amount **sum = m->member;
  hd_value more = {.at = m->of->own->at};
  if (!hd_resolve_amount(m->r, m->of->own, m->field, &more.amount)) return false;
  *sum = *sum && m->row->merge == HD_ADDS ? hd_amount_shifted(m->r, *sum, 1, &more) : more.amount;
  return *sum != NULL;
}

static bool read_damage(const member_reader *m) {
  hd_damage *damage = m->member;
  assert(m->value || m->shift);
  hd_value value = {.at = (m->value ? m->value : m->shift)->at};
  if (damage->count)
    return HD_FAIL(m->r->error, m->of->own->at,
                   "an effect and its conditions can give %s only once", m->row->name);
  return hd_resolve_amount(m->r, m->of->own, m->field, &value.amount) &&
         hd_damage_split(m->r, &value, 0, damage);
}

static bool read_words(const member_reader *m) {
  for (size_t i = 0; i < m->value->item_count; i++)
    if (!hd_word_add(m->r, m->value->items[i].text, m->member)) return false;
  return true;
}

static bool read_member(const member_reader *m) {
  const hd_field *row = m->row;
  bool given = m->value || m->shift;
  if (!given && row->fallback == 0 && !row->default_rule) return true;
  if (row->given_offset) *((bool *)m->of->into + row->given_offset) = given;
  bool has_dice = row->member == HD_DICE_MEMBER || row->member == HD_DAMAGE_MEMBER;
  assert(!has_dice || hd_record_any(m->of->own, m->field)); /* dice are not inherited */
  if (has_dice) return row->member == HD_DICE_MEMBER ? read_dice(m) : read_damage(m);
  if (hd_is_a_number_member(row) && !row->bits) return read_number(m);
  assert(m->value); /* only numbers and dice have shifts and defaults */
  switch (row->member) {
  case HD_NAME_MEMBER: return hd_name_make(m->r, m->value->text, m->member);
  case HD_TYPES_MEMBER: return hd_types_read(m->r, m->value, m->member, NULL);
  case HD_WORDS_MEMBER: return read_words(m);
  case HD_SAVE_MEMBER: return hd_resolve_save(m->r, m->value, m->of->creature, m->member);
  default: *(uint32_t *)m->member |= hd_bits_of(row, m->value); return true;
  }
}

bool hd_read_members(hd_reader *r, const hd_members *members, uint32_t groups) {
  const hd_fields *table = members->own->table;
  for (int field = 0; field < table->count; field++) {
    const hd_field *row = &table->fields[field];
    if (!(row->group & groups) || !row->member || row->properties & HD_OWN_READER) continue;
    member_reader m = {r, members, field, row, (char *)members->into + row->offset};
    if (!find_value(&m) || !read_member(&m)) return false;
  }
  return true;
}
