#include "report/study/comparison.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"

#include <math.h>
#include <stdio.h>

typedef struct {
  const char *mean, *delta;
  hd_measure measure;
} figure;

enum { MOST_FIGURES = 10 };

static int figures_of(const hd_variant *variant, figure out[MOST_FIGURES]) {
  const hd_measure *of = variant->of;
  int count = 0;
  out[count++] = (figure){"win", "delta", of[HD_WINS]};
  out[count++] = (figure){"any_dead", "any_dead_delta", of[HD_ANY_DIES]};
  out[count++] = (figure){"all_dead", "all_dead_delta", of[HD_ALL_DIE]};
  if (variant->encounter->journey) {
    out[count++] = (figure){"all_arrive", "all_arrive_delta", of[HD_WINS]};
    out[count++] = (figure){"any_arrive", "any_arrive_delta", of[HD_ANY_ARRIVES]};
    out[count++] = (figure){"stranded", "stranded_delta", of[HD_ENDS_STRANDED]};
    out[count++] = (figure){"days", "days_delta", variant->costs[HD_DAYS_TAKEN]};
    out[count++] = (figure){"damage", "damage_delta", variant->costs[HD_HP_LOST]};
    out[count++] = (figure){"xp", "xp_delta", variant->costs[HD_XP_EARNED]};
  } else {
    out[count++] = (figure){"rounds", "rounds_delta", of[HD_ROUNDS]};
  }
  out[count++] = (figure){"any_down", "any_down_delta", of[HD_ANY_DROPS]};
  return count;
}

static void json_difference(hd_json *json, const figure *f) {
  hd_short key;
  snprintf(key.text, sizeof key.text, "%s_ci", f->delta);
  hd_json_number(json, f->delta, f->measure.delta);
  if (isnan(f->measure.ci.low))
    hd_json_null(json, key.text);
  else
    hd_json_interval(json, key.text, f->measure.ci);
}

static void json_variant(hd_json *json, const char *key, const hd_comparison *comparison,
                         const hd_variant *variant) {
  bool baseline = variant == comparison->variants;
  hd_json_open(json, key, "{");
  hd_json_string(json, "name", variant->name.text);
  hd_json_verdict(json, hd_variant_verdict(variant));
  hd_json_caveats(json, variant->encounter, hd_variant_draws(variant));
  hd_json_interval(json, "win_ci", hd_wilson(variant->of[HD_WINS].mean, comparison->trials));
  figure figures[MOST_FIGURES];
  for (int i = 0, count = figures_of(variant, figures); i < count; i++) {
    hd_json_number(json, figures[i].mean, figures[i].measure.mean);
    if (!baseline) json_difference(json, &figures[i]);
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
  figure figures[MOST_FIGURES];
  for (int i = 0, count = figures_of(comparison->variants, figures); i < count; i++) {
    hd_csv_plain(csv, figures[i].mean);
    hd_csv_plain(csv, figures[i].delta);
    hd_csv_text(csv, "%s_low", figures[i].delta);
    hd_csv_text(csv, "%s_high", figures[i].delta);
  }
  hd_csv_plain(csv, "verdict_text");
  hd_csv_end_row(csv);
  for (const hd_variant *variant = comparison->variants;
       variant < comparison->variants + comparison->count; variant++) {
    hd_csv_text(csv, "%s", variant->name.text);
    hd_csv_plain(csv, hd_verdict_name(hd_variant_verdict(variant)));
    for (int i = 0, count = figures_of(variant, figures); i < count; i++) {
      const hd_measure *measure = &figures[i].measure;
      const double numbers[] = {measure->mean, measure->delta, measure->ci.low, measure->ci.high};
      for (size_t j = 0; j < sizeof numbers / sizeof *numbers; j++) hd_csv_number(csv, numbers[j]);
    }
    hd_csv_plain(csv, hd_verdict_text(hd_variant_verdict(variant)));
    hd_csv_end_row(csv);
  }
}
