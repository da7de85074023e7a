/* A fight's result as text. */
#include "report/fight/result.h"

#include "model/budget.h"
#include "report/dice/roll.h"
#include "report/fight/encounter.h"
#include "report/fight/moves.h"
#include "report/fight/verdict.h"
#include "report/replay/ending.h"

#include <math.h>
#include <string.h>

enum { BAR_WIDTH = 20, MOST_NAMED = 8 };

#define ENDLESS "  No fight ended in time. Can anyone hit, and do damage?\n"

const char *hd_wins(const hd_name *side) {
  size_t length = strlen(side->text);
  const char *end = side->text + length;
  bool plural = length > 2 && end[-1] == 's' && end[-2] != 's' && end[-2] != 'u';
  return plural ? "win" : "wins";
}

hd_short_text hd_chance_text(const hd_result *result, double chance, int decimals) {
  return hd_sampled_percent(chance, result->exact ? 0 : result->trials, decimals);
}

/* Enough to show the widest error. */
static int win_decimals(const hd_result *result) {
  double widest = 0;
  for (int32_t i = 0; !result->exact && i < result->encounter->side_count; i++)
    widest = fmax(widest, hd_margin_of_error(result->sides[i].win, result->trials));
  return widest < 5e-5 && result->trials > 10000000 ? 3
         : widest < 5e-4 && result->trials > 100000 ? 2
                                                    : 1;
}

void hd_add_outcome(hd_table *table, const hd_printer *out, const hd_result *result, double chance,
                    int decimals, int side) {
  hd_short_text text = hd_chance_text(result, chance, decimals);
  double scale = pow(10, decimals);
  hd_cell(table, "%s", text.text);
  if (!result->exact && chance > 0 && chance < 1)
    hd_cell(table, "%s%s", hd_glyph(out, "±", "+/-"),
            hd_decimal(fmax(100 * hd_margin_of_error(chance, result->trials), 1 / scale), decimals)
                .text);
  else if (!result->exact)
    hd_cell(table, "%s", "");
  hd_text bar = {0};
  hd_add_bar(&(hd_printer){&bar, out->styled, out->markup}, chance, BAR_WIDTH);
  hd_cell(table, "%s%s%s", side < 0 ? HD_FAINT(out) : hd_colour(out, side), hd_text_string(&bar),
          HD_PLAIN(out));
  hd_text_free_for(&bar, &table->cells);
  hd_end_row(table);
}

static double early_draws(const hd_result *result) {
  double chance = 0;
  for (hd_early_draw reason = 1; reason < HD_EARLY_DRAW_COUNT; reason++)
    chance += result->early_draws[reason];
  return chance;
}

static hd_early_draw commonest_early_draw(const hd_result *result) {
  hd_early_draw most = 1;
  for (hd_early_draw reason = most; reason < HD_EARLY_DRAW_COUNT; reason++)
    if (result->early_draws[reason] > result->early_draws[most]) most = reason;
  return most;
}

/* Draws by the limit on rounds. A remainder from rounding counts as none. */
static double late_draws(const hd_result *result) {
  double chance = result->draw - early_draws(result);
  return chance > 1e-12 * result->draw ? chance : 0;
}

static bool is_endless(const hd_result *result) {
  return result->draw >= 1 && early_draws(result) < 0.5;
}

static void add_early_draws(hd_text *text, const hd_result *result) {
  hd_early_draw reason = commonest_early_draw(result);
  double chance = result->early_draws[reason];
  if (chance < 0.01) return;
  if (chance < 1 - 1e-12)
    hd_text_printf(text, "In %s of fights nobody wins", hd_chance_text(result, chance, 0).text);
  else if (reason == HD_OUT_OF_REACH && result->rounds->values[result->rounds->count - 1] <= 1)
    hd_text_add(text, "This is a draw at once");
  else
    hd_text_add(text, "Every fight is a draw");
  hd_text_printf(text, ": %s.", hd_early_draws[reason].why);
}

/* Names a foe with no attack, since the user may have forgotten its damage. */
static void add_unarmed(hd_text *text, const hd_encounter *encounter, int32_t party) {
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count)
    if (c->count && !c->summoned && c->side != party && !c->disarmed && !c->attack_count &&
        !c->abilities.action_count) {
      hd_text_printf(text, "%s has no attack. ", c->name.label);
      return;
    }
}

void hd_report_verdict(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  int32_t party = hd_party_of(encounter);
  hd_verdict verdict = hd_result_verdict(result, party);
  bool known = verdict.certainty != HD_UNKNOWN;
  bool few = known && result->trials && result->trials < HD_FEWEST_TO_JUDGE;
  hd_text_printf(out->text, "  For %s %s is %s%s%s%s.\n", encounter->sides[party].name.label,
                 known ? "this" : "the danger", HD_BOLD(out), hd_verdict_text(verdict),
                 HD_PLAIN(out), few ? ", by too few fights to tell" : "");
}

void hd_report_reasons(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  int32_t party = hd_party_of(encounter);
  const hd_side *side = &encounter->sides[party];
  hd_text text = {0};
  hd_add_other_verdicts(&text, result);
  hd_flush_paragraph(out, 2, &text);
  hd_report_caveats(out, encounter);
  add_unarmed(&text, encounter, party);
  add_early_draws(&text, result);
  if (hd_is_undecided(late_draws(result)) && !is_endless(result))
    hd_text_add(&text, " Most fights do not end in time.");
  hd_flush_paragraph(out, 2, &text);
  if (is_endless(result) && out->markup) hd_text_add(out->text, ENDLESS);
  if (result->draw >= 1 && result->sides[party].any_down <= 0) return;
  int32_t first = encounter->creatures[side->first].first_member;
  hd_text_printf(&text, "%s%s drops to 0 hit points in %s of fights.",
                 side->size - side->summoned > 1 ? "Someone of " : "",
                 side->size - side->summoned > 1 ? side->name.label
                                                 : hd_creature_of(encounter, first)->name.label,
                 hd_chance_text(result, result->sides[party].any_down, 0).text);
  if (hd_has_followers(side))
    hd_text_printf(&text, " One with a level drops in %s, and dies in %s.",
                   hd_chance_text(result, result->sides[party].character_down, 0).text,
                   hd_chance_text(result, result->sides[party].character_dead, 0).text);
  if (!isnan(result->sides[party].any_dead_after_revival) && result->sides[party].any_dead > 0)
    hd_text_printf(
        &text,
        " Someone dies in %s, and in %s stays dead once the survivors have revived whom they can.",
        hd_chance_text(result, result->sides[party].any_dead, 0).text,
        hd_chance_text(result, result->sides[party].any_dead_after_revival, 0).text);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_winners(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  hd_table table = {"lrl"};
  int decimals = win_decimals(result);
  for (int32_t i = 0; i < encounter->side_count; i++) {
    const hd_name *name = &encounter->sides[i].name;
    hd_cell(&table, "%s %s", name->label, hd_wins(name));
    hd_add_outcome(&table, out, result, result->sides[i].win, decimals, i);
  }
  for (hd_early_draw reason = 1; reason < HD_EARLY_DRAW_COUNT; reason++) {
    if (result->early_draws[reason] <= 0) continue;
    hd_cell(&table, "%s", hd_early_draws[reason].row);
    hd_add_outcome(&table, out, result, result->early_draws[reason], decimals, -1);
  }
  if (late_draws(result) > 0) {
    int32_t rounds = hd_rule_number(&encounter->rules, HD_RULE_MAX_ROUNDS);
    hd_cell(&table, "Draw after %s round%s", hd_grouped(rounds).text, hd_plural(rounds));
    hd_add_outcome(&table, out, result, late_draws(result), decimals, -1);
  }
  hd_table_print(&table, out);
  if (is_endless(result) && !out->markup) hd_text_add(out->text, ENDLESS);
}

void hd_report_budget(const hd_printer *out, const hd_encounter *encounter) {
  hd_budget budget;
  hd_text text = {0};
  if (hd_budget_of(encounter, hd_party_of(encounter), &budget))
    hd_text_printf(&text, "The books rate it %s (2014, %s adjusted XP) and %s (2024, %s XP).",
                   budget.rating_2014, hd_grouped(budget.adjusted).text, budget.rating_2024,
                   hd_grouped(budget.xp).text);
  hd_flush_paragraph(out, 2, &text);
}

static void add_deaths(const hd_printer *out, const hd_result *result) {
  for (int32_t i = 0; i < result->encounter->side_count; i++) {
    const hd_side *side = &result->encounter->sides[i];
    if (side->size - side->summoned > 1)
      hd_printf_paragraph(out, "%s: someone dies in %s of fights, all of them in %s.",
                          side->name.label,
                          hd_chance_text(result, result->sides[i].any_dead, 0).text,
                          hd_chance_text(result, result->sides[i].all_dead, 0).text);
  }
  for (int32_t i = 0; i < result->encounter->side_count; i++)
    if (result->sides[i].days_to_mend > 0)
      hd_text_printf(out->text,
                     "  %s: fit again after %s days of rest, on average, if not beaten.\n",
                     result->encounter->sides[i].name.label,
                     hd_decimal(result->sides[i].days_to_mend, 1).text);
}

static void add_length(const hd_printer *out, const hd_result *result) {
  double mean = hd_dist_mean(result->rounds);
  hd_text_printf(
      out->text, "  Most last %s round%s; the mean is %s, %s.", hd_usual_range(result->rounds).text,
      hd_plural((double)hd_dist_percentile(result->rounds, 0.9)), hd_decimal(mean, 1).text,
      hd_duration(mean * hd_rule_number(&result->encounter->rules, HD_RULE_ROUND_SECONDS)).text);
  hd_add_sparkline(out, result->rounds);
  hd_text_add(out->text, "\n");
}

static void add_first_strike(const hd_printer *out, const hd_result *result) {
  const hd_spread *spread = &result->first_strike;
  const hd_name *name = &result->encounter->sides[result->subject].name;
  hd_text text = {0};
  if (spread->known && fabs(spread->win.high - spread->win.low) < 5e-5)
    hd_text_add(&text, "Striking first is worth less than 0.01 points.");
  else if (spread->known)
    hd_text_printf(&text,
                   "Striking first is worth %s points: %s %s %s acting first in every round, and "
                   "%s acting last.",
                   hd_decimal(100 * (spread->win.high - spread->win.low), 2).text, name->label,
                   hd_wins(name), hd_exact_percent(spread->win.high).text,
                   hd_exact_percent(spread->win.low).text);
  if (spread->too_large)
    hd_text_add(&text, "The edge from striking first was too large to work out as well.");
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_short_result(const hd_printer *out, const hd_result *result) {
  hd_report_verdict(out, result);
  hd_report_reasons(out, result);
  hd_report_winners(out, result);
  add_deaths(out, result);
  add_length(out, result);
  for (int32_t i = 0; i < result->encounter->creature_count; i++) {
    const hd_creature *creature = &result->encounter->creatures[i];
    const hd_side *side = &result->encounter->sides[creature->side];
    bool ours = creature->level || creature->side == result->subject;
    if (ours && creature->count && !creature->summoned && side->size - side->summoned <= MOST_NAMED)
      hd_text_printf(out->text, "  %s dies: %s\n", creature->name.label,
                     hd_chance_text(result, result->creatures[i].dies, 0).text);
  }
  hd_report_long_caveats(out, result->encounter);
  hd_text_printf(out->text, "  %s", HD_FAINT(out));
  if (result->exact) hd_text_add(out->text, "Exact");
  if (!result->exact)
    hd_text_printf(out->text, "From %s fights", hd_grouped((int64_t)result->trials).text);
  hd_text_printf(out->text, ", on what you know, if all fight on by their tactics.%s\n",
                 HD_PLAIN(out));
}

void hd_report_deaths_and_length(const hd_printer *out, const hd_result *result) {
  add_deaths(out, result);
  add_length(out, result);
  add_first_strike(out, result);
  hd_report_openings(out, result);
  hd_report_premises(out, result);
}

void hd_add_result_title(const hd_printer *out, const hd_result *result) {
  if (!result->exact) {
    hd_add_run_title(out, result->encounter, result->trials, "", result->interrupted, result->seed);
    return;
  }
  hd_add_title(out, result->encounter);
  hd_text_printf(out->text, "%sexact", HD_DOT(out));
}

void hd_report_result(const hd_printer *out, const hd_result *result, bool with_chart) {
  hd_add_result_title(out, result);
  hd_text_add(out->text, "\n\n");
  hd_report_verdict(out, result);
  hd_report_reasons(out, result);
  hd_report_budget(out, result->encounter);
  hd_report_winners(out, result);
  hd_report_deaths_and_length(out, result);
  hd_text_add(out->text, "\n");
  hd_report_creature_results(out, result);
  hd_text_add(out->text, "\n");
  hd_report_damage(out, result);
  hd_text_add(out->text, "\n");
  if (with_chart) {
    hd_chart chart = {0};
    hd_result_chart(&chart, result, HD_TERMINAL_POINTS);
    hd_flush_chart(out, &chart);
  }
  hd_report_assumptions(out, result);
}
