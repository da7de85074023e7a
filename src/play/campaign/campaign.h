/* A campaign in the game's terms: a JSON object of records, each a flat set of fields. Being plain
 * data, any two states can be compared field by field, and that difference is all that the journal
 * and undo need. docs/reference/journal.md lists the records and their fields.
 *
 * A field's value is replaced and never changed in place, so states share their values. */
#ifndef HD_PLAY_CAMPAIGN_CAMPAIGN_H
#define HD_PLAY_CAMPAIGN_CAMPAIGN_H

#include "base/text.h"

#include <jansson.h>

/* Running out of memory sets `failed`, after which the state must be dropped. */
typedef struct {
  json_t *records;
  bool failed;
} hd_campaign;

hd_campaign hd_campaign_new(void);
hd_campaign hd_campaign_copy(const hd_campaign *campaign);
void hd_campaign_free(hd_campaign *campaign);

/* "creature 3" */
hd_short hd_record_key(const char *kind, int64_t id);

/* The id in a key of that kind, or 0. */
int64_t hd_record_id(const char *key, const char *kind);

/* Made if it is not there. */
json_t *hd_record_of(hd_campaign *campaign, const char *key);

/* Takes over `value`. A field that is 0, false or empty is left out, and reads as such. */
void hd_put(hd_campaign *campaign, json_t *record, const char *field, json_t *value);
void hd_put_whole(hd_campaign *campaign, json_t *record, const char *field, int64_t number);

/* Kept between the bounds, whatever a journal held. */
int32_t hd_get_whole(const json_t *record, const char *field, int32_t least, int32_t most);
const char *hd_get_text(const json_t *record, const char *field);

/* A list of {of, from, to}; NULL when out of memory. */
json_t *hd_campaign_changes(const hd_campaign *before, const hd_campaign *after);

/* False if the campaign is not as the changes found it. */
bool hd_campaign_apply(hd_campaign *campaign, json_t *changes, bool backwards);

#endif
