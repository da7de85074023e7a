/* A survey as JSON and CSV. */
#include "report/pictures/survey.h"

#include "report/replay/ending.h"

static void open_survey(hd_json *json, const hd_survey *survey) {
  hd_json_open_named(json, NULL, survey->encounter->name.text);
  hd_json_unsigned(json, "trials", survey->fights);
  hd_json_unsigned(json, "seed", survey->seed);
  hd_json_flag(json, "interrupted", survey->interrupted);
}

static void json_by_round(hd_json *json, const hd_survey *survey, int32_t side, bool fit) {
  hd_json_open(json, fit ? "fit" : "standing", "[");
  for (int32_t round = 0; round <= survey->rounds; round++) {
    hd_mean_strength strength = hd_strength_after(survey, round, side);
    hd_json_number(json, NULL, fit ? strength.fit : strength.standing);
  }
  hd_json_close(json, "]");
}

void hd_json_strength(hd_json *json, const hd_survey *survey) {
  open_survey(json, survey);
  hd_json_whole(json, "round_seconds", hd_seconds_of(survey->encounter, 1));
  hd_json_numbers(json, "going_on", survey->going_on, survey->rounds + 1);
  hd_json_open(json, "sides", "[");
  for (int32_t side = 0; side < survey->encounter->side_count; side++) {
    hd_json_open_named(json, NULL, survey->encounter->sides[side].name.text);
    json_by_round(json, survey, side, false);
    json_by_round(json, survey, side, true);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_csv_strength(hd_csv *csv, const hd_survey *survey) {
  const hd_encounter *encounter = survey->encounter;
  hd_csv_row(csv, "round,seconds,side,standing,fit,going_on,trials");
  for (int32_t round = 0; round <= survey->rounds; round++)
    for (int32_t side = 0; side < encounter->side_count; side++) {
      hd_csv_number(csv, round);
      hd_csv_number(csv, (double)hd_seconds_of(encounter, round));
      hd_csv_text(csv, "%s", encounter->sides[side].name.text);
      hd_csv_number(csv, hd_strength_after(survey, round, side).standing);
      hd_csv_number(csv, hd_strength_after(survey, round, side).fit);
      hd_csv_number(csv, survey->going_on[round]);
      hd_csv_number(csv, (double)survey->fights);
      hd_csv_end_row(csv);
    }
}

void hd_json_falls(hd_json *json, const hd_survey *survey) {
  const hd_encounter *encounter = survey->encounter;
  open_survey(json, survey);
  hd_json_open(json, "falls", "[");
  HD_FOR_EACH (site, survey->sites, survey->site_count) {
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "at", hd_place_name(&encounter->ground, site->place).text);
    hd_json_string(json, "side", encounter->sides[site->side].name.text);
    hd_json_number(json, "mean", site->falls);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_csv_falls(hd_csv *csv, const hd_survey *survey) {
  const hd_encounter *encounter = survey->encounter;
  bool map = encounter->ground.kind == HD_ON_A_MAP;
  hd_csv_row(csv, map ? "cell,side,mean,trials" : "feet,side,mean,trials");
  HD_FOR_EACH (site, survey->sites, survey->site_count) {
    if (map) hd_csv_plain(csv, hd_place_name(&encounter->ground, site->place).text);
    if (!map) hd_csv_number(csv, site->place);
    hd_csv_text(csv, "%s", encounter->sides[site->side].name.text);
    hd_csv_number(csv, site->falls);
    hd_csv_number(csv, (double)survey->fights);
    hd_csv_end_row(csv);
  }
}
