#include "report/dice/dists.h"

#include "report/dice/roll.h"
#include "report/output/table.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { MOST_ROWS = 41, PERCENTILES = 5 };

static const int percentiles[PERCENTILES] = {5, 25, 50, 75, 95};

static int64_t percentile(const hd_dist *dist, int index) {
  return hd_dist_percentile(dist, percentiles[index] / 100.0);
}

/* All of a short distribution, and of a long one the part that would show in a chart. */
static hd_span visible_span(const hd_dists *dists) {
  hd_span span = {HD_OPEN, -HD_OPEN};
  for (int i = 0; i < dists->count; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    bool whole = dist->max - dist->min < MOST_ROWS;
    double tail = isinf(dist->max - dist->min) ? 1e-3 : 1e-4;
    int64_t low = whole ? dist->values[0] : hd_dist_percentile(dist, tail);
    int64_t high = whole ? dist->values[dist->count - 1] : hd_dist_percentile(dist, 1 - tail);
    if (low < span.low) span.low = low;
    if (high > span.high) span.high = high;
  }
  return span;
}

void hd_dists_chart(hd_chart *chart, const hd_dists *dists, int points) {
  hd_span span = visible_span(dists);
  chart->bars = true;
  hd_chart_span(chart, span.low, span.high, points);
  chart->title = hd_chart_words(chart, "The total of %s", dists->labels[0]);
  chart->x_label = "total";
  chart->y_label = chart->step == 1 ? "Chance of each total"
                                    : hd_chart_words(chart, "Chance of each stretch of %s",
                                                     hd_grouped(chart->step).text);
  for (int i = 0; i < dists->count && i < HD_MOST_SERIES; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    hd_series *series = hd_chart_series(chart, dists->labels[i]);
    if (i)
      chart->title = hd_chart_words(chart, "%s%s%s", chart->title,
                                    i + 1 < dists->count ? ", " : " and ", dists->labels[i]);
    for (size_t j = 0; j < dist->count; j++) {
      int64_t point = (dist->values[j] - span.low) / chart->step;
      if (dist->values[j] >= span.low && point < chart->point_count)
        series->chances[point] += dist->chances[j];
    }
  }
  if (dists->at_least && *dists->at_least >= span.low && *dists->at_least <= span.high) {
    chart->mark_at = *dists->at_least;
    chart->mark = hd_chart_words(chart, "%s", hd_grouped(chart->mark_at).text);
  }
}

/* What is possible but too unlikely to be listed is known only to be under a bound. */
static bool is_past_the_list(const hd_dist *dist, int64_t total) {
  return total > dist->values[dist->count - 1] && (double)total <= dist->max;
}

static double at_least(const hd_dist *dist, int64_t total) {
  return is_past_the_list(dist, total) ? fmax(dist->cut, HD_TINY) : hd_dist_at_least(dist, total);
}

static hd_short_text at_least_text(const hd_dist *dist, int64_t total) {
  hd_short_text text =
      hd_exact_percent(fmin(at_least(dist, total), (double)total <= dist->min ? 1 : 1 - 1e-9));
  hd_short_text bound = {"<"};
  memcpy(bound.text + 1, text.text, strlen(text.text));
  return is_past_the_list(dist, total) && dist->cut > HD_TINY ? bound : text;
}

static void add_summary(const hd_printer *out, const hd_dists *dists) {
  hd_table table = {"lr", true};
  hd_cell(&table, "%s", "");
  if (dists->at_least) hd_cell(&table, "%s or more", hd_grouped(*dists->at_least).text);
  hd_row(&table, "mean|sd|min|5%|25%|median|75%|95%|max");
  for (int i = 0; i < dists->count; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    hd_cell(&table, "%s", dists->labels[i]);
    if (dists->at_least) hd_cell(&table, "%s", at_least_text(dist, *dists->at_least).text);
    hd_cell(&table, "%s", hd_decimal(hd_dist_mean(dist), 2).text);
    hd_cell(&table, "%s", hd_decimal(hd_dist_sd(dist), 2).text);
    hd_cell(&table, "%s", isinf(dist->min) ? "none" : hd_grouped((int64_t)dist->min).text);
    for (int j = 0; j < PERCENTILES; j++)
      hd_cell(&table, "%s", hd_grouped(percentile(dist, j)).text);
    hd_cell(&table, "%s", isinf(dist->max) ? "none" : hd_grouped((int64_t)dist->max).text);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

static void add_values(const hd_printer *out, const hd_dists *dists, hd_span span) {
  hd_table table = {"r", true};
  hd_cell(&table, "total");
  for (int i = 0; i < dists->count; i++) {
    hd_cell(&table, "%s", dists->count > 1 ? dists->labels[i] : "chance");
    hd_cell(&table, "or more");
  }
  hd_end_row(&table);
  for (int64_t total = span.low; total <= span.high; total++) {
    double any = 0;
    for (int i = 0; i < dists->count; i++) any += hd_dist_chance(dists->amounts[i].dist, total);
    if (any == 0) continue;
    hd_cell(&table, "%s", hd_grouped(total).text);
    for (int i = 0; i < dists->count; i++) {
      const hd_dist *dist = dists->amounts[i].dist;
      double chance = hd_dist_chance(dist, total);
      hd_cell(&table, "%s", chance > 0 ? hd_exact_percent(chance).text : "");
      hd_cell(&table, "%s", chance > 0 ? at_least_text(dist, total).text : "");
    }
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

void hd_report_dists(const hd_printer *out, const hd_dists *dists) {
  add_summary(out, dists);
  hd_text_add(out->text, "\n");
  hd_chart chart = {0};
  hd_dists_chart(&chart, dists, HD_TERMINAL_POINTS);
  hd_flush_chart(out, &chart);
  hd_span span = visible_span(dists);
  if (hd_span_size(span) <= MOST_ROWS)
    add_values(out, dists, span);
  else
    hd_add_paragraph(out, 2,
                     "For the chance of every total, " HD_WORDING("add --csv.", "see the CSV."));
  for (int i = 0; i < dists->count; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    hd_add_readings(out, dists->amounts[i].dice);
    if (dist->cut > 0)
      hd_text_printf(out->text,
                     "  %s can explode for ever; the rolls cut off have a chance of %s\n",
                     dists->labels[i], hd_exact_percent(dist->cut).text);
  }
}

void hd_json_dists(hd_json *json, const hd_dists *dists) {
  hd_json_open(json, NULL, "{");
  hd_json_open(json, "dists", "[");
  for (int i = 0; i < dists->count; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    hd_json_open_named(json, NULL, dists->amounts[i].dice->text);
    hd_json_readings(json, dists->amounts[i].dice);
    hd_json_summary(json, dist);
    hd_json_open(json, "percentiles", "{");
    for (int j = 0; j < PERCENTILES; j++)
      hd_json_whole(json, hd_whole_number(percentiles[j]).text, percentile(dist, j));
    hd_json_close(json, "}");
    if (dists->at_least) hd_json_number(json, "at_least", at_least(dist, *dists->at_least));
    if (dists->at_least)
      hd_json_flag(json, "at_least_is_a_bound", is_past_the_list(dist, *dists->at_least));
    hd_json_pmf(json, "pmf", dist);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_csv_dist_summary(hd_csv *csv, const hd_dists *dists) {
  hd_csv_plain(csv, "dice,mean,sd,min,p5,p25,median,p75,p95,max,cut_off");
  if (dists->at_least) hd_csv_row(csv, "at_least");
  for (int i = 0; i < dists->count; i++) {
    const hd_dist *dist = dists->amounts[i].dist;
    hd_csv_text(csv, "%s", dists->labels[i]);
    hd_csv_number(csv, hd_dist_mean(dist));
    hd_csv_number(csv, hd_dist_sd(dist));
    hd_csv_number(csv, dist->min);
    for (int j = 0; j < PERCENTILES; j++) hd_csv_number(csv, (double)percentile(dist, j));
    hd_csv_number(csv, dist->max);
    hd_csv_chance(csv, dist->cut);
    if (dists->at_least) {
      hd_csv_plain(csv, is_past_the_list(dist, *dists->at_least) ? "<" : "");
      hd_text_add(csv->text, hd_fifteen_digits(at_least(dist, *dists->at_least)).text);
    }
    hd_csv_end_row(csv);
  }
}

void hd_csv_dist_values(hd_csv *csv, const hd_dists *dists) {
  assert(dists->count <= HD_MOST_SERIES);
  size_t next[HD_MOST_SERIES] = {0};
  hd_csv_plain(csv, "total");
  for (int i = 0; i < dists->count; i++) hd_csv_text(csv, "%s", dists->labels[i]);
  hd_csv_end_row(csv);
  for (;;) {
    int64_t total = HD_OPEN;
    for (int i = 0; i < dists->count; i++) {
      const hd_dist *dist = dists->amounts[i].dist;
      if (next[i] < dist->count && dist->values[next[i]] < total) total = dist->values[next[i]];
    }
    if (total == HD_OPEN) return;
    /* There can be millions of rows, so each is put together here and added at once. */
    char row[(HD_MOST_SERIES + 1) * sizeof(hd_short_text)], *end = hd_write_whole(row, total);
    for (int i = 0; i < dists->count; i++) {
      const hd_dist *dist = dists->amounts[i].dist;
      bool listed = next[i] < dist->count && dist->values[next[i]] == total;
      *end++ = ',';
      end = hd_write_chance(end, listed ? dist->chances[next[i]++] : 0);
    }
    *end++ = '\n';
    hd_text_add_bytes(csv->text, row, (size_t)(end - row));
  }
}
