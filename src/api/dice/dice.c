/* roll and dist: dice rolled, and their exact chances. */
#include "api/job.h"

#include "document/numbers.h"
#include "report/dice/dists.h"
#include "report/dice/roll.h"

#include <inttypes.h>

enum { MOST_TIMES = 10000000 };

static const hd_dice *parse_dice(hd_job *job, const char *text) {
  hd_source *source = text ? NEW(job, hd_source, 1) : NULL;
  if (!source) return NULL;
  *source = (hd_source){"dice", text};
  return hd_dice_parse(&job->arena, text, (hd_place){source, 1, 1}, &job->error);
}

static void add_roll(hd_output *out, const hd_rolled *roll) {
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_whole(&out->json, "total", roll->total);
    hd_json_rolled(&out->json, roll);
    hd_json_close(&out->json, "}");
    return;
  }
  hd_text_printf(out->text, "  %s%" PRId64 "%s = ", HD_BOLD(&out->page), roll->total,
                 HD_PLAIN(&out->page));
  hd_add_rolled(out->text, roll);
  hd_text_add(out->text, "\n");
}

static void add_heading(hd_output *out, const hd_dice *dice, uint64_t seed) {
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_string(&out->json, "expression", dice->text);
    hd_json_unsigned(&out->json, "seed", seed);
    hd_json_readings(&out->json, dice);
    hd_json_open(&out->json, "rolls", "[");
    return;
  }
  hd_add_dice(out->text, dice);
  hd_text_printf(out->text, "%sseed %" PRIu64 "\n", HD_DOT(&out->page), seed);
}

/* They are rolled as they are written, so that millions need no memory. */
static bool render_rolls(hd_job *job, void *data, hd_output *out) {
  const hd_dice *dice = data;
  uint64_t times = job->run.trials, seed = job->run.seed;
  add_heading(out, dice, seed);
  hd_rolled roll = {0};
  bool ok = true;
  for (uint64_t i = 0; ok && i < times && !out->text->failed; i++) {
    hd_random random = hd_random_stream(seed, i);
    ok = hd_dice_roll(dice, &random, &roll, &job->error);
    if (ok) add_roll(out, &roll);
  }
  hd_rolled_free(&roll);
  if (out->format == HD_FORMAT_JSON)
    hd_json_close(&out->json, "]}");
  else
    hd_add_readings(&out->page, dice);
  return ok;
}

static bool run_roll(hd_job *job) {
  job->run.trials = 1;
  if (!hd_option_number(job, OPTION_TIMES, 1, MOST_TIMES, &job->run.trials) ||
      !hd_option_sampling(job) || !hd_option_needed(job, OPTION_DICE))
    return false;
  const hd_dice *dice = parse_dice(job, hd_joined_option(job, OPTION_DICE));
  return dice && hd_give_report(job, render_rolls, (void *)dice);
}

typedef struct {
  hd_dists dists;
  hd_amount amounts[HD_MOST_SERIES];
  const char *labels[HD_MOST_SERIES];
  int64_t at_least;
} dists;

static bool render_dists(hd_job *job, void *data, hd_output *out) {
  (void)job;
  if (out->format == HD_FORMAT_TEXT) hd_report_dists(&out->page, data);
  if (out->format == HD_FORMAT_JSON) hd_json_dists(&out->json, data);
  if (out->format == HD_FORMAT_CSV)
    (out->table ? hd_csv_dist_summary : hd_csv_dist_values)(&out->csv, data);
  if (out->format == HD_FORMAT_SVG) hd_dists_chart(&out->chart, data, HD_SVG_POINTS);
  return true;
}

static bool run_dist(hd_job *job) {
  const char *rest = job->options[OPTION_AT_LEAST], **texts = job->lists[OPTION_DICE];
  dists *all = hd_option_needed(job, OPTION_DICE) ? NEW(job, dists, 1) : NULL;
  if (!all) return false;
  if (rest && (!hd_take_whole(&rest, &all->at_least) || *rest))
    return FAIL(job, "⟦at_least⟧ takes a whole number, not '%.60s'", job->options[OPTION_AT_LEAST]);
  if (job->counts[OPTION_DICE] > HD_MOST_SERIES)
    return FAIL_LIMIT(job, "too many dice to compare: the limit is %d", HD_MOST_SERIES);
  for (int i = 0; texts[i]; i++) {
    if (i && *texts[i] == '+')
      return FAIL(job, "each word is dice of its own" HD_WORDING(
                           "; put quotes around a sum, as in \"2d6 + 1\"", ""));
    const hd_dice *dice = all->amounts[i].dice = parse_dice(job, texts[i]);
    all->amounts[i].dist = dice ? hd_dice_dist(&job->arena, dice, &job->error) : NULL;
    if (all->amounts[i].dist) all->labels[i] = hd_label_of(&job->arena, dice->text, &job->error);
    if (!all->labels[i]) return false;
  }
  all->dists = (hd_dists){all->amounts, all->labels, (int)job->counts[OPTION_DICE],
                          rest ? &all->at_least : NULL};
  return hd_give_report(job, render_dists, &all->dists);
}

DEFINE_JOB(roll, "roll", AS_TEXT_OR_JSON, NULL, TAKES(DICE) | TAKES(TIMES) | TAKES(SEED), run_roll)
DEFINE_JOB(dist, "dist", AS_FIGURES, WORDS("totals", "summary"), TAKES(DICE) | TAKES(AT_LEAST),
           run_dist)
