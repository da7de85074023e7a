#include "cli.h"

#include "document/numbers.h"
#include "report/dice/dists.h"
#include "report/dice/roll.h"

#include <limits.h>

static bool read_amount(call *c, const char *text, hd_amount *amount, const char **label) {
  amount->dice = dice_operand(c, "dice", text);
  amount->dist = amount->dice ? hd_dice_dist(&c->arena, amount->dice, &c->error) : NULL;
  if (!amount->dist) return false;
  hd_text visible = {0};
  hd_add_dice(&visible, amount->dice);
  *label = hd_text_keep(&visible, &c->arena, &c->error);
  return *label != NULL;
}

static bool run_dist(call *c) {
  hd_amount amounts[HD_MOST_SERIES];
  const char *labels[HD_MOST_SERIES], *rest = c->options[OPTION_AT_LEAST];
  int64_t at_least = 0;
  if (rest && (!hd_take_whole(&rest, &at_least) || *rest))
    return HD_FAIL(&c->error, HD_NOWHERE, "--at-least takes a whole number, not '%.60s'",
                   c->options[OPTION_AT_LEAST]);
  if (c->operand_count > HD_MOST_SERIES)
    return HD_FAIL_LIMIT(&c->error, HD_NOWHERE, "too many dice to compare: the limit is %d",
                         HD_MOST_SERIES);
  for (int i = 0; i < c->operand_count; i++) {
    if (i && *c->operands[i] == '+')
      return HD_FAIL(&c->error, HD_NOWHERE,
                     "each word is dice of its own; put quotes around a sum, as in \"2d6 + 1\"");
    if (!read_amount(c, c->operands[i], &amounts[i], &labels[i])) return false;
  }
  hd_dists dists = {amounts, labels, c->operand_count, rest ? &at_least : NULL};
  if (c->options[OPTION_JSON])
    hd_json_dists(&c->json, &dists);
  else if (c->options[OPTION_CSV])
    (c->table ? hd_csv_dist_summary : hd_csv_dist_values)(&c->csv, &dists);
  else
    hd_report_dists(&c->page, &dists);
  if (!c->options[OPTION_SVG]) return true;
  hd_chart chart = {0};
  hd_dists_chart(&chart, &dists, HD_SVG_POINTS);
  return write_chart(c, &chart);
}

const command dist_command = {
    .name = "dist",
    .operands = "DICE...",
    .summary = "give the exact chances of dice, side by side",
    .details =
        "Gives the exact distribution of each of the DICE: the mean, the spread, percentiles, a "
        "chart, and the chance of each total. Put quotes around dice that have spaces, ! < > * or "
        "brackets.",
    .example = "hitdice dist 3d6 4d6kh3 --at-least 15",
    .options = TAKES(AT_LEAST) | TAKES(SVG) | TAKES(CSV),
    .tables = (const char *const[]){"totals", "summary", NULL},
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .run = run_dist,
};
