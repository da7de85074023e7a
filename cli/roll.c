#include "cli.h"

#include "report/dice/roll.h"

#include <inttypes.h>
#include <limits.h>

enum { MOST_TIMES = 10000000 };

/* "roll 2d6 + 3" needs no quotes. */
static const char *joined_operands(call *c) {
  hd_text text = {0};
  for (int i = 0; i < c->operand_count; i++)
    hd_text_printf(&text, i ? " %s" : "%s", c->operands[i]);
  return hd_text_keep(&text, &c->arena, &c->error);
}

static void print_roll(call *c, const hd_throw *roll) {
  if (c->options[OPTION_JSON]) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_whole(&c->json, "total", roll->total);
    hd_json_throw(&c->json, roll);
    hd_json_close(&c->json, "}");
    return;
  }
  hd_text_printf(&c->out, "  %s%" PRId64 "%s = ", HD_BOLD(&c->page), roll->total,
                 HD_PLAIN(&c->page));
  hd_add_throw(&c->out, roll);
  hd_text_add(&c->out, "\n");
}

static void print_heading(call *c, const hd_dice *dice, uint64_t seed) {
  if (c->options[OPTION_JSON]) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_string(&c->json, "expression", dice->text);
    hd_json_unsigned(&c->json, "seed", seed);
    hd_json_readings(&c->json, dice);
    hd_json_open(&c->json, "rolls", "[");
    return;
  }
  hd_add_dice(&c->out, dice);
  hd_text_printf(&c->out, "%sseed %" PRIu64 "\n", HD_DOT(&c->page), seed);
}

static bool run_roll(call *c) {
  uint64_t times = 1, seed = 0;
  if (!option_number(c, OPTION_TIMES, 1, MOST_TIMES, &times) || !option_seed(c, &seed))
    return false;
  const hd_dice *dice = dice_operand(c, "dice", joined_operands(c));
  if (!dice) return false;
  print_heading(c, dice, seed);
  hd_throw roll = {0};
  bool ok = true;
  for (uint64_t i = 0; ok && i < times && !c->out.failed; i++) {
    hd_random random = hd_random_stream(seed, i);
    ok = hd_dice_roll(dice, &random, &roll, &c->error);
    if (ok) print_roll(c, &roll);
  }
  hd_throw_free(&roll);
  if (c->options[OPTION_JSON])
    hd_json_close(&c->json, "]}");
  else
    hd_add_readings(&c->page, dice);
  return ok;
}

const command roll_command = {
    .name = "roll",
    .operands = "DICE",
    .summary = "roll dice, and show each one",
    .details =
        "Rolls DICE, such as 2d6+1, 4d6kh3 or d20adv, and shows each die, what was dropped, "
        "and how each modifier was read. Put quotes around dice that have ! < > * or brackets.",
    .example = "hitdice roll 4d6kh3 --times 6",
    .options = TAKES(TIMES) | TAKES(SEED),
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .run = run_roll,
};
