/* Converts between the members of a record and its stored form, as its table describes them. */
#include "play/campaign/campaign.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef HD_LIST_OF(char) any_list;

static bool is_nothing(const json_t *value) {
  if (json_is_number(value)) return json_number_value(value) == 0;
  return json_is_null(value) || json_is_false(value) ||
         (json_is_array(value) && !json_array_size(value));
}

void hd_put(hd_campaign *campaign, json_t *object, const char *key, json_t *value) {
  if (value && is_nothing(value)) {
    json_object_del(object, key);
    json_decref(value);
  } else {
    campaign->failed |= json_object_set_new(object, key, value) != 0;
  }
}

int32_t hd_get_whole(const json_t *object, const char *key, int32_t least, int32_t most) {
  return hd_within(json_integer_value(json_object_get(object, key)), least, most);
}

static const char *text_of(const json_t *value) {
  return json_is_string(value) ? json_string_value(value) : "";
}

const char *hd_get_text(const json_t *object, const char *key) {
  return text_of(json_object_get(object, key));
}

static const char *word_at(const hd_stored_field *field, int64_t index) {
  return *(const char *const *)(const void *)((const char *)field->words +
                                              (size_t)index * field->size);
}

/* A word that is not known is read as the first. */
static int32_t read_word(const hd_stored_field *field, const json_t *value) {
  for (int32_t i = 0; value && i <= field->most; i++)
    if (word_at(field, i) && !strcmp(word_at(field, i), text_of(value))) return i;
  return value ? 0 : (int32_t)field->least;
}

static int32_t read_bit(const hd_stored_field *field, const json_t *value) {
  const hd_bit_name *known = field->bit_names;
  while (known->name && strcmp(known->name, text_of(value)) != 0) known++;
  return known->bit;
}

static int32_t read_bit_or_whole(const hd_stored_field *field, const json_t *value) {
  if (read_bit(field, value)) return -read_bit(field, value);
  json_int_t number = json_is_integer(value) ? json_integer_value(value) : -1;
  return number < 0 || number > INT32_MAX ? INT32_MAX : (int32_t)number;
}

static void read_value(hd_campaign *campaign, const hd_stored_field *field, json_t *value,
                       void *member);

/* The items of a list hold no lists, so they are freed at once. */
static void read_list(hd_campaign *campaign, const hd_stored_field *field, const json_t *value,
                      void *member) {
  any_list list;
  memcpy(&list, member, sizeof list);
  free((void *)list.items);
  size_t count = json_array_size(value);
  char *items = count ? calloc(count, field->size) : NULL;
  campaign->failed |= count && !items;
  for (size_t i = 0; items && i < count; i++)
    read_value(campaign, field->items, json_array_get(value, i), items + i * field->size);
  memcpy(member, &(any_list){items, items ? count : 0}, sizeof list);
}

/* `value` is NULL if nothing is stored. Text and documents are borrowed from it. */
static void read_value(hd_campaign *campaign, const hd_stored_field *field, json_t *value,
                       void *member) {
  int64_t number = json_integer_value(value);
  number = number < field->least ? field->least : number > field->most ? field->most : number;
  int32_t *whole = member;
  switch (field->type) {
  case HD_STORED_WHOLE: *whole = value ? (int32_t)number : 0; break;
  case HD_STORED_LARGE: *(int64_t *)member = number; break;
  case HD_STORED_FRACTION: *(double *)member = fmax(0, fmin(1, json_number_value(value))); break;
  case HD_STORED_FLAG: *(bool *)member = value && !is_nothing(value); break;
  case HD_STORED_TEXT: *(const char **)member = text_of(value); break;
  case HD_STORED_WORD: *whole = read_word(field, value); break;
  case HD_STORED_BITS:
    *whole = 0;
    for (size_t i = 0; i < json_array_size(value); i++)
      *whole |= read_bit(field, json_array_get(value, i));
    break;
  case HD_STORED_BIT_OR_WHOLE: *whole = read_bit_or_whole(field, value); break;
  case HD_STORED_DOCUMENT: *(json_t **)member = value; break;
  case HD_STORED_LIST: read_list(campaign, field, value, member); break;
  case HD_STORED_OBJECT:
    *(json_t **)member = value;
    for (const hd_stored_field *part = field->items; part->key; part++)
      read_value(campaign, part, json_object_get(value, part->key), (char *)member + part->offset);
    break;
  }
}

static json_t *written_value(hd_campaign *campaign, const hd_stored_field *field,
                             const void *member);

static json_t *written_bits(hd_campaign *campaign, const hd_stored_field *field, int32_t bits) {
  json_t *list = json_array();
  for (const hd_bit_name *known = field->bit_names; known->name; known++)
    if (bits & known->bit)
      campaign->failed |= json_array_append_new(list, json_string(known->name)) != 0;
  return list;
}

static json_t *written_bit_or_whole(const hd_stored_field *field, int32_t value) {
  const hd_bit_name *known = field->bit_names;
  while (known->name && known->bit != -value) known++;
  return known->name ? json_string(known->name) : json_integer(value);
}

static json_t *written_list(hd_campaign *campaign, const hd_stored_field *field,
                            const void *member) {
  any_list list;
  memcpy(&list, member, sizeof list);
  json_t *array = json_array();
  for (size_t i = 0; i < list.count; i++) {
    json_t *item = written_value(campaign, field->items, list.items + i * field->size);
    campaign->failed |= json_array_append_new(array, item) != 0;
  }
  return array;
}

/* Its fields, and then any keys of its stored form that are not fields. */
static json_t *written_object(hd_campaign *campaign, const hd_stored_field *fields,
                              const void *member) {
  json_t *object = json_object(), *stored = *(json_t *const *)member, *value = NULL;
  const char *key = NULL;
  for (const hd_stored_field *part = fields; part->key; part++)
    hd_put(campaign, object, part->key,
           written_value(campaign, part, (const char *)member + part->offset));
  json_object_foreach(stored, key, value) {
    const hd_stored_field *part = fields;
    while (part->key && strcmp(part->key, key) != 0) part++;
    if (!part->key) campaign->failed |= json_object_set(object, key, value) != 0;
  }
  return object;
}

static json_t *written_text(const char *text) {
  return text && *text ? json_string(text) : json_null();
}

/* NULL when out of memory. */
static json_t *written_value(hd_campaign *campaign, const hd_stored_field *field,
                             const void *member) {
  const int32_t *whole = member;
  switch (field->type) {
  case HD_STORED_WHOLE: return json_integer(*whole);
  case HD_STORED_LARGE: return json_integer(*(const int64_t *)member);
  case HD_STORED_FRACTION: return json_real(*(const double *)member);
  case HD_STORED_FLAG: return json_boolean(*(const bool *)member);
  case HD_STORED_TEXT: return written_text(*(const char *const *)member);
  case HD_STORED_WORD:
    assert(*whole >= 0 && *whole <= field->most);
    return written_text(word_at(field, *whole));
  case HD_STORED_BITS: return written_bits(campaign, field, *whole);
  case HD_STORED_BIT_OR_WHOLE: return written_bit_or_whole(field, *whole);
  case HD_STORED_DOCUMENT: return json_incref(*(json_t *const *)member);
  case HD_STORED_LIST: return written_list(campaign, field, member);
  case HD_STORED_OBJECT: return written_object(campaign, field->items, member);
  }
  return NULL;
}

/* Whether the encounter would be read the same from either value. */
static bool compile_alike(const hd_stored_field *field, const json_t *a, const json_t *b) {
  if (!field->compiled || a == b) return true;
  if (field->type == HD_STORED_OBJECT) {
    for (const hd_stored_field *part = field->items; part->key; part++)
      if (!compile_alike(part, json_object_get(a, part->key), json_object_get(b, part->key)))
        return false;
    return true;
  }
  if (field->type != HD_STORED_LIST) return json_equal(a, b);
  for (size_t i = 0; i < json_array_size(a); i++)
    if (!compile_alike(field->items, json_array_get(a, i), json_array_get(b, i))) return false;
  return json_array_size(a) == json_array_size(b);
}

/* Callers hold records as const only so that they cannot assign to a member. */
static void *member_at(const hd_record_head *record, const hd_stored_field *field) {
  return (char *)record + field->offset;
}

void hd_stored_read(hd_record_head *record, json_t *stored) {
  hd_campaign *campaign = record->campaign;
  bool alike = record->kind == HD_RULES_RECORD ? hd_same_json(stored, record->stored)
                                               : !record->id || !stored == !record->stored;
  for (const hd_stored_field *field = record->fields; field->key; field++) {
    json_t *value = json_object_get(stored, field->key);
    alike = alike && compile_alike(field, json_object_get(record->stored, field->key), value);
    read_value(campaign, field, value, member_at(record, field));
  }
  campaign->compiled &= alike;
  json_incref(stored);
  json_decref(record->stored);
  record->stored = stored;
}

static const hd_stored_field *field_of(const hd_record_head *record, const void *member) {
  const hd_stored_field *field = record->fields;
  while (field->key && member_at(record, field) != member) field++;
  assert(field->key);
  return field;
}

/* Takes over `value`. */
static void store(const hd_record_head *record, const hd_stored_field *field, json_t *value) {
  hd_campaign *campaign = record->campaign;
  json_t *before = json_incref(json_object_get(record->stored, field->key));
  bool unchanged =
      record->stored && value &&
      (before ? !json_is_object(value) && !json_is_array(value) && json_equal(before, value)
              : is_nothing(value));
  if (unchanged) {
    json_decref(value);
  } else {
    hd_put(campaign, hd_stored_edit(record), field->key, value);
    value = json_object_get(record->stored, field->key);
    campaign->compiled &= compile_alike(field, before, value);
    read_value(campaign, field, value, member_at(record, field));
  }
  json_decref(before);
}

void hd_stored_set_document(const hd_record_head *record, const void *member, json_t *value) {
  store(record, field_of(record, member), value);
}

void hd_stored_set(const hd_record_head *record, const void *member, const void *value,
                   size_t size) {
  static const any_list zero;
  assert(size <= sizeof zero);
  /* Most members of most creatures are zero and stay so. */
  if (record->stored && !memcmp(member, &zero, size) && !memcmp(value, &zero, size)) return;
  const hd_stored_field *field = field_of(record, member);
  assert(field->type != HD_STORED_DOCUMENT);
  store(record, field, written_value(record->campaign, field, value));
}

void hd_stored_append(const hd_record_head *record, const void *member, size_t kept,
                      const void *item) {
  const hd_stored_field *field = field_of(record, member);
  hd_campaign *campaign = record->campaign;
  any_list list;
  memcpy(&list, member, sizeof list);
  assert(field->type == HD_STORED_LIST && kept <= list.count);
  list.count = kept;
  json_t *array = written_list(campaign, field, &list);
  campaign->failed |=
      json_array_append_new(array, written_value(campaign, field->items, item)) != 0;
  store(record, field, array);
}

void hd_stored_clear(const hd_record_head *record, const void *member) {
  if (record->stored) store(record, field_of(record, member), json_null());
}

void hd_stored_expire(const hd_record_head *record, int events) {
  for (const hd_stored_field *field = record->fields; record->stored && field->key; field++)
    if (field->cleared_when & events) store(record, field, json_null());
}

void hd_stored_forget(const hd_record_head *record, int32_t id) {
  for (const hd_stored_field *field = record->fields; field->key; field++)
    if (field->is_an_id && *(int32_t *)member_at(record, field) == id)
      store(record, field, json_null());
}
