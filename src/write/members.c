/* Writes the regular fields of a record from the members of the model that their rows name. */
#include "write/parts.h"

static void add_bits(json_t **stats, const hd_field *row, uint32_t mask) {
  if (row->type == HD_FLAG) {
    hd_stat_flag(stats, row->name, mask & row->bits[0]);
    return;
  }
  json_t *list = json_array();
  for (int i = 0; row->choices[i]; i++)
    if (mask & row->bits[i]) hd_stat(&list, NULL, json_string(row->choices[i]));
  hd_stat_list(stats, row->name, list);
}

static json_t *number_stat(const hd_field *row, double number) {
  int64_t whole = (int64_t)number;
  if (row->type == HD_FLAG) return whole ? json_true() : json_string("no");
  if (row->type == HD_CHOICE) return json_string(row->choices[whole]);
  if (row->type == HD_CHANCE) return hd_share_stat(number);
  return row->choices && whole == row->boundless ? json_string(*row->choices) : json_integer(whole);
}

static void add_number(json_t **stats, const hd_field *row, const void *object) {
  double number = hd_member_number(row, object);
  if (row->bits)
    add_bits(stats, row, (uint32_t)(int32_t)number);
  else if (row->given_offset ? *((const bool *)object + row->given_offset)
                             : number != row->fallback)
    hd_stat(stats, row->name, number_stat(row, number));
}

/* Damage of one type still has its label. */
static void add_damage(json_t **stats, const char *key, const hd_encounter *encounter,
                       const hd_damage *damage) {
  if (!damage->count) return;
  hd_text text = {0};
  for (const hd_part *part = damage->parts; part < damage->parts + damage->count; part++) {
    hd_text_printf(&text, "%s%s", text.length ? "+" : "", part->amount->dice->text);
    if (damage->count > 1) hd_text_printf(&text, "[%s]", encounter->types[part->type]->text);
  }
  hd_stat(stats, key, text.failed ? NULL : json_string(hd_text_string(&text)));
  hd_text_free(&text);
}

static void add_name(json_t **stats, const char *key, const hd_name *name) {
  if (name->text) hd_stat(stats, key, json_string(name->text));
}

static void add_member(json_t **stats, const hd_subject *subject, const hd_field *row) {
  const hd_encounter *encounter = subject->encounter;
  const void *member = (const char *)subject->object + row->offset;
  const char *key = row->name;
  switch (row->member) {
  case HD_NAME_MEMBER: add_name(stats, key, member); break;
  case HD_DICE_MEMBER: hd_stat_dice(stats, key, *(const hd_amount *const *)member); break;
  case HD_DAMAGE_MEMBER: add_damage(stats, key, encounter, member); break;
  case HD_SAVE_MEMBER: hd_stat_save(stats, key, member); break;
  case HD_WORDS_MEMBER:
    hd_stat_any(stats, key, hd_words_stat(encounter, *(const hd_word_list *)member));
    break;
  case HD_TYPES_MEMBER:
    (row->properties & HD_ONE_IS_BARE ? hd_stat_list : hd_stat_any)(
        stats, key, hd_types_stat(encounter, *(const hd_types *)member));
    break;
  default: add_number(stats, row, subject->object); break;
  }
}

/* A key that is there already keeps its place. */
static void copy_key(json_t **into, json_t *from, const char *key) {
  json_t *value = json_object_get(from, key);
  if (value) hd_stat(into, key, json_incref(value));
}

json_t *hd_with_members(json_t *irregular, const hd_subject *subject, uint32_t groups) {
  const hd_field *first = subject->table->fields, *end = first + subject->table->count;
  for (const hd_field *row = first; row < end; row++)
    if (row->group & groups && row->member && !(row->properties & HD_OWN_WRITER))
      add_member(&irregular, subject, row);
  json_t *stats = irregular ? json_object() : NULL;
  for (const char *const *key = subject->order; key && *key; key++)
    copy_key(&stats, irregular, *key);
  for (const hd_field *row = first;
       row < end && json_object_size(stats) < json_object_size(irregular); row++)
    copy_key(&stats, irregular, row->name);
  json_decref(irregular);
  return stats;
}
