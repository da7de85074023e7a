/* Where creatures fall: shaded cells on a map, and a histogram along a line. */
#include "report/pictures/survey.h"

#include "report/output/html.h"
#include "report/output/table.h"
#include "report/pictures/map.h"

#include <math.h>

enum {
  SHADES = 9,
  WORST_CELLS = 3,
  TERMINAL_BARS = 16,
  SVG_BARS = 40,
  BAR_WIDTH = 30,
  FEET = 5,
  MARGIN = 25
};

hd_fall_site hd_next_place(const hd_survey *survey, size_t *index) {
  hd_fall_site all = {survey->sites[*index].place};
  for (double most = 0; *index < survey->site_count && survey->sites[*index].place == all.place;) {
    const hd_fall_site *site = &survey->sites[(*index)++];
    if (site->falls > most) all.side = site->side;
    most = fmax(most, site->falls);
    all.falls += site->falls;
  }
  return all;
}

double hd_most_falls(const hd_survey *survey) {
  double most = 0;
  for (size_t i = 0; i < survey->site_count;) most = fmax(most, hd_next_place(survey, &i).falls);
  return most;
}

hd_short_text hd_falls_text(double falls) {
  return hd_decimal(falls, falls > 0 ? (int)fmax(0, 1 - floor(log10(falls))) : 0);
}

/* Of one side, from `first` up to but without `end`. */
static double falls_between(const hd_survey *survey, int32_t side, int64_t first, int64_t end) {
  double falls = 0;
  HD_FOR_EACH (site, survey->sites, survey->site_count)
    if (site->side == side && site->place >= first && site->place < end) falls += site->falls;
  return falls;
}

static void add_worst_places(hd_text *text, const hd_survey *survey, int32_t side) {
  const hd_fall_site *worst[WORST_CELLS] = {0};
  HD_FOR_EACH (site, survey->sites, survey->site_count) {
    const hd_fall_site *carried = site->side == side ? site : NULL;
    for (int i = 0; carried && i < WORST_CELLS; i++) {
      const hd_fall_site *there = worst[i];
      if (there && there->falls >= carried->falls) continue;
      worst[i] = carried;
      carried = there;
    }
  }
  for (int i = 0; i < WORST_CELLS && worst[i]; i++)
    hd_text_printf(text, "%s%s (%s)", i ? ", " : "; most at ",
                   hd_place_name(&survey->encounter->ground, worst[i]->place).text,
                   hd_falls_text(worst[i]->falls).text);
}

static void add_totals(const hd_printer *out, const hd_survey *survey) {
  const hd_encounter *encounter = survey->encounter;
  hd_text text = {0};
  for (int32_t side = 0; survey->site_count && side < encounter->side_count; side++) {
    hd_text_printf(&text, "%s: %s fallen in an average fight", encounter->sides[side].name.label,
                   hd_falls_text(falls_between(survey, side, INT64_MIN, INT64_MAX)).text);
    add_worst_places(&text, survey, side);
    hd_text_add(&text, ".");
    hd_flush_paragraph(out, 2, &text);
  }
  hd_text_add(&text, survey->site_count ? "The fallen are the down and the dead, over "
                                        : "Nobody falls in ");
  hd_add_survey_basis(&text, survey);
  hd_text_add(&text, ".");
  hd_flush_paragraph(out, 2, &text);
}

static void add_shaded_map(const hd_printer *out, const hd_survey *survey) {
  hd_symbols symbols;
  hd_error error;
  hd_map_cell *spots =
      hd_symbols_open(&symbols, survey->encounter)
          ? HD_NEW(&symbols.arena, hd_map_cell, survey->encounter->ground.board.cell_count, &error)
          : NULL;
  double most = hd_most_falls(survey);
  for (size_t i = 0; spots && i < survey->site_count;) {
    hd_fall_site site = hd_next_place(survey, &i);
    long shade = lround(SHADES * site.falls / most);
    if (shade)
      spots[site.place] = (hd_map_cell){(char)('0' + shade), 0, shade > SHADES / 2, site.side};
  }
  out->text->failed |= !spots;
  if (spots) {
    hd_key key = {out};
    hd_add_grid(out, &symbols, spots);
    hd_text_printf(&key.entry, "1 to 9: falls in a cell, in ninths of the worst (%s a fight)",
                   hd_falls_text(most).text);
    hd_key_place(&key, 0, HD_NO_OWNER);
    hd_key_end_line(&key);
    hd_key_terrains(&key, &symbols);
    hd_key_end_line(&key);
  }
  hd_arena_free(&symbols.arena);
}

/* Stretches are whole steps of five feet. Those of a chart leave a margin at either end, and
 * have the round numbers in their middles. */
static void make_histogram(hd_chart *chart, const hd_survey *survey, int bars, int64_t margin) {
  const hd_encounter *encounter = survey->encounter;
  int64_t low = (survey->site_count ? survey->sites->place : 0) - margin,
          high = (survey->site_count ? survey->sites[survey->site_count - 1].place : 0) + margin;
  *chart = (hd_chart){.bars = true, .counts = true, .means = true};
  chart->step = FEET * ((high - low) / FEET / (bars - 1) + 1);
  chart->first = (int64_t)floor((double)low / (double)chart->step) * chart->step;
  if (margin) chart->first -= chart->step / 2;
  chart->point_count = (int)((high - chart->first) / chart->step) + 1;
  chart->title = hd_chart_words(chart, "%s: where they fall", encounter->name.label);
  chart->y_label = "Falls in an average fight";
  chart->x_label =
      hd_chart_words(chart, "feet from the front of %s, %d to a bar; from %s fight%s",
                     encounter->sides->name.label, (int)chart->step,
                     hd_grouped((int64_t)survey->fights).text, hd_plural((double)survey->fights));
  for (int32_t side = 0; side < encounter->side_count && side < HD_MOST_SERIES; side++) {
    hd_series *series = hd_chart_series(chart, encounter->sides[side].name.label);
    for (int i = 0; i < chart->point_count; i++)
      series->chances[i] = falls_between(survey, side, chart->first + i * chart->step,
                                         chart->first + (i + 1) * chart->step);
  }
}

static void add_bars(const hd_printer *out, const hd_survey *survey) {
  hd_chart chart;
  make_histogram(&chart, survey, TERMINAL_BARS, 0);
  double most = 0;
  for (int side = 0; side < chart.series_count; side++)
    for (int i = 0; i < chart.point_count; i++) most = fmax(most, chart.series[side].chances[i]);
  hd_table table = hd_headed_table("rlrl", "feet|side|falls");
  for (int i = 0; i < chart.point_count * chart.series_count; i++) {
    int side = i % chart.series_count, bar = i / chart.series_count;
    int from = (int)(chart.first + bar * chart.step);
    double falls = chart.series[side].chances[bar];
    if (falls <= 0) continue;
    hd_text drawn = {0};
    hd_add_bar(&(hd_printer){&drawn, out->styled}, falls / most, BAR_WIDTH);
    hd_cell(&table, "%d to %d", from, from + (int)chart.step - 1);
    hd_cell(&table, "%s", chart.series[side].name);
    hd_cell(&table, "%s", hd_falls_text(falls).text);
    hd_cell(&table, "%s%s%s", hd_colour(out, side), hd_text_string(&drawn), HD_PLAIN(out));
    hd_end_row(&table);
    hd_text_free_for(&drawn, &table.cells);
  }
  hd_table_print(&table, out);
  hd_arena_free(&chart.arena);
}

static bool is_on_a_map(const hd_survey *survey) {
  return survey->encounter->ground.kind == HD_ON_A_MAP;
}

void hd_report_falls(const hd_printer *out, const hd_survey *survey) {
  hd_add_survey_title(out, survey);
  if (survey->site_count) {
    (is_on_a_map(survey) ? add_shaded_map : add_bars)(out, survey);
    hd_text_add(out->text, "\n");
  }
  add_totals(out, survey);
}

void hd_falls_svg(hd_text *text, const hd_survey *survey) {
  if (is_on_a_map(survey)) {
    hd_falls_map_svg(text, survey, true);
    return;
  }
  hd_chart chart;
  make_histogram(&chart, survey, SVG_BARS, MARGIN);
  hd_chart_svg(text, &chart);
  hd_arena_free(&chart.arena);
}

void hd_html_falls(const hd_printer *out, const hd_survey *survey) {
  hd_html_section(out, "Where they fall");
  if (is_on_a_map(survey)) {
    hd_text svg = {0};
    hd_falls_map_svg(&svg, survey, false);
    hd_html_picture(out, &svg);
    hd_text_free(&svg);
  } else if (survey->site_count) {
    hd_chart chart;
    make_histogram(&chart, survey, SVG_BARS, MARGIN);
    hd_html_chart(out, &chart);
    hd_arena_free(&chart.arena);
  }
  add_totals(out, survey);
}
