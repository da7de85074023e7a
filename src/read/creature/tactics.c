#include "read/creature/tactics.h"

#include "read/creature/people.h"
#include "read/schema/fill.h"

/* Its fields, as a side's. */
static const hd_record *preset_named(hd_reader *r, const hd_value *name) {
  if (!r->tactics) r->tactics = hd_data_read(&r->scratch, "tactics", r->error);
  int found = r->tactics
                  ? hd_people_need(r->tactics, "one of the tactics", name->text, name->at, r->error)
                  : -1;
  hd_entry *entry = found < 0 ? NULL : hd_map_entry(&r->presets, &found, sizeof found, r->error);
  if (!entry || entry->pointer) return entry ? entry->pointer : NULL;
  hd_record *record = entry->pointer = HD_NEW(&r->scratch, hd_record, 1, r->error);
  if (!record) return NULL;
  record->table = &hd_side_fields;
  return hd_fill(r, r->tactics->items[found + 1], &(hd_filling){record}, NULL) ? record : NULL;
}

/* A --set comes after what the file says, and wins over it. */
static bool overrides(const hd_reader *r, const hd_record *record, const hd_value *later,
                      const hd_value *earlier) {
  if (later->at.source == earlier->at.source) return false;
  const hd_setting *setting = record->settings;
  while (&setting->value != later && &setting->value != earlier) setting = setting->next;
  return &setting->value == earlier && hd_is_user_written(r, later->at);
}

bool hd_tactics_get(hd_reader *r, const hd_record *record, int field, const hd_value **value) {
  const hd_value *names = hd_record_get(
      record, record->table == &hd_side_fields ? HD_SIDE_TACTICS : HD_CREATURE_TACTICS);
  const hd_value *written = *value = hd_record_get(record, field), *source = NULL, *given = NULL;
  const char *key = record->table->fields[field].name;
  for (size_t i = 0; names && i < names->item_count; i++) {
    const hd_record *preset = preset_named(r, &names->items[i]);
    if (!preset) return false;
    const hd_value *found = hd_record_get(preset, hd_field_find(&hd_side_fields, key));
    if (found && given && found != given)
      return HD_FAIL(r->error, names->items[i].at, "%.60s and %.60s both set %s; keep one",
                     source->text, names->items[i].text, key);
    if (found) source = &names->items[i];
    if (found) given = found;
  }
  if (!given) return true;
  if (!written || !hd_is_user_written(r, written->at) || overrides(r, record, names, written))
    *value = given;
  return *value == given || overrides(r, record, written, names) ||
         hd_note_add(r, HD_WARNING, source->at, "A field that is written out wins over tactics",
                     "%s over %s", key, source->text);
}
