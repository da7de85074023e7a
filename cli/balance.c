#include "page.h"
#include "run.h"

#include "document/source.h"
#include "read/journey/journey.h"
#include "report/study/balance.h"
#include "study/balancing.h"

static bool print_balance(call *c, const hd_balance *balance) {
  print_warnings(balance->encounter);
  print_gaps(c, balance->encounter);
  warn_of_two_scales(c, c->operands[1], balance->encounter);
  if (c->options[OPTION_JSON])
    hd_json_balance(&c->json, balance);
  else if (c->options[OPTION_CSV])
    hd_csv_balance(&c->csv, balance);
  else
    hd_report_balance(&c->page, balance);
  say_seed(c, balance->seed);
  if (c->options[OPTION_CSV] && !balance->reached) say("no value in this range reaches the target");
  document d;
  if (c->options[OPTION_HTML]) hd_html_balance(begin_page(&d), balance);
  if (c->options[OPTION_HTML] && !write_page(c, &d, balance->seed, 0)) return false;
  return !balance->interrupted ||
         fail_stopped_after(c, balance->trials, hd_trial_name(balance->encounter));
}

/* What is wrong with the file is left for the search to say. */
static bool holds_a_journey(const hd_file *file) {
  hd_arena arena = {0};
  hd_error ignored;
  const hd_source *source =
      hd_source_decode(&arena, file->reading.name, file->bytes, file->size, &ignored);
  const hd_node *root = source ? hd_document_read(&arena, source, &ignored) : NULL;
  bool journey = root && hd_is_a_journey(root);
  hd_arena_free(&arena);
  return journey;
}

static bool run_balance(call *c) {
  hd_run run = {0};
  hd_axis axis;
  hd_balance *balance = HD_NEW(&c->arena, hd_balance, 1, &c->error);
  if (!balance) return false;
  balance->of_death = c->options[OPTION_ANY_DEAD];
  if (balance->of_death == (c->options[OPTION_WIN] != NULL))
    return HD_FAIL(&c->error, HD_NOWHERE, "balance needs either --win or --any-dead, as in: %s",
                   c->command->example);
  if (!option_chance(c, balance->of_death ? OPTION_ANY_DEAD : OPTION_WIN, &balance->target) ||
      !option_run(c, &run) || !hd_axis_read(&c->arena, c->operands[1], &axis, &c->error) ||
      !load_file(c, c->operands[0], &c->file))
    return false;
  progress watcher;
  watch_run(&run, &watcher,
            holds_a_journey(&c->file) ? "journeys at the value being tried"
                                      : "fights at the value being tried");
  bool ok = hd_balance_find(balance, &c->file, &axis, c->options[OPTION_SIDE], &run, &c->error);
  end_progress(&watcher);
  ok = ok && print_balance(c, balance);
  hd_balance_free(balance);
  return ok;
}

const command balance_command = {
    .name = "balance",
    .operands = "FILE PATH=A..B",
    .summary = "find the number that gives a wanted chance",
    .details = "Searches the values of one field for the one that comes nearest to a wanted chance "
               "of winning, or of a "
               "death. To win a journey is that all arrive. --trials is the most for one value.",
    .example = "hitdice balance examples/ambush.yaml Goblin.count=1..20 --win 90%",
    .options = TAKES(WIN) | TAKES(ANY_DEAD) | TAKES(SIDE) | TAKES(TRIALS) | TAKES(THREADS) |
               TAKES(SEED) | TAKES(SET) | TAKES(CSV) | TAKES(HTML),
    .reads = HD_FIGHT_OR_JOURNEY,
    .fewest_operands = 2,
    .most_operands = 2,
    .run = run_balance,
};
