#include "page.h"
#include "run.h"

#include "base/limits.h"
#include "report/fight/rules.h"
#include "report/journey/diary.h"
#include "report/journey/journey.h"
#include "report/output/table.h"

#include <inttypes.h>

static const char *const tables[] = {"travellers", "legs", "days", NULL};

static bool write_days(call *c, const hd_journey_result *result) {
  hd_chart chart = {0};
  hd_journey_chart(&chart, result, HD_SVG_POINTS);
  return write_chart(c, &chart);
}

static bool print_journeys(call *c, const hd_journey_result *result) {
  static void (*const printers[])(hd_csv *, const hd_journey_result *) = {hd_csv_travellers,
                                                                          hd_csv_legs, hd_csv_days};
  if (c->options[OPTION_JSON])
    hd_json_journey(&c->json, result);
  else if (c->options[OPTION_CSV])
    printers[c->table](&c->csv, result);
  else
    hd_report_journey(&c->page, result);
  say_seed(c, result->seed);
  if (c->options[OPTION_SVG] && !write_days(c, result)) return false;
  document d;
  if (c->options[OPTION_HTML]) hd_html_journey(begin_page(&d), result);
  return !c->options[OPTION_HTML] ||
         write_page(c, &d, result->seed, result->interrupted ? result->trials : 0);
}

static bool travel(call *c, hd_run *run) {
  progress watcher;
  watch_run(run, &watcher, "journeys");
  hd_journey_result *result = hd_run_journeys(c->encounter, run, &c->error);
  end_progress(&watcher);
  bool ok = result && print_journeys(c, result);
  if (ok && result->interrupted) {
    hd_error_set(&c->error, HD_STOPPED, HD_NOWHERE, "stopped after %s journeys",
                 hd_grouped((int64_t)result->trials).text);
    ok = false;
  }
  hd_journey_result_free(result);
  return ok;
}

static void print_earnings(call *c, const hd_journey_result *one) {
  const hd_journey *journey = c->encounter->journey;
  hd_table table = {"lr", true};
  hd_row(&table, "|hp lost|experience|levels gained");
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_result *own = &one->groups[i];
    hd_cell(&table, "%s%s", journey->groups[i].name.label,
            journey->groups[i].count > 1 ? ", each" : "");
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(own->damage), 1).text);
    hd_cell(&table, "%s", hd_grouped((int64_t)hd_dist_mean(own->xp)).text);
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(own->levels), 1).text);
    hd_end_row(&table);
  }
  hd_text_add(&c->out, "\n");
  hd_table_print(&table, &c->page);
}

static bool replay(call *c, uint64_t seed, uint64_t number) {
  const hd_encounter *party = c->encounter;
  hd_diary diary = {party, c->page, {&c->out}};
  bool json = c->options[OPTION_JSON];
  if (json) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_unsigned(&c->json, "seed", seed);
    hd_json_unsigned(&c->json, "journey", number);
    hd_json_open(&c->json, "events", "[");
  } else {
    hd_add_title(&c->page, party);
    hd_text_printf(&c->out, "%sjourney %s%sseed %" PRIu64 "\n\n", HD_DOT(&c->page),
                   hd_grouped((int64_t)number).text, HD_DOT(&c->page), seed);
  }
  if (!hd_journey_replay(party, seed, number - 1, json ? hd_diary_json : hd_diary_text, &diary,
                         &c->error))
    return false;
  if (json) hd_json_close(&c->json, "]}");
  hd_journey_result *one =
      hd_run_journeys(party, &(hd_run){1, seed, 1, .first = number - 1}, &c->error);
  if (one && !json) print_earnings(c, one);
  bool ok = one && (!c->options[OPTION_SVG] || write_days(c, one));
  hd_journey_result_free(one);
  return ok;
}

static bool explain(call *c) {
  if (c->options[OPTION_JSON])
    hd_json_strain(&c->json, c->encounter);
  else if (c->options[OPTION_CSV])
    hd_csv_strain(&c->csv, c->encounter);
  else
    hd_report_strain(&c->page, c->encounter);
  return true;
}

static bool run_journey(call *c) {
  const char *const *given = c->options;
  hd_run run = {0};
  uint64_t number = 0;
  if (!option_run(c, &run) || !option_number(c, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number))
    return false;
  if (given[OPTION_EXPLAIN] &&
      (number || given[OPTION_SVG] || given[OPTION_HTML] || given[OPTION_TABLE]))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "--explain walks no journey; it comes as text, --json or --csv");
  if (number && (given[OPTION_CSV] || given[OPTION_HTML]))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "a replay has no table or page; it comes as text, --json or --svg");
  if (!load_encounter(c)) return false;
  if (given[OPTION_EXPLAIN]) return explain(c);
  return number ? replay(c, run.seed, number) : travel(c, &run);
}

const command journey_command = {
    .name = "journey",
    .operands = "FILE",
    .summary = "travel a road many times, and tell who arrives",
    .details = "Sends the party in FILE over its legs many times: days on the road, fights, rests "
               "and inns. Tells who arrives, how long it takes, what it costs, the experience "
               "earned, and which leg kills most. compare and sweep take journeys too.",
    .example = "hitdice journey examples/wilds.yaml --trials 2000 --set Party.footwear=boots",
    .options = TAKES(EXPLAIN) | TAKES(TRIALS) | TAKES(THREADS) | TAKES(REPLAY) | TAKES(SEED) |
               TAKES(SET) | TAKES(SVG) | TAKES(CSV) | TAKES(HTML),
    .tables = tables,
    .reads = HD_A_JOURNEY,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_journey,
};
