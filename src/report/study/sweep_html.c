/* A sweep as a page. Unlike a terminal, it has room for every point. */
#include "report/fight/rules.h"
#include "report/output/html.h"
#include "report/output/table.h"
#include "report/study/sweep.h"

#include <inttypes.h>

/* A longer table starts folded away, so that what follows it can be found. */
enum { MOST_OPEN_ROWS = 50 };

static void add_chart(const hd_page *page, const hd_sweep *sweep) {
  hd_text svg = {0};
  hd_sweep_svg(&svg, sweep);
  hd_html_picture(page, &svg);
  hd_text_free(&svg);
}

static void add_points(const hd_page *page, const hd_sweep *sweep) {
  bool folded = sweep->point_count > MOST_OPEN_ROWS;
  hd_table table = hd_sweep_table(sweep);
  for (int i = 0; i < sweep->point_count; i++)
    if (sweep->points[i].trials) hd_add_sweep_row(&table, page, sweep, i);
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
  hd_report_sweep_assumptions(page, sweep);
  if (sweep->interrupted)
    hd_add_paragraph(
        page, 0,
        "It was stopped early." HD_WORDING(
            " The command below runs it to the end, so its figures will differ a little.", ""));
  hd_html_encounter(page,
                    sweep->encounter->journey ? "The party, before the sweep changes it"
                                              : "The encounter, before the sweep changes it",
                    sweep->encounter);
}
