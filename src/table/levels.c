/* A level adds the class die, or the hit die for one with no class. */
#include "table/growth.h"

#include "dice/algebra.h"
#include "model/encounter.h"
#include "read/people.h"
#include "report/format.h"
#include "table/experience.h"
#include "table/written.h"

#include <string.h>

/* The most values of a belief that go into the journal one by one. */
enum { MOST_CHANCES = 10000 };

typedef struct {
  hd_move *m;
  int32_t entry;
  const hd_creature *creature;
  const hd_class *class;
  hd_level_dice had; /* the dice of its levels so far */
  const hd_dice *die;
  json_t *record, *stats;
} rise;

static bool choose_die(rise *r) {
  hd_move *m = r->m;
  const hd_node *named = m->sentence.word_count > 2 ? m->sentence.words[2] : NULL;
  const hd_node *people = hd_data_read(m->arena, "people", m->error);
  const hd_class *own = r->creature->origin.class;
  if (!people) return false;
  r->class = named ? hd_class_read(m->arena, people, named->text, named->at, m->error) : own;
  if (named && !r->class) return false;
  if (named && own && strcmp(own->name, r->class->name) != 0)
    return HD_FAIL(m->error, named->at, "%.60s is a %s, and a second class is not modelled",
                   r->creature->name.label, own->name);
  r->had = (hd_level_dice){r->creature->level,
                           r->class ? r->class->die
                                    : hd_rule_number(&m->scene.encounter->rules, HD_RULE_HIT_DIE),
                           hd_constitution_bonus(people, r->creature->scores[HD_CONSTITUTION])};
  const hd_rules *rules = &m->scene.encounter->rules;
  if (!r->class && r->creature->level && hd_rule_number(rules, HD_RULE_PRESET) == HD_FIFTH)
    r->had = hd_rest_dice(r->creature, rules);
  hd_short text = hd_level_dice_text((hd_level_dice){1, r->had.sides, r->had.bonus});
  const char *kept = hd_arena_copy(m->arena, text.text, strlen(text.text), m->error);
  r->die = kept ? hd_dice_parse(m->arena, kept, HD_NOWHERE, m->error) : NULL;
  return r->die != NULL;
}

static const char *with_one_more(const rise *r, const hd_dice *dice) {
  hd_move *m = r->m;
  hd_level_dice more = {r->had.levels + 1, r->had.sides, r->had.bonus};
  const hd_term *whole = hd_dice_whole(dice);
  size_t before = hd_before_level_dice(dice, r->had);
  if (whole->min < 1)
    return hd_arena_printf(m->arena, m->error, "max(%s, 1)+%s", dice->text, r->die->text);
  if (before || !strcmp(dice->text, hd_level_dice_text(r->had).text))
    return hd_arena_printf(m->arena, m->error, "%.*s%s%s", (int)before, dice->text,
                           before ? "+" : "", hd_level_dice_text(more).text);
  return hd_arena_printf(m->arena, m->error, whole->kind > HD_MAX ? "(%s)+%s" : "%s+%s", dice->text,
                         r->die->text);
}

/* To the dice under `hp` or `kind`, if there are any. */
static bool add_die_to(const rise *r, const char *field) {
  hd_move *m = r->m;
  const char *text = hd_get_text(r->stats, field);
  if (!*text) return true;
  const hd_dice *dice = hd_dice_parse(m->arena, text, HD_NOWHERE, m->error);
  if (!dice || hd_dice_whole(dice)->kind == HD_NUMBER) return dice != NULL;
  text = with_one_more(r, dice);
  if (text) hd_put(&m->campaign, r->stats, field, json_string(text));
  return text != NULL;
}

static bool roll_die(const rise *r, int32_t *gain) {
  hd_move *m = r->m;
  const char *what =
      hd_arena_printf(m->arena, m->error, "for the level of %s", r->creature->name.label);
  if (!what) return false;
  *gain = hd_cup_die(&m->cup, r->had.sides, (hd_reason){what}) + r->had.bonus;
  if (*gain < 1) *gain = 1;
  return !m->cup.failed;
}

static bool rise_in_the_open(const rise *r) {
  int32_t gain = 0;
  /* What it had was all flesh, and what levels add is skill. */
  if (!r->creature->level) {
    hd_put_whole(&r->m->campaign, r->stats, "bu",
                 hd_get_whole(r->record, "max_hp", 1, HD_MAX_POINTS));
    json_object_del(r->record, "bu");
  }
  return roll_die(r, &gain) && hd_raise_points(r->m, r->entry, r->stats, gain);
}

static void shift_bound(const rise *r, const char *field, int32_t gain) {
  int32_t bound = hd_get_whole(r->record, field, 0, HD_MAX_POINTS);
  if (bound) hd_put_whole(&r->m->campaign, r->record, field, (int64_t)bound + gain);
}

/* Under `extra` the printed hit points are known, so the die is rolled onto them. */
static bool rise_in_print(const rise *r) {
  int32_t gain = 0;
  if (!roll_die(r, &gain)) return false;
  hd_short printed = hd_whole_number(r->creature->hp.dist->values[0] + gain);
  hd_put(&r->m->campaign, r->stats, "hp", json_string(printed.text));
  shift_bound(r, "hp_over", gain);
  shift_bound(r, "hp_at_most", gain);
  hd_text_printf(r->m->story.page.text, ": %s hp in print", printed.text);
  return true;
}

static bool keep_chances(const rise *r, const hd_dist *dist) {
  if (dist->count > MOST_CHANCES)
    return HD_FAIL_LIMIT(r->m->error, r->m->sentence.words[1]->at,
                         "too many possible hit points to carry into a new level: the limit is %s",
                         hd_grouped(MOST_CHANCES).text);
  json_t *pairs = json_array();
  for (size_t i = 0; i < dist->count; i++)
    r->m->campaign.failed |=
        json_array_append_new(
            pairs, json_pack("[I,f]", (json_int_t)dist->values[i], dist->chances[i])) != 0;
  hd_put(&r->m->campaign, r->record, "hp_chances", pairs);
  return true;
}

/* Nothing is rolled. What was known of the old hit points says nothing of the new die, so bounds on
 * the sum cannot hold it: the sum's own chances are kept. */
static bool rise_unseen(const rise *r) {
  hd_move *m = r->m;
  const hd_dist *believed = hd_believed_points(m, r->entry);
  if (!believed) return false;
  if (believed == r->creature->hp.dist && !r->creature->origin.selection &&
      !json_object_get(r->record, "hp_chances"))
    return true;
  hd_work work = {.error = m->error, .at = m->sentence.words[1]->at};
  const hd_dist *sum =
      hd_dist_combine(&work, HD_ADD, believed, hd_dice_dist(m->arena, r->die, m->error));
  bool ok = sum && keep_chances(r, sum);
  hd_arena_free(&work.arena);
  shift_bound(r, "hp_over", (int32_t)hd_dice_whole(r->die)->min);
  json_object_del(r->record, "hp_at_most");
  return ok;
}

static void gain_class(const rise *r) {
  hd_move *m = r->m;
  int32_t level = r->creature->level, bonus = hd_class_at(r->class, level + 1)->bonus;
  hd_put(&m->campaign, r->stats, "class", json_string(r->class->name));
  hd_improve_attacks(m, r->stats, bonus - hd_class_at(r->class, level)->bonus,
                     level ? INT32_MIN : bonus);
  json_t *rules = hd_record_of(&m->campaign, "rules");
  if (json_object_get(rules, "preset")) return;
  hd_put(&m->campaign, rules, "preset", json_string(hd_preset_name(HD_CLASSIC)));
  hd_move_mark_guess(m, true);
  HD_SAY(m, "Rules: classic, since none were named and classes are old-school");
}

static bool gain_points(const rise *r) {
  const hd_creature *creature = r->creature;
  bool printed =
      creature->hiding == HD_EXTRA && hd_dice_whole(creature->hp.dice)->kind == HD_NUMBER;
  bool ok = !creature->prior ? rise_in_the_open(r) : printed ? rise_in_print(r) : rise_unseen(r);
  if (!ok || !add_die_to(r, "hp") || !add_die_to(r, "kind")) return false;
  if (creature->prior && !printed) {
    const char *dice = hd_get_text(r->stats, "hp");
    hd_text_add(r->m->story.page.text, ": hp ");
    hd_text_add_visible(r->m->story.page.text, dice, strlen(dice));
  }
  /* It was picked from what it was, and not from what it now is. */
  json_object_del(r->stats, "select");
  return true;
}

bool hd_play_level(hd_move *m) {
  rise r = {m, hd_move_standing(m, m->sentence.words[1])};
  if (r.entry == HD_NOBODY) return false;
  r.creature = &m->scene.encounter->creatures[r.entry];
  r.record = m->scene.creatures[r.entry].record;
  if (!r.creature->level && json_object_get(r.record, "harm"))
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "%.60s has lasting harm, and must rest before a first level",
                   r.creature->name.text);
  int64_t highest = hd_creature_fields.fields[HD_CREATURE_LEVEL].high;
  if (r.creature->level >= highest)
    return HD_FAIL_LIMIT(m->error, m->sentence.words[1]->at, "levels have a limit of %s",
                         hd_grouped(highest).text);
  r.stats = choose_die(&r) ? hd_own_stats(m, r.entry) : NULL;
  if (!r.stats) return false;
  HD_SAY(m, r.class ? "%s is a level %d" : "%s is level %d", r.creature->name.label,
         r.creature->level + 1);
  if (r.class) hd_text_printf(m->story.page.text, " %s", r.class->name);
  hd_text_printf(m->story.page.text, ", and adds %s", r.die->text);
  if (!gain_points(&r)) return false;
  hd_put_whole(&m->campaign, r.stats, "level", r.creature->level + 1);
  json_object_del(r.record, "rank");
  json_object_del(r.record, "training");
  if (r.class)
    gain_class(&r);
  else
    HD_SAY(m, "With no class that is the hit die, and its attacks stay as they are");
  return hd_move_count_level(m, r.entry);
}
