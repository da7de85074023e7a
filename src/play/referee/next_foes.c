#include "play/referee/next_foes.h"

#include "base/words.h"
#include "play/commands/written.h"
#include "write/stat_block.h"

#include <string.h>

/* A lone side is the foes, unless it is called Party. */
static int32_t party_in(hd_encounter *file) {
  if (file->side_count == 1 && !hd_is_key(file->sides->name.text, "party")) return HD_NOBODY;
  return hd_scene_party(&(hd_scene){.encounter = file});
}

/* Where no side is called so, `party` is the file's party and `foes` are all the others. */
static bool mark_named(hd_command *cmd, hd_encounter *file, const char *name, bool *wanted) {
  int32_t party = party_in(file);
  bool any = false;
  for (int32_t i = 0; i < file->side_count; i++)
    if (hd_names_match(cmd, name, file->sides[i].name.text)) return wanted[i] = true;
  for (int32_t i = 0; i < file->side_count; i++)
    if (hd_is_key(name, i == party ? "party" : "foes")) any = wanted[i] = true;
  return any;
}

static bool mark_wanted(hd_command *cmd, hd_encounter *file, bool *wanted) {
  const hd_node *only = hd_option(cmd, "only");
  if (mark_named(cmd, file, only->text, wanted)) return true;
  for (const char *at = only->text; *at; at += *at == ',') {
    const char *name = hd_trimmed(cmd->arena, at, strcspn(at, ","), cmd->error);
    if (!name) return false;
    at += strcspn(at, ",");
    if (mark_named(cmd, file, name, wanted)) continue;
    hd_text known = {0};
    for (int32_t i = 0; i < file->side_count; i++)
      hd_text_printf(&known, "%s%s", i ? ", " : "", file->sides[i].name.label);
    hd_error_set(cmd->error, HD_BAD_INPUT, only->at,
                 "this file has no side called '%.60s'; it has %.120s", name,
                 file->side_count ? hd_text_string(&known) : "none");
    hd_text_free(&known);
    return false;
  }
  return true;
}

static const hd_node *with_only(hd_command *cmd, const hd_node *file, const bool *wanted) {
  const hd_node **pairs = HD_NEW(cmd->arena, const hd_node *, file->count, cmd->error);
  hd_node *copy = HD_NEW(cmd->arena, hd_node, 1, cmd->error);
  bool found = false;
  if (!pairs || !copy) return NULL;
  for (size_t i = 0; i < file->count; i++) {
    const hd_node *sides = pairs[i] = file->items[i];
    if (i % 2 == 0 || found || hd_field_find(&hd_top_fields, pairs[i - 1]->text) != HD_TOP_SIDES)
      continue;
    const hd_node **kept = HD_NEW(cmd->arena, const hd_node *, sides->count, cmd->error);
    size_t count = 0;
    for (size_t j = 0; kept && j < sides->count; j++)
      if (wanted[sides->kind == HD_MAPPING ? j / 2 : j]) kept[count++] = sides->items[j];
    pairs[i] = kept ? hd_collection(cmd->arena, sides->kind, kept, count, cmd->error) : NULL;
    if (!pairs[i]) return NULL;
    found = true;
  }
  *copy = *file;
  copy->items = pairs;
  return copy;
}

static bool is_marked_for(hd_command *cmd, const hd_encounter *file, int32_t side,
                          const char *mark) {
  bool marked = mark && hd_names_match(cmd, mark, file->sides[side].name.text);
  for (int32_t i = file->sides[side].first; mark && !marked && i < file->sides[side].end; i++) {
    const char *unit = file->creatures[i].movement.unit_name.text;
    marked = hd_names_match(cmd, mark, file->creatures[i].name.text) ||
             (unit && hd_names_match(cmd, mark, unit));
  }
  return marked;
}

/* The cells that its creatures name, and then those that the map marks for it. */
static bool list_starts(hd_command *cmd, const hd_encounter *file, int32_t side,
                        hd_starts *starts) {
  const hd_board *board = &file->ground.board;
  if (file->ground.kind != HD_ON_A_MAP) return true;
  int32_t *cells = HD_NEW(cmd->arena, int32_t, file->size + board->cell_count, cmd->error);
  bool marked[HD_MOST_SYMBOLS + 1] = {0};
  if (!cells) return false;
  for (int32_t i = file->sides[side].first; i < file->sides[side].end; i++) {
    const hd_creature *creature = &file->creatures[i];
    for (int32_t j = 0; j < creature->movement.cells_named && j < creature->count; j++)
      cells[starts->count++] = creature->movement.cells[j];
  }
  for (int32_t i = 1; i < board->terrain_count; i++)
    marked[i] = is_marked_for(cmd, file, side, board->terrains[i].start.text);
  for (int32_t cell = 0; cell < board->cell_count; cell++)
    if (marked[board->cells[cell]]) cells[starts->count++] = cell;
  starts->cells = cells;
  return true;
}

static bool note_choice(hd_command *cmd, hd_encounter *file, const bool *wanted,
                        hd_chosen_sides *chosen) {
  int32_t party = party_in(file), first = 0;
  while (!wanted[first]) first++;
  chosen->has_party = party != HD_NOBODY && wanted[party];
  if (!list_starts(cmd, file, first, &chosen->starts[1])) return false;
  if (party == HD_NOBODY || chosen->has_party) return true;
  chosen->party_surprised = file->sides[party].surprised;
  return list_starts(cmd, file, party, &chosen->starts[0]);
}

const hd_node *hd_command_choose_sides(hd_command *cmd, hd_reading reading, const hd_node *file,
                                       hd_chosen_sides *chosen) {
  if (!file || !reading.rules || !hd_command_end_decided_fight(cmd)) return NULL;
  hd_ground_given given;
  const hd_node *root = hd_command_on_the_ground(cmd, file, &given);
  hd_encounter *whole = root ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
  bool *wanted = whole ? HD_NEW(cmd->arena, bool, whole->side_count, cmd->error) : NULL;
  bool ok = wanted && mark_wanted(cmd, whole, wanted) && note_choice(cmd, whole, wanted, chosen);
  hd_encounter_free(whole);
  return ok ? with_only(cmd, file, wanted) : NULL;
}

static bool is_here(hd_command *cmd, const char *name) {
  int32_t side = hd_find_side(cmd, name);
  return side != HD_NOBODY && hd_names_match(cmd, name, cmd->scene.sides[side]->name);
}

/* A single side joins its like at the table, since a third side would fight both. */
static void choose_side(hd_command *cmd, hd_encounter *read, hd_chosen_sides *chosen) {
  const hd_encounter *here = cmd->scene.encounter;
  const hd_node *named = hd_option(cmd, "side");
  int32_t party = hd_scene_party(&cmd->scene), joined = HD_NOBODY;
  if (chosen->has_party)
    joined = party;
  else if (here->side_count == (party == HD_NOBODY ? 1 : 2))
    joined = party == HD_NOBODY ? 0 : 1 - party;
  for (hd_side *side = read->sides; side < read->sides + read->side_count; side++) {
    if (named)
      side->name.text = named->text;
    else if (read->side_count == 1 && joined != HD_NOBODY && !is_here(cmd, side->name.text))
      side->name.text = cmd->scene.sides[joined]->name;
    else if (!strcmp(side->name.text, HD_NO_SIDE))
      side->name.text = "Foes";
    if (hd_scene_in_a_fight(&cmd->scene)) side->surprised = 0;
  }
  if (party != HD_NOBODY) chosen->starts[0].side = cmd->scene.sides[party]->name;
  chosen->starts[1].side = hd_command_name_key(cmd, read->sides->name.text);
  if (party != HD_NOBODY && chosen->party_surprised > 0 && !hd_scene_in_a_fight(&cmd->scene))
    HD_SET_DOCUMENT(cmd->scene.sides[party], surprised, json_real(chosen->party_surprised));
}

static const char *name_of_rule(const json_t *rule) {
  return json_is_string(rule)         ? json_string_value(rule)
         : *hd_get_text(rule, "name") ? hd_get_text(rule, "name")
                                      : hd_get_text(rule, "rule");
}

static bool has_rule(const json_t *list, const json_t *rule) {
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *other = json_array_get(list, i);
    if (json_equal(rule, other) ||
        (*name_of_rule(rule) && hd_is_key(name_of_rule(rule), name_of_rule(other))))
      return true;
  }
  return false;
}

static json_t *extended(hd_command *cmd, const json_t *list, json_t *item) {
  json_t *longer = json_is_array(list) ? json_deep_copy(list) : json_array();
  cmd->campaign->failed |= json_array_append(longer, item) != 0;
  return longer;
}

static void borrow_rules(hd_command *cmd, const hd_rules *rules) {
  hd_campaign *campaign = cmd->campaign;
  json_t *offered = hd_rule_as_json(rules, HD_RULE_HOUSE);
  campaign->failed |= !offered;
  for (size_t i = 0; i < json_array_size(offered); i++) {
    json_t *rule = json_array_get(offered, i),
           *house = json_object_get(campaign->rules->stored, "house");
    if (has_rule(house, rule)) continue;
    json_t *longer = extended(cmd, house, rule);
    hd_put(campaign, hd_stored_edit(campaign->rules), "house", longer);
    HD_SET_DOCUMENT(campaign->table, borrowed, extended(cmd, campaign->table->borrowed, rule));
    HD_SAY(cmd, "A house rule of this file holds until the fight ends: ");
    hd_say_visible(cmd, *name_of_rule(rule) ? name_of_rule(rule) : "one with no name");
  }
  json_decref(offered);
}

void hd_command_return_rules(hd_command *cmd) {
  hd_campaign *campaign = cmd->campaign;
  if (!campaign->table->borrowed) return;
  json_t *house = json_object_get(campaign->rules->stored, "house"), *left = json_array();
  for (size_t i = 0; i < json_array_size(house); i++)
    if (!has_rule(campaign->table->borrowed, json_array_get(house, i)))
      campaign->failed |= json_array_append(left, json_array_get(house, i)) != 0;
  if (json_array_size(left))
    hd_put(campaign, hd_stored_edit(campaign->rules), "house", json_incref(left));
  else
    json_object_del(hd_stored_edit(campaign->rules), "house");
  json_decref(left);
  HD_CLEAR(campaign->table, borrowed);
}

/* The newcomers have been read by their file's rules, which now count as never given. */
static void keep_rules(hd_command *cmd, hd_rules *rules, hd_ground_given given) {
  const hd_rules *in_force = &cmd->scene.encounter->rules;
  int told = 0;
  if (rules->given[HD_RULE_HOUSE]) borrow_rules(cmd, rules);
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (!rules->given[rule]) continue;
    rules->given[rule] = false;
    if (rule == HD_RULE_HOUSE || rule == HD_RULE_HIDDEN ||
        (rule == HD_RULE_FRONTAGE && given.frontage))
      continue;
    json_t *offered = hd_rule_as_json(rules, rule), *own = hd_rule_as_json(in_force, rule);
    cmd->campaign->failed |= !offered || !own;
    if (offered && !json_equal(offered, own)) {
      if (!told++) HD_SAY(cmd, "The campaign's rules stay; this file has");
      HD_SAY_MORE(cmd, " %s=", hd_rule_fields.fields[rule].name);
      hd_say_visible(cmd, json_string_value(offered));
    }
    if (rule == HD_RULE_PRESET) rules->values[rule].number = hd_rule_number(in_force, rule);
    json_decref(offered);
    json_decref(own);
  }
}

/* Reinforcements come to where the fight is. */
static void keep_ground(hd_command *cmd, hd_encounter *read, hd_chosen_sides *chosen,
                        hd_ground_given *given) {
  json_t *offered = hd_ground_stats(read);
  bool other_map = given->map && !json_equal(json_object_get(offered, "map"),
                                             json_object_get(cmd->campaign->field->ground, "map"));
  cmd->campaign->failed |= !offered;
  json_decref(offered);
  *given = (hd_ground_given){0};
  if (!other_map) return;
  HD_SAY(cmd, "They join the fight where it is, so this file's map is not used");
  chosen->starts[0].count = chosen->starts[1].count = 0;
  for (int32_t i = 0; i < read->creature_count; i++) read->creatures[i].movement.cells_named = 0;
}

bool hd_command_fit_in(hd_command *cmd, hd_encounter *read, hd_chosen_sides *chosen,
                       hd_ground_given *given) {
  choose_side(cmd, read, chosen);
  if (cmd->scene.encounter->creature_count || json_object_size(cmd->campaign->rules->stored))
    keep_rules(cmd, &read->rules, *given);
  if (hd_scene_in_a_fight(&cmd->scene)) keep_ground(cmd, read, chosen, given);
  return chosen->starts[1].side != NULL;
}
