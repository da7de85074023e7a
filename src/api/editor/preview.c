/* A fight's odds in stages: an estimate, then the full sample, then exactly if that can be done. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/data.h"
#include "report/fight/encounter.h"
#include "report/fight/result.h"
#include "report/fight/rules.h"
#include "study/assumptions.h"

#include <string.h>

/* An estimate plays one fight in so many. */
enum { ESTIMATE_PART = 60, LARGEST_TO_SOLVE = 12 };

/* The share of the usual memory and time for exact odds that a phone can spare. */
#define EXACT_BUDGET 0.25

void hd_job_on_preview(hd_job *job, hd_preview_callback *callback, void *user) {
  if (!job) return;
  job->on_preview = callback;
  job->preview_user = user;
}

/* Each stage replaces the one before it in the report. */
static void begin_stage(hd_json *json, const char *stage) {
  hd_text_clear(json->text);
  json->follows = false;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "stage", stage);
}

static bool send_stage(hd_job *job, hd_json *json) {
  hd_json_close(json, "}");
  if (!hd_json_is_whole(job, json)) return false;
  if (job->on_preview) job->on_preview(job->preview_user, hd_text_string(json->text));
  return true;
}

static void add_position(hd_json *json, hd_place at, const hd_file *file) {
  bool here = at.source && at.source->name && !strcmp(at.source->name, file->reading.name);
  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "line", here ? at.line : 0);
  hd_json_whole(json, "column", here ? at.column : 0);
  hd_json_close(json, "}");
}

static bool send_parsed(hd_job *job, hd_json *json, const hd_encounter *encounter) {
  begin_stage(json, "parsed");
  hd_json_flag(json, "field", encounter->ground.kind != HD_NO_FIELD);
  hd_json_open(json, "rules", "{");
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    hd_text value = {0};
    hd_add_rule_value(&value, &encounter->rules, rule);
    hd_json_take_text(json, hd_rule_fields.fields[rule].name, &value);
  }
  hd_json_close(json, "}");
  hd_json_open(json, "entries", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    /* Most have their place in the text inside their summoner, whose form would count them. */
    if (encounter->creatures[i].summoned) continue;
    hd_json_open(json, NULL, "[");
    add_position(json, encounter->creatures[i].at, &job->file);
    hd_json_creature(json, encounter, &encounter->creatures[i]);
    hd_json_close(json, "]");
  }
  hd_json_close(json, "]");
  return send_stage(job, json);
}

static bool is_empty_side(const hd_node *side) {
  for (size_t i = 0; side->kind == HD_MAPPING && i < side->count; i += 2)
    if (hd_is_key(side->items[i]->text, "creatures")) return is_empty_side(side->items[i + 1]);
  return side->kind != HD_SCALAR && !side->count;
}

/* A side is often empty while an encounter is being built, and forms still show the others. */
static void send_other_sides(hd_job *job, hd_json *json) {
  const hd_node *root = job->file.bytes ? hd_input_tree(job) : NULL;
  hd_node *sides = root ? (hd_node *)hd_data_at(root, "sides") : NULL;
  if (!sides || !sides->count) return;
  size_t step = sides->kind == HD_MAPPING ? 2 : 1, kept = 0;
  for (size_t i = 0; i < sides->count; i++)
    if (!is_empty_side(sides->items[i - i % step + step - 1]))
      sides->items[kept++] = sides->items[i];
  sides->count = sides->own_count = kept;
  hd_reading reading = job->file.reading;
  reading.at_the_table = true; /* where one side is enough */
  hd_error ignored;
  hd_encounter *rest = hd_encounter_of_tree(&reading, root, &ignored);
  if (!rest) return;
  hd_notify_warnings(job, rest);
  send_parsed(job, json, rest);
  hd_encounter_free(rest);
}

static bool send_odds(hd_job *job, hd_json *json, const char *stage, const hd_result *result,
                      const hd_survey *survey) {
  hd_text lines = {0}, html = {0};
  hd_printer page = {&lines, true, &html, .chart_data = true};
  hd_html_result(&page, result, survey);
  hd_tags(&page, "\n");
  html.failed |= lines.failed;
  hd_text_free(&lines);
  int32_t party = hd_party_of(result->encounter);
  begin_stage(json, stage);
  hd_json_take_text(json, "report", &html);
  hd_json_whole(json, "party", party);
  hd_json_whole(json, "grade", hd_result_verdict(result, party).grade);
  hd_json_string(json, "wins", hd_wins(&result->encounter->sides[party].name));
  hd_json_string(json, "chance", hd_chance_text(result, result->sides[party].win, 1).text);
  hd_json_string(json, "down", hd_chance_text(result, result->sides[party].any_down, 1).text);
  hd_json_string(json, "death", hd_chance_text(result, result->sides[party].any_dead, 1).text);
  hd_json_result(json, "result", result);
  return send_stage(job, json) && hd_give_json(job, json);
}

static bool has_enough(void *context, uint64_t done, uint64_t planned) {
  const hd_job *job = context;
  return job->cancelled || done * ESTIMATE_PART >= planned;
}

static bool estimate(hd_job *job, hd_json *json) {
  hd_run run = job->run;
  run.watcher = has_enough;
  run.context = job;
  hd_result *result = hd_run_fights(job->encounter, &run, &job->error);
  if (!result) return false;
  result->interrupted = false;
  bool ok = send_odds(job, json, "estimate", result, NULL);
  hd_result_free(result);
  return ok;
}

static bool survey_field(hd_job *job, hd_json *json, const hd_result *result) {
  hd_survey survey = {0};
  hd_begin_stage(job, "fights watched");
  hd_run run = job->run;
  run.trials = 0;
  bool ok = hd_survey_fights(&survey, job->encounter, &run, result->trials, &job->error);
  ok = hd_end_stage(job, ok) && send_odds(job, json, "sampled", result, &survey);
  hd_arena_free(&survey.arena);
  return ok;
}

static bool sample(hd_job *job, hd_json *json, hd_other_result *rests_on) {
  hd_begin_stage(job, "fights");
  hd_result *result = hd_run_fights(job->encounter, &job->run, &job->error);
  bool ok = hd_end_stage(job, result && hd_study_sampled(result, &job->run, &job->error)) &&
            result && send_odds(job, json, "sampled", result, NULL) &&
            (job->cancelled || job->encounter->ground.kind == HD_NO_FIELD ||
             survey_field(job, json, result));
  for (int i = 0; result && i < HD_PREMISE_COUNT; i++) rests_on[i] = result->rests_on[i];
  hd_result_free(result);
  return ok;
}

/* A fight that cannot be solved is no failure, since the sample stands. */
static bool solve(hd_job *job, hd_json *json, const hd_other_result *sampled) {
  if (job->encounter->size > LARGEST_TO_SOLVE) return true;
  hd_error ignored;
  hd_exact_run run = {EXACT_BUDGET, EXACT_BUDGET};
  hd_result *result = hd_solve(job->encounter, (hd_plan_options){0}, &run, &ignored);
  bool solved = result && hd_study_exact(result, &run, &ignored);
  for (int i = 0; solved && i < HD_PREMISE_COUNT; i++)
    if (!result->rests_on[i].known) result->rests_on[i] = sampled[i];
  bool ok = !solved || send_odds(job, json, "exact", result, NULL);
  hd_result_free(result);
  return ok;
}

static bool goes_on(hd_job *job) { return !job->cancelled || FAIL_STOPPED(job, "stopped"); }

static bool preview(hd_job *job) {
  hd_json *json = hd_new_json(job);
  hd_other_result rests_on[HD_PREMISE_COUNT] = {0};
  if (!json) return false;
  if (!hd_load_encounter(job)) {
    if (job->error.status != HD_NO_MEMORY) send_other_sides(job, json);
    return false;
  }
  return send_parsed(job, json, job->encounter) && hd_option_sampling(job) && estimate(job, json) &&
         goes_on(job) && sample(job, json, rests_on) && goes_on(job) && solve(job, json, rests_on);
}

DEFINE_JOB(preview, "preview", AS(JSON), NULL, TAKES_INPUT | TAKES_SAMPLING, preview, HD_A_FIGHT)
