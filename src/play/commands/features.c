/* The spells, slots and features that come and go with a level. The ready-made character is read at
 * the old level and at the new, and what differs is changed in the creature's stats. */
#include "play/commands/growth.h"

#include "base/words.h"
#include "play/commands/character_reading.h"
#include "play/commands/written.h"
#include "report/output/format.h"

#include <string.h>

/* With several classes, the usual scores and gear are those of the one with the most levels, and
 * must not change as another overtakes it. */
static void keep_scores_and_gear(hd_command *cmd, const json_t *stats, json_t *fields) {
  hd_keep_scores(cmd, stats, fields);
  if (json_object_get(fields, "weapons") || json_object_get(fields, "attacks")) return;
  json_t *weapon = json_object_get(json_array_get(json_object_get(stats, "attacks"), 0), "name");
  if (weapon) hd_put(cmd->campaign, fields, "weapons", json_incref(weapon));
}

void hd_say_actions(hd_command *cmd, const char *verb, const json_t *in, const json_t *not_in) {
  const json_t *actions = json_object_get(in, "actions");
  size_t said = 0;
  for (size_t i = 0; i < json_array_size(actions); i++) {
    json_t *action = json_array_get(actions, i);
    if (hd_namesake_in(json_object_get(not_in, "actions"), action)) continue;
    if (said++)
      HD_SAY_MORE(cmd, ", ");
    else
      HD_SAY(cmd, "%s: ", verb);
    hd_say_visible(cmd, hd_get_text(action, "name"));
  }
}

static void say_changes(hd_command *cmd, const json_t *was, const json_t *is) {
  const json_t *slots = json_object_get(is, "slots");
  const json_t *attacks[] = {json_array_get(json_object_get(was, "attacks"), 0),
                             json_array_get(json_object_get(is, "attacks"), 0)};
  int32_t bonus[2], count[2];
  for (int i = 0; i < 2; i++) {
    bonus[i] = hd_get_whole(attacks[i], "bonus", INT32_MIN, INT32_MAX);
    count[i] = hd_get_whole(attacks[i], "count", 0, INT32_MAX);
  }
  if (bonus[0] != bonus[1]) HD_SAY_MORE(cmd, ", attack %+d (was %+d)", bonus[1], bonus[0]);
  if (count[0] != count[1]) HD_SAY_MORE(cmd, ", %d attack%s", count[1], hd_plural(count[1]));
  if (slots && !json_equal(slots, json_object_get(was, "slots"))) {
    HD_SAY(cmd, "Spell slots by level:");
    for (size_t i = 0; i < json_array_size(slots); i++)
      HD_SAY_MORE(cmd, "%s %d", i ? "," : "", (int)json_integer_value(json_array_get(slots, i)));
  }
  hd_say_actions(cmd, "Gains", is, was);
  hd_say_actions(cmd, "Loses", was, is);
}

/* A ready-made caster drops its lesser spells as it rises, but one at the table forgets none. */
static void keep_spells(json_t *before, const json_t *after) {
  json_t *actions = json_object_get(before, "actions");
  for (size_t i = json_array_size(actions); i--;) {
    const json_t *action = json_array_get(actions, i);
    if (hd_is_a_stored_spell(action) && !hd_namesake_in(json_object_get(after, "actions"), action))
      json_array_remove(actions, i);
  }
}

static bool drop_actions(json_t *stats, bool (*goes)(const json_t *action)) {
  json_t *actions = json_object_get(stats, "actions");
  size_t count = json_array_size(actions);
  for (size_t i = count; i--;)
    if (goes(json_array_get(actions, i))) json_array_remove(actions, i);
  return json_array_size(actions) < count;
}

static bool turns_by_the_table(const json_t *action) { return json_object_get(action, "turns"); }

/* It has no level to raise, so the class's own turning must take its place. */
static bool turns_by_fixed_dice(const json_t *action) {
  const char *name = hd_get_text(action, "name");
  return !turns_by_the_table(action) && json_object_get(action, "hd_pool") &&
         hd_take_word(&name, "turn ") && strstr(name, "undead");
}

/* One that was written with only a class gets the spells or the turning that it lacks. */
static void fill_gaps(const json_t *now, json_t *before) {
  if (!json_object_get(now, "actions")) json_object_del(before, "actions");
  if (json_object_get(now, "slots")) return;
  json_object_del(before, "slots");
  drop_actions(before, hd_is_a_stored_spell);
}

static int64_t slots_at(const json_t *stats, size_t index) {
  return json_integer_value(json_array_get(json_object_get(stats, "slots"), index));
}

/* Its own slots move by as much as its class's. A spell that it keeps needs its level of slot to be
 * listed, even as 0. */
static void change_slots(hd_command *cmd, json_t *stats, const json_t *now, const json_t *before,
                         const json_t *after) {
  const json_t *actions = json_object_get(stats, "actions");
  size_t count = 0;
  int64_t slots[HD_HIGHEST_SLOT];
  if (!json_is_array(json_object_get(now, "slots"))) return;
  for (size_t i = 0; i < HD_HIGHEST_SLOT; i++) {
    slots[i] = slots_at(now, i) + slots_at(after, i) - slots_at(before, i);
    if (slots[i] > 0) count = i + 1;
  }
  for (size_t i = 0; i < json_array_size(actions); i++) {
    const json_t *action = json_array_get(actions, i);
    size_t level = (size_t)hd_get_whole(action, "spell_level", 0, HD_HIGHEST_SLOT);
    if (level > count && json_object_get(action, "pool")) count = level;
  }
  json_t *list = json_array();
  for (size_t i = 0; i < count; i++)
    cmd->campaign->failed |=
        json_array_append_new(list, json_integer(hd_within(slots[i], 0, HD_MOST_USES))) != 0;
  if (count) hd_put(cmd->campaign, stats, "slots", json_incref(list));
  json_decref(list);
}

void hd_change_features(hd_command *cmd, int32_t entry, const char *class, int32_t from,
                        int32_t to) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  hd_character_reading r = {cmd, record, hd_character_of(cmd, record, class), class != NULL};
  if (strchr(hd_get_text(r.character, "character"), '/'))
    keep_scores_and_gear(cmd, record->stats, r.character);
  json_t *before = hd_features_at(&r, from);
  json_t *after = before ? hd_features_at(&r, to) : NULL;
  if (after) {
    if (to > from) keep_spells(before, after);
    if (to > from && class && !json_object_get(record->written, "character"))
      fill_gaps(record->stats, before);
    json_t *now = json_deep_copy(record->stats);
    cmd->campaign->failed |= !now;
    if (class && !strcmp(class, "cleric") && drop_actions(now, turns_by_fixed_dice))
      drop_actions(before, turns_by_the_table);
    json_t *stats = hd_merge_readings(now, before, after, &cmd->campaign->failed);
    change_slots(cmd, stats, record->stats, before, after);
    json_decref(now);
    say_changes(cmd, record->stats, stats);
    HD_SET_DOCUMENT(record, stats, stats);
  } else if (!class && !cmd->campaign->failed) {
    HD_SAY(cmd, "Warning: its spells and features stay as they are: %s", r.why.message);
  }
  json_decref(before);
  json_decref(after);
  json_decref(r.character);
}
