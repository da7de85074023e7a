/* A level adds the class die, or the hit die for one with no class. */
#include "play/commands/growth.h"

#include "dice/algebra.h"
#include "model/encounter.h"
#include "play/commands/experience.h"
#include "play/commands/written.h"
#include "read/creature/people.h"
#include "report/output/format.h"

#include <string.h>

/* The most values of a belief that go into the journal one by one. */
enum { MOST_CHANCES = 10000 };

typedef struct {
  hd_command *cmd;
  int32_t entry;
  const hd_creature *creature;
  const hd_class *class;
  hd_level_dice had; /* the dice of its levels so far */
  const hd_dice *die;
  const hd_creature_record *record;
  json_t *stats;
} level_up;

static bool choose_die(level_up *r) {
  hd_command *cmd = r->cmd;
  const hd_node *named = cmd->sentence.word_count > 2 ? cmd->sentence.words[2] : NULL;
  const hd_node *people = hd_data_read(cmd->arena, "people", cmd->error);
  const hd_class *own = r->creature->origin.class;
  if (!people) return false;
  r->class = named ? hd_class_read(cmd->arena, people, named->text, named->at, cmd->error) : own;
  if (named && !r->class) return false;
  if (named && own && strcmp(own->name, r->class->name) != 0)
    return HD_REFUSE(cmd, named, "%.60s is a %s, and a second class is not modelled",
                     r->creature->name.label, own->name);
  int32_t bonus = hd_constitution_bonus(people, r->creature->scores[HD_CONSTITUTION]);
  r->had =
      r->class ? hd_class_dice(r->class, !own || r->creature->origin.with_mass_die, bonus, 0,
                               r->creature->level)
               : (hd_level_dice){r->creature->level, hd_command_rule(cmd, HD_RULE_HIT_DIE), bonus};
  const hd_rules *rules = &cmd->scene.encounter->rules;
  if (!r->class && r->creature->level && hd_is_fifth(hd_preset_of(rules)))
    r->had = hd_rest_dice(r->creature, rules);
  hd_short_text text = hd_level_dice_text((hd_level_dice){1, r->had.sides, r->had.bonus});
  const char *kept = hd_arena_copy(cmd->arena, text.text, strlen(text.text), cmd->error);
  r->die = kept ? hd_dice_parse(cmd->arena, kept, HD_NOWHERE, cmd->error) : NULL;
  return r->die != NULL;
}

static const char *with_one_more(const level_up *r, const hd_dice *dice) {
  hd_command *cmd = r->cmd;
  hd_level_dice more = {r->had.levels + 1, r->had.sides, r->had.bonus};
  const hd_term *whole = hd_dice_root(dice);
  size_t before = hd_before_level_dice(dice, r->had);
  if (whole->min < 1)
    return hd_arena_printf(cmd->arena, cmd->error, "max(%s, 1)+%s", dice->text, r->die->text);
  if (before || !strcmp(dice->text, hd_level_dice_text(r->had).text))
    return hd_arena_printf(cmd->arena, cmd->error, "%.*s%s%s", (int)before, dice->text,
                           before ? "+" : "", hd_level_dice_text(more).text);
  return hd_arena_printf(cmd->arena, cmd->error,
                         hd_is_comparison(whole->kind) ? "(%s)+%s" : "%s+%s", dice->text,
                         r->die->text);
}

/* Adds the die to the dice under `hp` or `kind`, if there are any. */
static bool add_die_to(const level_up *r, const char *field) {
  hd_command *cmd = r->cmd;
  const char *text = hd_get_text(r->stats, field);
  if (!*text) return true;
  const hd_dice *dice = hd_dice_parse(cmd->arena, text, HD_NOWHERE, cmd->error);
  if (!dice || hd_dice_root(dice)->kind == HD_NUMBER) return dice != NULL;
  text = with_one_more(r, dice);
  if (text) hd_put(cmd->campaign, r->stats, field, json_string(text));
  return text != NULL;
}

static bool roll_die(const level_up *r, int32_t *gain) {
  hd_command *cmd = r->cmd;
  const char *what =
      hd_arena_printf(cmd->arena, cmd->error, "for the level of %s", r->creature->name.label);
  if (!what) return false;
  *gain = hd_dice_source_die(&cmd->dice_source, r->had.sides, (hd_reason){what}) + r->had.bonus;
  if (*gain < 1) *gain = 1;
  return !cmd->dice_source.failed;
}

static bool gain_rolled_points(const level_up *r) {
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
static bool gain_printed_points(const level_up *r) {
  int32_t gain = 0;
  if (!roll_die(r, &gain)) return false;
  hd_short_text printed = hd_whole_number(r->creature->hp.dist->values[0] + gain);
  hd_put(r->cmd->campaign, r->stats, "hp", json_string(printed.text));
  HD_SET(r->record, hp_over, shifted(r->record->hp_over, gain));
  HD_SET(r->record, hp_at_most, shifted(r->record->hp_at_most, gain));
  HD_SAY_MORE(r->cmd, ": %s hp in print", printed.text);
  return true;
}

static bool keep_chances(const level_up *r, const hd_dist *dist) {
  if (dist->count > MOST_CHANCES)
    return HD_FAIL_LIMIT(r->cmd->error, r->cmd->sentence.words[1]->at,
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
static bool gain_hidden_points(const level_up *r) {
  hd_command *cmd = r->cmd;
  const hd_dist *believed = hd_believed_points(cmd, r->entry);
  if (!believed) return false;
  if (believed == r->creature->hp.dist && !r->creature->origin.selection && !r->record->hp_chances)
    return true;
  hd_work work = {.error = cmd->error, .at = cmd->sentence.words[1]->at};
  const hd_dist *sum =
      hd_dist_combine(&work, HD_ADD, believed, hd_dice_dist(cmd->arena, r->die, cmd->error));
  bool ok = sum && keep_chances(r, sum);
  hd_arena_free(&work.arena);
  HD_SET(r->record, hp_over, shifted(r->record->hp_over, (int32_t)hd_dice_root(r->die)->min));
  HD_CLEAR(r->record, hp_at_most);
  return ok;
}

static void gain_class(const level_up *r) {
  hd_command *cmd = r->cmd;
  int32_t level = r->creature->level, bonus = hd_class_at(r->class, level + 1)->bonus;
  hd_put(cmd->campaign, r->stats, "class", json_string(r->class->name));
  hd_improve_attacks(cmd, r->stats, bonus - hd_class_at(r->class, level)->bonus,
                     level ? INT32_MIN : bonus);
  json_t *rules = hd_stored_edit(cmd->campaign->rules);
  if (json_object_get(rules, "preset")) return;
  hd_put(cmd->campaign, rules, "preset", json_string(hd_preset_name(HD_CLASSIC)));
  hd_command_mark_guess(cmd, true);
  HD_SAY(cmd, "Rules: classic, since none were named and classes are old-school");
}

static bool gain_points(const level_up *r) {
  const hd_creature *creature = r->creature;
  bool printed = creature->hiding == HD_EXTRA && hd_dice_root(creature->hp.dice)->kind == HD_NUMBER;
  bool ok = !creature->prior ? gain_rolled_points(r)
            : printed        ? gain_printed_points(r)
                             : gain_hidden_points(r);
  if (!ok || !add_die_to(r, "hp") || !add_die_to(r, "kind")) return false;
  if (creature->prior && !printed) {
    const char *dice = hd_get_text(r->stats, "hp");
    HD_SAY_MORE(r->cmd, ": hp ");
    hd_say_visible(r->cmd, dice);
  }
  /* `select` applied to its old hit dice, and does not to the new. */
  json_object_del(r->stats, "select");
  return true;
}

bool hd_play_level(hd_command *cmd) {
  level_up r = {cmd, hd_command_standing(cmd, cmd->sentence.words[1])};
  if (r.entry == HD_NOBODY) return false;
  r.creature = &cmd->scene.encounter->creatures[r.entry];
  r.record = cmd->scene.creatures[r.entry].record;
  if (!r.creature->level && r.record->harm)
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "%.60s has lasting harm, and must rest before a first level",
                     r.creature->name.text);
  int64_t highest = hd_creature_fields.fields[HD_CREATURE_LEVEL].high;
  if (r.creature->level >= highest)
    return HD_FAIL_LIMIT(cmd->error, cmd->sentence.words[1]->at, "levels have a limit of %s",
                         hd_grouped(highest).text);
  r.stats = choose_die(&r) ? hd_own_stats(cmd, r.entry) : NULL;
  if (!r.stats) return false;
  HD_SAY(cmd, r.class ? "%s is a level %d" : "%s is level %d", r.creature->name.label,
         r.creature->level + 1);
  if (r.class) HD_SAY_MORE(cmd, " %s", r.class->name);
  HD_SAY_MORE(cmd, ", and adds %s", r.die->text);
  if (!gain_points(&r)) return false;
  hd_put(cmd->campaign, r.stats, "level", json_integer(r.creature->level + 1));
  HD_CLEAR(r.record, rank);
  HD_CLEAR(r.record, training);
  if (r.class)
    gain_class(&r);
  else
    HD_SAY(cmd, "With no class that is the hit die, and its attacks stay as they are");
  return hd_command_count_level(cmd, r.entry);
}
