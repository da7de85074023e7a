#include "report/fight/house_rules.h"

#include "report/output/table.h"

static bool is_in_force(const hd_house_list *house, const hd_named_rule *rule) {
  return hd_find_named_rule(house->in_force, rule->name) != NULL;
}

void hd_report_house_rules(const hd_printer *out, const hd_house_list *house) {
  hd_table table = {"l"};
  hd_text_printf(out->text, "\n%sReady-made house rules%s\n\n", HD_BOLD(out), HD_PLAIN(out));
  for (const hd_named_rule *rule = house->ready_made; rule; rule = rule->next) {
    hd_cell(&table, "%s", rule->name);
    if (house->in_force) hd_cell(&table, "%s", is_in_force(house, rule) ? "in force" : "");
    hd_cell(&table, "%s", rule->notes);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  hd_text_add(out->text, "\n  To use one, name it in the file:  rules: {house: [cleave]}\n");
  if (out->command_line)
    hd_text_add(out->text, "  To try it for one run:            --set rules.house+=cleave\n"
                           "  To copy it and change it:         hitdice rules cleave\n");
}

void hd_csv_house_rules(hd_csv *csv, const hd_house_list *house) {
  hd_csv_row(csv, "name,in_force,notes");
  for (const hd_named_rule *rule = house->ready_made; rule; rule = rule->next) {
    hd_csv_text(csv, "%s", rule->name);
    hd_csv_plain(csv, is_in_force(house, rule) ? "yes" : "no");
    hd_csv_text(csv, "%s", rule->notes);
    hd_csv_end_row(csv);
  }
}

void hd_json_house_rules(hd_json *json, const char *key, const hd_house_list *house) {
  hd_json_open(json, key, "[");
  for (const hd_named_rule *rule = house->ready_made; rule; rule = rule->next) {
    hd_json_open_named(json, NULL, rule->name);
    hd_json_string(json, "notes", rule->notes);
    hd_json_flag(json, "in_force", is_in_force(house, rule));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}
