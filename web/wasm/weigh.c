/* A fight's odds, ever better: an estimate, then the full run, then exactly if that can be done. */
#include "host.h"
#include "page.h"
#include "run.h"
#include "watch.h"

#include "base/words.h"
#include "document/data.h"
#include "report/fight/encounter.h"
#include "report/fight/result.h"
#include "report/fight/rules.h"
#include "study/assumptions.h"

#include <string.h>

enum { ESTIMATE_PART = 60, LARGEST_TO_SOLVE = 12 };

/* A phone can spare this much of what odds may take. */
#define EXACT_BUDGET 0.25

static void add_place(hd_json *json, hd_place at, const hd_file *file) {
  bool here = at.source && at.source->name && !strcmp(at.source->name, file->reading.name);
  hd_json_whole(json, "line", here ? at.line : 0);
  hd_json_whole(json, "column", here ? at.column : 0);
}

static void post_understood(call *c, const hd_encounter *encounter) {
  hd_text text = {0}, value = {0};
  hd_json json = {&text};
  hd_json_open(&json, NULL, "{");
  hd_json_flag(&json, "field", encounter->ground.lie != HD_NO_FIELD);
  hd_json_open(&json, "rules", "{");
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    hd_text_clear(&value);
    hd_add_rule_value(&value, &encounter->rules, rule);
    hd_json_string(&json, hd_rule_fields.fields[rule].name, hd_text_string(&value));
  }
  hd_json_close(&json, "}");
  hd_json_open(&json, "entries", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    hd_json_open(&json, NULL, "[");
    hd_json_open(&json, NULL, "{");
    add_place(&json, encounter->creatures[i].at, &c->file);
    hd_json_close(&json, "}");
    hd_json_creature(&json, encounter, &encounter->creatures[i]);
    hd_json_close(&json, "]");
  }
  hd_json_close(&json, "]");
  hd_json_open(&json, "warnings", "[");
  for (const hd_note *note = encounter->notes; note; note = note->next) {
    if (!note->warning) continue;
    hd_json_open(&json, NULL, "{");
    hd_json_string(&json, "message", note->text);
    add_place(&json, note->at, &c->file);
    hd_json_close(&json, "}");
  }
  hd_json_close(&json, "]}");
  text.failed |= value.failed;
  post(c, "understood", &text);
  hd_text_free(&text);
  hd_text_free(&value);
}

static bool is_empty_side(const hd_node *side) {
  for (size_t i = 0; side->kind == HD_MAPPING && i < side->count; i += 2)
    if (hd_is_key(side->items[i]->text, "creatures")) return is_empty_side(side->items[i + 1]);
  return side->kind != HD_SCALAR && !side->count;
}

/* A side is often empty while an encounter is being built, and the forms still show the others. */
static void post_understood_in_part(call *c) {
  hd_error fault = c->error;
  const hd_node *root = load_tree(c);
  hd_node *sides = root ? (hd_node *)hd_data_at(root, "sides") : NULL;
  if (sides && sides->count) {
    size_t step = sides->kind == HD_MAPPING ? 2 : 1, kept = 0;
    for (size_t i = 0; i < sides->count; i++)
      if (!is_empty_side(sides->items[i - i % step + step - 1]))
        sides->items[kept++] = sides->items[i];
    sides->count = sides->own_count = kept;
    hd_reading reading = c->file.reading;
    reading.at_the_table = true; /* where one side is enough */
    hd_encounter *part = hd_encounter_of_tree(&reading, root, &c->error);
    if (part) post_understood(c, part);
    hd_encounter_free(part);
  }
  c->error = fault;
}

static void post_odds(call *c, const char *stage, const hd_result *result,
                      const hd_survey *survey) {
  document d;
  hd_html_result(begin_page(&d), result, survey);
  hd_tags(&d.page, "\n");
  hd_text text = {.failed = d.markup.failed};
  hd_json json = {&text};
  int32_t party = hd_party_of(result->encounter);
  hd_json_open(&json, NULL, "{");
  hd_json_string(&json, "stage", stage);
  hd_json_string(&json, "report", hd_text_string(&d.markup));
  hd_json_whole(&json, "party", party);
  hd_json_whole(&json, "grade", hd_result_verdict(result, party).grade);
  hd_json_string(&json, "wins", hd_wins(&result->encounter->sides[party].name));
  hd_json_string(&json, "chance", hd_chance_text(result, result->sides[party].win, 1).text);
  hd_json_string(&json, "down", hd_chance_text(result, result->sides[party].any_down, 1).text);
  hd_json_string(&json, "death", hd_chance_text(result, result->sides[party].any_dead, 1).text);
  hd_json_result(&json, "result", result);
  hd_json_close(&json, "}");
  post(c, "odds", &text);
  hd_text_free(&text);
  hd_text_free(&d.text);
  hd_text_free(&d.markup);
}

static bool has_enough(void *context, uint64_t done, uint64_t planned) {
  (void)context;
  return done * ESTIMATE_PART >= planned;
}

static bool estimate(call *c, hd_run run) {
  run.watcher = has_enough;
  hd_result *result = hd_run_fights(c->encounter, &run, &c->error);
  if (!result) return false;
  result->interrupted = false;
  post_odds(c, "estimate", result, NULL);
  hd_result_free(result);
  return true;
}

static bool sample(call *c, hd_run run) {
  progress watcher;
  hd_survey survey = {0};
  watch_run(&run, &watcher, "fights");
  hd_result *result = hd_run_fights(c->encounter, &run, &c->error);
  bool ok = result && hd_study_sampled(result, &run, &c->error);
  if (ok) post_odds(c, "sampled", result, NULL);
  if (ok && c->encounter->ground.lie != HD_NO_FIELD) {
    ok = survey_result(c, result, &survey);
    if (ok) post_odds(c, "sampled", result, &survey);
  }
  hd_arena_free(&survey.arena);
  hd_result_free(result);
  return ok;
}

/* That it cannot be done is no failure, since the sample stands. */
static void solve(call *c) {
  hd_error ignored;
  hd_exact_run run = {EXACT_BUDGET, EXACT_BUDGET};
  hd_result *result = hd_solve(c->encounter, (hd_plan_options){0}, &run, &ignored);
  if (result && hd_study_exact(result, &run, &ignored)) post_odds(c, "exact", result, NULL);
  hd_result_free(result);
}

static bool run_weigh(call *c) {
  hd_run run = {0};
  if (!load_encounter(c)) {
    post_understood_in_part(c);
    return false;
  }
  post_understood(c, c->encounter);
  if (!option_run(c, &run) || !estimate(c, run) || !sample(c, run)) return false;
  if (c->encounter->size <= LARGEST_TO_SOLVE) solve(c);
  return true;
}

const command weigh_command = {
    .name = "weigh",
    .operands = "FILE",
    .example = "weigh fight.yaml",
    .options = TAKES(TRIALS) | TAKES(SEED) | TAKES(SET),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_weigh,
};
