/* Keeps each creature as it was written, and reads it again when the rules change. */
#include "play/commands/written.h"

#include "base/words.h"
#include "read/catalogue/template.h"
#include "report/fight/rules.h"
#include "write/stat_block.h"

#include <string.h>

void hd_command_mark_guess(hd_command *cmd, bool guessed) {
  if (guessed != cmd->campaign->table->preset_guessed)
    HD_SET(cmd->campaign->table, preset_guessed, guessed);
}

static bool has_preset(const json_t *rules, hd_preset preset) {
  return !strcmp(hd_get_text(rules, "preset"), hd_preset_name(preset));
}

static bool is_fifth(const json_t *rules) {
  return has_preset(rules, HD_FIFTH) || has_preset(rules, HD_REVISED);
}

static bool is_old_school(const json_t *rules) {
  return json_object_get(rules, "preset") && !has_preset(rules, HD_NAIVE) && !is_fifth(rules);
}

/* These affect no figure, or could not be read without the rest of their file. */
static bool is_left_out(int field) {
  return field == HD_CREATURE_NAME || field == HD_CREATURE_COUNT || field == HD_CREATURE_HIDDEN ||
         field == HD_CREATURE_HP_NOW || field == HD_CREATURE_HARM || field == HD_CREATURE_CELL ||
         field == HD_CREATURE_TARGET || field == HD_CREATURE_SELECT || field == HD_CREATURE_RULES;
}

static json_t *character_as_written(const hd_node *node, bool *failed) {
  json_t *fields = json_object();
  for (size_t i = 0; i < node->count; i += 2) {
    const char *key = node->items[i]->text;
    int field = hd_field_find(&hd_creature_fields, key);
    if (field >= 0) key = hd_creature_fields.fields[field].name;
    if (!is_left_out(field) && field != HD_CREATURE_SPENT && field != HD_CREATURE_AFFECTED &&
        !json_object_get(fields, key))
      *failed |= json_object_set_new(fields, key, hd_json_of_node(node->items[i + 1])) != 0;
  }
  return fields;
}

static json_t *fields_as_written(const hd_draft_creature *draft, bool *failed) {
  const hd_value *ac = hd_record_get(&draft->own, HD_CREATURE_AC),
                 *edition = hd_edition_of(draft, &(hd_value){0});
  /* An edition decides the scale only of an armour class from the same source, and in a journal
   * all fields have one source. */
  bool overruled = ac && edition && ac->at.source != edition->at.source;
  /* Only a 5e character has a plain number for its armour class from the catalogue. */
  bool fifth_character =
      ac && !ac->ascending && hd_gives(draft->node, "character") && !hd_gives(draft->node, "ac");
  if (fifth_character || (edition && edition->number == HD_OF_5E && !overruled)) return json_null();
  json_t *fields = json_object();
  for (size_t i = 0; i < draft->plain->count; i += 2) {
    const char *key = draft->plain->items[i]->text;
    int field = hd_field_find(&hd_creature_fields, key);
    if (field >= 0) key = hd_creature_fields.fields[field].name;
    if (is_left_out(field) ||
        (overruled && (field == HD_CREATURE_EDITION || field == HD_CREATURE_CHALLENGE)) ||
        json_object_get(fields, key))
      continue;
    *failed |= json_object_set_new(fields, key, hd_json_of_node(draft->plain->items[i + 1])) != 0;
  }
  return json_pack("{s:o}", "fields", fields);
}

typedef struct {
  json_t *written;
  bool old_school, failed;
} newcomers;

static void note_entry(void *context, const hd_draft_creature *draft, bool old_school) {
  newcomers *all = context;
  all->old_school |= old_school;
  json_t *written = fields_as_written(draft, &all->failed);
  if (hd_gives(draft->node, "character")) {
    if (json_is_null(written)) written = json_object();
    all->failed |= json_object_set_new(written, "character",
                                       character_as_written(draft->node, &all->failed)) != 0;
  }
  all->failed |= json_array_append_new(all->written, written) != 0;
}

json_t *hd_rule_as_json(const hd_rules *rules, hd_rule rule) {
  if (rule == HD_RULE_HOUSE && rules->house)
    return json_loadb(rules->house, strlen(rules->house), 0, NULL);
  hd_text text = {0};
  hd_add_rule_value(&text, rules, rule);
  json_t *value = text.failed ? NULL : json_string(hd_text_string(&text));
  hd_text_free(&text);
  return value;
}

/* A file's figures are always read by the rules that it gives. */
static void add_own_rules(newcomers *all, const hd_rules *rules) {
  json_t *own = json_object();
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (!rules->given[rule] || rule == HD_RULE_FRONTAGE || rule == HD_RULE_HOUSE) continue;
    all->failed |= json_object_set_new(own, hd_rule_fields.fields[rule].name,
                                       hd_rule_as_json(rules, rule)) != 0;
  }
  for (size_t i = 0; json_object_size(own) && i < json_array_size(all->written); i++) {
    json_t *entry = json_array_get(all->written, i);
    if (json_object_get(entry, "fields")) all->failed |= json_object_set(entry, "rules", own) != 0;
  }
  json_decref(own);
}

/* Had the old-school creature come first, the guess would have been classic. Its figures must mean
 * the same, so the switches that read them are turned on. True if they were not. */
static bool allow_old_school_figures(hd_command *cmd) {
  static const char *const switches[][2] = {{"armor", "auto"}, {"hd_bonus", "yes"}};
  if (!cmd->campaign->table->preset_guessed || !is_fifth(cmd->campaign->rules->stored))
    return false;
  json_t *rules = hd_stored_edit(cmd->campaign->rules);
  bool changed = false;
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
    if (json_object_get(rules, switches[i][0])) continue;
    hd_put(cmd->campaign, rules, switches[i][0], json_string(switches[i][1]));
    HD_SAY(cmd, "Rules: %s=%s, for old-school figures", switches[i][0], switches[i][1]);
    changed = !cmd->campaign->failed;
  }
  return changed;
}

hd_encounter *hd_command_read_arrivals(hd_command *cmd, hd_reading reading, const hd_node *root,
                                       json_t **written) {
  newcomers all = { *written = json_array()};
  reading.note_entry = note_entry;
  reading.context = &all;
  reading.preset_was_guessed = cmd->campaign->table->preset_guessed;
  hd_encounter *read =
      root && reading.rules ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
  if (read && all.old_school && !read->rules.given[HD_RULE_PRESET] &&
      allow_old_school_figures(cmd)) {
    hd_encounter_free(read);
    reading.note_entry = NULL;
    reading.rules = hd_json_node(cmd->arena, cmd->campaign->rules->stored, cmd->error);
    read = reading.rules ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
  }
  if (read) add_own_rules(&all, &read->rules);
  cmd->campaign->failed |= all.failed;
  return read;
}

void hd_command_rewrite_armor(hd_command *cmd, int32_t entry, const char *ac) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  json_t *before = json_object_get(record->written, "fields");
  json_t *fields = before ? json_deep_copy(before) : json_pack("{s:s}", "hp", "1");
  json_object_del(fields, "dac");
  json_object_del(fields, "edition");
  json_object_del(fields, "challenge");
  hd_put(cmd->campaign, fields, "ac", json_string(ac));
  HD_SET_DOCUMENT(record, written,
                  json_pack("{s:o,s:O*}", "fields", fields, "character",
                            json_object_get(record->written, "character")));
}

hd_encounter *hd_command_read_fields(hd_command *cmd, json_t *rules, json_t *own_rules,
                                     json_t *fields, hd_error *error) {
  json_t *file = json_pack("{s:O?,s:{s:[o]}}", "rules", own_rules, "sides", HD_NO_SIDE, fields);
  const hd_node *root = file && rules ? hd_json_node(cmd->arena, file, error) : NULL;
  if (!file || !rules) hd_error_memory(error);
  json_decref(file);
  hd_reading reading = {"", .at_the_table = true, .tables = cmd->host->tables,
                        .file_system = cmd->host->file_system,
                        .rules = root ? hd_json_node(cmd->arena, rules, error) : NULL};
  return reading.rules ? hd_encounter_of_tree(&reading, root, error) : NULL;
}

static hd_encounter *read_by(hd_command *cmd, json_t *rules, const hd_creature_record *record,
                             const char *name, hd_error *error) {
  json_t *fields = json_deep_copy(json_object_get(record->written, "fields"));
  hd_put(cmd->campaign, fields, "name", json_string(name));
  hd_put(cmd->campaign, fields, "hidden", json_string(hd_get_text(record->stats, "hidden")));
  return hd_command_read_fields(cmd, rules, json_object_get(record->written, "rules"), fields,
                                error);
}

static const char *name_of(const json_t *item) {
  return json_string_value(json_is_object(item) ? json_object_get(item, "name") : item);
}

json_t *hd_namesake_in(const json_t *list, const json_t *item) {
  for (size_t i = 0; name_of(item) && i < json_array_size(list); i++) {
    const char *name = name_of(json_array_get(list, i));
    if (name && !strcmp(name, name_of(item))) return json_array_get(list, i);
  }
  return NULL;
}

/* Whether each item has a name of its own. */
static bool goes_by_names(const json_t *list) {
  for (size_t i = 0; i < json_array_size(list); i++)
    if (hd_namesake_in(list, json_array_get(list, i)) != json_array_get(list, i)) return false;
  return !list || json_is_array(list);
}

/* What only `now` has comes first. */
static json_t *merged_by_name(json_t *now, json_t *before, json_t *after, bool *failed) {
  json_t *list = json_array();
  for (size_t i = 0; i < json_array_size(now); i++) {
    json_t *item = json_array_get(now, i);
    if (!hd_namesake_in(before, item) && !hd_namesake_in(after, item))
      *failed |= json_array_append(list, item) != 0;
  }
  for (size_t i = 0; i < json_array_size(after); i++) {
    json_t *is = json_array_get(after, i), *was = hd_namesake_in(before, is),
           *item = hd_namesake_in(now, is);
    if (item || !was)
      *failed |=
          json_array_append_new(list, item && !was ? json_incref(item)
                                                   : hd_merge_readings(item, was, is, failed)) != 0;
  }
  return list;
}

json_t *hd_merge_readings(json_t *now, json_t *before, json_t *after, bool *failed) {
  if (!now) return json_incref(after);
  if (json_equal(before, after)) return json_incref(now);
  if (json_equal(now, before)) return json_incref(after);
  if (goes_by_names(now) && goes_by_names(before) && goes_by_names(after))
    return merged_by_name(now, before, after, failed);
  if (json_is_array(now) && json_array_size(now) == json_array_size(before) &&
      json_array_size(now) == json_array_size(after)) {
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(now); i++)
      *failed |= json_array_append_new(
                     list, hd_merge_readings(json_array_get(now, i), json_array_get(before, i),
                                             json_array_get(after, i), failed)) != 0;
    return list;
  }
  if (!json_is_object(now) || !json_is_object(after)) return json_incref(now);
  json_t *fields = json_object(), *value = NULL;
  const char *key = NULL;
  json_object_foreach(now, key, value) {
    json_t *was = json_object_get(before, key), *is = json_object_get(after, key);
    if (is || !json_equal(value, was))
      *failed |= json_object_set_new(fields, key, hd_merge_readings(value, was, is, failed)) != 0;
  }
  json_object_foreach(after, key, value) {
    if (!json_object_get(now, key) && !json_object_get(before, key))
      *failed |= json_object_set(fields, key, value) != 0;
  }
  return fields;
}

static bool dice_are_unused(const hd_creature_record *record) {
  return !record->max_hp && !record->taken && !record->hp_over && !record->hp_at_most &&
         !record->hp_chances;
}

/* Takes over `after`. Hit dice cannot change once they have been rolled or narrowed. */
static json_t *new_stats(hd_command *cmd, const hd_creature_record *record, const char *name,
                         json_t *before, json_t *after) {
  if (!dice_are_unused(record) && before && after &&
      strcmp(hd_get_text(before, "hp"), hd_get_text(after, "hp")) != 0) {
    HD_SAY(cmd,
           "Warning: %s keeps the hit points that it has; to roll them by these rules, remove "
           "it and add it again",
           name);
    static const char *const of_the_dice[] = {"hp", "kind", "hd_count"};
    for (size_t i = 0; i < sizeof of_the_dice / sizeof *of_the_dice; i++) {
      json_object_del(before, of_the_dice[i]);
      json_object_del(after, of_the_dice[i]);
    }
  }
  cmd->campaign->failed |= !before || !after;
  json_t *stats = hd_merge_readings(record->stats, before, after, &cmd->campaign->failed);
  json_decref(before);
  json_decref(after);
  return stats;
}

static void say_figures(hd_command *cmd, const char *name, const json_t *was, const json_t *is) {
  hd_text *text = cmd->story.out.text;
  const json_t *attacks[] = {json_object_get(was, "attacks"), json_object_get(is, "attacks")};
  int32_t ac[2], bonus[2];
  for (int i = 0; i < 2; i++) {
    ac[i] = hd_get_whole(i ? is : was, "ac", INT32_MIN, INT32_MAX);
    bonus[i] = hd_get_whole(json_array_get(attacks[i], 0), "bonus", INT32_MIN, INT32_MAX);
  }
  HD_SAY(cmd, "Read again by these rules, %s: AC %s", name,
         cmd->campaign->table->hides_ac ? "?" : hd_whole_number(ac[1]).text);
  if (ac[0] != ac[1] && !cmd->campaign->table->hides_ac) hd_text_printf(text, " (was %d)", ac[0]);
  if (bonus[0] != bonus[1]) hd_text_printf(text, ", attack %+d (was %+d)", bonus[1], bonus[0]);
  const char *dice = hd_get_text(is, "hp");
  if (!strcmp(dice, hd_get_text(was, "hp"))) return;
  hd_text_add(text, ", hp ");
  hd_text_add_visible(text, dice, strlen(dice));
}

void hd_say_new_notes(hd_command *cmd, const hd_encounter *before, const hd_encounter *after) {
  for (const hd_note *note = after->notes; note; note = note->next) {
    const hd_note *old = before ? before->notes : NULL;
    while (old && strcmp(old->text, note->text) != 0) old = old->next;
    /* A note lists its figures after a colon. */
    bool tells_ac = cmd->campaign->table->hides_ac && strstr(note->text, "rmour class");
    if (!old && (note->warning || !tells_ac))
      HD_SAY(cmd, "%s%.*s", note->warning ? "Warning: " : "",
             (int)strcspn(note->text, tells_ac ? ":" : ""), note->text);
  }
}

/* The entries from `first` to before `end` are alike. */
static bool read_group_again(hd_command *cmd, int32_t first, int32_t end) {
  const hd_creature_record *record = cmd->scene.creatures[first].record;
  const char *name = end - first == 1 ? hd_command_label(cmd, first)
                                      : hd_arena_printf(cmd->arena, cmd->error, "%s to %s",
                                                        hd_command_label(cmd, first),
                                                        hd_command_label(cmd, end - 1));
  if (!name) return false;
  hd_error why;
  hd_encounter *before = read_by(cmd, hd_stored_saved(cmd->campaign->rules), record, name, &why);
  hd_encounter *after =
      before ? read_by(cmd, cmd->campaign->rules->stored, record, name, &why) : NULL;
  bool ok = after || why.status != HD_NO_MEMORY || HD_FAIL_MEMORY(cmd->error);
  if (ok && !after)
    HD_SAY(cmd, "Warning: %s keeps its figures, which these rules cannot read: %s", name,
           why.message);
  if (after) {
    json_t *stats = new_stats(cmd, record, name, hd_stats_of(before, before->creatures),
                              hd_stats_of(after, after->creatures));
    if (!json_equal(stats, record->stats)) say_figures(cmd, name, record->stats, stats);
    hd_say_new_notes(cmd, before, after);
    for (int32_t i = first; i < end; i++)
      HD_SET_DOCUMENT(hd_command_record(cmd, i), stats, json_incref(stats));
    json_decref(stats);
  }
  hd_encounter_free(before);
  hd_encounter_free(after);
  return ok;
}

static bool was_here(const hd_command *cmd, int32_t entry) {
  return hd_stored_saved(&hd_command_record(cmd, entry)->head) != NULL;
}

static bool are_alike(const hd_creature_record *a, const hd_creature_record *b) {
  return json_equal(a->written, b->written) && json_equal(a->stats, b->stats) &&
         dice_are_unused(a) == dice_are_unused(b);
}

/* Nobody who wrote ac=2 under rules that they had named as old-school meant an ascending 2. */
static bool keep_old_school_figures(hd_command *cmd) {
  if (!is_old_school(hd_stored_saved(cmd->campaign->rules)) || cmd->preset_was_guessed ||
      is_old_school(cmd->campaign->rules->stored))
    return false;
  bool any = false;
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    json_t *character = json_object_get(record->written, "character");
    if (!was_here(cmd, i) || !json_object_get(record->written, "fields")) continue;
    HD_SET_DOCUMENT(record, written,
                    character ? json_pack("{s:O}", "character", character) : json_null());
    any = true;
  }
  if (any) HD_SAY(cmd, "Those who were here keep their figures as the old-school rules read them");
  return true;
}

bool hd_command_read_again(hd_command *cmd) {
  if (cmd->kind != HD_DOES || cmd->campaign->failed) return true;
  const json_t *before = hd_stored_saved(cmd->campaign->rules),
               *after = cmd->campaign->rules->stored;
  if (hd_same_json(before, after) || (!json_object_size(before) && !json_object_size(after)))
    return true;
  if (!hd_command_update(cmd)) return false;
  if (keep_old_school_figures(cmd)) return true;
  if (is_fifth(before) && is_old_school(after) && cmd->scene.encounter->size)
    HD_SAY(cmd, "Any 5e characters and monsters that were here stay 5e ones");
  const hd_scene_creature *pieces = cmd->scene.creatures;
  for (int32_t first = 0, end = 1; first < cmd->scene.encounter->creature_count; first = end++) {
    if (!was_here(cmd, first) || !json_object_get(pieces[first].record->written, "fields"))
      continue;
    while (end < cmd->scene.encounter->creature_count && was_here(cmd, end) &&
           are_alike(pieces[first].record, pieces[end].record))
      end++;
    if (!read_group_again(cmd, first, end)) return false;
  }
  return true;
}
