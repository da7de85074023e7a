#include "play/commands/character_reading.h"

#include "play/commands/written.h"
#include "write/stat_block.h"

#include <string.h>

enum { HIGHEST_OLD_LEVEL = 14 };

static bool is_among(const char *key, const char *const *keys) {
  for (; *keys; keys++)
    if (!strcmp(key, *keys)) return true;
  return false;
}

/* A level buys no gear, and its hit points are rolled. */
static bool comes_with_levels(const char *key, const json_t *stats, bool old_school) {
  if (old_school) return is_among(key, (const char *[]){"slots", "actions", "rules", "tags", NULL});
  if (!strcmp(key, "ac"))
    return !strcmp(hd_get_text(stats, "armour"), "none") &&
           !strchr(hd_get_text(stats, "sheet"), '/');
  return !is_among(
      key, (const char *[]){"hp", "kind", "hidden", "level", "armour", "shield", "gear", NULL});
}

void hd_keep_scores(hd_command *cmd, const json_t *stats, json_t *fields) {
  for (const char *const *score = hd_score_names; *score; score++)
    if (json_object_get(stats, *score))
      hd_put(cmd->campaign, fields, *score, json_incref(json_object_get(stats, *score)));
}

/* "2014 paladin 5 (devotion) / sorcerer 2; feats: ..." gives its classes and subclasses. */
static json_t *character_on_sheet(hd_command *cmd, const json_t *stats) {
  json_t *fields = json_object(), *subclasses = json_array();
  hd_text title = {0};
  for (const char *at = hd_get_text(stats, "sheet"); *at && !strchr(",;", *at);) {
    bool bracket = *at == '(';
    size_t length = strcspn(at += bracket, bracket ? ")" : "(,;");
    if (bracket)
      cmd->campaign->failed |= json_array_append_new(subclasses, json_stringn(at, length)) != 0;
    else
      hd_text_add_bytes(&title, at, length);
    at += length + (bracket && at[length]);
  }
  hd_put(cmd->campaign, fields, "character",
         title.failed ? NULL : json_string(hd_text_string(&title)));
  hd_text_free(&title);
  if (json_array_size(subclasses))
    hd_put(cmd->campaign, fields, "subclass", json_incref(subclasses));
  json_decref(subclasses);
  hd_keep_scores(cmd, stats, fields);
  return fields;
}

json_t *hd_character_of(hd_command *cmd, const hd_creature_record *record, const char *class) {
  const json_t *written = json_object_get(record->written, "character");
  if (json_is_object(written)) return json_deep_copy(written);
  return class ? json_pack("{s:s+}", "character", class, " 1")
               : character_on_sheet(cmd, record->stats);
}

json_t *hd_features_at(hd_character_reading *r, int32_t level) {
  hd_campaign *campaign = r->cmd->campaign;
  json_t *features = json_object(), *value = NULL;
  campaign->failed |= !features;
  if (!level) return features;
  if (r->old_school && level > HIGHEST_OLD_LEVEL) level = HIGHEST_OLD_LEVEL;
  hd_put(campaign, r->character, "level", json_integer(level));
  bool revised = !strncmp(hd_get_text(r->record->stats, "sheet"), "2024", 4);
  json_t *rules = json_pack("{s:s}", "preset",
                            hd_preset_name(r->old_school ? HD_CLASSIC
                                           : revised     ? HD_REVISED
                                                         : HD_FIFTH));
  hd_encounter *read =
      hd_command_read_fields(r->cmd, rules, NULL, json_incref(r->character), &r->why);
  json_t *stats = read ? hd_stats_of(read, read->creatures) : NULL;
  campaign->failed |= read ? !stats : r->why.status == HD_NO_MEMORY;
  const char *key = NULL;
  json_object_foreach(stats, key, value) {
    if (r->whole ? strcmp(key, "hidden") != 0
                 : comes_with_levels(key, r->record->stats, r->old_school))
      hd_put(campaign, features, key, json_incref(value));
  }
  bool ok = stats && !campaign->failed;
  if (!ok) json_decref(features);
  json_decref(stats);
  json_decref(rules);
  hd_encounter_free(read);
  return ok ? features : NULL;
}
