/* Writing a shard. */
#include "shard.h"

#include "base/random.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool take_count(const char **text, uint64_t *count) {
  bool ok = hd_is_digit(**text);
  for (*count = 0; ok && hd_is_digit(**text); ++*text)
    ok = !__builtin_mul_overflow(*count, 10, count) &&
         !__builtin_add_overflow(*count, **text - '0', count);
  return ok;
}

bool option_shard(call *c, hd_shard *shard) {
  static const struct {
    option which;
    const char *why;
  } barred[] = {{OPTION_PRECISION, "the shards must agree on the fights beforehand; give --trials"},
                {OPTION_REPLAY, "that is a single fight"},
                {OPTION_CSV},
                {OPTION_CHART},
                {OPTION_SVG},
                {OPTION_HTML}};
  const char *text = c->options[OPTION_SHARD], *rest = text;
  uint64_t number = 0;
  if (!text) return true;
  if (!take_count(&rest, &number) || *rest++ != '/' || !take_count(&rest, &shard->count) || *rest ||
      !number || number > shard->count)
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "--shard takes I/N with I from 1 to N, such as 3/8, not '%.60s'", text);
  if (shard->count > HD_MOST_SHARDS)
    return HD_FAIL_LIMIT(&c->error, HD_NOWHERE, "too many shards: the limit is %s",
                         hd_grouped(HD_MOST_SHARDS).text);
  shard->index = number - 1;
  for (size_t i = 0; i < sizeof barred / sizeof *barred; i++)
    if (c->options[barred[i].which])
      return HD_FAIL(&c->error, HD_NOWHERE, "--shard cannot go with --%s: %s",
                     option_name(barred[i].which),
                     barred[i].why ? barred[i].why : "a shard is JSON; give that option to merge");
  if (!c->options[OPTION_SEED])
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "--shard needs --seed, the same for every shard, as in: --seed 1");
  return record_files(c);
}

uint64_t hash_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = hd_mix(hash + (unsigned char)*text);
  return hash;
}

static uint64_t hash_of(json_t *json) {
  uint64_t hash = hd_mix(json ? (uint64_t)json_typeof(json) + 1 : 0), bits = 0;
  double number = json_number_value(json) + 0.0;
  memcpy(&bits, &number, sizeof bits);
  if (json_is_string(json)) hash = hash_text(hash, json_string_value(json));
  for (size_t i = 0; i < json_array_size(json); i++)
    hash = hd_mix(hash + hash_of(json_array_get(json, i)));
  for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
    hash += hash_text(hash_of(json_object_iter_value(at)), json_object_iter_key(at));
  return hd_mix(hash + bits);
}

hd_short digest_of(json_t *json) {
  hd_short digest;
  snprintf(digest.text, sizeof digest.text, "%016" PRIx64, hash_of(json));
  return digest;
}

/* Takes the closing brace off an object, for more keys to follow. */
static hd_json reopen(hd_text *text) {
  if (!text->failed) text->length--;
  return (hd_json){text, true};
}

static void add_tallies(hd_json *json, const hd_counts *record) {
  hd_text text = {0};
  for (size_t i = 0; record && i < record->count; i++)
    hd_text_printf(&text, "%s%" PRIu64, i ? " " : "", record->items[i]);
  hd_json_string(json, "tallies", record ? hd_text_string(&text) : NULL);
  json->text->failed |= text.failed;
  hd_text_free(&text);
}

/* The digests are of the text as merge will read it. */
static bool seal(call *c, hd_text *own) {
  json_t *read = own->failed ? NULL : json_loadb(own->data, own->length, SHARD_JSON, NULL);
  hd_short fingerprint = digest_of(json_object_get(json_object_get(read, "shard"), "run"));
  bool ok = read && json_object_set_new(read, "fingerprint", json_string(fingerprint.text)) == 0;
  hd_json json = reopen(own);
  hd_json_string(&json, "fingerprint", fingerprint.text);
  hd_json_string(&json, "checksum", digest_of(read).text);
  hd_json_close(&json, "}\n");
  json_decref(read);
  return (ok && !own->failed) || HD_FAIL_MEMORY(&c->error);
}

bool print_shard(call *c, hd_text *own, const shard_job *job, hd_shard shard,
                 const hd_counts *record) {
  hd_json json = reopen(own);
  hd_json_open(&json, "shard", "{");
  hd_json_unsigned(&json, "index", shard.index + 1);
  hd_json_unsigned(&json, "count", shard.count);
  add_tallies(&json, record);
  if (!write_job(c, &json, job)) return false;
  hd_json_close(&json, "}}");
  if (!seal(c, own)) return false;
  hd_text_add_bytes(&c->out, own->data, own->length);
  if (!record)
    hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE,
                 "stopped early, so merge will not take this shard");
  return record != NULL;
}
