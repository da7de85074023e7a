/* A comparison as JSON and CSV. */
#include "report/study/comparison.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"

#include <math.h>
#include <stdio.h>

/* Fills in those that are reported, in order, and returns their number. */
static int metrics_of(const hd_variant *variant, hd_metric metrics[HD_METRIC_COUNT]) {
  int count = 0;
  for (int trailing = 0; trailing < 2; trailing++)
    for (hd_metric metric = 0; metric < HD_METRIC_COUNT; metric++)
      if (hd_study_reports(HD_COMPARE_STUDY, variant->encounter, metric) &&
          hd_metrics[metric].trails == trailing)
        metrics[count++] = metric;
  return count;
}

/* "any_dead_delta" and then the suffix; for the chance of winning, just "delta". */
static hd_short_text delta_key(hd_metric metric, const char *suffix) {
  hd_short_text key;
  bool bare = metric == HD_METRIC_WIN;
  snprintf(key.text, sizeof key.text, "%s%sdelta%s", bare ? "" : hd_metrics[metric].key,
           bare ? "" : "_", suffix);
  return key;
}

static void json_metric(hd_json *json, const hd_variant *variant, hd_metric metric, bool baseline) {
  hd_measure measure = hd_variant_metric(variant, metric);
  hd_json_number(json, hd_metrics[metric].key, measure.mean);
  if (baseline) return;
  hd_json_number(json, delta_key(metric, "").text, measure.delta);
  if (isnan(measure.ci.low))
    hd_json_null(json, delta_key(metric, "_ci").text);
  else
    hd_json_interval(json, delta_key(metric, "_ci").text, measure.ci);
}

static void json_variant(hd_json *json, const char *key, const hd_comparison *comparison,
                         const hd_variant *variant) {
  bool baseline = variant == comparison->variants;
  hd_json_open_named(json, key, variant->name.text);
  hd_json_verdict(json, hd_variant_verdict(variant));
  hd_json_caveats(json, variant->encounter, hd_variant_draws(variant));
  hd_json_interval(json, "win_ci", hd_wilson(variant->of[HD_WINS].mean, comparison->trials));
  hd_metric metrics[HD_METRIC_COUNT];
  for (int i = 0, count = metrics_of(variant, metrics); i < count; i++)
    json_metric(json, variant, metrics[i], baseline);
  if (!baseline) {
    hd_json_string(json, "changes", variant->changes);
    hd_json_flag(json, "noise", hd_is_noise(variant->of[HD_WINS]));
  }
  hd_json_notes(json, variant->encounter);
  hd_json_close(json, "}");
}

void hd_json_comparison(hd_json *json, const hd_comparison *comparison) {
  const hd_variant *baseline = comparison->variants;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "side", baseline->encounter->sides[baseline->side].name.text);
  hd_json_unsigned(json, "trials", comparison->trials);
  hd_json_unsigned(json, "seed", comparison->seed);
  hd_json_flag(json, "interrupted", comparison->interrupted);
  json_variant(json, "baseline", comparison, baseline);
  hd_json_open(json, "variants", "[");
  for (int32_t i = 1; i < comparison->count; i++)
    json_variant(json, NULL, comparison, baseline + i);
  hd_json_close(json, "]");
  const hd_variant *best = hd_best_variant(comparison);
  if (comparison->kind == HD_OF_TACTICS && hd_json_open_if(json, "best", best)) {
    hd_json_string(json, "name", best->name.text);
    hd_json_string(json, "words", comparison->best.words);
    hd_json_string(json, "fields", comparison->best.fields);
    hd_json_string(json, "changes", best->changes);
    hd_json_number(json, "win", best->of[HD_WINS].mean);
    hd_json_number(json, "delta", best->of[HD_WINS].delta);
    hd_json_close(json, "}");
  }
  hd_json_words(json, "untried", comparison->untried);
  hd_json_rules(json, "rules", &baseline->encounter->rules);
  hd_json_close(json, "}");
}

void hd_csv_comparison(hd_csv *csv, const hd_comparison *comparison) {
  hd_csv_plain(csv, "name,verdict");
  hd_metric metrics[HD_METRIC_COUNT];
  int count = metrics_of(comparison->variants, metrics);
  for (int i = 0; i < count; i++) {
    hd_csv_plain(csv, hd_metrics[metrics[i]].key);
    hd_csv_plain(csv, delta_key(metrics[i], "").text);
    hd_csv_plain(csv, delta_key(metrics[i], "_low").text);
    hd_csv_plain(csv, delta_key(metrics[i], "_high").text);
  }
  hd_csv_row(csv, "verdict_text");
  HD_FOR_EACH (variant, comparison->variants, comparison->count) {
    hd_csv_text(csv, "%s", variant->name.text);
    hd_csv_plain(csv, hd_verdict_name(hd_variant_verdict(variant)));
    for (int i = 0; i < count; i++) {
      hd_measure measure = hd_variant_metric(variant, metrics[i]);
      const double numbers[] = {measure.mean, measure.delta, measure.ci.low, measure.ci.high};
      for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) hd_csv_number(csv, numbers[j]);
    }
    hd_csv_row(csv, hd_verdict_text(hd_variant_verdict(variant)));
  }
}
