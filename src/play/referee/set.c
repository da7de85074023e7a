/* `set`: mends creatures that are at the table. */
#include "play/referee/stat_changes.h"

#include "base/words.h"
#include "play/commands/experience.h"
#include "play/commands/growth.h"
#include "play/commands/names.h"
#include "play/commands/several.h"
#include "play/commands/sides.h"
#include "play/commands/written.h"
#include "read/schema/fill.h"

#include <string.h>

/* Fields that another command looks after. */
static const struct {
  int field;
  const char *instead;
} elsewhere[] = {{HD_CREATURE_COUNT, "add brings more, and remove takes one away"},
                 {HD_CREATURE_AFFECTED, "affect and cure change its effects"},
                 {HD_CREATURE_HARM, "injure does lasting harm"},
                 {HD_CREATURE_CELL, "move with put=yes puts it somewhere"},
                 {HD_CREATURE_NOTES, "note keeps a note on it"},
                 {HD_CREATURE_SUMMONED, "only an action summons"},
                 {HD_CREATURE_MONSTER, "remove it, and add the other"},
                 {HD_CREATURE_STATS, "remove it, and add the other"},
                 {HD_CREATURE_CHARACTER, "remove it, and add the other"}};

static bool read_change(hd_command *cmd, const hd_node *key, const hd_node *value,
                        hd_stat_change *change) {
  size_t length = strlen(key->text);
  int sign = (key->text[length - 1] == '+') - (key->text[length - 1] == '-');
  const char *name = hd_arena_copy(cmd->arena, key->text, length - (sign != 0), cmd->error);
  if (!name) return false;
  *change = (hd_stat_change){key, value, hd_field_find(&hd_creature_fields, name), sign};
  for (size_t i = 0; i < sizeof elsewhere / sizeof *elsewhere; i++)
    if (change->field == elsewhere[i].field)
      return HD_REFUSE(cmd, key, "%.60s cannot be set; %s", name, elsewhere[i].instead);
  if (hd_take_word(&(const char *){name}, "spent."))
    return HD_REFUSE(cmd, key, "give all that is spent at once, as in spent={slot 1: 2, ki: 1}");
  bool takes_no_sign = change->field == HD_CREATURE_NAME || change->field == HD_CREATURE_LEVEL ||
                       change->field == HD_CREATURE_EXPERIENCE;
  return !sign || !takes_no_sign || HD_REFUSE(cmd, key, "%.60s is set with =", name);
}

/* Whether a ready-made character is made again with it, so that all that follows from it does. */
static bool remakes(const hd_creature_record *record, const hd_stat_change *change) {
  return change->field >= 0 && change->field != HD_CREATURE_LEVEL &&
         change->field != HD_CREATURE_ACTIONS &&
         (json_object_get(record->written, "character") ||
          json_object_get(record->stats, "sheet")) &&
         hd_field_is(&hd_creature_fields, change->field, HD_FOR_THE_CATALOGUE | HD_REMAKES);
}

static json_t *value_for_character(hd_command *cmd, const hd_creature_record *record,
                                   const hd_stat_change *change) {
  const char *key = hd_creature_fields.fields[change->field].name;
  int32_t shift = 0;
  if (!change->sign) {
    const hd_node *value = hd_nested_value(cmd->arena, change->value, cmd->error);
    json_t *json = value ? hd_json_of_node(value) : NULL;
    if (value && !json) hd_error_memory(cmd->error);
    return json;
  }
  if (!json_is_integer(json_object_get(record->stats, key))) {
    hd_error_set(cmd->error, HD_BAD_INPUT, change->key->at, "%s is set with =", key);
    return NULL;
  }
  if (!hd_command_whole(cmd, change->value, key, 0, &shift)) return NULL;
  json_t *json = json_integer(hd_get_whole(record->stats, key, 0, 1000) + change->sign * shift);
  if (!json) hd_error_memory(cmd->error);
  return json;
}

static bool adds_spells(const hd_stat_change *change) {
  return change->field == HD_CREATURE_SPELLS && change->sign > 0;
}

static bool learn_spells(hd_command *cmd, int32_t entry, const hd_stat_change *change) {
  json_t *spells =
      value_for_character(cmd, hd_command_record(cmd, entry),
                          &(hd_stat_change){change->key, change->value, change->field});
  bool ok = spells && hd_learn_spells(cmd, entry, spells, change->key->at);
  json_decref(spells);
  return ok;
}

static bool remake(hd_command *cmd, int32_t entry, hd_stat_changes all) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_node *first = NULL;
  json_t *fields = json_object();
  bool ok = true;
  for (const hd_stat_change *change = all.items; ok && change < all.items + all.count; change++) {
    if (!remakes(record, change)) continue;
    if (adds_spells(change)) {
      ok = learn_spells(cmd, entry, change);
      continue;
    }
    json_t *value = value_for_character(cmd, record, change);
    ok = value != NULL;
    if (ok) hd_put(cmd->campaign, fields, hd_creature_fields.fields[change->field].name, value);
    if (!first) first = change->key;
  }
  ok = ok && (!first || hd_remake_character(cmd, entry, fields, first->at));
  json_decref(fields);
  return ok;
}

/* One with a class gains or loses each level as `level` would have it. */
static bool has_levels_to_gain(const hd_command *cmd, int32_t entry) {
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  return creature->level && (creature->origin.class || creature->sheet);
}

static bool change_level(hd_command *cmd, int32_t entry, const hd_node *value) {
  const hd_class *class = cmd->scene.encounter->creatures[entry].origin.class;
  int32_t level = 0, highest = class ? hd_highest_level(class) : 20;
  if (!hd_command_whole(cmd, value, "level", 1, &level)) return false;
  if (level > highest) return HD_REFUSE(cmd, value, "its class has no level above %d", highest);
  for (int32_t now = 0; (now = cmd->scene.encounter->creatures[entry].level) != level;)
    if (!hd_command_change_level(cmd, entry, level > now ? 1 : -1) || !hd_command_update(cmd))
      return false;
  return true;
}

/* `without`, for one that is not made again. */
static bool take_away(hd_command *cmd, int32_t entry, const hd_node *value) {
  static const char *const lists[] = {"attacks", "actions", "traits"};
  const hd_node *names = hd_nested_value(cmd->arena, value, cmd->error);
  hd_spent_list spent = hd_spent_by_name(cmd, entry);
  json_t *stats = names ? hd_own_stats(cmd, entry) : NULL;
  bool ok = stats != NULL;
  for (size_t i = 0; ok && i < hd_list_count(names); i++) {
    const char *name = hd_list_item(names, i)->text;
    ok = false;
    for (size_t j = 0; j < sizeof lists / sizeof *lists; j++) {
      json_t *list = json_object_get(stats, lists[j]);
      for (size_t k = json_array_size(list); k--;)
        if (hd_names_match(cmd, name, hd_get_text(json_array_get(list, k), "name")))
          ok = json_array_remove(list, k) == 0;
    }
    ok = ok || HD_REFUSE(cmd, value, "%.60s has no attack, action or trait called '%.60s'",
                         hd_command_label(cmd, entry), name);
  }
  return ok && hd_command_update(cmd) && hd_keep_spent(cmd, entry, spent);
}

/* `hidden=none` draws its hit points from the belief. */
static bool reveals(const hd_stat_change *change) {
  return change && hd_is_key(change->value->text, hd_hiding_names[HD_IN_THE_OPEN]);
}

static bool change_fields(hd_command *cmd, int32_t entry, hd_stat_changes all) {
  hd_stat_changes plain = {HD_NEW(cmd->arena, hd_stat_change, all.count, cmd->error)};
  const hd_node *experience = HD_WORD(cmd, "experience"), *level = NULL, *without = NULL;
  if (!plain.items || !experience) return false;
  for (size_t i = 0; i < all.count; i++) {
    hd_stat_change change = all.items[i];
    /* For a character, xp is what it has, and not what it is worth. */
    if (change.field == HD_CREATURE_XP && !change.sign &&
        cmd->scene.encounter->creatures[entry].level)
      change = (hd_stat_change){experience, change.value, HD_CREATURE_EXPERIENCE};
    if (change.field == HD_CREATURE_LEVEL && has_levels_to_gain(cmd, entry))
      level = change.value;
    else if (change.field == HD_CREATURE_NAME || remakes(hd_command_record(cmd, entry), &change))
      continue;
    else if (change.field == HD_CREATURE_WITHOUT)
      without = change.value;
    else
      plain.items[plain.count++] = change;
  }
  return (!level || change_level(cmd, entry, level)) && remake(cmd, entry, all) &&
         (!without || take_away(cmd, entry, without)) &&
         (!reveals(hd_change_of(all, HD_CREATURE_HIDDEN)) || hd_command_reveal(cmd, entry)) &&
         (!plain.count || hd_change_stats(cmd, entry, plain));
}

static bool rename_creature(hd_command *cmd, int32_t entry, const hd_node *name) {
  int32_t bearer = hd_find_creature(cmd, name->text);
  if (bearer != HD_NOBODY && bearer != entry)
    return HD_REFUSE(cmd, name, "two creatures cannot both be called %.60s",
                     hd_command_label(cmd, bearer));
  HD_SAY(cmd, "%s is now called ", hd_command_label(cmd, entry));
  hd_say_visible(cmd, name->text);
  HD_SET(hd_command_record(cmd, entry), name, name->text);
  return hd_command_update(cmd);
}

/* Its share of the experience so far is fixed as it goes over. */
static bool change_side(hd_command *cmd, int32_t entry, const hd_node *name) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  int32_t from = cmd->scene.creatures[entry].side, sides = cmd->scene.encounter->side_count;
  hd_names_here here;
  const hd_side_record *side =
      hd_list_names_here(cmd, &here) ? hd_side_record_for(cmd, &here, name->text) : NULL;
  if (!side || side == cmd->scene.sides[from]) return side != NULL;
  HD_SAY(cmd, "%s goes over to ", hd_command_label(cmd, entry));
  hd_say_visible(cmd, side->name);
  HD_SET(record, xp, hd_scene_earned(&cmd->scene, entry));
  HD_CLEAR(record, took_part);
  HD_SET(record, side, side->head.id);
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++)
    if (i == entry || hd_command_record(cmd, i)->combatant.foe == record->head.id)
      HD_CLEAR(hd_command_record(cmd, i), combatant.foe);
  if (cmd->scene.encounter->sides[from].end - cmd->scene.encounter->sides[from].first == 1)
    hd_stored_remove(&cmd->scene.sides[from]->head);
  if (!hd_command_update(cmd)) return false;
  hd_command_warn_of_sides(cmd, sides);
  return true;
}

/* The lines of its stat block that are not as they were. */
static void say_changes(hd_command *cmd, int32_t entry, const char *was, const char *is) {
  bool any = false;
  for (const char *line = is; *line; line += strcspn(line, "\n") + 1) {
    int length = (int)strcspn(line, "\n");
    const char *whole = hd_arena_printf(cmd->arena, cmd->error, "\n%.*s\n", length, line);
    cmd->campaign->failed |= !whole;
    if (!whole || !length || strstr(was, whole)) continue;
    if (!any) HD_SAY(cmd, "%s now has:", hd_command_label(cmd, entry));
    HD_SAY(cmd, "%.*s", length, line);
    any = true;
  }
  if (!any) HD_SAY(cmd, "%s is as you set it", hd_command_label(cmd, entry));
}

/* What it is casting is stored as a position among its actions. */
static void keep_casting(const hd_creature_record *record, const json_t *old_stats) {
  const json_t *actions = json_object_get(record->stats, "actions");
  const json_t *old =
      json_array_get(json_object_get(old_stats, "actions"), (size_t)record->abilities.casting - 1);
  int32_t position = (int32_t)json_array_size(actions);
  while (position && json_array_get(actions, (size_t)position - 1) != hd_namesake_in(actions, old))
    position--;
  HD_SET(record, abilities.casting, position);
}

/* A stat block holds totals, so what a game works out from a field may not have followed it. */
static void say_what_stays(hd_command *cmd, int32_t entry, const json_t *was, int32_t max_hp) {
  static const struct {
    const char *field, *figure, *what;
  } totals[] = {{"strength", "attacks", "attacks"},
                {"hd_count", "attacks", "attacks"},
                {"dexterity", "ac", "armour class"},
                {"armour", "ac", "armour class"},
                {"constitution", "hp", "hit points"}};
  const hd_creature_record *record = hd_command_record(cmd, entry);
  for (size_t i = 0; i < sizeof totals / sizeof *totals; i++) {
    const char *field = totals[i].field, *figure = totals[i].figure;
    const json_t *value = json_object_get(record->stats, field);
    if (value && !json_equal(value, json_object_get(was, field)) &&
        json_equal(json_object_get(record->stats, figure), json_object_get(was, figure)) &&
        (strcmp(figure, "hp") != 0 || record->max_hp == max_hp))
      HD_SAY(cmd, "That does not change the %s of %s, which can be set too", totals[i].what,
             hd_command_label(cmd, entry));
  }
}

static bool change_and_say(hd_command *cmd, int32_t entry, hd_stat_changes all) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  json_t *old_stats = json_incref(record->stats);
  int32_t max_hp = record->max_hp;
  const char *was = hd_command_stat_block(cmd, entry);
  const char *is = was && change_fields(cmd, entry, all) ? hd_command_stat_block(cmd, entry) : NULL;
  if (is) {
    if (record->abilities.casting) keep_casting(record, old_stats);
    say_changes(cmd, entry, was, is);
    hd_say_actions(cmd, "Loses", old_stats, record->stats);
    say_what_stays(cmd, entry, old_stats, max_hp);
  }
  json_decref(old_stats);
  return is != NULL;
}

static bool read_changes(hd_command *cmd, hd_stat_changes *all) {
  const hd_sentence *s = &cmd->sentence;
  *all = (hd_stat_changes){HD_NEW(cmd->arena, hd_stat_change, s->option_count, cmd->error)};
  for (size_t i = 0; all->items && i < s->option_count; i += 2)
    if (!hd_is_key(s->options[i]->text, "roll") && !hd_is_key(s->options[i]->text, "side") &&
        !read_change(cmd, s->options[i], s->options[i + 1], &all->items[all->count++]))
      return false;
  return all->items &&
         (all->count || hd_option(cmd, "side") ||
          HD_REFUSE(cmd, s->words[1],
                    "say what to change" HD_WORDING(", as in ac=15 or damage=1d8+2", "")));
}

static bool set_one(hd_command *cmd, int32_t entry) {
  hd_stat_changes all;
  if (!read_changes(cmd, &all)) return false;
  const hd_stat_change *name = hd_change_of(all, HD_CREATURE_NAME);
  const hd_node *side = hd_option(cmd, "side");
  return (!name || rename_creature(cmd, entry, name->value)) &&
         (all.count == (name != NULL) || change_and_say(cmd, entry, all)) &&
         (!side || change_side(cmd, entry, side));
}

bool hd_play_set(hd_command *cmd) {
  return hd_command_for_each(cmd, cmd->sentence.words[1], HD_ANYONE, set_one);
}
