#include "write/parts.h"

#include <string.h>

#include "report/output/format.h"

static void fail(json_t **into) {
  json_decref(*into);
  *into = NULL;
}

void hd_stat(json_t **into, const char *key, json_t *value) {
  if (key ? json_object_set_new(*into, key, value) : json_array_append_new(*into, value))
    fail(into);
}

void hd_stat_any(json_t **into, const char *key, json_t *collection) {
  if (collection && !json_array_size(collection) && !json_object_size(collection))
    json_decref(collection);
  else
    hd_stat(into, key, collection);
}

void hd_stat_list(json_t **into, const char *key, json_t *list) {
  if (json_array_size(list) != 1) {
    hd_stat_any(into, key, list);
    return;
  }
  hd_stat(into, key, json_incref(json_array_get(list, 0)));
  json_decref(list);
}

void hd_stat_whole(json_t **into, const char *key, int64_t number) {
  if (number) hd_stat(into, key, json_integer(number));
}

void hd_stat_flag(json_t **into, const char *key, bool flag) {
  if (flag) hd_stat(into, key, json_true());
}

void hd_stat_dice(json_t **into, const char *key, const hd_amount *amount) {
  if (amount) hd_stat(into, key, json_string(amount->dice->text));
}

void hd_stat_rules(json_t **into, const char *key, const char *written) {
  if (written) hd_stat(into, key, json_loadb(written, strlen(written), 0, NULL));
}

void hd_stat_join(json_t **into, json_t *more) {
  if (json_object_update(*into, more)) fail(into);
  json_decref(more);
}

/* The short form would take a dc below 0 for a modifier. */
void hd_stat_save(json_t **into, const char *key, const hd_save *save) {
  if (!save->allowed) return;
  const char *kind = hd_save_names[save->kind];
  if (save->dc < 0) {
    hd_stat(into, key,
            json_pack("{s:s,s:i,s:i,s:b}", "ability", kind, "dc", save->dc, "modifier",
                      save->modifier, "half", save->half));
    return;
  }
  hd_text text = {0};
  hd_text_add(&text, kind);
  if (save->has_dc) hd_text_printf(&text, " %d", save->dc);
  if (save->modifier) hd_text_printf(&text, " %+d", save->modifier);
  if (save->half) hd_text_add(&text, " half");
  hd_stat(into, key, text.failed ? NULL : json_string(hd_text_string(&text)));
  hd_text_free(&text);
}

json_t *hd_share_stat(double share) {
  return json_sprintf("%s%%", hd_decimal(100 * share, 10).text);
}

static void add_once(json_t **list, const char *text) {
  json_t *item = json_string(text);
  for (size_t i = 0; i < json_array_size(*list); i++)
    if (json_equal(json_array_get(*list, i), item)) {
      json_decref(item);
      return;
    }
  hd_stat(list, NULL, item);
}

json_t *hd_words_stat(const hd_encounter *encounter, hd_word_list words) {
  json_t *list = json_array();
  for (int32_t i = 0; i < words.count; i++) add_once(&list, encounter->words[words.words[i]].text);
  return list;
}

json_t *hd_types_stat(const hd_encounter *encounter, hd_types types) {
  uint32_t mundane = (uint32_t)types, magical = (uint32_t)(types >> HD_MOST_TYPES);
  if (magical == UINT32_MAX) return json_pack("[s]", "all");
  json_t *list = json_array();
  if (mundane & 1) {
    add_once(&list, mundane == UINT32_MAX ? "nonmagical all" : "nonmagical");
    mundane = mundane == UINT32_MAX ? 0 : mundane & ~(uint32_t)HD_WEAPON_TYPES;
  }
  for (int32_t type = 1; type < HD_MOST_TYPES; type++)
    if ((mundane | magical) >> type & 1)
      hd_stat(&list, NULL,
              json_sprintf("%s%s", magical >> type & 1 ? "" : "nonmagical ",
                           encounter->types[type]->text));
  return list;
}

void hd_stat_immune(json_t **into, const hd_encounter *encounter, hd_types types,
                    hd_word_list immune_to) {
  json_t *immune = hd_types_stat(encounter, types);
  for (int32_t i = 0; i < immune_to.count; i++)
    add_once(&immune, encounter->words[immune_to.words[i]].text);
  hd_stat_any(into, "immune", immune);
}
