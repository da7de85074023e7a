/* Writing a shard. */
#include "api/studies/shard.h"

#include "base/random.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool hd_take_digits(const char **text, uint64_t *count) {
  bool ok = hd_is_digit(**text);
  for (*count = 0; ok && hd_is_digit(**text); ++*text)
    ok = !__builtin_mul_overflow(*count, 10, count) &&
         !__builtin_add_overflow(*count, **text - '0', count);
  return ok;
}

bool hd_option_shard(hd_job *job, hd_shard *shard) {
  static const char to_merge[] = "a shard is JSON; give that option to merge";
  const char *const *given = job->options;
  const hd_conflict conflicts[] = {
      {given[OPTION_PRECISION], "precision",
       "the shards must agree on the fights beforehand; give ⟦trials⟧"},
      {given[OPTION_REPLAY], "replay", "that is a single fight"},
      {EXPECTS(job, CSV), "csv", to_merge},
      {given[OPTION_CHART], "chart", to_merge},
      {EXPECTS(job, SVG), "svg", to_merge},
      {EXPECTS(job, HTML), "html", to_merge},
      {0}};
  const char *text = job->options[OPTION_SHARD], *rest = text;
  uint64_t number = 0;
  if (!text) return true;
  if (!hd_take_digits(&rest, &number) || *rest++ != '/' || !hd_take_digits(&rest, &shard->count) ||
      *rest || !number || number > shard->count)
    return FAIL(job, "⟦shard⟧ takes I/N with I from 1 to N, such as 3/8, not '%.60s'", text);
  if (shard->count > HD_MOST_SHARDS)
    return FAIL_LIMIT(job, "too many shards: the limit is %s", hd_grouped(HD_MOST_SHARDS).text);
  shard->index = number - 1;
  if (!hd_check_conflicts(job, OPTION_SHARD, conflicts)) return false;
  if (!job->options[OPTION_SEED])
    return FAIL(
        job, "⟦shard⟧ needs ⟦seed⟧, the same for every shard" HD_WORDING(", as in: --seed 1", ""));
  return hd_record_files(job);
}

uint64_t hd_hash_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = hd_mix(hash + (unsigned char)*text);
  return hash;
}

static uint64_t hash_of(json_t *json) {
  uint64_t hash = hd_mix(json ? (uint64_t)json_typeof(json) + 1 : 0), bits = 0;
  double number = json_number_value(json) + 0.0;
  memcpy(&bits, &number, sizeof bits);
  if (json_is_string(json)) hash = hd_hash_text(hash, json_string_value(json));
  for (size_t i = 0; i < json_array_size(json); i++)
    hash = hd_mix(hash + hash_of(json_array_get(json, i)));
  for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at))
    hash += hd_hash_text(hash_of(json_object_iter_value(at)), json_object_iter_key(at));
  return hd_mix(hash + bits);
}

hd_short_text hd_digest_of(json_t *json) {
  hd_short_text digest;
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
static bool seal(hd_job *job, hd_text *own) {
  json_t *read = own->failed ? NULL : json_loadb(own->data, own->length, SHARD_JSON, NULL);
  hd_short_text fingerprint = hd_digest_of(json_object_get(json_object_get(read, "shard"), "run"));
  bool ok = read && json_object_set_new(read, "fingerprint", json_string(fingerprint.text)) == 0;
  hd_json json = reopen(own);
  hd_json_string(&json, "fingerprint", fingerprint.text);
  hd_json_string(&json, "checksum", hd_digest_of(read).text);
  hd_json_close(&json, "}\n");
  json_decref(read);
  return (ok && !own->failed) || HD_FAIL_MEMORY(&job->error);
}

static bool render_shard(hd_job *job, void *json, hd_output *out) {
  (void)job;
  hd_text_add(out->text, json);
  return true;
}

bool hd_give_shard(hd_job *job, hd_text *own, const hd_sharded_run *sharded, hd_shard shard,
                   const hd_counts *record) {
  hd_json json = reopen(own);
  hd_json_open(&json, "shard", "{");
  hd_json_unsigned(&json, "index", shard.index + 1);
  hd_json_unsigned(&json, "count", shard.count);
  add_tallies(&json, record);
  if (!hd_write_sharded_run(job, &json, sharded)) return false;
  hd_json_close(&json, "}}");
  char *sealed = seal(job, own) ? hd_text_keep(own, &job->arena, &job->error) : NULL;
  job->report.formats = AS(TEXT) | AS(JSON);
  return sealed && hd_give_report(job, render_shard, sealed) &&
         (record || FAIL_STOPPED(job, "stopped early, so merge will not take this shard"));
}
