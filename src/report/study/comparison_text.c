/* A comparison as text and as HTML. */
#include "report/study/comparison.h"

#include "report/fight/result.h"
#include "report/fight/rules.h"
#include "report/output/html.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static hd_short_text win_text(const hd_comparison *comparison, const hd_variant *variant) {
  return hd_sampled_percent(variant->of[HD_WINS].mean, comparison->trials, 1);
}

/* A second decimal where one would show nothing. */
static int decimals_for(hd_measure measure) {
  return 100 * (measure.ci.high - measure.delta) < 0.095 ? 2 : 1;
}

hd_short_text hd_difference_text(const hd_printer *out, hd_measure measure) {
  int decimals = decimals_for(measure);
  hd_short_text string = {"0"};
  if (measure.ci.high != measure.ci.low)
    snprintf(string.text, sizeof string.text, "%.16s %.4s%.16s",
             hd_signed_text(100 * measure.delta, decimals).text, hd_glyph(out, "±", "+/-"),
             hd_fixed(fmax(0.01, 100 * (measure.ci.high - measure.delta)), decimals).text);
  return string;
}

const char *hd_variant_label(const hd_comparison *comparison, const hd_variant *variant) {
  return variant == comparison->variants && (comparison->count == 1 || variant[1].changes)
             ? "as it is"
             : variant->name.label;
}

static hd_metric_columns columns_of(const hd_comparison *comparison) {
  hd_metric_columns columns = {HD_COMPARE_STUDY, comparison->variants->encounter};
  for (int32_t i = 0; i < comparison->count; i++) {
    columns.with_any_down |= hd_can_live_at_zero(comparison->variants[i].encounter);
    columns.with_turned_back |=
        comparison->variants[i].of[HD_TURNS_BACK].mean >= HD_LEAST_TURNING_BACK;
  }
  return columns;
}

static void add_row(hd_table *table, const hd_printer *out, const hd_comparison *comparison,
                    const hd_variant *variant) {
  bool baseline = variant == comparison->variants;
  hd_measure wins = variant->of[HD_WINS];
  hd_cell(table, "%s", hd_variant_label(comparison, variant));
  hd_cell(table, "%s", win_text(comparison, variant).text);
  hd_cell(table, "%s", baseline ? "" : hd_difference_text(out, wins).text);
  hd_summary means = {comparison->trials};
  for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++)
    means.of[metric] = hd_variant_metric(variant, metric).mean;
  hd_add_metric_cells(table, columns_of(comparison), &means, 1);
  const char *remark = baseline || !hd_is_noise(wins) ? ""
                       : variant->same                ? "no change"
                       : wins.ci.high == wins.ci.low  ? hd_terms_of(variant->encounter)->same_end
                                                      : "within noise";
  hd_cell(table, "%s%s%s", hd_verdict_text(hd_variant_verdict(variant)), *remark ? "; " : "",
          remark);
  hd_end_row(table);
}

static void add_headline(hd_text *text, const hd_comparison *comparison) {
  const hd_variant *baseline = comparison->variants, *most = baseline;
  const hd_encounter *encounter = baseline->encounter;
  hd_verdict verdict = hd_variant_verdict(baseline);
  hd_text_add(text, "As it is, ");
  hd_add_success(text, encounter, baseline->side, false);
  hd_text_printf(text, " %s%s, and the %s is %s. ", win_text(comparison, baseline).text,
                 hd_terms_of(encounter)->of_the_time,
                 verdict.certainty == HD_UNKNOWN ? "danger" : hd_trial_name(encounter),
                 hd_verdict_text(verdict));
  for (const hd_variant *each = baseline + 1; each < baseline + comparison->count; each++) {
    double delta = each->of[HD_WINS].delta, best = most->of[HD_WINS].delta;
    if (!hd_is_noise(each->of[HD_WINS]) &&
        (comparison->kind == HD_OF_TACTICS ? delta > best : fabs(delta) > fabs(best)))
      most = each;
  }
  const hd_variant *found = hd_best_variant(comparison);
  const hd_name *side = &encounter->sides[baseline->side].name;
  if (found)
    hd_text_printf(text, "%s %s best to %s: %s to %s.", side->label,
                   strcmp(hd_wins(side), "win") ? "does" : "do", comparison->best.words,
                   win_text(comparison, baseline).text, win_text(comparison, found).text);
  else if (most == baseline)
    hd_text_add(text, comparison->kind == HD_OF_TACTICS
                          ? "No other tactic does better by more than the noise."
                          : "Nothing here moves that by more than the noise.");
  else
    hd_text_printf(text, "%s %s, that is %s.",
                   comparison->kind == HD_OF_TACTICS ? "With the best tactic,"
                   : comparison->count > 2           ? "With the greatest change,"
                                                     : "With",
                   most->name.label, win_text(comparison, most).text);
}

/* Lists the variants that change the chance of a death, but not that of winning. */
static void add_deaths(hd_text *text, const hd_comparison *comparison) {
  for (int32_t i = 1, count = 0; i < comparison->count; i++) {
    const hd_variant *variant = &comparison->variants[i];
    hd_measure deaths = variant->of[HD_ANY_DIES];
    if (!hd_is_noise(variant->of[HD_WINS]) || hd_is_noise(deaths)) continue;
    if (!count)
      hd_text_printf(text, "These move the chance of a death, if not that of %s: ",
                     hd_terms_of(variant->encounter)->winning);
    hd_text_printf(text, "%s%s (%s)", count++ ? ", " : "", variant->name.label,
                   hd_signed_text(100 * deaths.delta, decimals_for(deaths)).text);
  }
  if (text->length) hd_text_add(text, ".");
}

static bool has_note(const hd_encounter *encounter, const char *text) {
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (!strcmp(note->text, text)) return true;
  return false;
}

static void add_notes(const hd_printer *out, const hd_comparison *comparison) {
  static const char *const methods[] = {
      [HD_AS_GIVEN] = "",
      [HD_OF_WORTH] =
          " A point to hit or of damage goes to a creature's attacks, and not its actions.",
      [HD_OF_TACTICS] =
          (" Tactics that change nothing are left out. The search for the best played "
           "other fights than these."),
      [HD_OF_RULES] = " Each rule is turned alone, so one that needs another may change nothing."};
  const hd_variant *baseline = comparison->variants;
  hd_text text = {0};
  hd_printf_paragraph(out,
                      "All are %s with the same luck. A change%s is in points, with its 95%% "
                      "interval; within noise means that it may be none, and more %s would tell.%s",
                      hd_terms_of(baseline->encounter)->tried,
                      hd_compares_journeys(comparison) ? " of chance" : "",
                      HD_WORDING("--trials", "trials"), methods[comparison->kind]);
  for (const hd_string_list *note = comparison->untried; note; note = note->next)
    hd_printf_paragraph(out, "Left out, %s.", note->text);
  hd_report_study_assumptions(out, baseline->encounter, baseline->side);
  for (const hd_variant *each = baseline + 1;
       comparison->kind == HD_AS_GIVEN && each < baseline + comparison->count; each++) {
    for (const hd_note *note = each->encounter->notes; note; note = note->next)
      if (!has_note(baseline->encounter, note->text))
        hd_text_printf(&text, "With %s: %s ", each->name.label, note->text);
    hd_flush_paragraph(out, 2, &text);
  }
}

static void add_title(const hd_printer *out, const hd_comparison *comparison) {
  hd_add_run_title(out, comparison->variants->encounter, comparison->trials, " each",
                   comparison->interrupted, comparison->seed);
}

static void add_answer(const hd_printer *out, const hd_comparison *comparison) {
  hd_text text = {0};
  const hd_variant *baseline = comparison->variants;
  add_headline(&text, comparison);
  bool journeys = hd_compares_journeys(comparison);
  hd_add_study_cautions(&text, baseline->encounter, baseline->side,
                        journeys ? baseline->of[HD_ENDS_STRANDED].mean : hd_variant_draws(baseline),
                        comparison->trials);
  hd_flush_paragraph(out, 2, &text);
  if (hd_best_variant(comparison)) hd_add_code(out, comparison->best.fields);
  if (journeys) hd_add_cost_headline(&text, comparison);
  hd_flush_paragraph(out, 2, &text);
}

static void add_variants(const hd_printer *out, const hd_comparison *comparison) {
  hd_text text = {0};
  hd_table table = {"lr", true};
  hd_cell(&table, "%s", "");
  hd_cell(&table, "%s", hd_terms_of(comparison->variants->encounter)->wins);
  hd_cell(&table, "change");
  hd_add_metric_cells(&table, columns_of(comparison), NULL, 0);
  hd_row(&table, "");
  for (int32_t i = 0; i < comparison->count; i++)
    add_row(&table, out, comparison, &comparison->variants[i]);
  hd_table_print(&table, out);
  hd_text_add(out->text, "\n");
  if (hd_compares_journeys(comparison)) hd_report_costs(out, comparison);
  add_deaths(&text, comparison);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_comparison(const hd_printer *out, const hd_comparison *comparison) {
  add_title(out, comparison);
  hd_text_add(out->text, "\n\n");
  add_answer(out, comparison);
  hd_text_add(out->text, "\n");
  add_variants(out, comparison);
  add_notes(out, comparison);
}

void hd_html_comparison(const hd_printer *out, const hd_comparison *comparison) {
  const hd_variant *baseline = comparison->variants;
  add_title(out, comparison);
  hd_html_begin(out);
  hd_tags(out, "<div class=\"lead\">\n");
  add_answer(out, comparison);
  hd_tags(out, "</div>\n");
  hd_html_scale(out, hd_variant_verdict(baseline));
  hd_html_warnings(out, baseline->encounter);
  hd_html_differences(out, comparison);
  hd_html_section(out, "Side by side");
  hd_tags(out, "<div class=\"variants\">\n");
  add_variants(out, comparison);
  hd_tags(out, "</div>\n");
  hd_html_section(out, "What this assumes");
  add_notes(out, comparison);
  hd_html_encounter(out, "before any change", baseline->encounter);
}
