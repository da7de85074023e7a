#include "report/fight/rules.h"

#include "report/dice/roll.h"
#include "report/output/table.h"
#include "study/scenario.h"

#include <inttypes.h>
#include <string.h>

void hd_report_rules(const hd_printer *out, const hd_rules *rules) {
  hd_table table = {"l"};
  hd_text value = {0};
  hd_text_printf(out->text, "%s%s rules%s\n\n", HD_BOLD(out), hd_preset_name(hd_preset_of(rules)),
                 HD_PLAIN(out));
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (rule == HD_RULE_PRESET) continue;
    const hd_field *field = &hd_rule_fields.fields[rule];
    hd_text_clear(&value);
    hd_add_rule_value(&value, rules, rule);
    hd_cell(&table, "%s", field->name);
    hd_cell(&table, "%s", hd_text_string(&value));
    hd_cell(&table, "%s", field->help);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  hd_text_free_for(&value, out->text);
}

void hd_csv_rules(hd_csv *csv, const hd_rules *rules) {
  hd_text value = {0};
  hd_csv_row(csv, "switch,value,meaning");
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    hd_text_clear(&value);
    hd_add_rule_value(&value, rules, rule);
    hd_csv_plain(csv, hd_rule_fields.fields[rule].name);
    hd_csv_text(csv, "%s", hd_text_string(&value));
    hd_csv_text(csv, "%s", hd_rule_fields.fields[rule].help);
    hd_csv_end_row(csv);
  }
  hd_text_free_for(&value, csv->text);
}

void hd_json_switches(hd_json *json, const hd_rules *rules) {
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    const hd_value *value = &rules->values[rule];
    switch (field->type) {
    case HD_FLAG: hd_json_flag(json, field->name, value->number); break;
    case HD_CHOICE: hd_json_string(json, field->name, field->choices[value->number]); break;
    case HD_CHANCE: hd_json_number(json, field->name, value->chance); break;
    case HD_POINTS: hd_json_string(json, field->name, value->amount->dice->text); break;
    case HD_RECORDS: hd_json_raw(json, field->name, rules->house ? rules->house : "[]"); break;
    default: hd_json_whole(json, field->name, value->number); break;
    }
  }
}

void hd_json_rules(hd_json *json, const char *key, const hd_rules *rules) {
  hd_json_open(json, key, "{");
  hd_json_switches(json, rules);
  hd_json_close(json, "}");
}

void hd_add_title(const hd_printer *out, const hd_encounter *encounter) {
  hd_text_printf(out->text, "%s%s%s%s%s rules", HD_BOLD(out), encounter->name.label, HD_PLAIN(out),
                 HD_DOT(out), hd_preset_name(hd_preset_of(&encounter->rules)));
  const hd_ground *ground = &encounter->ground;
  if (ground->kind == HD_ON_A_MAP)
    hd_text_printf(out->text, "%s%d%s%d %s map", HD_DOT(out), ground->board.columns,
                   hd_glyph(out, "×", "x"), ground->board.rows, hd_grid_names[ground->board.hex]);
  else if (ground->kind == HD_ON_A_LINE && ground->distance_given)
    hd_text_printf(out->text, "%s%s ft apart", HD_DOT(out), hd_grouped(ground->distance).text);
}

void hd_add_run_title(const hd_printer *out, const hd_encounter *encounter, uint64_t trials,
                      const char *suffix, bool interrupted, uint64_t seed) {
  hd_add_title(out, encounter);
  hd_text_printf(out->text, "%s%s %s%s%s%s%sseed %" PRIu64, HD_DOT(out),
                 hd_grouped((int64_t)trials).text, hd_trial_name(encounter),
                 hd_plural((double)trials), suffix, interrupted ? ", stopped early" : "",
                 HD_DOT(out), seed);
}

static void add_changed_rules(hd_text *text, const hd_rules *rules) {
  hd_text value = {0};
  int count = 0;
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (rule == HD_RULE_PRESET || rule == HD_RULE_HOUSE || rules->by_a_house_rule[rule]) continue;
    hd_text_clear(&value);
    hd_add_rule_value(&value, rules, rule);
    if (!strcmp(hd_text_string(&value), hd_preset_text(hd_preset_of(rules), rule))) continue;
    hd_text_printf(text, "%s%s: %s",
                   count++ ? ", " : "Changed from the preset: ", hd_rule_fields.fields[rule].name,
                   hd_text_string(&value));
  }
  if (count) hd_text_add(text, ".");
  if (rules->house)
    hd_text_printf(text, "%sHouse rules: %s.", count ? " " : "", rules->house_names);
  hd_text_free_for(&value, text);
}

void hd_add_assumptions(const hd_printer *out, const hd_encounter *encounter) {
  const hd_rules *rules = &encounter->rules;
  hd_text text = {0};
  static const char *const guesses[HD_PRESET_COUNT] = {
      [HD_NAIVE] = "No preset is named, so it is naive: no naturals, criticals or morale. ",
      [HD_CLASSIC] = "No preset is named; the figures are old-school, so it is classic. ",
      [HD_FIFTH] = "No preset is named; there are 5e creatures, so it is 5e. ",
      [HD_REVISED] = "No preset is named; a character is of 2024, so it is 2024. "};
  if (!rules->given[HD_RULE_PRESET] && guesses[hd_preset_of(rules)])
    hd_text_add(&text, guesses[hd_preset_of(rules)]);
  add_changed_rules(&text, rules);
  hd_flush_paragraph(out, 2, &text);
  for (const hd_note *note = encounter->notes; note; note = note->next)
    if (!note->warning) hd_add_paragraph(out, 2, note->text);
}

void hd_json_notes(hd_json *json, const hd_encounter *encounter) {
  for (int warnings = 0; warnings < 2; warnings++) {
    hd_json_open(json, warnings ? "warnings" : "assumptions", "[");
    for (const hd_note *note = encounter->notes; note; note = note->next)
      if (note->warning == warnings) hd_json_string(json, NULL, note->text);
    hd_json_close(json, "]");
  }
}
