/* A campaign's set of records, and the differences between two states of it. */
#include "play/campaign/campaign.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hd_short_text key_of(hd_record_kind kind, int32_t id) {
  hd_short_text key;
  snprintf(key.text, sizeof key.text, id ? "%.20s %d" : "%.20s", hd_record_layouts[kind].name, id);
  return key;
}

const void *hd_campaign_record(hd_campaign *campaign, hd_record_kind kind, int32_t id) {
  assert(hd_record_layouts[kind].has_ids ? id > 0 : id == 0);
  size_t at = 0;
  for (size_t end = campaign->count; at < end;) {
    const hd_record_head *middle = campaign->records[(at + end) / 2];
    if (middle->kind == kind && middle->id == id) return middle;
    if (middle->kind == kind ? middle->id < id : middle->kind < kind)
      at = (at + end) / 2 + 1;
    else
      end = (at + end) / 2;
  }
  hd_record_head **records = hd_grow(campaign->records, &campaign->capacity, campaign->count + 1,
                                     sizeof(hd_record_head *));
  if (records) campaign->records = records;
  hd_record_head *record = records ? calloc(1, hd_record_layouts[kind].size) : NULL;
  campaign->failed |= !record;
  if (!record) return NULL;
  *record = (hd_record_head){kind, campaign->fields[kind], campaign, id, key_of(kind, id)};
  hd_stored_read(record, NULL);
  memmove(records + at + 1, records + at, (campaign->count++ - at) * sizeof(hd_record_head *));
  return records[at] = record;
}

hd_campaign *hd_campaign_new(hd_error *error) {
  hd_campaign *campaign = calloc(1, sizeof *campaign);
  if (campaign && hd_campaign_make_fields(campaign, error)) {
    campaign->rules = hd_campaign_record(campaign, HD_RULES_RECORD, 0);
    campaign->table = hd_campaign_record(campaign, HD_TABLE_RECORD, 0);
    campaign->road = hd_campaign_record(campaign, HD_ROAD_RECORD, 0);
    campaign->fight = hd_campaign_record(campaign, HD_FIGHT_RECORD, 0);
    campaign->field = hd_campaign_record(campaign, HD_FIELD_RECORD, 0);
    campaign->stored = json_object();
    if (campaign->stored && !campaign->failed) return campaign;
  }
  hd_campaign_free(campaign);
  hd_error_memory(error);
  return NULL;
}

void hd_campaign_free(hd_campaign *campaign) {
  if (!campaign) return;
  for (size_t i = 0; i < campaign->count; i++) {
    hd_stored_read(campaign->records[i], NULL);
    free(campaign->records[i]);
  }
  free(campaign->records);
  json_decref(campaign->stored);
  json_decref(campaign->saved);
  hd_arena_free(&campaign->arena);
  free(campaign);
}

/* A key that is not exactly a kind and an id belongs to a later version, and is only kept. */
static void add_record_for(hd_campaign *campaign, const char *key) {
  const char *space = strchr(key, ' ');
  long long id = space ? strtoll(space, NULL, 10) : 0;
  for (hd_record_kind kind = 0; id > 0 && id < INT32_MAX && kind < HD_RECORD_KIND_COUNT; kind++)
    if (hd_record_layouts[kind].has_ids && !strcmp(key, key_of(kind, (int32_t)id).text))
      hd_campaign_record(campaign, kind, (int32_t)id);
}

void hd_campaign_read(hd_campaign *campaign) {
  bool suspect = campaign->failed;
  campaign->failed = false;
  campaign->compiled &= !suspect;
  const char *key = NULL;
  json_t *stored = NULL;
  json_object_foreach(campaign->stored, key, stored) add_record_for(campaign, key);
  for (size_t i = 0; i < campaign->count; i++) {
    hd_record_head *record = campaign->records[i];
    stored = json_object_get(campaign->stored, record->key.text);
    if (suspect || stored != record->stored) hd_stored_read(record, stored);
  }
}

/* The copy shares its records with the saved form, until each is changed. */
static bool save_before_changing(hd_campaign *campaign) {
  if (campaign->saved) return true;
  json_t *copy = json_copy(campaign->stored);
  if (!copy || json_object_size(copy) != json_object_size(campaign->stored)) {
    json_decref(copy);
    campaign->failed = true;
    return false;
  }
  campaign->saved = campaign->stored;
  campaign->stored = copy;
  return true;
}

/* The object under the key, made if it is missing, and copied if the saved form shares it. */
static json_t *unshared(hd_campaign *campaign, const char *key) {
  json_t *shared = json_object_get(campaign->stored, key);
  if (shared && shared != json_object_get(campaign->saved, key)) return shared;
  json_t *own = shared ? json_copy(shared) : json_object();
  campaign->failed |= json_object_size(own) != json_object_size(shared);
  if (json_object_set_new(campaign->stored, key, own) == 0) return own;
  campaign->failed = true;
  return NULL;
}

json_t *hd_stored_edit(const hd_record_head *record) {
  hd_campaign *campaign = record->campaign;
  json_t *own = save_before_changing(campaign) ? unshared(campaign, record->key.text) : NULL;
  if (record->kind == HD_RULES_RECORD) campaign->compiled = false;
  if (own && own != record->stored) {
    if (record->id && !record->stored) campaign->compiled = false;
    json_decref(record->stored);
    ((hd_record_head *)record)->stored = json_incref(own);
  }
  return own;
}

void hd_stored_remove(const hd_record_head *record) {
  if (!record->stored || !save_before_changing(record->campaign)) return;
  json_object_del(record->campaign->stored, record->key.text);
  hd_stored_read((hd_record_head *)record, NULL);
}

json_t *hd_stored_saved(const hd_record_head *record) {
  const json_t *saved = record->campaign->saved;
  return saved ? json_object_get(saved, record->key.text) : record->stored;
}

void hd_campaign_keep(hd_campaign *campaign) {
  json_decref(campaign->saved);
  campaign->saved = NULL;
  size_t kept = 0;
  for (size_t i = 0; i < campaign->count; i++) {
    hd_record_head *record = campaign->records[i];
    if (record->stored || !record->id)
      campaign->records[kept++] = record;
    else
      free(record);
  }
  campaign->count = kept;
}

void hd_campaign_roll_back(hd_campaign *campaign) {
  if (!campaign->saved && !campaign->failed) return;
  if (campaign->saved) {
    json_decref(campaign->stored);
    campaign->stored = json_incref(campaign->saved);
  }
  hd_campaign_read(campaign);
  hd_campaign_keep(campaign);
}

/* The fields of `record` that `other` does not share; null for no record. */
static json_t *differing(json_t *record, const json_t *other, bool *failed) {
  json_t *fields = record ? json_object() : json_null(), *value = NULL;
  const char *key = NULL;
  json_object_foreach(record, key, value) {
    if (!hd_same_json(value, json_object_get(other, key)))
      *failed |= json_object_set(fields, key, value) != 0;
  }
  return fields;
}

static void add_change(json_t *changes, const char *key, json_t *before, json_t *after,
                       bool *failed) {
  if (hd_same_json(before, after)) return;
  json_t *change = json_pack("{s:s,s:o,s:o}", "of", key, "from", differing(before, after, failed),
                             "to", differing(after, before, failed));
  *failed |= json_array_append_new(changes, change) != 0;
}

json_t *hd_campaign_changes(const hd_campaign *campaign) {
  json_t *changes = json_array(), *record = NULL;
  const char *key = NULL;
  bool failed = campaign->failed;
  json_object_foreach(campaign->saved, key, record) {
    add_change(changes, key, record, json_object_get(campaign->stored, key), &failed);
  }
  json_object_foreach(campaign->saved ? campaign->stored : NULL, key, record) {
    if (!json_object_get(campaign->saved, key)) add_change(changes, key, NULL, record, &failed);
  }
  if (failed) json_decref(changes);
  return failed ? NULL : changes;
}

static bool apply_change(hd_campaign *campaign, const char *key, json_t *from, json_t *to) {
  if (!(json_object_get(campaign->stored, key) ? json_is_object(from) : json_is_null(from)))
    return false;
  if (json_is_null(from) && json_is_null(to)) return false;
  json_t *record = unshared(campaign, key), *value = NULL;
  const char *field = NULL;
  json_object_foreach(from, field, value) {
    if (!json_equal(value, json_object_get(record, field))) return false;
    json_object_del(record, field);
  }
  if (json_is_null(to)) return json_object_del(campaign->stored, key) == 0;
  if (!json_is_object(to)) return false;
  campaign->failed |= json_object_update(record, to) != 0;
  return true;
}

static bool apply_changes(hd_campaign *campaign, json_t *changes, bool backwards) {
  for (size_t i = 0; i < json_array_size(changes); i++) {
    json_t *change = json_array_get(changes, i);
    if (!apply_change(campaign, hd_get_text(change, "of"),
                      json_object_get(change, backwards ? "to" : "from"),
                      json_object_get(change, backwards ? "from" : "to")))
      return false;
  }
  return json_is_array(changes) && !campaign->failed;
}

bool hd_campaign_replay(hd_campaign *campaign, json_t *changes) {
  assert(!campaign->saved);
  return apply_changes(campaign, changes, false);
}

bool hd_campaign_apply(hd_campaign *campaign, json_t *changes, bool backwards) {
  assert(!campaign->saved); /* so that every record that changes is a new object */
  if (!save_before_changing(campaign) || !apply_changes(campaign, changes, backwards)) return false;
  hd_campaign_read(campaign);
  return !campaign->failed;
}
