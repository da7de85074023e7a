/* Training costs time, not gold. Weeks of drill make a commoner a recruit, and real fights make a
 * recruit a man-at-arms. Progress is counted in hundredths of an ordinary week. */
#include "table/growth.h"

#include "base/words.h"
#include "document/data.h"
#include "document/numbers.h"
#include "report/format.h"

#include <math.h>
#include <string.h>

enum { WEEK = 100, MOST_PACE = 100 };

static int32_t number_of(const hd_move *m, hd_rule which) {
  return hd_rule_number(&m->scene.encounter->rules, which);
}

static const hd_node *training_figures(hd_move *m) {
  const hd_node *people = hd_data_read(m->arena, "people", m->error);
  return people ? hd_data_at(people, "training") : NULL;
}

static int32_t figure(const hd_node *figures, const char *name) {
  return hd_data_whole(hd_data_at(figures, name));
}

static bool check_trainer(hd_move *m, const hd_node *name) {
  if (hd_is_key(name->text, "skilled")) return true;
  int32_t trainer = hd_move_standing(m, name);
  return trainer != HD_NOBODY &&
         (m->scene.encounter->creatures[trainer].level ||
          HD_FAIL(m->error, name->at,
                  "%.60s has no level, and so is no skilled trainer; leave trainer= out, or write "
                  "trainer=skilled",
                  hd_move_label(m, trainer)));
}

/* The progress that a week makes. */
static bool read_pace(hd_move *m, const hd_node *figures, int32_t *pace) {
  const hd_node *trainer = hd_sentence_option(&m->sentence, "trainer"),
                *age = hd_sentence_option(&m->sentence, "age"),
                *own = hd_sentence_option(&m->sentence, "pace");
  int32_t years = INT32_MAX;
  double share = 0;
  if (own && (trainer || age))
    return HD_FAIL(m->error, own->at, "pace= stands for trainer= and age=; give it alone");
  if (own && (!hd_parse_chance(own->text, &share) || share < 0.01 || share > MOST_PACE))
    return HD_FAIL(m->error, own->at, "pace must be from 1%% to %d%% of the ordinary, as in 150%%",
                   MOST_PACE * WEEK);
  if ((trainer && !check_trainer(m, trainer)) || (age && !hd_move_whole(m, age, "age", 1, &years)))
    return false;
  *pace = own ? (int32_t)round(share * WEEK)
              : WEEK + (trainer ? figure(figures, "skilled") : 0) +
                    (years < figure(figures, "young_under") ? figure(figures, "young") : 0);
  return true;
}

/* Training needs the very number, so it is drawn from the belief. */
static bool reveal(hd_move *m, int32_t entry, json_t *stats, const hd_dist *believed) {
  json_t *record = m->scene.creatures[entry].record;
  int64_t full = hd_dist_percentile(believed, hd_random_fraction(&m->cup.random));
  int32_t taken = hd_get_whole(record, "taken", 0, HD_MAX_POINTS);
  /* A paper method may have let it stand more than was drawn. */
  if (full <= taken) full = taken + 1;
  json_object_del(record, "hp_over");
  json_object_del(record, "hp_at_most");
  json_object_del(record, "hp_chances");
  hd_put_whole(&m->campaign, record, "max_hp", full);
  hd_put(&m->campaign, stats, "hidden", json_string(hd_hiding_names[HD_IN_THE_OPEN]));
  HD_SAY(m, "Drill shows that %s has %d hp", hd_move_label(m, entry), (int)full);
  return full >= number_of(m, HD_RULE_RECRUIT_NEEDS);
}

static bool check_candidate(hd_move *m, int32_t entry, double most) {
  hd_place at = m->sentence.words[1]->at;
  const char *name = hd_move_label(m, entry);
  const char *rank = hd_get_text(m->scene.creatures[entry].record, "rank");
  if (m->scene.encounter->creatures[entry].level)
    return HD_FAIL(m->error, at, "%.60s has a level, and so is past training; level adds another",
                   name);
  if (*rank)
    return HD_FAIL(m->error, at, "%.60s is a %.20s already; %slevel gives a class", name, rank,
                   strcmp(rank, HD_RECRUIT) ? "" : "fights make a man-at-arms, and ");
  return most >= number_of(m, HD_RULE_RECRUIT_NEEDS) ||
         HD_FAIL(m->error, at, "%.60s is too weak to train: a recruit needs %d body units, not %d",
                 name, number_of(m, HD_RULE_RECRUIT_NEEDS), (int)most);
}

static bool make_recruit(hd_move *m, int32_t entry, json_t *stats, const hd_node *figures) {
  json_t *record = m->scene.creatures[entry].record;
  int32_t before = hd_get_whole(record, "max_hp", 1, HD_MAX_POINTS);
  int32_t after = before + number_of(m, HD_RULE_RECRUIT_GAINS);
  if (after < number_of(m, HD_RULE_RECRUIT_LEAST)) after = number_of(m, HD_RULE_RECRUIT_LEAST);
  if (after > number_of(m, HD_RULE_RECRUIT_MOST)) after = number_of(m, HD_RULE_RECRUIT_MOST);
  json_object_del(record, "training");
  json_object_del(record, "fights");
  hd_put(&m->campaign, record, "rank", json_string(HD_RECRUIT));
  if (!hd_raise_points(m, entry, stats, after > before ? after - before : 0)) return false;
  hd_improve_attacks(m, stats, 0,
                     number_of(m, HD_RULE_ARMOR_BASE) - figure(figures, "recruit_thac0"));
  hd_raise_morale(m, stats, INT32_MAX);
  return true;
}

static bool drill(hd_move *m, int32_t entry, json_t *stats, const hd_node *figures) {
  const hd_node *given = hd_sentence_option(&m->sentence, "weeks");
  json_t *record = m->scene.creatures[entry].record;
  int32_t pace = WEEK, whole = WEEK * number_of(m, HD_RULE_TRAINING_WEEKS), weeks = 0;
  if (!read_pace(m, figures, &pace) || (given && !hd_move_whole(m, given, "weeks", 1, &weeks)))
    return false;
  int32_t done = hd_get_whole(record, "training", 0, whole - 1);
  int32_t needed = (whole - done + pace - 1) / pace,
          spent = given && weeks < needed ? weeks : needed;
  HD_SAY(m, "%s trains for %d week%s", hd_move_label(m, entry), spent, hd_plural(spent));
  if (pace != WEEK) hd_text_printf(m->story.page.text, " at %d%% of the ordinary pace", pace);
  if (spent < needed) {
    hd_put_whole(&m->campaign, record, "training", done + spent * pace);
    hd_text_printf(m->story.page.text, ", and needs %d more%s", needed - spent,
                   pace == WEEK ? "" : " like them");
    return true;
  }
  hd_text_add(m->story.page.text, ", and is a recruit");
  if (!make_recruit(m, entry, stats, figures)) return false;
  if (weeks > needed) HD_SAY(m, "Further weeks add nothing; real fights make a man-at-arms");
  return true;
}

bool hd_play_train(hd_move *m) {
  int32_t entry = hd_move_standing(m, m->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  if (json_object_get(m->scene.creatures[entry].record, "harm"))
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "%.60s has lasting harm, and must rest before it can train",
                   hd_move_label(m, entry));
  const hd_creature *creature = &m->scene.encounter->creatures[entry];
  const hd_dist *believed = creature->prior ? hd_believed_points(m, entry) : NULL;
  if (creature->prior && !believed) return false;
  int32_t full = hd_get_whole(m->scene.creatures[entry].record, "max_hp", 1, HD_MAX_POINTS);
  if (!check_candidate(m, entry, believed ? believed->max : full)) return false;
  const hd_node *figures = training_figures(m);
  json_t *stats = figures ? hd_own_stats(m, entry) : NULL;
  if (!stats) return false;
  if (!believed || reveal(m, entry, stats, believed)) return drill(m, entry, stats, figures);
  /* As an error this would change nothing, and the next try would draw again. */
  HD_SAY(m, "That is too weak to train: a recruit needs %d", number_of(m, HD_RULE_RECRUIT_NEEDS));
  return true;
}

/* Foes were there, and turns were taken or someone of theirs was hurt or ran. */
static bool was_a_real_fight(const hd_scene *scene, int32_t party) {
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    if (scene->creatures[i].side != party &&
        (scene->fight || hd_scene_status(scene, i) != HD_STANDING ||
         json_object_get(scene->creatures[i].record, "taken")))
      return true;
  return false;
}

static bool season(hd_move *m, int32_t entry) {
  const hd_creature *creature = &m->scene.encounter->creatures[entry];
  json_t *record = m->scene.creatures[entry].record;
  bool recruit = !strcmp(hd_get_text(record, "rank"), HD_RECRUIT);
  if (!recruit && creature->morale == HD_FEARLESS) return true;
  int32_t fights = hd_get_whole(record, "fights", 0, HD_MAX_POINTS) + 1;
  hd_put_whole(&m->campaign, record, "fights", fights);
  int32_t needed = number_of(m, HD_RULE_VETERAN_FIGHTS);
  if (recruit ? fights < needed : fights % needed != 0) return true;
  const hd_node *figures = training_figures(m);
  json_t *stats = figures ? hd_own_stats(m, entry) : NULL;
  if (!stats) return false;
  HD_SAY(m, "%s has lived through %d fight%s", hd_move_label(m, entry), fights, hd_plural(fights));
  if (recruit) {
    hd_put(&m->campaign, record, "rank", json_string(HD_MAN_AT_ARMS));
    hd_text_add(m->story.page.text, ", and is a man-at-arms");
    hd_improve_attacks(m, stats, 0,
                       number_of(m, HD_RULE_ARMOR_BASE) - figure(figures, "veteran_thac0"));
  }
  /* Fights alone make nobody fearless. */
  const hd_dist *roll = m->scene.encounter->rules.values[HD_RULE_MORALE_ROLL].amount->dist;
  hd_raise_morale(m, stats, (int32_t)roll->values[roll->count - 1]);
  return true;
}

bool hd_count_fight(hd_move *m, int32_t party) {
  if (party == HD_NOBODY || !was_a_real_fight(&m->scene, party)) return true;
  for (int32_t i = 0; i < m->scene.encounter->creature_count; i++)
    if (m->scene.creatures[i].side == party && hd_scene_status(&m->scene, i) <= HD_DOWN &&
        !season(m, i))
      return false;
  return true;
}
