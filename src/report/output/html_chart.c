/* A chart within a page. Places are percentages of the plot, which stretches while text does not.
 */
#include "report/output/html.h"
#include "report/output/json.h"

#include <math.h>

static hd_short_text across(const hd_chart *chart, double point) {
  double span = fmax(1, chart->point_count - !chart->bars);
  return hd_decimal(100 * point / span, 2);
}

static double down(hd_ticks ticks, double chance) {
  return 100 - 100 * (chance - ticks.first) / (ticks.step * (ticks.count - 1));
}

static void add_key(const hd_printer *out, const hd_chart *chart) {
  hd_tags(out, "<p class=\"key\">");
  for (int i = 0; i < chart->series_count; i++) {
    if (chart->series[i].dashed)
      hd_tags(out, "<span><i class=\"faint\"></i>");
    else
      hd_tags(out, "<span><i class=\"c%d%s\"></i>", hd_series_colour(chart, i),
              chart->series[i].echoes ? " echo" : "");
    hd_add_markup_text(out->markup, chart->series[i].name);
    hd_tags(out, "</span>");
  }
  hd_tags(out, "</p>\n");
}

static void add_axes(const hd_printer *out, const hd_chart *chart, hd_ticks ticks) {
  for (int i = 0; i < ticks.count; i++) {
    double chance = ticks.first + i * ticks.step;
    hd_short_text y = hd_decimal(down(ticks, chance), 2);
    hd_tags(out, "<line x2=\"100%%\" y1=\"%s%%\" y2=\"%s%%\"%s/>", y.text, y.text,
            fabs(chance) < ticks.step / 2 ? " class=\"zero\"" : "");
    hd_tags(out, "<text x=\"-8\" y=\"%s%%\" dy=\"4\" text-anchor=\"end\">%s</text>\n", y.text,
            hd_chance_tick(ticks, i).text);
  }
  int64_t last = chart->first + chart->step * chart->point_count;
  hd_ticks values = hd_value_ticks(chart, last < 100 ? 12 : last < 10000 ? 6 : 4);
  for (int i = 0; i < values.count; i++) {
    double value = values.first + i * values.step,
           offset = value - (double)chart->first + (chart->bars ? 0.5 : 0);
    hd_tags(out, "<text x=\"%s%%\" y=\"100%%\" dy=\"19\" text-anchor=\"middle\">%s</text>\n",
            across(chart, offset / (double)chart->step).text, hd_grouped((int64_t)value).text);
  }
}

/* Several series stand side by side. */
static void add_bars(const hd_printer *out, const hd_chart *chart, hd_ticks ticks, int index) {
  double width = 0.84 / chart->series_count;
  const char *class = chart->series_count > 1 ? (char[]){'c', (char)('0' + index), 0} : "faint";
  for (int i = 0; i < chart->point_count; i++) {
    double top = down(ticks, chart->series[index].chances[i]);
    hd_tags(out, "<rect class=\"%s\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/>\n", class,
            across(chart, i + 0.08 + width * index).text, hd_decimal(top, 2).text,
            across(chart, width).text, hd_decimal(down(ticks, 0) - top, 2).text);
  }
}

static void add_curve(const hd_printer *out, const hd_chart *chart, hd_ticks ticks, int index) {
  if (chart->series[index].dashed)
    hd_tags(out, "<path class=\"faint\" d=\"");
  else
    hd_tags(out, "<path class=\"c%d%s\" d=\"", hd_series_colour(chart, index),
            chart->series[index].echoes ? " echo" : "");
  for (int i = 0; i < chart->point_count; i++) {
    hd_short_text x = across(chart, i),
                  y = hd_decimal(down(ticks, chart->series[index].chances[i]), 2);
    if (i && hd_chart_is_stepped(chart))
      hd_tags(out, "H%sV%s", x.text, y.text);
    else
      hd_tags(out, "%c%s %s", i ? 'L' : 'M', x.text, y.text);
  }
  hd_tags(out, "\"/>\n");
}

static void add_axis_name(const hd_printer *out, const char *name) {
  hd_tags(out, "<p class=\"axis\">");
  hd_add_markup_text(out->markup, name);
  hd_tags(out, "</p>\n");
}

static void add_figures(hd_json *json, const hd_chart *chart) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "title", chart->title);
  hd_json_string(json, "x", chart->x_label);
  hd_json_string(json, "y", chart->y_label);
  hd_json_string(json, "shape",
                 chart->bars                  ? "bars"
                 : hd_chart_is_stepped(chart) ? "steps"
                                              : "lines");
  hd_json_flag(json, "counts", chart->counts);
  hd_json_whole(json, "first", chart->first);
  hd_json_whole(json, "step", chart->step);
  hd_json_string(json, "mark", chart->mark);
  hd_json_whole(json, "mark_at", chart->mark_at);
  hd_json_open(json, "series", "[");
  for (int i = 0; i < chart->series_count; i++) {
    const hd_series *series = &chart->series[i];
    hd_json_open_named(json, NULL, series->name);
    hd_json_whole(json, "colour", series->dashed ? -1 : hd_series_colour(chart, i));
    hd_json_flag(json, "dashed", series->dashed || series->echoes);
    hd_json_open(json, "values", "[");
    for (int j = 0; j < chart->point_count; j++) hd_json_number(json, NULL, series->chances[j]);
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]}");
}

static void add_as_data(const hd_printer *out, const hd_chart *chart) {
  hd_text text = {0};
  add_figures(&(hd_json){&text}, chart);
  hd_tags(out, "<figure class=\"chart\">");
  hd_add_markup_text(out->markup, hd_text_string(&text));
  hd_tags(out, "</figure>\n");
  out->markup->failed |= chart->failed || text.failed;
  hd_text_free(&text);
}

void hd_html_chart(const hd_printer *out, const hd_chart *chart) {
  if (out->chart_data) {
    add_as_data(out, chart);
    return;
  }
  hd_ticks ticks = hd_chance_ticks(chart, 6);
  hd_tags(out, "<figure>\n");
  if (chart->series_count > 1) add_key(out, chart);
  add_axis_name(out, chart->y_label);
  hd_tags(out, "<div class=\"plot\"><svg role=\"img\">");
  hd_element(out, "title", chart->title);
  add_axes(out, chart, ticks);
  hd_tags(out, "<svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\">\n");
  for (int i = 0; i < chart->series_count; i++)
    (chart->bars ? add_bars : add_curve)(out, chart, ticks, i);
  hd_tags(out, "</svg></svg></div>\n");
  add_axis_name(out, chart->x_label);
  hd_tags(out, "</figure>\n");
  out->markup->failed |= chart->failed;
}
