#include "fuzz.h"

#include "drivers/exact/exact.h"
#include "drivers/replay/replay.h"
#include "drivers/sampled/simulate.h"
#include "report/fight/encounter.h"
#include "report/fight/result.h"
#include "report/journey/journey.h"
#include "report/journey/log.h"
#include "report/output/html.h"
#include "report/pictures/animation.h"
#include "report/replay/replay.h"
#include "write/yaml.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_FOUGHT = 40, MOST_STEPS = 3000, MOST_ROUNDS_TOLD = 30, MOST_DAYS_TOLD = 200 };

static void show(const hd_encounter *encounter) {
  hd_text text = {0};
  hd_report_encounter(&(hd_printer){&text}, encounter);
  end_text(&text);
  hd_json_encounter(&(hd_json){&text}, encounter);
  end_json(&text);
  hd_yaml_encounter(&text, encounter);
  end_text(&text);
}

static void report(hd_result *result, const hd_error *error) {
  if (!result) {
    if (error->status != HD_STOPPED) check_error(error);
    return;
  }
  double sum = result->draw;
  for (int side = 0; side < result->encounter->side_count; side++) sum += result->sides[side].win;
  require(fabs(sum - 1) < 1e-6, "the chances do not come to 1", "");
  hd_text text = {0}, markup = {0};
  hd_report_result(&(hd_printer){&text}, result, true);
  end_text(&text);
  hd_json_result(&(hd_json){&text}, NULL, result);
  end_json(&text);
  hd_html_result(&(hd_printer){&text, true, &markup}, result, NULL);
  hd_text_free(&text);
  end_markup(&markup);
  hd_result_free(result);
}

static void replay(const hd_encounter *encounter) {
  hd_error error;
  hd_text text = {0};
  hd_replay_log narration = {{encounter, {&text}}, .every = 2};
  require(hd_replay(encounter, 1, 0, hd_replay_log_event, &narration, &error), "no replay",
          error.message);
  hd_replay_log_finish(&narration);
  end_text(&text);
  hd_animation *animation =
      encounter->ground.kind == HD_NO_FIELD ? NULL : calloc(1, sizeof *animation);
  if (!animation) return;
  animation->encounter = encounter;
  if (hd_replay(encounter, 1, 0, hd_animation_take, animation, &error))
    hd_animation_svg(&text, animation);
  end_markup(&text);
  hd_animation_free(animation);
  free(animation);
}

static bool soon_gives_up(void *context, uint64_t done, uint64_t planned) {
  (void)done;
  (void)planned;
  return ++*(int *)context > 3;
}

static void fight_out(const hd_encounter *encounter) {
  hd_error error;
  int looks = 0;
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, &error);
  if (!plan) check_error(&error);
  if (plan && hd_plan_length(plan) < MOST_STEPS) {
    hd_run run = {3, 1, 1, .watcher = soon_gives_up, .context = &looks};
    hd_result *result = hd_run_plan(plan, &run, &error);
    if (result && result->rounds->max < MOST_ROUNDS_TOLD) replay(encounter);
    report(result, &error);
    report(hd_solve_plan(plan, &(hd_exact_run){1e-4, 0.1}, &error), &error);
  }
  hd_plan_free(plan);
}

static void travel(const hd_encounter *party) {
  hd_error error;
  hd_text text = {0};
  int looks = 0;
  hd_report_daily_costs(&(hd_printer){&text}, party);
  end_text(&text);
  hd_run run = {1, 1, 1, .watcher = soon_gives_up, .context = &looks};
  hd_journey_result *result = hd_run_journeys(party, &run, &error);
  if (!result) return;
  hd_report_journey(&(hd_printer){&text}, result);
  end_text(&text);
  hd_json_journey(&(hd_json){&text}, result);
  end_json(&text);
  if (result->day_count < MOST_DAYS_TOLD)
    hd_journey_replay(party, 1, 0, hd_journey_log_text, &(hd_journey_log){party, {&text}}, &error);
  end_text(&text);
  hd_journey_result_free(result);
}

void exercise(const hd_encounter *encounter) {
  hd_error error;
  if (!encounter->journey) show(encounter);
  if (encounter->size > MOST_FOUGHT) return;
  if (encounter->journey)
    travel(encounter);
  else if (hd_can_fight(encounter, &error))
    fight_out(encounter);
  else
    check_error(&error);
}
