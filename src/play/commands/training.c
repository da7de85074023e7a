/* Training costs time, not gold. Weeks of drill make a commoner a recruit, and real fights make a
 * recruit a man-at-arms. Progress is counted in hundredths of an ordinary week. */
#include "play/commands/growth.h"

#include "base/words.h"
#include "document/data.h"
#include "document/numbers.h"
#include "report/output/format.h"

#include <math.h>
#include <string.h>

enum { WEEK = 100, MOST_PACE = 100 };

static const hd_node *training_figures(hd_command *cmd) {
  const hd_node *people = hd_data_read(cmd->arena, "people", cmd->error);
  return people ? hd_data_at(people, "training") : NULL;
}

static int32_t figure(const hd_node *figures, const char *name) {
  return hd_data_whole(hd_data_at(figures, name));
}

static bool check_trainer(hd_command *cmd, const hd_node *name) {
  if (hd_is_key(name->text, "skilled")) return true;
  int32_t trainer = hd_command_standing(cmd, name);
  return trainer != HD_NOBODY &&
         (cmd->scene.encounter->creatures[trainer].level ||
          HD_REFUSE(cmd, name,
                    "%.60s has no level, and so is no skilled trainer" HD_WORDING(
                        "; leave trainer= out, or write trainer=skilled", ""),
                    hd_command_label(cmd, trainer)));
}

/* The progress that a week makes. */
static bool read_pace(hd_command *cmd, const hd_node *figures, int32_t *pace) {
  const hd_node *trainer = hd_option(cmd, "trainer"), *age = hd_option(cmd, "age"),
                *own = hd_option(cmd, "pace");
  int32_t years = INT32_MAX;
  double share = 0;
  if (own && (trainer || age))
    return HD_REFUSE(cmd, own,
                     HD_WORDING("pace= stands for trainer= and age=; give it alone",
                                "give a pace, or else a trainer and an age"));
  if (own && (!hd_parse_chance(own->text, &share) || share < 0.01 || share > MOST_PACE))
    return HD_REFUSE(cmd, own, "pace must be from 1%% to %d%% of the ordinary, as in 150%%",
                     MOST_PACE * WEEK);
  if ((trainer && !check_trainer(cmd, trainer)) || !hd_whole_option(cmd, "age", 1, &years))
    return false;
  *pace = own ? (int32_t)round(share * WEEK)
              : WEEK + (trainer ? figure(figures, "skilled") : 0) +
                    (years < figure(figures, "young_under") ? figure(figures, "young") : 0);
  return true;
}

/* Training needs the exact hit points, so it is drawn from the belief. */
static bool reveal(hd_command *cmd, int32_t entry, json_t *stats, const hd_dist *believed) {
  int32_t full = hd_reveal_points(cmd, entry, stats, believed);
  HD_SAY(cmd, "Drill shows that %s has %d hp", hd_command_label(cmd, entry), full);
  return full >= hd_command_rule(cmd, HD_RULE_RECRUIT_NEEDS);
}

static bool check_candidate(hd_command *cmd, int32_t entry, double most) {
  hd_place at = cmd->sentence.words[1]->at;
  const char *name = hd_command_label(cmd, entry);
  int32_t rank = hd_command_record(cmd, entry)->rank;
  if (cmd->scene.encounter->creatures[entry].level)
    return HD_FAIL(
        cmd->error, at,
        "%.60s has a level, and so is past training" HD_WORDING("; level adds another", ""), name);
  if (rank != HD_COMMONER)
    return HD_FAIL(
        cmd->error, at,
        "%.60s is a %.20s already; %s" HD_WORDING(
            "level gives a class",
            "gaining a " HD_WORDING(
                "level gives a class",
                "gaining a " HD_WORDING("level gives a class", "gaining a level gives a class"))),
        name, hd_rank_names[rank], rank != HD_RECRUIT ? "" : "fights make a man-at-arms, and ");
  return most >= hd_command_rule(cmd, HD_RULE_RECRUIT_NEEDS) ||
         HD_FAIL(cmd->error, at,
                 "%.60s is too weak to train: a recruit needs %d body units, not %d", name,
                 hd_command_rule(cmd, HD_RULE_RECRUIT_NEEDS), (int)most);
}

static bool make_recruit(hd_command *cmd, int32_t entry, json_t *stats, const hd_node *figures) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  int32_t before = hd_within(record->max_hp, 1, HD_MAX_POINTS);
  int32_t after = before + hd_command_rule(cmd, HD_RULE_RECRUIT_GAINS);
  int32_t least = hd_command_rule(cmd, HD_RULE_RECRUIT_LEAST),
          most = hd_command_rule(cmd, HD_RULE_RECRUIT_MOST);
  if (after < least) after = least;
  if (after > most) after = most;
  HD_CLEAR(record, training);
  HD_CLEAR(record, fights);
  HD_SET(record, rank, HD_RECRUIT);
  if (!hd_raise_points(cmd, entry, stats, after > before ? after - before : 0)) return false;
  hd_improve_attacks(cmd, stats, 0,
                     hd_command_rule(cmd, HD_RULE_ARMOR_BASE) - figure(figures, "recruit_thac0"));
  hd_raise_morale(cmd, stats, INT32_MAX);
  return true;
}

static bool drill(hd_command *cmd, int32_t entry, json_t *stats, const hd_node *figures) {

  const hd_creature_record *record = hd_command_record(cmd, entry);
  int32_t pace = WEEK, whole = WEEK * hd_command_rule(cmd, HD_RULE_TRAINING_WEEKS), weeks = 0;
  if (!read_pace(cmd, figures, &pace) || !hd_whole_option(cmd, "weeks", 1, &weeks)) return false;
  int32_t done = hd_within(record->training, 0, whole - 1);
  int32_t needed = (whole - done + pace - 1) / pace,
          spent = weeks && weeks < needed ? weeks : needed;
  HD_SAY(cmd, "%s trains for %d week%s", hd_command_label(cmd, entry), spent, hd_plural(spent));
  if (pace != WEEK) HD_SAY_MORE(cmd, " at %d%% of the ordinary pace", pace);
  if (spent < needed) {
    HD_SET(record, training, done + spent * pace);
    HD_SAY_MORE(cmd, ", and needs %d more%s", needed - spent, pace == WEEK ? "" : " like them");
    return true;
  }
  HD_SAY_MORE(cmd, ", and is a recruit");
  if (!make_recruit(cmd, entry, stats, figures)) return false;
  if (weeks > needed) HD_SAY(cmd, "Further weeks add nothing; real fights make a man-at-arms");
  return true;
}

bool hd_play_train(hd_command *cmd) {
  int32_t entry = hd_command_standing(cmd, cmd->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  if (hd_command_record(cmd, entry)->harm)
    return HD_REFUSE(cmd, cmd->sentence.words[1],
                     "%.60s has lasting harm, and must rest before it can train",
                     hd_command_label(cmd, entry));
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  const hd_dist *believed = creature->prior ? hd_believed_points(cmd, entry) : NULL;
  if (creature->prior && !believed) return false;
  int32_t full = hd_within(hd_command_record(cmd, entry)->max_hp, 1, HD_MAX_POINTS);
  if (!check_candidate(cmd, entry, believed ? believed->max : full)) return false;
  const hd_node *figures = training_figures(cmd);
  json_t *stats = figures ? hd_own_stats(cmd, entry) : NULL;
  if (!stats) return false;
  if (!believed || reveal(cmd, entry, stats, believed)) return drill(cmd, entry, stats, figures);
  /* As an error this would change nothing, and the next try would draw again. */
  HD_SAY(cmd, "That is too weak to train: a recruit needs %d",
         hd_command_rule(cmd, HD_RULE_RECRUIT_NEEDS));
  return true;
}

/* Foes were there, and turns were taken or someone of theirs was hurt or ran. */
static bool was_a_real_fight(const hd_scene *scene, int32_t party) {
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    if (scene->creatures[i].side != party &&
        (hd_scene_in_a_fight(scene) || hd_scene_status(scene, i) != HD_STANDING ||
         scene->creatures[i].record->taken))
      return true;
  return false;
}

static bool count_fight_for(hd_command *cmd, int32_t entry) {
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  const hd_creature_record *record = hd_command_record(cmd, entry);
  bool recruit = record->rank == HD_RECRUIT;
  if (!recruit && creature->morale == HD_FEARLESS) return true;
  int32_t fights = record->fights + 1;
  HD_SET(record, fights, fights);
  int32_t needed = hd_command_rule(cmd, HD_RULE_VETERAN_FIGHTS);
  if (recruit ? fights < needed : fights % needed != 0) return true;
  const hd_node *figures = training_figures(cmd);
  json_t *stats = figures ? hd_own_stats(cmd, entry) : NULL;
  if (!stats) return false;
  HD_SAY(cmd, "%s has lived through %d fight%s", hd_command_label(cmd, entry), fights,
         hd_plural(fights));
  if (recruit) {
    HD_SET(record, rank, HD_MAN_AT_ARMS);
    HD_SAY_MORE(cmd, ", and is a man-at-arms");
    hd_improve_attacks(cmd, stats, 0,
                       hd_command_rule(cmd, HD_RULE_ARMOR_BASE) - figure(figures, "veteran_thac0"));
  }
  /* Fights alone make nobody fearless. */
  const hd_dist *roll = cmd->scene.encounter->rules.values[HD_RULE_MORALE_ROLL].amount->dist;
  hd_raise_morale(cmd, stats, (int32_t)roll->values[roll->count - 1]);
  return true;
}

bool hd_count_fight(hd_command *cmd, int32_t party) {
  if (party == HD_NOBODY || !was_a_real_fight(&cmd->scene, party)) return true;
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++)
    if (cmd->scene.creatures[i].side == party &&
        hd_is_present((int32_t)hd_scene_status(&cmd->scene, i)) && !count_fight_for(cmd, i))
      return false;
  return true;
}
