/* The page draws charts itself, so a report holds only their figures. */
#include "report/output/html.h"
#include "report/output/json.h"

static void add_chart(hd_json *json, const hd_chart *chart) {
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
    hd_json_open(json, NULL, "{");
    hd_json_string(json, "name", series->name);
    hd_json_whole(json, "colour", series->dashed ? -1 : hd_series_colour(chart, i));
    hd_json_flag(json, "dashed", series->dashed || series->echoes);
    hd_json_open(json, "values", "[");
    for (int j = 0; j < chart->point_count; j++) hd_json_number(json, NULL, series->chances[j]);
    hd_json_close(json, "]}");
  }
  hd_json_close(json, "]}");
}

void hd_html_chart(const hd_page *page, const hd_chart *chart) {
  hd_text text = {0};
  add_chart(&(hd_json){&text}, chart);
  hd_tags(page, "<figure class=\"chart\">");
  hd_add_markup_text(page->markup, hd_text_string(&text));
  hd_tags(page, "</figure>\n");
  page->markup->failed |= chart->failed || text.failed;
  hd_text_free(&text);
}

void hd_chart_print(const hd_page *page, const hd_chart *chart) {
  if (page->markup) hd_html_chart(page, chart);
}
