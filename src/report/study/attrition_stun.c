/* What one hit does under the stun rule, as text, JSON and CSV. */
#include "report/study/attrition.h"

#include "report/output/columns.h"
#include "report/output/table.h"

static const hd_column columns[] = {HD_COLUMN(hd_hit_odds, killed),
                                    HD_COLUMN(hd_hit_odds, stunned),
                                    HD_COLUMN(hd_hit_odds, unshaken),
                                    HD_COLUMN(hd_hit_odds, double_tapped),
                                    {0}};

void hd_report_stun(const hd_printer *out, const hd_stun_odds *stun_odds) {
  const hd_hit_odds *all = &stun_odds->cohort;
  hd_text_printf(out->text, "\n  %sWhat one hit does, with stun%s\n", HD_BOLD(out), HD_PLAIN(out));
  hd_printf_paragraph(
      out,
      "%s are killed, %s stunned and %s unshaken. The stunned can be struck again before "
      "they answer, and that double tap kills %s of all who were hit.",
      hd_exact_percent(all->killed).text, hd_exact_percent(all->stunned).text,
      hd_exact_percent(all->unshaken).text, hd_exact_percent(all->double_tapped).text);
  hd_text_add(out->text, "\n");
  hd_table table = hd_headed_table("rrrrrl", "hp|killed|stunned|unshaken|double tapped|");
  for (int i = 0; i < HD_STUN_ROWS; i++) {
    const hd_hit_odds *row = &stun_odds->by_hp[i];
    const double chances[] = {row->killed, row->stunned, row->unshaken, row->double_tapped};
    hd_cell(&table, "%s", hd_grouped(stun_odds->first_hp + i).text);
    for (size_t j = 0; j < sizeof chances / sizeof *chances; j++)
      hd_cell(&table, "%s", hd_exact_percent(chances[j]).text);
    hd_cell(&table, "%s", i && row->unshaken > row[-1].unshaken ? "shrugs off a harder hit" : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

void hd_json_stun(hd_json *json, const hd_stun_odds *stun_odds) {
  hd_json_open(json, "stun", "{");
  hd_json_columns(json, columns, &stun_odds->cohort);
  hd_json_open(json, "by_hp", "[");
  for (int i = 0; i < HD_STUN_ROWS; i++) {
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "hp", stun_odds->first_hp + i);
    hd_json_columns(json, columns, &stun_odds->by_hp[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]}");
}

void hd_csv_stun(hd_csv *csv, const hd_stun_odds *stun_odds) {
  hd_csv_headings(csv, columns);
  hd_csv_end_row(csv);
  for (int i = 0; i < HD_STUN_ROWS; i++) {
    hd_csv_number(csv, stun_odds->first_hp + i);
    hd_csv_columns(csv, columns, &stun_odds->by_hp[i], hd_csv_chance);
    hd_csv_end_row(csv);
  }
}
