#include "read/schema/record.h"

#include "base/words.h"

#include <assert.h>

void hd_record_clear(hd_record *record, int field) {
  for (hd_setting **link = &record->settings; *link;) {
    if ((*link)->field == field)
      *link = (*link)->next;
    else
      link = &(*link)->next;
  }
}

static hd_setting *append(hd_reader *r, hd_record *record, int field, int sign) {
  assert(field >= 0 && field < record->table->count);
  hd_setting **link = &record->settings;
  while (*link) link = &(*link)->next;
  *link = HD_NEW(&r->scratch, hd_setting, 1, r->error);
  if (*link) **link = (hd_setting){.field = field, .sign = sign};
  return *link;
}

bool hd_record_add(hd_reader *r, hd_record *record, int field, const hd_setting *setting) {
  hd_setting *copy = append(r, record, field, setting->sign);
  if (copy) copy->value = setting->value;
  return copy != NULL;
}

bool hd_record_put(hd_reader *r, hd_record *record, int field, int sign, const hd_node *node) {
  const hd_field *about = &record->table->fields[field];
  if (!sign) hd_record_clear(record, field);
  /* A stat line prints a dash for what a creature lacks. */
  const char *rest = node->text;
  bool dash = about->type != HD_TEXT && hd_take_minus(&rest) && !*rest;
  if (!sign && (dash || (node->kind != HD_SCALAR && !node->count))) return true;
  hd_setting *setting = append(r, record, field, sign);
  return setting && (sign ? hd_shift_read : hd_value_read)(r, about, node, &setting->value);
}

static const hd_value *find(const hd_record *record, int field, bool shift) {
  for (const hd_setting *setting = record->settings; setting; setting = setting->next)
    if (setting->field == field && (setting->sign != 0) == shift) return &setting->value;
  return NULL;
}

const hd_value *hd_record_get(const hd_record *record, int field) {
  return find(record, field, false);
}

const hd_value *hd_record_shift(const hd_record *record, int field) {
  return find(record, field, true);
}

const hd_value *hd_record_any(const hd_record *record, int field) {
  const hd_value *value = hd_record_get(record, field);
  return value ? value : hd_record_shift(record, field);
}

const hd_value *hd_record_topic(const hd_record *record, hd_topic topic) {
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (hd_field_is(record->table, s->field, HD_HAS_TOPIC) &&
        record->table->fields[s->field].topic == (int)topic)
      return &s->value;
  return NULL;
}

bool hd_record_has(const hd_record *record, uint32_t properties) {
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (!s->sign && hd_field_is(record->table, s->field, properties)) return true;
  return false;
}

bool hd_record_flag(const hd_record *record, int field, bool fallback) {
  const hd_value *value = hd_record_get(record, field);
  return value ? value->number != 0 : fallback;
}

bool hd_record_apply(hd_reader *r, const hd_record *record, int field, hd_value *value) {
  for (const hd_setting *setting = record->settings; setting; setting = setting->next)
    if (setting->field == field && setting->sign &&
        !hd_value_shift(r, &record->table->fields[field], value, setting->sign, &setting->value))
      return false;
  return true;
}

bool hd_record_number(hd_reader *r, const hd_record *record, int field, int32_t fallback,
                      int32_t *number) {
  const hd_value *written = hd_record_get(record, field);
  hd_value value = written ? *written : (hd_value){.number = fallback};
  if (!hd_record_apply(r, record, field, &value)) return false;
  *number = (int32_t)value.number;
  return true;
}

bool hd_record_dice(hd_reader *r, const hd_record *record, int field, const hd_amount **dice) {
  const hd_value *written = hd_record_get(record, field);
  if (!written) return true;
  hd_value value = *written;
  if (!hd_record_apply(r, record, field, &value)) return false;
  *dice = value.amount;
  return true;
}
