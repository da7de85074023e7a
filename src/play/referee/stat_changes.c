/* The stat block is read with and without the changes, and what differs is stored. */
#include "play/referee/stat_changes.h"

#include "base/words.h"
#include "play/commands/arrivals.h"
#include "play/commands/experience.h"
#include "play/commands/growth.h"
#include "play/commands/written.h"
#include "write/stat_block.h"

#include <string.h>

typedef struct {
  hd_command *cmd;
  int32_t entry;
  const hd_creature_record *record;
  hd_stat_changes changes;
  const char *name; /* as a change's path has it */
} editor;

const hd_stat_change *hd_change_of(hd_stat_changes changes, int field) {
  for (size_t i = 0; i < changes.count; i++)
    if (changes.items[i].field == field) return &changes.items[i];
  return NULL;
}

static bool changes(const editor *e, int field) { return hd_change_of(e->changes, field) != NULL; }

static bool changes_its_dice(const editor *e) {
  return changes(e, HD_CREATURE_HP) || changes(e, HD_CREATURE_HD);
}

static bool hides_printed_points(const editor *e) {
  const hd_stat_change *hidden = hd_change_of(e->changes, HD_CREATURE_HIDDEN);
  return hidden && !hd_is_key(hidden->value->text, hd_hiding_names[HD_IN_THE_OPEN]) &&
         !hd_is_key(hidden->value->text, hd_hiding_names[HD_EXTRA]) &&
         !strpbrk(hd_get_text(e->record->stats, "hp"), "dD");
}

/* Its stats as a file would have them, so that no rule reads them another way. */
static const hd_node *file_for(const editor *e, bool changed) {
  hd_command *cmd = e->cmd;
  const hd_stat_change *hp = hd_change_of(e->changes, HD_CREATURE_HP),
                       *hd = hd_change_of(e->changes, HD_CREATURE_HD);
  json_t *stats = json_deep_copy(e->record->stats);
  hd_put(cmd->campaign, stats, "name", json_string(e->name));
  int32_t ac = hd_get_whole(stats, "ac", -9999, 9999);
  if (hd_is_read_as_descending(&cmd->scene.encounter->rules, ac)) {
    json_object_del(stats, "ac");
    hd_put(cmd->campaign, stats, "dac",
           json_integer(hd_command_rule(cmd, HD_RULE_ARMOR_BASE) - ac));
  }
  if (e->record->max_hp && (hp ? hp->sign : changes(e, HD_CREATURE_HP_NOW)))
    hd_put(cmd->campaign, stats, "hp", json_integer(e->record->max_hp));
  /* A monster's printed hit points cannot be hidden, but the dice behind them can. */
  if (changed && hides_printed_points(e) && json_object_get(stats, "kind"))
    hd_put(cmd->campaign, stats, "hp", json_incref(json_object_get(stats, "kind")));
  if (changed && hd && !hd->sign) {
    json_object_del(stats, "hp");
    json_object_del(stats, "hd_count");
  }
  if (changed && changes_its_dice(e) && !changes(e, HD_CREATURE_KIND)) {
    json_object_del(stats, "kind");
    json_object_del(stats, "select");
  }
  if (!json_array_size(json_object_get(stats, "attacks"))) json_object_del(stats, "attacks");
  const hd_node *creature = stats ? hd_json_node(cmd->arena, stats, cmd->error) : NULL;
  if (!stats) hd_error_memory(cmd->error);
  json_decref(stats);
  return hd_collection(cmd->arena, HD_LIST, &creature, 1, cmd->error);
}

/* `none` takes a field away, unless it is one of the field's own words. */
static const char *text_of(const editor *e, const hd_stat_change *change) {
  hd_type type = change->field < 0 ? HD_TEXT : hd_creature_fields.fields[change->field].type;
  bool clears = hd_is_key(change->value->text, "none") && type != HD_TEXT && type != HD_CHOICE;
  return hd_arena_printf(e->cmd->arena, e->cmd->error, "%s.%s=%s", e->name, change->key->text,
                         clears ? "" : change->value->text);
}

/* An error is to point into the command, and not into the change that was made of it. */
static void place_error(const editor *e, const char *const *texts) {
  hd_error *error = e->cmd->error;
  const hd_stat_change *fault = e->changes.items;
  for (size_t i = 0; i < e->changes.count; i++)
    if (strstr(error->message, texts[i])) fault = &e->changes.items[i];
  hd_error_parts parts = hd_error_split(error);
  if (!strncmp(parts.cause, "nobody here", strlen("nobody here")))
    hd_error_set(error, HD_BAD_INPUT, fault->key->at,
                 "%.60s has no such attack or action; show lists them", e->record->name);
  else if (error->status != HD_NO_MEMORY)
    hd_error_set(error, error->status, fault->key->at, "%s", parts.cause);
}

static hd_encounter *read_stats(const editor *e, bool changed) {
  hd_command *cmd = e->cmd;
  const char **texts = HD_NEW(cmd->arena, const char *, e->changes.count + 1, cmd->error);
  if (!texts) return NULL;
  for (size_t i = 0; changed && i < e->changes.count; i++) {
    texts[i] = text_of(e, &e->changes.items[i]);
    if (!texts[i]) return NULL;
  }
  hd_reading reading = hd_command_reading(cmd, "");
  const hd_node *root =
      hd_command_file(cmd, "sides", HD_PAIRS(cmd, HD_WORD(cmd, HD_NO_SIDE), file_for(e, changed)));
  if (!root || !reading.rules) return NULL;
  reading.studied = texts;
  hd_encounter *read = hd_encounter_of_tree(&reading, root, cmd->error);
  if (!read && changed) place_error(e, texts);
  return read;
}

static bool ends_with_a_type(const char *dice) { return *dice && dice[strlen(dice) - 1] == ']'; }

/* A monster's type of damage stands in its dice, as in 2d8+4[bludgeoning]. New dice keep that type,
 * and a new type replaces it. */
static void keep_damage_type(hd_command *cmd, const json_t *was, json_t *is) {
  const char *dice = hd_get_text(was, "damage"), *open = strchr(dice, '['),
             *close = open ? strchr(open, ']') : NULL;
  if (!close || !json_object_get(is, "damage")) return;
  if (!strcmp(dice, hd_get_text(is, "damage"))) {
    if (strcmp(hd_get_text(was, "type"), hd_get_text(is, "type")) != 0)
      hd_put(cmd->campaign, is, "damage", json_pack("s%+", dice, (size_t)(open - dice), close + 1));
  } else if (!json_object_get(is, "type") && !ends_with_a_type(hd_get_text(is, "damage"))) {
    hd_put(cmd->campaign, is, "type", json_stringn(open + 1, (size_t)(close - open - 1)));
  }
}

static void keep_damage_types(const editor *e, const json_t *was, json_t *is) {
  static const char *const lists[] = {"attacks", "actions"};
  for (size_t i = 0; i < sizeof lists / sizeof *lists; i++) {
    json_t *list = json_object_get(is, lists[i]);
    for (size_t j = 0; j < json_array_size(list); j++)
      keep_damage_type(e->cmd,
                       hd_namesake_in(json_object_get(was, lists[i]), json_array_get(list, j)),
                       json_array_get(list, j));
  }
}

static void store_differences(const editor *e, const hd_encounter *before,
                              const hd_encounter *after) {
  hd_campaign *campaign = e->cmd->campaign;
  json_t *was = hd_stats_of(before, before->creatures), *is = hd_stats_of(after, after->creatures);
  json_t *stats = json_deep_copy(e->record->stats), *value = NULL;
  const char *key = NULL;
  campaign->failed |= !was || !is;
  keep_damage_types(e, was, is);
  json_object_foreach(was, key, value) {
    if (!json_object_get(is, key)) json_object_del(stats, key);
  }
  json_object_foreach(is, key, value) {
    if (!json_equal(value, json_object_get(was, key)))
      hd_put(campaign, stats, key, json_incref(value));
  }
  HD_SET_DOCUMENT(e->record, stats, stats);
  json_decref(was);
  json_decref(is);
}

/* What it has taken stays, so far as that leaves it standing or fallen as it was. */
static void give_full_points(const editor *e, int32_t full) {
  const hd_creature_record *record = e->record;
  hd_combatant_status status = hd_scene_status(&e->cmd->scene, e->entry);
  bool fallen = status == HD_DOWN || status == HD_DEAD;
  if (fallen && record->max_hp)
    HD_SET(record, taken, hd_within((int64_t)record->taken + full - record->max_hp, 0, INT32_MAX));
  if (fallen && record->taken < full) HD_SET(record, taken, full);
  if (!fallen && record->taken >= full) {
    HD_SAY(e->cmd, "%s has taken %d, which would fell it; it is left with 1 hit point",
           hd_command_label(e->cmd, e->entry), record->taken);
    HD_SET(record, taken, full - 1);
  }
  HD_SET(record, max_hp, full);
}

/* What was believed of its old hit points says nothing of the new. */
static bool renew_points(const editor *e, const hd_creature *is) {
  const hd_creature_record *record = e->record;
  HD_CLEAR(record, hp_over);
  HD_CLEAR(record, hp_at_most);
  HD_CLEAR(record, hp_chances);
  if (changes(e, HD_CREATURE_HD))
    HD_SET(record, hit_dice, is->origin.is_fighter && is->hd.dice ? is->hd.dice->text : "");
  if (!is->hiding) {
    int32_t mass = 0;
    give_full_points(e, hd_command_roll_hit_points(e->cmd, is, &mass));
    if (mass && !is->body.bu) HD_SET(record, bu, mass);
    return !e->cmd->dice_source.failed;
  }
  bool stands = hd_scene_status(&e->cmd->scene, e->entry) == HD_STANDING;
  if (record->harm || (stands && record->taken >= is->prior->max))
    return HD_REFUSE(e->cmd, e->changes.items->key, "%.60s has %s, so these cannot be hidden",
                     is->name.label, record->harm ? "lasting harm" : "taken more than that");
  HD_CLEAR(record, max_hp);
  if (stands && !hd_is_paper(is->hiding)) HD_SET(record, hp_over, record->taken);
  return true;
}

static bool change_points(const editor *e, const hd_creature *is) {
  const hd_stat_change *now = hd_change_of(e->changes, HD_CREATURE_HP_NOW);
  bool was_hidden = e->cmd->scene.encounter->creatures[e->entry].hiding != HD_IN_THE_OPEN;
  if ((changes_its_dice(e) || was_hidden != (is->hiding != HD_IN_THE_OPEN)) && !renew_points(e, is))
    return false;
  if (!now) return true;
  if (is->hiding || hd_scene_status(&e->cmd->scene, e->entry) != HD_STANDING)
    return HD_REFUSE(
        e->cmd, now->key,
        "%.60s %s" HD_WORDING("; use damage or heal", ", so damage or heal it instead"),
        is->name.label, is->hiding ? "has hidden hit points" : "is not standing");
  HD_SET(e->record, taken, e->record->max_hp - hd_starting_points(is, e->record->max_hp));
  return true;
}

static void change_state(const editor *e, const hd_creature *is) {
  const hd_creature_record *record = e->record;
  const hd_stat_change *ac = hd_change_of(e->changes, HD_CREATURE_AC);
  if (changes(e, HD_CREATURE_TEMP_HP)) HD_SET(record, abilities.temp_hp, is->abilities.temp_hp);
  if (changes(e, HD_CREATURE_EXPERIENCE)) {
    HD_CLEAR(record, xp);
    HD_SET(record, xp_in_levels, hd_scene_earned(&e->cmd->scene, e->entry));
  }
  if (ac && !ac->sign && json_object_get(record->written, "fields"))
    hd_command_rewrite_armor(e->cmd, e->entry, ac->value->text);
}

bool hd_change_stats(hd_command *cmd, int32_t entry, hd_stat_changes list) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  bool misread = strchr(record->name, '=') || hd_is_key(record->name, "rules") ||
                 hd_is_key(record->name, "legend");
  editor e = {cmd, entry, record, list, misread ? "it" : record->name};
  hd_encounter *before = read_stats(&e, false), *after = before ? read_stats(&e, true) : NULL;
  hd_spent_list spent = {0};
  bool ok = after && change_points(&e, after->creatures);
  if (ok) {
    spent = changes(&e, HD_CREATURE_SPENT) ? hd_spent_as_written(cmd, &after->creatures->abilities)
                                           : hd_spent_by_name(cmd, entry);
    store_differences(&e, before, after);
    change_state(&e, after->creatures);
    hd_say_new_notes(cmd, before, after);
  }
  hd_encounter_free(before);
  hd_encounter_free(after);
  return ok && hd_command_update(cmd) && hd_keep_spent(cmd, entry, spent);
}
