/* A sweep as a page. Unlike a terminal, it has room for every point. */
#include "report/html.h"
#include "report/rules.h"
#include "report/sweep.h"
#include "report/table.h"

#include <inttypes.h>
#include <math.h>

/* A longer table starts folded away, so that what follows it can be found. */
enum { MOST_OPEN_ROWS = 50 };

static void add_chart(const hd_page *page, const hd_sweep *sweep) {
  hd_text svg = {0};
  hd_sweep_svg(&svg, sweep);
  hd_html_picture(page, &svg);
  hd_text_free(&svg);
}

static void add_point(hd_table *table, const hd_page *page, const hd_sweep *sweep, int index) {
  const hd_point *point = &sweep->points[index];
  hd_interval interval = hd_wilson(point->win, point->trials);
  double error = fmax(interval.high - point->win, point->win - interval.low);
  bool bound = point->win <= 0 || point->win >= 1;
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_cell(table, "%s", hd_point_value(sweep, index, axis)->label);
  hd_cell(table, "%s", hd_point_chance(point, point->win, 1).text);
  hd_cell(table, "%s%s%s%s", HD_FAINT(page), bound ? "" : "±",
          bound ? "" : hd_decimal(fmax(100 * error, 0.1), 1).text, HD_PLAIN(page));
  hd_cell(table, "%s", hd_point_chance(point, point->any_dead, 0).text);
  hd_cell(table, "%s", hd_decimal(point->rounds, 1).text);
  hd_cell(table, "%s", hd_verdict_names[point->verdict]);
  hd_end_row(table);
}

static void add_points(const hd_page *page, const hd_sweep *sweep) {
  bool folded = sweep->point_count > MOST_OPEN_ROWS;
  hd_table table = {sweep->axis_count > 1 ? "llrlrrl" : "lrlrrl", true};
  for (int axis = 0; axis < sweep->axis_count; axis++)
    hd_cell(&table, "%s", sweep->axes[axis].label);
  hd_row(&table, "wins||someone dies|rounds|verdict");
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials) add_point(&table, page, sweep, i);
  if (folded) hd_tags(page, "<details><summary>Show the table</summary>\n");
  hd_table_print(&table, page);
  if (folded) hd_tags(page, "</details>\n");
}

void hd_html_sweep(const hd_page *page, const hd_sweep *sweep) {
  hd_add_title(page, sweep->encounter);
  hd_text_add(page->text, HD_DOT(page));
  hd_add_sweep_size(page->text, sweep);
  hd_text_printf(page->text, "%sseed %" PRIu64, HD_DOT(page), sweep->seed);
  hd_html_begin(page);
  hd_tags(page, "<div class=\"lead\">\n");
  hd_report_sweep_answer(page, sweep);
  hd_tags(page, "</div>\n");
  hd_html_warnings(page, sweep->encounter);
  add_chart(page, sweep);
  hd_html_section(page, "Point by point");
  add_points(page, sweep);
  hd_html_section(page, "What this assumes");
  hd_report_sweep_footing(page, sweep);
  if (sweep->interrupted)
    hd_add_paragraph(page, 0,
                     "It was stopped early. The command below runs it to the end, so its "
                     "figures will differ a little.");
  hd_html_encounter(page, "The encounter, before the sweep changes it", sweep->encounter);
}
