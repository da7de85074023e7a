/* Reading shards, and making sure that they are the whole of one run. */
#include "shard.h"

#include "document/source.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_FILE_BYTES = 1 << 30, MOST_NAMED = 10 };

/* From 1 to the limit on shards, or else 0. */
static uint64_t small_count(json_t *shard, const char *key) {
  double number = json_number_value(json_object_get(shard, key));
  return number >= 1 && number <= HD_MOST_SHARDS && number == floor(number) ? (uint64_t)number : 0;
}

static bool check_sound(call *c, json_t *json, hd_place at) {
  json_t *shard = json_object_get(json, "shard");
  if (!json_is_object(shard))
    return HD_FAIL(&c->error, at,
                   "this is %s; merge joins what sim or sweep prints with --shard I/N",
                   json_object_get(json, "seed") ? "a whole run, and no shard" : "no shard");
  const char *version =
      json_string_value(json_object_get(json_object_get(shard, "run"), "version"));
  if (version && strcmp(version, hd_version()) != 0)
    return HD_FAIL(&c->error, at,
                   "this shard is from hitdice %.40s; merge it with that version, and not %s",
                   version, hd_version());
  json_t *checksum = json_incref(json_object_get(json, "checksum"));
  json_object_del(json, "checksum");
  bool sound =
      json_is_string(checksum) && !strcmp(json_string_value(checksum), digest_of(json).text);
  json_decref(checksum);
  uint64_t index = small_count(shard, "index");
  if (!sound || !index || index > small_count(shard, "count"))
    return HD_FAIL(&c->error, at,
                   "this shard was damaged or changed after it was written; run it again");
  return json_is_string(json_object_get(shard, "tallies")) ||
         HD_FAIL(&c->error, at, "shard %" PRIu64 " was interrupted; run it again", index);
}

static bool begin_set(call *c, shard_set *set, json_t *shard, hd_place at) {
  set->first = json_incref(shard);
  set->count = small_count(shard, "count");
  set->files = HD_NEW(&c->arena, const char *, set->count, &c->error);
  set->records = HD_NEW(&c->arena, hd_counts, set->count, &c->error);
  if (!set->files || !set->records) return false;
  return read_job(c, shard, &set->job) ||
         (c->error.status != HD_NO_MEMORY &&
          HD_FAIL(&c->error, at, "this shard does not say what run it is of; run it again"));
}

static bool check_kin(call *c, const shard_set *set, json_t *shard, hd_place at) {
  static const char *const parts[][2] = {
      {"command", "command"},    {"text", "encounter file"},
      {"travel", "travel.yaml"}, {"files", "included files or library"},
      {"name", "file's name"},   {"changes", "--set"},
      {"roles", "roles.yaml"},   {"ranges", "fields or values"},
      {"side", "--side"},        {"seed", "--seed"},
      {"trials", "--trials"},    {"studies", "--no-studies"}};
  json_t *own = json_object_get(shard, "run"), *first = json_object_get(set->first, "run");
  const char *differs = small_count(shard, "count") != set->count ? "number of shards" : NULL;
  for (size_t i = 0; !differs && i < sizeof parts / sizeof *parts; i++) {
    json_t *a = json_object_get(own, parts[i][0]), *b = json_object_get(first, parts[i][0]);
    if ((a || b) && !json_equal(a, b)) differs = parts[i][1];
  }
  uint64_t index = small_count(set->first, "index");
  return !differs || HD_FAIL(&c->error, at,
                             "this shard is of another run than shard %" PRIu64 "/%" PRIu64
                             " in %.200s: they differ in the %s",
                             index, set->count, set->files[index - 1], differs);
}

static bool add_shard(call *c, shard_set *set, json_t *json, hd_place at) {
  json_t *shard = json_object_get(json, "shard");
  if (!check_sound(c, json, at) ||
      !(set->first ? check_kin(c, set, shard, at) : begin_set(c, set, shard, at)))
    return false;
  uint64_t index = small_count(shard, "index") - 1, count = 0;
  if (set->files[index])
    return HD_FAIL(&c->error, at,
                   "shard %" PRIu64 "/%" PRIu64 " is repeated: it is already in %.200s", index + 1,
                   set->count, set->files[index]);
  set->files[index] = at.source->name;
  const char *text = json_string_value(json_object_get(shard, "tallies"));
  for (; take_count(&text, &count); text += *text == ' ')
    hd_counts_add(&set->records[index], count);
  if (set->records[index].failed) return HD_FAIL_MEMORY(&c->error);
  return !*text || HD_FAIL(&c->error, at, "this shard's tallies are not numbers; run it again");
}

/* Files that were joined may each have begun with a byte order mark. */
static size_t gap_at(const char *text) {
  size_t size = strspn(text, " \t\r\n");
  while (!strncmp(text + size, "\xef\xbb\xbf", 3)) size += 3 + strspn(text + size + 3, " \t\r\n");
  return size;
}

static bool add_all(call *c, shard_set *set, const char *name, const char *text, size_t size) {
  hd_source source = {name}; /* with no text, since a shard's line is too long to quote */
  hd_place at = {&source, 1, 1};
  size_t used = gap_at(text);
  if (used == size)
    return HD_FAIL(&c->error, ((hd_place){&source}), "this is empty; did its shard fail?");
  while (used < size) {
    at = hd_place_after(at, text, used);
    text += used;
    size -= used;
    json_error_t fault;
    json_t *json = json_loadb(text, size, SHARD_JSON, &fault);
    used = (size_t)fmin(fault.position, (double)size);
    if (!json)
      return HD_FAIL(&c->error, hd_place_after(at, text, used - (used > 0)),
                     "this is not a shard's JSON, or it is damaged: %s", fault.text);
    bool ok = add_shard(c, set, json, at);
    json_decref(json);
    if (!ok) return false;
    used += gap_at(text + used);
  }
  return true;
}

static bool add_file(call *c, shard_set *set, const char *path) {
  const char *name = strcmp(path, "-") ? path : "<stdin>";
  hd_text text = {0};
  hd_arena arena = {0};
  bool ok = read_file(path, MOST_FILE_BYTES, &text, &c->error) &&
            (text.length <= MOST_FILE_BYTES ||
             HD_FAIL_LIMIT(&c->error, HD_NOWHERE, "%.200s is too large: the limit is 1 GiB", name));
  const char *bytes = hd_text_string(&text);
  if (ok && (!strncmp(bytes, "\xff\xfe", 2) || !strncmp(bytes, "\xfe\xff", 2))) {
    /* PowerShell's > writes UTF-16. */
    const hd_source *source = hd_source_decode(&arena, name, bytes, text.length, &c->error);
    ok = source && add_all(c, set, name, source->text, strlen(source->text));
  } else {
    ok = ok && add_all(c, set, name, bytes, text.length);
  }
  hd_arena_free(&arena);
  hd_text_free(&text);
  return ok;
}

static bool check_whole(call *c, const shard_set *set) {
  hd_text text = {0};
  uint64_t missing = 0;
  for (uint64_t i = 0; i < set->count; i++)
    if (!set->files[i] && missing++ < MOST_NAMED)
      hd_text_printf(&text, "%s%" PRIu64, missing > 1 ? ", " : "", i + 1);
  if (missing > MOST_NAMED) hd_text_printf(&text, " and %" PRIu64 " more", missing - MOST_NAMED);
  if (missing)
    hd_error_set(&c->error, HD_BAD_INPUT, HD_NOWHERE, "shard%s %s of %" PRIu64 " %s missing",
                 hd_plural((double)missing), hd_text_string(&text), set->count,
                 missing > 1 ? "are" : "is");
  hd_text_free(&text);
  return !missing;
}

bool read_shards(call *c, shard_set *set) {
  for (int i = 0; i < c->operand_count; i++)
    if (!add_file(c, set, c->operands[i])) return false;
  return check_whole(c, set);
}

void free_shards(shard_set *set) {
  for (uint64_t i = 0; set->records && i < set->count; i++) hd_counts_free(&set->records[i]);
  json_decref(set->first);
}
