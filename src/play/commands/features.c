/* The spells, slots and features that come and go with a level. The ready-made character is read at
 * the old level and at the new, and what differs is changed in the creature's stats. */
#include "play/commands/growth.h"

#include "base/words.h"
#include "document/numbers.h"
#include "play/commands/written.h"
#include "report/output/format.h"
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

static void keep_scores(hd_command *cmd, const json_t *stats, json_t *fields) {
  for (const char *const *score = hd_score_names; *score; score++)
    if (json_object_get(stats, *score))
      hd_put(cmd->campaign, fields, *score, json_incref(json_object_get(stats, *score)));
}

/* With several classes, the usual scores and gear are those of the one with the most levels, and
 * must not change as another overtakes it. */
static void keep_scores_and_gear(hd_command *cmd, const json_t *stats, json_t *fields) {
  keep_scores(cmd, stats, fields);
  if (json_object_get(fields, "weapons") || json_object_get(fields, "attacks")) return;
  json_t *weapon = json_object_get(json_array_get(json_object_get(stats, "attacks"), 0), "name");
  if (weapon) hd_put(cmd->campaign, fields, "weapons", json_incref(weapon));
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
  keep_scores(cmd, stats, fields);
  return fields;
}

/* As it was written, or else the ready-made character that is most like it. */
static json_t *character_of(hd_command *cmd, const hd_creature_record *record, const char *class) {
  const json_t *written = json_object_get(record->written, "character");
  if (json_is_object(written)) return json_deep_copy(written);
  return class ? json_pack("{s:s+}", "character", class, " 1")
               : character_on_sheet(cmd, record->stats);
}

typedef struct {
  hd_command *cmd;
  const hd_creature_record *record;
  json_t *character;
  bool old_school;
  bool whole;   /* its gear counts too */
  hd_error why; /* it could not be read */
} reading;

/* What levels have given it by that level; NULL if it cannot be read. */
static json_t *features_at(reading *r, int32_t level) {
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

static bool is_a_spell(const json_t *action) { return json_object_get(action, "spell_level"); }

/* A ready-made caster drops its lesser spells as it rises, but one at the table forgets none. */
static void keep_spells(json_t *before, const json_t *after) {
  json_t *actions = json_object_get(before, "actions");
  for (size_t i = json_array_size(actions); i--;) {
    const json_t *action = json_array_get(actions, i);
    if (is_a_spell(action) && !hd_namesake_in(json_object_get(after, "actions"), action))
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
  drop_actions(before, is_a_spell);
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
  reading r = {cmd, record, character_of(cmd, record, class), class != NULL};
  if (strchr(hd_get_text(r.character, "character"), '/'))
    keep_scores_and_gear(cmd, record->stats, r.character);
  json_t *before = features_at(&r, from);
  json_t *after = before ? features_at(&r, to) : NULL;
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

static reading whole_reading(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_class *class = cmd->scene.encounter->creatures[entry].origin.class;
  return (reading){cmd, record, character_of(cmd, record, class ? class->name : NULL),
                   class != NULL, true};
}

/* Takes over `stats`, which is NULL if the reading failed, and frees the reading. */
static bool adopt_stats(reading *r, int32_t entry, json_t *stats, hd_place at) {
  hd_command *cmd = r->cmd;
  json_decref(r->character);
  if (!stats && cmd->campaign->failed) return HD_FAIL_MEMORY(cmd->error);
  if (!stats) {
    hd_error_set(cmd->error, r->why.status, at, "%s", hd_error_split(&r->why).cause);
    return false;
  }
  json_t *spent = hd_spent_by_name(cmd, entry);
  HD_SET_DOCUMENT(r->record, stats, stats);
  bool ok = hd_command_update(cmd) && hd_keep_spent(cmd, entry, spent);
  json_decref(spent);
  return ok;
}

/* An armour class that was set by hand moves by as much as the character's own. */
static json_t *remade(reading *r, json_t *before, json_t *after) {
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
  reading r = whole_reading(cmd, entry);
  json_t *before = features_at(&r, level);
  cmd->campaign->failed |= json_object_update(r.character, fields) != 0;
  json_t *after = before ? features_at(&r, level) : NULL,
         *stats = after ? remade(&r, before, after) : NULL;
  json_decref(before);
  json_decref(after);
  return adopt_stats(&r, entry, stats, at);
}

bool hd_learn_spells(hd_command *cmd, int32_t entry, json_t *spells, hd_place at) {
  reading r = whole_reading(cmd, entry);
  hd_put(cmd->campaign, r.character, "spells", json_incref(spells));
  json_t *read = features_at(&r, cmd->scene.encounter->creatures[entry].level);
  json_t *stats = read ? json_deep_copy(r.record->stats) : NULL,
         *offered = json_object_get(read, "actions");
  cmd->campaign->failed |= read && !stats;
  if (stats && !json_object_get(stats, "actions"))
    hd_put(cmd->campaign, stats, "actions", json_array());
  for (size_t i = 0; i < json_array_size(offered); i++) {
    json_t *action = json_array_get(offered, i), *known = json_object_get(stats, "actions");
    if (is_a_spell(action) && !hd_namesake_in(known, action))
      cmd->campaign->failed |= json_array_append(known, action) != 0;
  }
  json_decref(read);
  return adopt_stats(&r, entry, stats, at);
}

static const char *resource_name(const hd_abilities *abilities, int32_t i) {
  return i < abilities->action_count ? abilities->actions[i].attack.name.text
                                     : abilities->pools[i - abilities->action_count].name.text;
}

json_t *hd_spent_by_name(hd_command *cmd, int32_t entry) {
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  json_t *spent = json_pack("[{},{}]");
  for (int32_t i = 0; i < hd_resource_count(abilities); i++)
    hd_put(cmd->campaign, json_array_get(spent, i >= abilities->action_count),
           resource_name(abilities, i), json_integer(hd_scene_spent(&cmd->scene, entry, i)));
  return spent;
}

bool hd_keep_spent(hd_command *cmd, int32_t entry, const json_t *by_name) {
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  int32_t *spent = HD_NEW(cmd->arena, int32_t, hd_resource_count(abilities), cmd->error), count = 0;
  for (int32_t i = 0; spent && i < hd_resource_count(abilities); i++) {
    int32_t size = hd_counter_size(abilities, i);
    spent[i] = hd_get_whole(json_array_get(by_name, i >= abilities->action_count),
                            resource_name(abilities, i), 0, size > 0 ? size : 0);
    if (spent[i]) count = i + 1;
  }
  if (spent) HD_SET(hd_command_record(cmd, entry), spent, {count ? spent : NULL, (size_t)count});
  return spent != NULL;
}
