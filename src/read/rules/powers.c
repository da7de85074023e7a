/* Fields such as `fortitude` and `swallows`, which are names of the rules in data/powers.yaml. */
#include "read/rules/rules.h"

#include "base/text.h"
#include "document/data.h"
#include "document/data_entry.h"
#include "read/effects/abilities.h"
#include "read/rules/ready_made.h"
#include "read/schema/fill.h"
#include "read/schema/members.h"

#include <string.h>

typedef struct {
  const hd_record *own;
  const void *object; /* the effect or creature that the record has become */
} holder;

static void add_damage(hd_text *text, const hd_encounter *encounter, const hd_damage *damage) {
  for (const hd_part *part = damage->parts; part < damage->parts + damage->count; part++) {
    const char *dice = part->amount->dice->text;
    hd_text_printf(text, "%s%s", text->length ? "+" : "", dice);
    if (part->type && !strchr(dice, '['))
      hd_text_printf(text, "[%s]", encounter->types[part->type]->text);
  }
}

/* From its member, since it may have come from a condition, or been changed by += . */
static const char *value_of_field(hd_reader *r, const void *context, const char *key) {
  const holder *h = context;
  int field = hd_field_find(h->own->table, key);
  const hd_field *row = &h->own->table->fields[field];
  const void *member = (const char *)h->object + row->offset;
  const hd_save *save = member;
  const hd_value *list = hd_record_get(h->own, field);
  hd_text text = {0};
  if (row->member == HD_DAMAGE_MEMBER) {
    add_damage(&text, r->encounter, member);
  } else if (row->member == HD_SAVE_MEMBER) {
    hd_text_printf(&text, "%s %+d", hd_save_names[save->kind], save->modifier);
    if (save->has_dc) hd_text_printf(&text, " %d", save->dc < 0 ? 0 : save->dc);
  } else if (row->member == HD_DICE_MEMBER) {
    hd_text_add(&text, (*(const hd_amount *const *)member)->dice->text);
  } else if (row->type == HD_CHOICE) {
    hd_text_add(&text, row->choices[(int)hd_member_number(row, h->object)]);
  } else if (row->member == HD_TYPES_MEMBER) {
    for (size_t i = 0; i < list->item_count; i++)
      hd_text_printf(&text, "%s%s", i ? ", " : "", list->items[i].text);
  } else {
    hd_text_printf(&text, "%d", (int)hd_member_number(row, h->object));
  }
  return hd_text_keep(&text, &r->scratch, r->error);
}

static bool is_given(const hd_field *row, const void *object) {
  if (row->member == HD_TYPES_MEMBER)
    return *(const hd_types *)((const char *)object + row->offset);
  if (row->member == HD_DAMAGE_MEMBER)
    return ((const hd_damage *)((const char *)object + row->offset))->count;
  if (row->member == HD_DICE_MEMBER)
    return *(const hd_amount *const *)((const char *)object + row->offset);
  return hd_member_number(row, object) != 0;
}

static bool add_power(hd_reader *r, const holder *h, const hd_data_entry *entry,
                      const hd_rule_source *source, hd_written_rule **list) {
  const hd_node *power =
      hd_with_values(r, hd_data_entry_read(&r->scratch, entry, r->error), value_of_field, h);
  hd_record more = {&hd_effect_fields, h->own->at};
  hd_value rules;
  if (!power || !hd_fill(r, hd_data_at(power, "effect"), &(hd_filling){&more}, NULL)) return false;
  if (more.settings && (!hd_add_effect_changes(r, &more, source->owner, source->effect) ||
                        !hd_read_members(r, &(hd_members){&more, source->effect}, HD_GROUP_END)))
    return false;
  return hd_value_read(r, &hd_effect_fields.fields[HD_EFFECT_RULES], hd_data_at(power, "rules"),
                       &rules) &&
         hd_resolve_rule_list(r, &rules, source, list);
}

bool hd_resolve_powers(hd_reader *r, const hd_record *own, hd_rule_source source,
                       hd_written_rule **list) {
  const holder h = {own, source.effect ? (const void *)source.effect : source.owner};
  for (const hd_field *row = own->table->fields; row < own->table->fields + own->table->count;
       row++) {
    if (!(row->properties & HD_NAMES_A_RULE) || !is_given(row, h.object)) continue;
    hd_data_entry entry = hd_data_entries("powers");
    while (hd_data_entry_next(&entry) && strcmp(entry.name, row->name) != 0) continue;
    source.is_a_power = true;
    if (!source.effect) source.name = row->name;
    if (!add_power(r, &h, &entry, &source, list)) return false;
  }
  return true;
}
