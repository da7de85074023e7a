#include "report/comparison.h"

#include "report/rules.h"

#include <math.h>

static const struct {
  hd_measure_kind kind;
  const char *mean, *delta, *ci;
} keys[] = {{HD_WINS, "win", "delta", "delta_ci"},
            {HD_ANY_DIES, "any_dead", "any_dead_delta", "any_dead_delta_ci"},
            {HD_ALL_DIE, "all_dead", "all_dead_delta", "all_dead_delta_ci"},
            {HD_ROUNDS, "rounds", "rounds_delta", "rounds_delta_ci"}};

enum { KEY_COUNT = sizeof keys / sizeof *keys };

static void json_variant(hd_json *json, const char *key, const hd_comparison *comparison,
                         const hd_variant *variant) {
  bool baseline = variant == comparison->variants;
  hd_json_open(json, key, "{");
  hd_json_string(json, "name", variant->name.text);
  hd_json_string(json, "verdict", hd_verdict_names[hd_variant_verdict(variant)]);
  hd_json_interval(json, "win_ci", hd_wilson(variant->of[HD_WINS].mean, comparison->trials));
  for (int i = 0; i < KEY_COUNT; i++) {
    const hd_measure *measure = &variant->of[keys[i].kind];
    hd_json_number(json, keys[i].mean, measure->mean);
    if (!baseline) hd_json_number(json, keys[i].delta, measure->delta);
    if (!baseline) hd_json_interval(json, keys[i].ci, measure->ci);
  }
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
  hd_json_open(json, "untried", "[");
  for (const hd_words *note = comparison->untried; note; note = note->next)
    hd_json_string(json, NULL, note->text);
  hd_json_close(json, "]");
  hd_json_rules(json, "rules", &baseline->encounter->rules);
  hd_json_close(json, "}");
}

void hd_csv_comparison(hd_csv *csv, const hd_comparison *comparison) {
  hd_csv_plain(csv, "name,verdict");
  for (int i = 0; i < KEY_COUNT; i++) {
    hd_csv_plain(csv, keys[i].mean);
    hd_csv_plain(csv, keys[i].delta);
    hd_csv_text(csv, "%s_low", keys[i].delta);
    hd_csv_text(csv, "%s_high", keys[i].delta);
  }
  hd_csv_end_row(csv);
  for (const hd_variant *variant = comparison->variants;
       variant < comparison->variants + comparison->count; variant++) {
    hd_csv_text(csv, "%s", variant->name.text);
    hd_csv_plain(csv, hd_verdict_names[hd_variant_verdict(variant)]);
    for (int i = 0; i < KEY_COUNT; i++) {
      const hd_measure *measure = &variant->of[keys[i].kind];
      const double numbers[] = {measure->mean, measure->delta, measure->ci.low, measure->ci.high};
      for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) hd_csv_number(csv, numbers[j]);
    }
    hd_csv_end_row(csv);
  }
}
