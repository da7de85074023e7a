#include "command_line.h"

#include "study/assumptions.h"

enum { LARGEST_BUDGET = 1024 };

static bool run_odds(call *c) {
  uint64_t budget = 1;
  if (!option_number(c, OPTION_BUDGET, 1, LARGEST_BUDGET, &budget) || !load_encounter(c))
    return false;
  hd_exact_run run = {.budget = (double)budget};
  hd_result *result = hd_solve(c->encounter, (hd_plan_options){0}, &run, &c->error);
  if (!result && c->error.status == HD_LIMIT && run.budget == 0) {
    suggest(c, "Sample it instead", (command_change){&sim_command});
    return HD_FAIL_LIMIT(&c->error, HD_NOWHERE,
                         "this fight is too large for exact odds, within the limit of %d GiB and "
                         "about %d seconds that --budget raises",
                         (int)budget, 10 * (int)budget);
  }
  bool skips =
      c->options[OPTION_NO_STUDIES] || (c->options[OPTION_CSV] && !c->options[OPTION_HTML]);
  bool ok =
      result && (skips || hd_study_exact(result, &run, &c->error)) && print_result(c, result, true);
  hd_result_free(result);
  return ok;
}

const command odds_command = {
    .name = "odds",
    .operands = "FILE",
    .summary = "work out a small fight's odds exactly",
    .details = "Works out all that sim tells of the encounter in FILE, but exactly, so that rare "
               "escapes and slight edges show. It suits fights of two to four creatures, or more "
               "if they are frail.",
    .example = "hitdice odds examples/duel.yaml --svg duel.svg",
    .options =
        TAKES(BUDGET) | TAKES(NO_STUDIES) | TAKES(SET) | TAKES(SVG) | TAKES(HTML) | TAKES(CSV),
    .tables = result_tables,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_odds,
};
