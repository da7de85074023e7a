#include "play/campaign/campaign.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

hd_campaign hd_campaign_new(void) {
  json_t *records = json_object();
  return (hd_campaign){records, !records};
}

hd_campaign hd_campaign_copy(const hd_campaign *campaign) {
  hd_campaign copy = hd_campaign_new();
  const char *key = NULL;
  json_t *record = NULL;
  json_object_foreach(campaign->records, key, record) {
    json_t *fields = json_copy(record);
    copy.failed |= json_object_size(fields) != json_object_size(record);
    copy.failed |= json_object_set_new(copy.records, key, fields) != 0;
  }
  return copy;
}

void hd_campaign_free(hd_campaign *campaign) {
  json_decref(campaign->records);
  campaign->records = NULL;
}

hd_short hd_record_key(const char *kind, int64_t id) {
  hd_short key;
  snprintf(key.text, sizeof key.text, "%.20s %" PRId64, kind, id);
  return key;
}

int64_t hd_record_id(const char *key, const char *kind) {
  size_t length = strlen(kind);
  int64_t id =
      strncmp(key, kind, length) || key[length] != ' ' ? 0 : strtoll(key + length, NULL, 10);
  return id > 0 && id < INT32_MAX ? id : 0;
}

json_t *hd_record_of(hd_campaign *campaign, const char *key) {
  if (!json_object_get(campaign->records, key))
    campaign->failed |= json_object_set_new(campaign->records, key, json_object()) != 0;
  return json_object_get(campaign->records, key);
}

static bool is_nothing(const json_t *value) {
  if (json_is_number(value)) return json_number_value(value) == 0;
  return json_is_null(value) || json_is_false(value) ||
         (json_is_array(value) && !json_array_size(value));
}

void hd_put(hd_campaign *campaign, json_t *record, const char *field, json_t *value) {
  if (value && is_nothing(value)) {
    json_object_del(record, field);
    json_decref(value);
  } else {
    campaign->failed |= json_object_set_new(record, field, value) != 0;
  }
}

void hd_put_whole(hd_campaign *campaign, json_t *record, const char *field, int64_t number) {
  hd_put(campaign, record, field, json_integer(number));
}

int32_t hd_get_whole(const json_t *record, const char *field, int32_t least, int32_t most) {
  json_int_t number = json_integer_value(json_object_get(record, field));
  if (number < least) return least;
  return number > most ? most : (int32_t)number;
}

const char *hd_get_text(const json_t *record, const char *field) {
  const char *text = json_string_value(json_object_get(record, field));
  return text ? text : "";
}

/* The fields of `record` that `other` does not share; null for no record. */
static json_t *differing(json_t *record, const json_t *other, bool *failed) {
  json_t *fields = record ? json_object() : json_null(), *value = NULL;
  const char *key = NULL;
  json_object_foreach(record, key, value) {
    if (!json_equal(value, json_object_get(other, key)))
      *failed |= json_object_set(fields, key, value) != 0;
  }
  return fields;
}

static void add_change(json_t *changes, const char *key, json_t *before, json_t *after,
                       bool *failed) {
  if (json_equal(before, after)) return;
  json_t *change = json_pack("{s:s,s:o,s:o}", "of", key, "from", differing(before, after, failed),
                             "to", differing(after, before, failed));
  *failed |= json_array_append_new(changes, change) != 0;
}

json_t *hd_campaign_changes(const hd_campaign *before, const hd_campaign *after) {
  json_t *changes = json_array(), *record = NULL;
  const char *key = NULL;
  bool failed = after->failed;
  json_object_foreach(before->records, key, record) {
    add_change(changes, key, record, json_object_get(after->records, key), &failed);
  }
  json_object_foreach(after->records, key, record) {
    if (!json_object_get(before->records, key)) add_change(changes, key, NULL, record, &failed);
  }
  if (failed) json_decref(changes);
  return failed ? NULL : changes;
}

static bool apply_change(hd_campaign *campaign, const char *key, json_t *from, json_t *to) {
  json_t *record = json_object_get(campaign->records, key), *value = NULL;
  const char *field = NULL;
  if (!(record ? json_is_object(from) : json_is_null(from))) return false;
  json_object_foreach(from, field, value) {
    if (!json_equal(value, json_object_get(record, field))) return false;
    json_object_del(record, field);
  }
  if (json_is_null(to)) return json_object_del(campaign->records, key) == 0;
  if (!json_is_object(to)) return false;
  campaign->failed |= json_object_update(hd_record_of(campaign, key), to) != 0;
  return true;
}

bool hd_campaign_apply(hd_campaign *campaign, json_t *changes, bool backwards) {
  for (size_t i = 0; i < json_array_size(changes); i++) {
    json_t *change = json_array_get(changes, i);
    if (!apply_change(campaign, hd_get_text(change, "of"),
                      json_object_get(change, backwards ? "to" : "from"),
                      json_object_get(change, backwards ? "from" : "to")))
      return false;
  }
  return json_is_array(changes);
}
