/* A muster as entries for a side of an encounter. */
#include "report/study/muster.h"

#include "base/words.h"
#include "report/fight/encounter.h"

#include <inttypes.h>
#include <string.h>

/* Hit points are listed where they would take more than a few entries, unless the list is long. */
enum { FEW_ENTRIES = 3, LONGEST_LIST = 1000 };

typedef struct {
  const hd_muster *muster;
  const char *const *fields;
  bool has_bu; /* among the fields, so that all have the same */
} writer;

static writer writer_of(const hd_muster *muster, const char *const *fields) {
  writer w = {muster, fields};
  for (const char *const *field = fields; *field; field += 2) w.has_bu |= hd_is_key(*field, "bu");
  return w;
}

/* Bare if that is safe, and otherwise quoted as in JSON, which YAML reads too. */
static void add_scalar(hd_text *text, const char *value) {
  bool bare = (hd_is_letter(*value) || hd_is_digit(*value)) && !hd_is_key(value, "null");
  for (const char *at = value; *at; at++)
    bare &= hd_is_letter(*at) || hd_is_digit(*at) || strchr(" +-/_.", *at);
  if (bare)
    hd_text_add(text, value);
  else
    hd_json_string(&(hd_json){text}, NULL, value);
}

static void add_field(hd_text *text, const char *name, const char *value) {
  hd_text_add(text, ", ");
  add_scalar(text, name);
  hd_text_add(text, ": ");
  if (*value == '[' || *value == '{')
    hd_text_add_label(text, value);
  else
    add_scalar(text, value);
}

static int32_t hurt_to(const hd_individual *one) { return one->hp_now < one->hp ? one->hp_now : 0; }

/* `points` lists the hit points of each, or is NULL if all have those of `one`. */
static void add_entry(hd_text *text, const writer *w, const hd_individual *one, int32_t count,
                      const char *points) {
  hd_text name = {0};
  hd_text_add(&name, w->muster->encounter->creatures->name.text);
  if (one->role != HD_NO_ROLE) hd_text_printf(&name, " %s", w->muster->roles[one->role].role);
  hd_text_add(text, "{name: ");
  add_scalar(text, hd_text_string(&name));
  hd_text_free_for(&name, text);
  hd_text_printf(text, ", count: %d, hp: ", count);
  if (points)
    hd_text_printf(text, "[%s]", points);
  else
    hd_text_printf(text, "%d", one->hp);
  if (hurt_to(one)) hd_text_printf(text, ", hp_now: %d", one->hp_now);
  if (one->bu && !w->has_bu) hd_text_printf(text, ", bu: %d", one->bu);
  for (const char *const *field = w->fields; *field; field += 2)
    add_field(text, field[0], field[1]);
  hd_text_add(text, "}");
}

void hd_yaml_muster(hd_text *text, const hd_muster *muster, const char *const *fields) {
  writer w = writer_of(muster, fields);
  hd_text_add(text, "# ");
  hd_add_hit_points(text, muster->encounter->creatures);
  hd_text_printf(text, "; seed %" PRIu64 "\n", muster->seed);
  for (int32_t i = 0, alike = 0; i < muster->count; i += alike) {
    alike = hd_count_alike(muster, i, !w.has_bu);
    hd_text_add(text, "- ");
    add_entry(text, &w, &muster->individuals[i], alike, NULL);
    hd_text_add(text, "\n");
  }
}

static bool share_an_entry(const writer *w, const hd_individual *a, const hd_individual *b) {
  return a->role == b->role && hurt_to(a) == hurt_to(b) && (w->has_bu || a->bu == b->bu);
}

/* Adds nothing if an earlier one's entry has listed it. */
static void add_listed_entry(hd_text *text, const writer *w, const hd_individual *one) {
  hd_text points = {0};
  int32_t count = 0;
  bool differ = false;
  HD_FOR_EACH (other, w->muster->individuals, w->muster->count) {
    if (!share_an_entry(w, one, other)) continue;
    if (other < one) return;
    hd_text_printf(&points, "%s%d", count++ ? ", " : "", other->hp);
    differ |= other->hp != one->hp;
  }
  add_entry(text, w, one, count, differ ? hd_text_string(&points) : NULL);
  hd_text_free_for(&points, text);
}

void hd_json_muster_entries(hd_json *json, const hd_muster *muster, const char *const *fields) {
  writer w = writer_of(muster, fields);
  int32_t entries = 0;
  for (int32_t i = 0; i < muster->count; entries++) i += hd_count_alike(muster, i, !w.has_bu);
  bool listed = entries > FEW_ENTRIES && muster->count <= LONGEST_LIST;
  hd_text entry = {0};
  hd_json_open(json, "entries", "[");
  for (int32_t i = 0, alike = 0; i < muster->count; i += alike) {
    alike = hd_count_alike(muster, i, !w.has_bu);
    hd_text_clear(&entry);
    if (listed)
      add_listed_entry(&entry, &w, &muster->individuals[i]);
    else
      add_entry(&entry, &w, &muster->individuals[i], alike, NULL);
    if (entry.length) hd_json_string(json, NULL, hd_text_string(&entry));
  }
  hd_json_close(json, "]");
  hd_text_free_for(&entry, json->text);
}
