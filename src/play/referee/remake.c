/* Makes a ready-made character again with other weapons, scores or spells. */
#include "play/commands/growth.h"

#include "document/numbers.h"
#include "play/commands/character_reading.h"
#include "play/commands/written.h"

/* Hit dice that have been rolled stay. Fixed hit points, as from Constitution, move its own. */
static int32_t take_out_points(json_t *before, json_t *after) {
  int64_t points[2] = {0};
  bool fixed = true;
  for (int i = 0; i < 2; i++) {
    json_t *stats = i ? after : before;
    const char *text = hd_get_text(stats, "hp");
    fixed &= hd_take_whole(&text, &points[i]) && !*text;
    json_object_del(stats, "hp");
    json_object_del(stats, "kind");
  }
  return fixed ? hd_saturated(points[1] - points[0]) : 0;
}

static hd_character_reading whole_reading(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_class *class = cmd->scene.encounter->creatures[entry].origin.class;
  return (hd_character_reading){
      cmd, record, hd_character_of(cmd, record, class ? class->name : NULL), class != NULL, true};
}

/* Takes over `stats`, which is NULL if the reading failed, and frees the reading. */
static bool adopt_stats(hd_character_reading *r, int32_t entry, json_t *stats, hd_place at) {
  hd_command *cmd = r->cmd;
  json_decref(r->character);
  if (!stats && cmd->campaign->failed) return HD_FAIL_MEMORY(cmd->error);
  if (!stats) {
    hd_error_set(cmd->error, r->why.status, at, "%s", hd_error_split(&r->why).cause);
    return false;
  }
  hd_spent_list spent = hd_spent_by_name(cmd, entry);
  HD_SET_DOCUMENT(r->record, stats, stats);
  return hd_command_update(cmd) && hd_keep_spent(cmd, entry, spent);
}

/* An armour class that was set by hand moves by as much as the character's own. */
static json_t *remade(hd_character_reading *r, json_t *before, json_t *after) {
  const hd_creature_record *record = r->record;
  hd_campaign *campaign = r->cmd->campaign;
  json_t *written = record->written ? json_deep_copy(record->written) : json_object();
  int32_t gain = take_out_points(before, after);
  hd_put(campaign, written, "character", json_incref(r->character));
  HD_SET_DOCUMENT(record, written, written);
  if (gain && record->max_hp)
    HD_SET(record, max_hp, hd_within((int64_t)record->max_hp + gain, 1, HD_MAX_POINTS));
  int32_t ac = hd_get_whole(record->stats, "ac", -9999, 9999) +
               hd_get_whole(after, "ac", -9999, 9999) - hd_get_whole(before, "ac", -9999, 9999);
  json_t *merged = hd_merge_readings(record->stats, before, after, &campaign->failed),
         *stats = json_deep_copy(merged);
  hd_put(campaign, stats, "ac", json_integer(ac));
  json_decref(merged);
  return stats;
}

bool hd_remake_character(hd_command *cmd, int32_t entry, json_t *fields, hd_place at) {
  int32_t level = cmd->scene.encounter->creatures[entry].level;
  hd_character_reading r = whole_reading(cmd, entry);
  json_t *before = hd_features_at(&r, level);
  cmd->campaign->failed |= json_object_update(r.character, fields) != 0;
  json_t *after = before ? hd_features_at(&r, level) : NULL,
         *stats = after ? remade(&r, before, after) : NULL;
  json_decref(before);
  json_decref(after);
  return adopt_stats(&r, entry, stats, at);
}

bool hd_learn_spells(hd_command *cmd, int32_t entry, json_t *spells, hd_place at) {
  hd_character_reading r = whole_reading(cmd, entry);
  hd_put(cmd->campaign, r.character, "spells", json_incref(spells));
  json_t *read = hd_features_at(&r, cmd->scene.encounter->creatures[entry].level);
  json_t *stats = read ? json_deep_copy(r.record->stats) : NULL,
         *offered = json_object_get(read, "actions");
  cmd->campaign->failed |= read && !stats;
  if (stats && !json_object_get(stats, "actions"))
    hd_put(cmd->campaign, stats, "actions", json_array());
  for (size_t i = 0; i < json_array_size(offered); i++) {
    json_t *action = json_array_get(offered, i), *known = json_object_get(stats, "actions");
    if (hd_is_a_stored_spell(action) && !hd_namesake_in(known, action))
      cmd->campaign->failed |= json_array_append(known, action) != 0;
  }
  json_decref(read);
  return adopt_stats(&r, entry, stats, at);
}
