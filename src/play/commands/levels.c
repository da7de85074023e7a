/* A level that is gained or lost, with its hit points, attack bonus and saves. */
#include "play/commands/levels.h"

#include "base/words.h"
#include "dice/algebra.h"
#include "model/people/levels.h"
#include "play/commands/experience.h"
#include "play/commands/growth.h"
#include "play/commands/several.h"
#include "play/commands/written.h"
#include "read/creature/people.h"
#include "report/output/format.h"

#include <string.h>

/* The most values of a belief that go into the journal one by one. */
enum { MOST_CHANCES = 10000 };

typedef struct {
  hd_command *cmd;
  int32_t entry, level; /* the new one */
  hd_place at;
  const hd_creature *creature;
  const hd_class *class;
  hd_level_dice one;      /* the hit points of the level that comes or goes */
  hd_level_dice had, has; /* those of all its levels, before and after */
  const hd_dice *die;
  const hd_creature_record *record;
  json_t *stats;
  bool drained;   /* the level was lost in a fight, and then no die is rolled: */
  int32_t points; /* these went with it, and are in its damage already */
} level_change;

static bool is_a_gain(const level_change *r) { return r->level > r->creature->level; }

/* The last class on a sheet is the one that a level goes to. */
static const char *last_class_on(const char *sheet) {
  const char *at = sheet + strspn(sheet, "0123456789");
  for (const char *next = at; *next && !strchr(",;", *next); next++)
    if (*next == '/') at = next + 1;
  return hd_skip_space(at);
}

/* Hit points that were rolled or set may suggest another die than its class's, so the class is
 * asked. One that is not known keeps the suggestion. */
static bool take_die_from_sheet(level_change *r) {
  const char *class = last_class_on(r->creature->sheet);
  json_t *rules = json_pack("{s:s}", "preset", hd_preset_name(HD_FIFTH)),
         *fields = json_pack("{s:s%+}", "character", class, strcspn(class, "0123456789"), "1");
  hd_error why = {.status = HD_NO_MEMORY};
  hd_encounter *read = rules && fields
                           ? hd_command_read_fields(r->cmd, rules, NULL, json_incref(fields), &why)
                           : NULL;
  bool ok = read || why.status != HD_NO_MEMORY;
  if (read)
    r->one.sides = r->had.sides = r->has.sides = hd_rest_dice(read->creatures, &read->rules).sides;
  hd_encounter_free(read);
  json_decref(rules);
  json_decref(fields);
  return ok || HD_FAIL_MEMORY(r->cmd->error);
}

/* A first level adds the class die to the body that it has. */
static bool choose_die(level_change *r) {
  hd_command *cmd = r->cmd;
  const hd_node *people = hd_data_read(cmd->arena, "people", cmd->error);
  if (!people) return false;
  hd_creature after = *r->creature;
  after.origin.with_mass_die |= !after.origin.class;
  after.origin.class = r->class;
  after.origin.bonus_to_die = hd_constitution_bonus(people, after.scores[HD_CONSTITUTION]);
  r->one = r->had = r->has =
      hd_dice_of_level(&after, &cmd->scene.encounter->rules, r->level + !is_a_gain(r));
  if (!r->class && r->creature->sheet && !take_die_from_sheet(r)) return false;
  r->had.levels = r->creature->level;
  r->has.levels = r->level;
  if (r->class) r->had = hd_dice_of_levels(&after.origin, 0, r->creature->level);
  if (r->class) r->has = hd_dice_of_levels(&after.origin, 0, r->level);
  const char *text = hd_arena_printf(cmd->arena, cmd->error, "%s", hd_level_dice_text(r->one).text);
  r->die = text ? hd_dice_parse(cmd->arena, text, HD_NOWHERE, cmd->error) : NULL;
  return r->die != NULL;
}

static const char *at_the_new_level(const level_change *r, const hd_dice *dice) {
  hd_command *cmd = r->cmd;
  const hd_term *whole = hd_dice_root(dice);
  size_t before = hd_before_level_dice(dice, r->had);
  if (whole->min >= 1 && (before || !strcmp(dice->text, hd_level_dice_text(r->had).text)))
    return hd_arena_printf(cmd->arena, cmd->error, "%.*s%s%s", (int)before, dice->text,
                           before ? "+" : "", hd_level_dice_text(r->has).text);
  if (!is_a_gain(r)) return dice->text;
  if (whole->min < 1)
    return hd_arena_printf(cmd->arena, cmd->error, "max(%s, 1)+%s", dice->text, r->die->text);
  return hd_arena_printf(cmd->arena, cmd->error,
                         hd_is_comparison(whole->kind) ? "(%s)+%s" : "%s+%s", dice->text,
                         r->die->text);
}

/* Changes the dice under `hp` or `kind`, if there are any. */
static bool change_dice_of(const level_change *r, const char *field) {
  hd_command *cmd = r->cmd;
  const char *text = hd_get_text(r->stats, field);
  if (!*text) return true;
  const hd_dice *dice = hd_dice_parse(cmd->arena, text, HD_NOWHERE, cmd->error);
  if (!dice || hd_dice_root(dice)->kind == HD_NUMBER) return dice != NULL;
  text = at_the_new_level(r, dice);
  if (text) hd_put(cmd->campaign, r->stats, field, json_string(text));
  return text != NULL;
}

static bool roll_die(const level_change *r, int32_t *gain) {
  hd_command *cmd = r->cmd;
  const char *what =
      hd_arena_printf(cmd->arena, cmd->error, "for the level of %s", r->creature->name.label);
  if (!what) return false;
  *gain = r->one.levels ? hd_dice_source_die(&cmd->dice_source, r->one.sides, (hd_reason){what}) +
                              r->one.bonus
                        : r->one.plus;
  if (*gain < 1) *gain = 1;
  return !cmd->dice_source.failed;
}

static bool gain_rolled_points(const level_change *r) {
  int32_t gain = 0;
  /* The hit points that it had are all body units; those that levels add are skill. */
  if (!r->creature->level) {
    hd_put(r->cmd->campaign, r->stats, "bu",
           json_integer(hd_within(r->record->max_hp, 1, HD_MAX_POINTS)));
    HD_CLEAR(r->record, bu);
  }
  return roll_die(r, &gain) && hd_raise_points(r->cmd, r->entry, r->stats, gain);
}

/* 0 stands for no bound. */
static int32_t shifted(int32_t bound, int32_t gain) {
  return bound ? hd_saturated((int64_t)bound + gain) : 0;
}

/* Under `extra` the printed hit points are known, so the die is rolled onto them. */
static bool gain_printed_points(const level_change *r) {
  int32_t gain = 0;
  if (!roll_die(r, &gain)) return false;
  hd_short_text printed = hd_whole_number(r->creature->hp.dist->values[0] + gain);
  hd_put(r->cmd->campaign, r->stats, "hp", json_string(printed.text));
  HD_SET(r->record, hp_over, shifted(r->record->hp_over, gain));
  HD_SET(r->record, hp_at_most, shifted(r->record->hp_at_most, gain));
  HD_SAY_MORE(r->cmd, ": %s hp in print", printed.text);
  return true;
}

static bool keep_chances(const level_change *r, const hd_dist *dist) {
  if (dist->count > MOST_CHANCES)
    return HD_FAIL_LIMIT(r->cmd->error, r->at,
                         "too many possible hit points to carry into a new level: the limit is %s",
                         hd_grouped(MOST_CHANCES).text);
  json_t *pairs = json_array();
  for (size_t i = 0; i < dist->count; i++)
    r->cmd->campaign->failed |=
        json_array_append_new(
            pairs, json_pack("[I,f]", (json_int_t)dist->values[i], dist->chances[i])) != 0;
  HD_SET_DOCUMENT(r->record, hp_chances, pairs);
  return true;
}

/* Nothing is rolled. What was known of the old hit points says nothing of the new die, so bounds on
 * the sum cannot hold it: the sum's own chances are kept. */
static bool gain_hidden_points(const level_change *r) {
  hd_command *cmd = r->cmd;
  const hd_dist *believed = hd_believed_points(cmd, r->entry);
  if (!believed) return false;
  if (believed == r->creature->hp.dist && !r->creature->origin.selection && !r->record->hp_chances)
    return true;
  hd_work work = {.error = cmd->error, .at = r->at};
  const hd_dist *sum =
      hd_dist_combine(&work, HD_ADD, believed, hd_dice_dist(cmd->arena, r->die, cmd->error));
  bool ok = sum && keep_chances(r, sum);
  hd_arena_free(&work.arena);
  HD_SET(r->record, hp_over, shifted(r->record->hp_over, (int32_t)hd_dice_root(r->die)->min));
  HD_CLEAR(r->record, hp_at_most);
  return ok;
}

/* Saves that were written move by as much as its class's. */
static void change_saves(const level_change *r, const hd_class_band *was, const hd_class_band *is) {
  json_t *saves = json_object_get(r->stats, "saves");
  for (int i = 0; i < HD_OLD_SAVE_COUNT; i++) {
    const char *name = hd_save_names[HD_FIRST_OLD_SAVE + i];
    const json_t *number = json_object_get(saves, name);
    if (json_is_integer(number))
      hd_put(r->cmd->campaign, saves, name,
             json_integer(json_integer_value(number) + is->saves[i] - was->saves[i]));
  }
}

static void change_class_figures(const level_change *r) {
  hd_command *cmd = r->cmd;
  const hd_class_band *was = hd_class_at(r->class, r->creature->level),
                      *is = hd_class_at(r->class, r->level);
  hd_put(cmd->campaign, r->stats, "class", json_string(r->class->name));
  hd_improve_attacks(cmd, r->stats, is->bonus - was->bonus,
                     r->creature->level ? INT32_MIN : is->bonus);
  change_saves(r, was, is);
  if (was != is) HD_SAY_MORE(cmd, ", and %s saves", is_a_gain(r) ? "better" : "worse");
  json_t *rules = hd_stored_edit(cmd->campaign->rules);
  if (json_object_get(rules, "preset")) return;
  hd_put(cmd->campaign, rules, "preset", json_string(hd_preset_name(HD_CLASSIC)));
  hd_command_mark_guess(cmd, true);
  HD_SAY(cmd, "Rules: classic, since none were named and classes are old-school");
}

static bool gain_points(const level_change *r) {
  const hd_creature *creature = r->creature;
  bool printed = creature->hiding == HD_EXTRA && hd_dice_root(creature->hp.dice)->kind == HD_NUMBER;
  bool ok = !creature->prior ? gain_rolled_points(r)
            : printed        ? gain_printed_points(r)
                             : gain_hidden_points(r);
  if (!ok || !change_dice_of(r, "hp") || !change_dice_of(r, "kind")) return false;
  if (creature->prior && !printed) {
    const char *dice = hd_get_text(r->stats, "hp");
    HD_SAY_MORE(r->cmd, ": hp ");
    hd_say_visible(r->cmd, dice);
  }
  /* `select` applied to its old hit dice, and does not to the new. */
  json_object_del(r->stats, "select");
  return true;
}

/* What it loses comes off its present hit points too, but does not fell it. */
static bool lose_points(const level_change *r) {
  hd_command *cmd = r->cmd;
  if (r->creature->prior) {
    const hd_dist *believed = hd_believed_points(cmd, r->entry);
    if (!believed) return false;
    hd_reveal_points(cmd, r->entry, r->stats, believed);
  }
  int32_t loss = 0, full = hd_within(r->record->max_hp, 1, HD_MAX_POINTS),
          left = full - r->record->taken;
  if (r->drained)
    loss = r->points;
  else if (!roll_die(r, &loss))
    return false;
  if (loss >= full) loss = full - 1;
  if (left <= 0 || r->drained)
    HD_SET(r->record, taken, hd_within(r->record->taken - loss, 0, HD_MAX_POINTS));
  else if (loss >= left)
    HD_SET(r->record, taken, full - loss - 1);
  json_object_del(r->stats, "select");
  return hd_raise_points(cmd, r->entry, r->stats, -loss) && change_dice_of(r, "hp") &&
         change_dice_of(r, "kind");
}

/* Its experience falls to the least that the new level needs. */
static void lose_experience(const level_change *r) {
  const hd_travel_details *travel = &r->creature->travel;
  HD_SET(r->record, xp_in_levels, hd_scene_earned(&r->cmd->scene, r->entry));
  if (travel->experience_given && travel->level_table)
    hd_put(r->cmd->campaign, r->stats, "experience",
           json_integer(hd_class_experience(travel->level_table, r->level)));
}

static bool change_level(level_change *r) {
  hd_command *cmd = r->cmd;
  r->stats = choose_die(r) ? hd_own_stats(cmd, r->entry) : NULL;
  if (!r->stats) return false;
  HD_SAY(cmd, r->class ? "%s is a level %d" : "%s is level %d", r->creature->name.label, r->level);
  if (r->class) HD_SAY_MORE(cmd, " %s", r->class->name);
  if (!r->drained) HD_SAY_MORE(cmd, ", and %s %s", is_a_gain(r) ? "adds" : "loses", r->die->text);
  if (!(is_a_gain(r) ? gain_points(r) : lose_points(r))) return false;
  if (!is_a_gain(r)) lose_experience(r);
  hd_put(cmd->campaign, r->stats, "level", json_integer(r->level));
  HD_CLEAR(r->record, rank);
  HD_CLEAR(r->record, training);
  if (r->class) change_class_figures(r);
  hd_spent_list spent = hd_spent_by_name(cmd, r->entry);
  if (r->class || r->creature->sheet)
    hd_change_features(cmd, r->entry, r->class ? r->class->name : NULL, r->creature->level,
                       r->level);
  else
    HD_SAY(cmd, "With no class that is the hit die, and its attacks stay as they are");
  return hd_command_count_level(cmd, r->entry) && hd_keep_spent(cmd, r->entry, spent);
}

static level_change change_by(hd_command *cmd, int32_t entry, int32_t by) {
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  return (level_change){cmd,
                        entry,
                        creature->level + by,
                        cmd->sentence.words[cmd->sentence.word_count > 1]->at,
                        creature,
                        creature->origin.class,
                        .record = hd_command_record(cmd, entry)};
}

bool hd_command_change_level(hd_command *cmd, int32_t entry, int32_t by) {
  level_change r = change_by(cmd, entry, by);
  return change_level(&r);
}

/* One with no level keeps its lost hit dice in its state, as in a simulated fight. */
bool hd_command_settle_drains(hd_command *cmd) {
  for (int32_t entry = 0; entry < cmd->scene.encounter->creature_count; entry++) {
    const hd_creature_record *record = hd_command_record(cmd, entry);
    int32_t levels = record->abilities.levels_lost, points = record->abilities.life_lost;
    if (!levels || levels >= cmd->scene.encounter->creatures[entry].level) continue;
    HD_CLEAR(record, abilities.levels_lost);
    HD_CLEAR(record, abilities.life_lost);
    for (; levels; levels--) {
      level_change r = change_by(cmd, entry, -1);
      r.drained = true;
      r.points = points / levels;
      points -= r.points;
      if (!change_level(&r) || !hd_command_update(cmd)) return false;
    }
  }
  return true;
}

static bool choose_class(level_change *r, const hd_node *named) {
  hd_command *cmd = r->cmd;
  const hd_class *own = r->class;
  const char *name = r->creature->name.label;
  if (!own && r->creature->sheet)
    return HD_REFUSE(cmd, named, "%.60s gains a level in the class on its sheet, so name none",
                     name);
  const hd_node *people = hd_data_read(cmd->arena, "people", cmd->error);
  r->class = people ? hd_class_read(cmd->arena, people, named->text, named->at, cmd->error) : NULL;
  return r->class && (!own || !strcmp(own->name, r->class->name) ||
                      HD_REFUSE(cmd, named, "%.60s is a %s, and a second class is not modelled",
                                name, own->name));
}

static bool is_on_its_sheet(const hd_creature *creature, const char *class) {
  if (!creature->sheet) return false;
  const char *at = last_class_on(creature->sheet);
  return hd_take_word(&at, class) && hd_is_digit(*hd_skip_space(at));
}

static bool gain_a_level(hd_command *cmd, int32_t entry) {
  const hd_sentence *s = &cmd->sentence;
  level_change r = change_by(cmd, entry, 1);
  if (!r.creature->level && r.record->harm)
    return HD_REFUSE(cmd, s->words[1], "%.60s has lasting harm, and must rest before a first level",
                     r.creature->name.text);
  int64_t highest = hd_creature_fields.fields[HD_CREATURE_LEVEL].high;
  if (r.level > highest)
    return HD_FAIL_LIMIT(cmd->error, r.at, "levels have a limit of %s", hd_grouped(highest).text);
  if (s->word_count > 2 && !is_on_its_sheet(r.creature, s->words[2]->text) &&
      !choose_class(&r, s->words[2]))
    return false;
  if (r.class && r.level > hd_highest_level(r.class))
    return HD_REFUSE(cmd, s->words[1], "the %s has no level above %d", r.class->name,
                     hd_highest_level(r.class));
  return change_level(&r);
}

bool hd_play_level(hd_command *cmd) {
  return hd_command_for_each(cmd, cmd->sentence.words[1], HD_THE_STANDING, gain_a_level);
}
