/* Attrition as JSON and CSV. */
#include "report/study/attrition.h"

#include <math.h>

const char *const hd_attrition_tables[] = {[HD_TABLE_AFTER] = "after",
                                           [HD_TABLE_KILL] = "kill",
                                           [HD_TABLE_BEGAN] = "began",
                                           [HD_TABLE_LEFT] = "left",
                                           [HD_TABLE_DAMAGE] = "damage",
                                           [HD_TABLE_STUN] = "stun",
                                           NULL};

static hd_dist survival_by_hp(const hd_attrition *attrition, const hd_survival *after) {
  const hd_dist *hp = attrition->victim->hp.dist;
  return (hd_dist){after->survive_by_hp ? hp->count : 0, hp->values,
                   (double *)after->survive_by_hp};
}

void hd_json_attrition(hd_json *json, const hd_attrition *attrition) {
  hd_json_open(json, NULL, "{");
  hd_json_dist(json, "attacks_to_kill", attrition->attacks_to_kill);
  if (attrition->stuns) hd_json_stun(json, &attrition->stun_odds);
  if (!attrition->stuns) hd_json_null(json, "stun");
  hd_json_open(json, "after", "[");
  HD_FOR_EACH (after, attrition->after, attrition->after_count) {
    hd_dist by_hp = survival_by_hp(attrition, after);
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "attacks", after->attacks);
    hd_json_number(json, "survive", after->survive);
    hd_json_pmf(json, "survive_by_hp", &by_hp);
    hd_json_pmf(json, "left_by_hp", after->hp_left ? after->hp_left : &(hd_dist){0});
    hd_json_dist(json, "damage", after->damage);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

static void csv_rows(hd_csv *csv, int64_t attacks, const hd_dist *dist) {
  for (size_t i = 0; dist && i < dist->count; i++) {
    hd_csv_number(csv, (double)attacks);
    hd_csv_number(csv, (double)dist->values[i]);
    hd_csv_chance(csv, dist->chances[i]);
    hd_csv_end_row(csv);
  }
}

static void csv_kill(hd_csv *csv, const hd_dist *needed) {
  double killed = 0;
  for (size_t i = 0; needed && i < needed->count; i++) {
    hd_csv_number(csv, (double)needed->values[i]);
    hd_csv_chance(csv, needed->chances[i]);
    hd_csv_chance(csv, fmin(killed += needed->chances[i], 1));
    hd_csv_end_row(csv);
  }
}

static void csv_after(hd_csv *csv, const hd_survival *after) {
  hd_csv_number(csv, (double)after->attacks);
  hd_csv_number(csv, hd_dist_mean(after->damage));
  hd_csv_number(csv, hd_dist_sd(after->damage));
  hd_csv_chance(csv, after->survive);
  hd_csv_number(csv, after->hp_left ? after->mean_hp_left : NAN);
  hd_csv_end_row(csv);
}

void hd_csv_attrition(hd_csv *csv, const hd_attrition *attrition, hd_attrition_table table) {
  static const char *const headings[] = {[HD_TABLE_AFTER] =
                                             "attacks,damage_mean,damage_sd,survive,hp_left",
                                         [HD_TABLE_KILL] = "attacks,kills_now,killed",
                                         [HD_TABLE_BEGAN] = "attacks,hp,survive",
                                         [HD_TABLE_LEFT] = "attacks,hp_left,share",
                                         [HD_TABLE_DAMAGE] = "attacks,damage,chance",
                                         [HD_TABLE_STUN] = "hp"};
  hd_csv_plain(csv, headings[table]);
  if (table == HD_TABLE_STUN)
    hd_csv_stun(csv, &attrition->stun_odds);
  else
    hd_csv_end_row(csv);
  if (table == HD_TABLE_KILL) csv_kill(csv, attrition->attacks_to_kill);
  HD_FOR_EACH (after, attrition->after, attrition->after_count) {
    hd_dist by_hp = survival_by_hp(attrition, after);
    if (table == HD_TABLE_AFTER) csv_after(csv, after);
    if (table == HD_TABLE_BEGAN) csv_rows(csv, after->attacks, &by_hp);
    if (table == HD_TABLE_LEFT) csv_rows(csv, after->attacks, after->hp_left);
    if (table == HD_TABLE_DAMAGE) csv_rows(csv, after->attacks, after->damage);
  }
}
