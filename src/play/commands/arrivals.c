/* Commands that bring in rules and creatures. All read them as an encounter file would be read. */
#include "play/commands/arrivals.h"

#include "base/words.h"
#include "import/import.h"
#include "play/commands/growth.h"
#include "play/commands/names.h"
#include "play/commands/sides.h"
#include "play/commands/summons.h"
#include "play/commands/written.h"
#include "play/field/ground.h"
#include "play/referee/next_foes.h"
#include "play/road/equipment.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/creature_file.h"
#include "read/catalogue/parties.h"
#include "read/catalogue/template.h"
#include "read/journey/journey.h"
#include "report/fight/encounter.h"
#include "write/stat_block.h"

#include <string.h>

static void add_rules_in_force(hd_command *cmd) {
  json_t *rules = cmd->campaign->rules->stored, *value = NULL;
  const char *key = NULL;
  HD_SAY(cmd, "Rules: %s", hd_preset_name((hd_preset)hd_command_rule(cmd, HD_RULE_PRESET)));
  json_object_foreach(rules, key, value) {
    const char *text = json_string_value(value);
    if (json_is_array(value)) text = cmd->scene.encounter->rules.house_names;
    if (!text || !strcmp(key, "preset")) continue;
    HD_SAY_MORE(cmd, " %s=", key);
    hd_say_visible(cmd, text);
  }
}

/* Keeps the switches that were given, and a preset that was guessed, so that it stays. A frontage
 * that stands beside a file's map or distance is the field's, and goes with it. */
static bool adopt_rules(hd_command *cmd, const hd_rules *rules, hd_ground_given given) {
  json_t *record = hd_stored_edit(cmd->campaign->rules);
  bool changed = rules->given[HD_RULE_PRESET] &&
                 hd_rule_number(rules, HD_RULE_PRESET) != hd_command_rule(cmd, HD_RULE_PRESET);
  if (rules->given[HD_RULE_PRESET] || !json_object_get(record, "preset"))
    hd_command_mark_guess(cmd, !rules->given[HD_RULE_PRESET] &&
                                   hd_rule_number(rules, HD_RULE_PRESET) != HD_NAIVE);
  for (hd_rule rule = 0; changed && rule < HD_RULE_COUNT; rule++)
    if (rule != HD_RULE_HIDDEN && rule != HD_RULE_HOUSE)
      json_object_del(record, hd_rule_fields.fields[rule].name);
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (!rules->given[rule] && (rule != HD_RULE_PRESET || hd_rule_number(rules, rule) == HD_NAIVE))
      continue;
    if (rule == HD_RULE_FRONTAGE && given.frontage) continue;
    const char *name = hd_rule_fields.fields[rule].name;
    json_t *value = hd_rule_as_json(rules, rule);
    changed |= !json_equal(json_object_get(record, name), value);
    hd_put(cmd->campaign, record, name, value);
  }
  return changed;
}

int32_t hd_command_roll_hit_points(hd_command *cmd, const hd_creature *creature, int32_t *mass) {
  const hd_origin *origin = &creature->origin;
  hd_reason reason = {
      hd_arena_printf(cmd->arena, cmd->error, "for the hit points of %s", creature->name.label)};
  cmd->dice_source.failed |= !reason.what;
  if (!reason.what) return 1;
  if (origin->selection) {
    int32_t full = (int32_t)hd_dice_source_draw(&cmd->dice_source, creature->hp.dist, reason);
    if (origin->mass) *mass = hd_draw_mass(origin, full, &cmd->dice_source.random);
    return full;
  }
  if (origin->mass)
    *mass = hd_saturated(hd_dice_source_roll(&cmd->dice_source, origin->mass_dice, reason));
  int64_t points =
      *mass + hd_dice_source_roll(&cmd->dice_source,
                                  origin->mass ? origin->class_dice : creature->hp.dice, reason);
  return points < 1 ? 1 : hd_saturated(points);
}

static bool admit_member(hd_command *cmd, const hd_creature_record *record,
                         const hd_creature *creature, json_t *stats, json_t *written) {
  HD_SET_DOCUMENT(record, stats, json_incref(stats));
  if (written) HD_SET_DOCUMENT(record, written, json_incref(written));
  if (creature->origin.is_fighter && creature->hd.dice)
    HD_SET(record, hit_dice, creature->hd.dice->text);
  HD_SET(record, status, HD_STANDING);
  if (creature->origin.trained) HD_SET(record, rank, HD_MAN_AT_ARMS);
  if (creature->hiding) return true;
  int32_t mass = 0, full = hd_command_roll_hit_points(cmd, creature, &mass);
  int32_t now = hd_starting_points(creature, full);
  if (!creature->body.bu) HD_SET(record, bu, mass);
  HD_SET(record, max_hp, full);
  HD_SET(record, taken, full - now);
  return !cmd->dice_source.failed;
}

static int32_t roll_for(hd_command *cmd, const hd_dice *dice, const char *what,
                        const hd_name *name) {
  hd_reason reason = {hd_arena_printf(cmd->arena, cmd->error, "for the %s %s", what, name->label)};
  cmd->dice_source.failed |= !reason.what;
  return reason.what ? hd_saturated(hd_dice_source_roll(&cmd->dice_source, dice, reason)) : 0;
}

static const char *side_joined_by(const hd_command *cmd, const hd_encounter *from,
                                  const hd_creature *creature) {
  const char *own = from->sides[creature->side].name.text;
  return strcmp(own, HD_NO_SIDE) ? own : hd_side_for(&cmd->scene, from);
}

/* Makes each entry whose count is dice one of a fixed count, and sets the summoned aside. */
static void roll_numbers(hd_command *cmd, hd_encounter *read) {
  read->size = 0;
  for (hd_creature *c = read->creatures; c < read->creatures + read->creature_count; c++) {
    if (c->summoned) {
      hd_command_keep_summonable(cmd, side_joined_by(cmd, read, c), read, c);
      read->sides[c->side].size -= c->count;
      c->count = 0;
    } else if (c->appearing.dice) {
      int32_t number =
          hd_within(roll_for(cmd, c->appearing.dice, "number of", &c->name), 0, c->count);
      HD_SAY(cmd, "Number appearing: %d of %s", number, c->name.label);
      read->sides[c->side].size -= c->count - number;
      c->count = number;
    }
    c->first_member = read->size;
    read->size += c->count;
  }
}

static bool start_under_effects(hd_command *cmd, const hd_creature_record *record,
                                const hd_encounter *from, const hd_creature *creature) {
  hd_effects affected = creature->abilities.affected;
  int32_t *rounds = HD_NEW(cmd->arena, int32_t, affected.count, cmd->error);
  for (int32_t i = 0; rounds && i < affected.count; i++) {
    const hd_effect *effect = affected.effects[i];
    rounds[i] = effect->rolled_rounds
                    ? roll_for(cmd, effect->rolled_rounds->dice, "duration of", &effect->name)
                    : effect->rounds;
  }
  if (rounds) hd_store_starting_state(record, from, creature, rounds);
  return rounds != NULL;
}

static bool admit_entry(hd_command *cmd, hd_names_here *here, const hd_encounter *from,
                        const hd_creature *creature, json_t *written) {
  const hd_side *own = &from->sides[creature->side];
  const char *wanted = strcmp(creature->name.text, HD_NO_SIDE) ? creature->name.text : "Someone",
             *name = "";
  const hd_side_record *side = hd_side_record_for(cmd, here, side_joined_by(cmd, from, creature));
  if (!side) return false;
  /* A 0 would not be stored. */
  if (own->surprise_given)
    HD_SET_DOCUMENT(side, surprised,
                    own->surprised > 0 ? json_real(own->surprised) : json_string("no"));
  json_t *stats = hd_stats_of(from, creature);
  HD_SAY(cmd, "%s", "");
  for (int32_t i = 0; i < creature->count; i++) {
    name = hd_name_for_newcomer(cmd, here, wanted, creature->count > 1);
    const hd_creature_record *record =
        name ? hd_new_record(cmd, HD_CREATURE_RECORD, &here->last_creature) : NULL;
    if (record) HD_SET(record, name, name);
    if (record) HD_SET(record, side, side->head.id);
    if (!record || !admit_member(cmd, record, creature, stats, written) ||
        !start_under_effects(cmd, record, from, creature)) {
      name = NULL;
      break;
    }
    if (i && i + 1 == creature->count) HD_SAY_MORE(cmd, " to ");
    if (!i || i + 1 == creature->count) hd_say_visible(cmd, name);
  }
  json_decref(stats);
  bool twin = name && creature->level && creature->count == 1 && strcmp(name, wanted) != 0;

  HD_SAY_MORE(cmd, " join%s ", creature->count > 1 ? "" : "s");
  hd_say_visible(cmd, side->name);
  HD_SAY_MORE(cmd, ": ");
  if (!cmd->campaign->table->hides_ac) HD_SAY_MORE(cmd, "AC %d, ", creature->ac);
  HD_SAY_MORE(cmd, "hp ");
  hd_add_hit_points(cmd->story.out.text, creature);
  if (creature->hiding) HD_SAY_MORE(cmd, ", hidden by %s", hd_hiding_names[creature->hiding]);
  if (twin)
    HD_SAY(cmd, "Warning: %s was here already; undo or remove takes the second away",
           creature->name.label);
  return name != NULL;
}

static void note_absent_targets(hd_command *cmd, int32_t after_id) {
  const char *latest = "";
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    const hd_targeting *targeting = &cmd->scene.encounter->creatures[i].targeting;
    for (int32_t j = 0;
         cmd->scene.creatures[i].record->head.id > after_id && j < targeting->preferred_count;
         j++) {
      const hd_preference *name = &targeting->preferred[j];
      if (name->first < name->end || !strcmp(latest, name->label)) continue;
      HD_SAY(cmd, "Warning: the target '%s' is no tactic, and no foe here has that name",
             latest = name->label);
    }
  }
}

/* Newcomers arrive unharmed and then take their harm, so that it can heal. Their ids follow `id`.
 * Cold is first, so that the shares come to what they do in a single fight. */
static bool bring_harm(hd_command *cmd, const hd_encounter *read, int32_t id) {
  for (int32_t who = 0; who < read->size; who++) {
    const hd_harm *harm = &hd_creature_of(read, who)->body.harm;
    for (hd_harm_kind kind = HD_HARM_COUNT; kind--;)
      if (harm->has[kind] &&
          !hd_command_harm(cmd, hd_scene_find(&cmd->scene, id + 1 + who), kind, harm->hours))
        return false;
  }
  return true;
}

/* The height at which a flier starts depends on its foes. */
static bool has_a_new_flier(const hd_scene *scene) {
  for (int32_t i = 0;
       scene->figures && scene->encounter->side_count > 1 && i < scene->encounter->creature_count;
       i++)
    if (scene->encounter->creatures[i].movement.fly &&
        scene->creatures[i].record->mood == HD_NOT_STORED)
      return true;
  return false;
}

/* Takes over `read`, which is NULL if reading failed, and the list of its entries as `written`. */
static bool admit(hd_command *cmd, hd_encounter *read, json_t *written, hd_ground_given given,
                  const hd_starts *starts) {
  hd_names_here here;
  int32_t sides = cmd->scene.encounter->side_count;
  bool ok = read && hd_list_names_here(cmd, &here) && hd_command_adopt_ground(cmd, read, given);
  int32_t last = ok ? here.last_creature : 0;
  bool new_rules = ok && adopt_rules(cmd, &read->rules, given);
  if (ok) roll_numbers(cmd, read);
  for (int32_t i = 0; ok && i < read->creature_count; i++)
    ok = !read->creatures[i].count ||
         admit_entry(cmd, &here, read, &read->creatures[i], json_array_get(written, (size_t)i));
  json_decref(written);
  if (ok) hd_say_new_notes(cmd, NULL, read);
  hd_newcomers newcomers = {read, last, hd_is_key(cmd->sentence.words[0]->text, "load"), starts};
  ok = ok && hd_command_update(cmd) &&
       (!(read->size || newcomers.by_options) || hd_command_give_places(cmd, newcomers)) &&
       bring_harm(cmd, read, last);
  hd_encounter_free(read);
  if (!ok) return false;
  if (new_rules || cmd->reply->wants_status) add_rules_in_force(cmd);
  hd_command_warn_of_sides(cmd, sides);
  note_absent_targets(cmd, last);
  if (hd_scene_in_a_fight(&cmd->scene))
    return hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE});
  return !has_a_new_flier(&cmd->scene) || hd_command_do(cmd, (hd_operation){HD_OPERATION_NOTHING});
}

hd_reading hd_command_reading(hd_command *cmd, const char *name) {
  return (hd_reading){name,
                      .at_the_table = true,
                      .rules = hd_json_node(cmd->arena, cmd->campaign->rules->stored, cmd->error),
                      .roles = cmd->host->roles,
                      .tables = cmd->host->tables,
                      .file_system = cmd->host->file_system};
}

const hd_node *hd_command_file(hd_command *cmd, const char *key, const hd_node *value) {
  hd_ground_given nothing;
  return hd_command_on_the_ground(cmd, HD_PAIRS(cmd, HD_WORD(cmd, key), value), &nothing);
}

static hd_encounter *read_tree(hd_command *cmd, const char *key, const hd_node *value) {
  hd_reading reading = hd_command_reading(cmd, "");
  const hd_node *root = hd_command_file(cmd, key, value);
  return root && reading.rules ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
}

bool hd_command_bring_in(hd_command *cmd, const char *side, const hd_node *creature) {
  hd_names_here here;
  hd_encounter *read =
      read_tree(cmd, "sides",
                HD_PAIRS(cmd, HD_WORD(cmd, side),
                         hd_collection(cmd->arena, HD_LIST, &creature, 1, cmd->error)));
  bool ok = read && hd_list_names_here(cmd, &here) &&
            admit_entry(cmd, &here, read, read->creatures, NULL);
  if (ok) hd_say_new_notes(cmd, NULL, read);
  hd_encounter_free(read);
  return ok;
}

/* The command's options as a creature or as rules, after one field of the command's own. */
static const hd_node *options_as_record(hd_command *cmd, const char *key, const hd_node *first) {
  hd_node *record =
      hd_options_as_fields(cmd, key, first, "side", strcmp(key, "name") ? NULL : "like");
  if (record) record->at = cmd->sentence.words[0]->at;
  return record;
}

/* It is read as if its giver started under it, so that it can name one of that one's actions. */
json_t *hd_command_read_effect(hd_command *cmd, const hd_node *effect, int32_t bearer,
                               int32_t source) {
  int32_t giver = source == HD_NOBODY ? bearer : source;
  const hd_node *own = HD_PAIRS(cmd, HD_WORD(cmd, "affected"),
                                hd_collection(cmd->arena, HD_LIST, &effect, 1, cmd->error));
  const hd_node *creature =
      hd_creature_node(cmd->arena, hd_command_record(cmd, giver), own, cmd->error);
  hd_reading reading = hd_command_reading(cmd, "");
  const hd_node *root = hd_command_file(cmd, "sides", HD_PAIRS(cmd, HD_WORD(cmd, "it"), creature));
  if (source != HD_NOBODY) reading.caster = &cmd->scene.encounter->creatures[source];
  reading.affects_now = true;
  hd_encounter *read =
      root && reading.rules ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
  json_t *stats = read ? hd_effect_stats(read, *read->creatures->abilities.affected.effects) : NULL;
  if (read && !stats) hd_error_memory(cmd->error);
  hd_encounter_free(read);
  return stats;
}

json_t *hd_command_read_stats(hd_command *cmd, const hd_node *creature) {
  hd_reading reading = hd_command_reading(cmd, "");
  const hd_node *root = hd_collection(cmd->arena, HD_LIST, &creature, 1, cmd->error);
  hd_encounter *read =
      root && reading.rules ? hd_encounter_of_tree(&reading, root, cmd->error) : NULL;
  json_t *stats = read ? hd_stats_of(read, read->creatures) : NULL;
  if (read && !stats) hd_error_memory(cmd->error);
  hd_encounter_free(read);
  return stats;
}

/* The words after the verb, as one. None may come after a field, as in damage=1d6 + 2. */
static const hd_node *words_as_one(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  hd_text text = {0};
  if (s->word_count == 2) return s->words[1];
  for (size_t i = 1; i < s->word_count; i++) {
    if (!s->option_count || s->words[i]->at.column < s->options[0]->at.column) continue;
    hd_error_set(
        cmd->error, HD_BAD_INPUT, s->words[i < 2 ? 2 : i]->at,
        HD_WORDING("write: add NAME FIELD=VALUE...; a name or value with spaces needs quotes",
                   "a name or a figure here cannot be read"));
    return NULL;
  }
  for (size_t i = 1; i < s->word_count; i++)
    hd_text_printf(&text, "%s%s", i > 1 ? " " : "", s->words[i]->text);
  const char *all = hd_text_keep(&text, cmd->arena, cmd->error);
  return all ? hd_scalar(cmd->arena, all, strlen(all), s->words[1]->at, cmd->error) : NULL;
}

static bool point_out_monster(hd_command *cmd, const hd_node *name, const hd_node *creature) {
  hd_library library = {cmd->arena, cmd->host->file_system, cmd->error};
  const hd_listing *found = NULL;
  if (!hd_gives(creature, "name") || hd_gives(creature, "monster") || hd_gives(creature, "stats"))
    return true;
  if (!hd_library_find(&library, name->text, HD_OF_5E, false, &found)) return false;
  if (found) HD_SAY(cmd, "It has only the fields given; monster=NAME adds those of the monster");
  return true;
}

/* Copies of a creature that is here arrive unharmed. */
static bool admit_namesakes(hd_command *cmd, int32_t model, const hd_node *sides) {
  const hd_creature_record *record = hd_command_record(cmd, model);
  hd_encounter *read = read_tree(cmd, "sides", sides);
  if (!read) return false;
  read->creatures->ac = hd_get_whole(record->stats, "ac", -9999, 9999);
  read->notes = NULL;
  return admit(cmd, read, json_pack("[O?]", record->written), (hd_ground_given){0}, NULL);
}

static bool add_to_side(hd_command *cmd, const hd_node *side, const hd_node *creature,
                        bool *unarmed) {
  const hd_node *sides = HD_PAIRS(cmd, side ? side : HD_WORD(cmd, HD_NO_SIDE),
                                  hd_collection(cmd->arena, HD_LIST, &creature, 1, cmd->error));
  json_t *written = NULL;
  hd_encounter *read = hd_command_read_arrivals(cmd, hd_command_reading(cmd, ""),
                                                hd_command_file(cmd, "sides", sides), &written);
  if (unarmed) *unarmed = read && !read->creatures->attack_count;
  return admit(cmd, read, written, (hd_ground_given){0}, NULL);
}

/* With name=, the words say what it is. */
static bool add_under_a_name(hd_command *cmd, const hd_node *what) {
  const char *key = hd_looks_like_stats(what->text) ? "stats"
                    : hd_is_character(what->text)   ? "character"
                                                    : "monster";
  return add_to_side(cmd, hd_option(cmd, "side"), options_as_record(cmd, key, what), NULL);
}

/* Given nothing but a name, a count and a place, they are more of a kind that is here, or else the
 * character or monster of that name. A stat line may stand for the name. */
bool hd_play_add(hd_command *cmd) {
  const hd_node *name = words_as_one(cmd), *side = hd_option(cmd, "side");
  if (!name) return false;
  if (hd_option(cmd, "name")) return add_under_a_name(cmd, name);
  const hd_node *count = hd_option(cmd, "count"), *creature = options_as_record(cmd, "name", name);
  int32_t number = 0;
  if (name->kind == HD_EMPTY) return HD_REFUSE(cmd, name, "a creature needs a name");
  bool rolled = count && strpbrk(count->text, "dD");
  if (!creature || (!rolled && !hd_whole_option(cmd, "count", 1, &number))) return false;
  size_t bare = count ? 2 : 1;
  bare += hd_option(cmd, "cell") != NULL;
  bare += hd_option(cmd, "at") != NULL;
  int32_t model = creature->count == 2 * bare ? hd_namesake_of(cmd, name->text) : HD_NOBODY;
  const hd_node *like = hd_option(cmd, "like");
  if (like) model = hd_command_creature(cmd, like);
  if (like && model == HD_NOBODY) return false;
  const hd_encounter *here = cmd->scene.encounter;
  bare += hd_option(cmd, "hidden") != NULL;
  if (like && creature->count > 2 * bare)
    return HD_REFUSE(cmd, like,
                     HD_WORDING("a copy takes only count=, side=, hidden=, cell= and at=",
                                "a copy can differ only in its number, side, hiding and place"));
  if (model == HD_NOBODY && hd_looks_like_stats(name->text))
    creature = options_as_record(cmd, "stats", name);
  else if (model == HD_NOBODY && creature->count == 2)
    creature = name;
  else if (model == HD_NOBODY && creature->count == 2 * bare)
    creature = options_as_record(cmd, hd_is_character(name->text) ? "character" : "monster", name);
  else if (model == HD_NOBODY && cmd->sentence.word_count > 2)
    return HD_REFUSE(
        cmd, cmd->sentence.words[2],
        HD_WORDING("write: add NAME FIELD=VALUE...; a name with spaces needs quotes, and a monster "
                   "is changed as in add Boss monster=ogre hp=70",
                   "give a name and its figures, or the name of a ready-made creature"));
  bool unarmed = false;
  if (model == HD_NOBODY)
    return add_to_side(cmd, side, creature, &unarmed) &&
           (!unarmed || point_out_monster(cmd, name, creature));
  const char *spelt = like ? name->text : here->creatures[model].name.text;
  creature = options_as_record(
      cmd, "name", hd_scalar(cmd->arena, spelt, hd_without_number(spelt), name->at, cmd->error));
  creature = hd_creature_node(cmd->arena, cmd->scene.creatures[model].record, creature, cmd->error);
  if (!side) side = HD_WORD(cmd, here->sides[here->creatures[model].side].name.text);
  return admit_namesakes(
      cmd, model,
      HD_PAIRS(cmd, side, hd_collection(cmd->arena, HD_LIST, &creature, 1, cmd->error)));
}

/* If there is no such file, a party of that name serves. Otherwise the file's error stands. */
static const hd_node *party_instead(hd_command *cmd, hd_library *library, const hd_node *name) {
  const hd_listing *party = NULL;
  if (cmd->error->status == HD_NO_MEMORY || !hd_party_find(library, name->text, &party))
    return NULL;
  return party ? hd_party_open(library, party, cmd->arena) : NULL;
}

/* `hidden=` is a rule for this reading alone. */
static hd_encounter *read_file(hd_command *cmd, const hd_node *root, hd_ground_given *given,
                               json_t **written) {
  const hd_node *hidden = hd_option(cmd, "hidden");
  const char *changes[2] = {0};
  hd_reading reading = hd_command_reading(cmd, cmd->sentence.words[1]->text);
  if (hidden) *changes = hd_arena_printf(cmd->arena, cmd->error, "rules.hidden=%s", hidden->text);
  if (hidden && !*changes) return NULL;
  reading.studied = changes;
  hd_encounter *read =
      hd_command_read_arrivals(cmd, reading, hd_command_on_the_ground(cmd, root, given), written);
  if (read && hidden) read->rules.given[HD_RULE_HIDDEN] = false;
  return read;
}

bool hd_play_load(hd_command *cmd) {
  const char *path = cmd->sentence.words[1]->text;
  const hd_source *source =
      hd_file_system_source(cmd->arena, cmd->host->file_system, path, cmd->error);
  hd_library library = {cmd->arena, cmd->host->file_system, cmd->error};
  const hd_import_warning *warning = NULL;
  const hd_node *file = source ? hd_creature_file_read(&library, source, &warning)
                               : party_instead(cmd, &library, cmd->sentence.words[1]);
  for (; warning; warning = warning->next) HD_SAY(cmd, "In this file, %s", warning->text);
  bool journey =
      file && (hd_is_a_journey(file) || (hd_gives(file, "party") && !hd_gives(file, "sides")));
  bool only = hd_option(cmd, "only") != NULL;
  const hd_node *root = hd_command_as_sides(cmd, journey ? hd_command_party_of(cmd, file) : file,
                                            only ? NULL : hd_option(cmd, "side"));
  hd_chosen_sides chosen = {0};
  if (only) root = hd_command_choose_sides(cmd, hd_command_reading(cmd, path), root, &chosen);
  hd_ground_given given = {0};
  json_t *written = NULL;
  hd_encounter *read = read_file(cmd, root, &given, &written);
  if (read && only) cmd->campaign->failed |= !hd_command_fit_in(cmd, read, &chosen, &given);
  if (read && !read->size && !given.map && !given.distance && !given.light && !given.ceiling) {
    hd_encounter_free(read);
    json_decref(written);
    return HD_REFUSE(cmd, cmd->sentence.words[1], "there are no creatures in this file");
  }
  int32_t here = cmd->scene.encounter->creature_count;
  bool sideless = source && read && read->side_count && !strcmp(read->sides->name.text, HD_NO_SIDE);
  cmd->reply->wants_status = true;
  if (!admit(cmd, read, written, given, only ? chosen.starts : NULL)) return false;
  if (sideless)
    HD_SAY(cmd, "This file names no side. For another: undo, and load it with side=NAME");
  return !journey || hd_command_equip_arrivals(cmd, file, here);
}

bool hd_play_rules(hd_command *cmd) {
  const hd_node *preset = cmd->sentence.word_count > 1 ? cmd->sentence.words[1] : NULL;
  size_t told = cmd->story.out.text->length;
  /* A preset starts afresh, but for house rules; switches alone change what is in force. */
  json_t *house = json_incref(json_object_get(cmd->campaign->rules->stored, "house"));
  if (preset) json_object_clear(hd_stored_edit(cmd->campaign->rules));
  if (preset && house)
    hd_put(cmd->campaign, hd_stored_edit(cmd->campaign->rules), "house", json_incref(house));
  json_decref(house);
  if (hd_option(cmd, "frontage")) HD_CLEAR(cmd->campaign->field, frontage);
  if ((preset || cmd->sentence.option_count) &&
      !admit(cmd, read_tree(cmd, "rules", options_as_record(cmd, "preset", preset)), NULL,
             (hd_ground_given){0}, NULL))
    return false;
  if (cmd->story.out.text->length == told) add_rules_in_force(cmd);
  if (hd_option(cmd, "hidden") && cmd->scene.encounter->size)
    HD_SAY(cmd, "That hides those who come from now on; those who are here stay as they are");
  return true;
}
