/* The generated parts of the manual's reference, in Markdown: fields, rule switches, commands and
 * their options, and the commands of play. */
#include "describe.h"

#include "model/rules.h"
#include "play/session.h"

#include <ctype.h>
#include <string.h>

/* Help is plain text, so anything that Markdown would act on is escaped. */
static void add_plain(hd_text *out, const char *text) {
  for (; text && *text; text++) hd_text_printf(out, strchr("|*<`\\", *text) ? "\\%c" : "%c", *text);
}

/* In a table, even code must escape a bar. */
static void add_code(hd_text *out, const char *name, const char *rest) {
  hd_text_printf(out, "`%s%s", name, rest && *rest ? " " : "");
  for (; rest && *rest; rest++) hd_text_printf(out, *rest == '|' ? "\\%c" : "%c", *rest);
  hd_text_add(out, "`");
}

static void add_words(hd_text *out, const char *before, const char *const *words) {
  for (; words && *words; words++, before = ", ") hd_text_printf(out, "%s`%s`", before, *words);
}

static void add_heading(hd_text *out, const char *level, const char *title) {
  hd_text_printf(out, "\n%s %c%s\n", level, toupper((unsigned char)*title), title + 1);
}

static void add_key(hd_text *out, const hd_field *field) {
  hd_text_printf(out, "| `%s`", field->name);
  if (field->also) hd_text_printf(out, ", `%s`", field->also);
  hd_text_add(out, " | ");
}

static void add_meaning(hd_text *out, const hd_field *field, const char *before_choices) {
  hd_text_add(out, " | ");
  add_plain(out, field->help);
  /* A number's one choice, such as "all", is in its help. */
  if (field->type != HD_WHOLE) add_words(out, before_choices, field->choices);
  hd_text_add(out, " |\n");
}

static void add_field(hd_text *out, const hd_field *field) {
  add_key(out, field);
  add_plain(out, hd_field_default(field));
  add_meaning(out, field, " Values: ");
}

/* Gives the presets one by one only where they differ. */
static void add_switch(hd_text *out, const hd_field *field) {
  hd_rule rule = (hd_rule)(field - hd_rule_fields.fields);
  add_key(out, field);
  hd_text_add(out, field->presets[1] ? "[by preset](#presets)" : hd_preset_text(HD_NAIVE, rule));
  add_meaning(out, field, ": ");
}

/* A Markdown table for each group of the rows from `first` on, in order of appearance. */
static void add_groups(hd_text *out, const hd_fields *table, int first, const char *level,
                       void (*add_row)(hd_text *out, const hd_field *field)) {
  const hd_field *start = table->fields + first, *end = table->fields + table->count;
  uint32_t all = 0, done = 0;
  for (const hd_field *field = start; field < end; field++) all |= field->group;
  for (const hd_field *opener = start; opener < end; done |= opener->group, opener++) {
    if (done & opener->group) continue;
    if (all != opener->group) add_heading(out, level, hd_group_title(opener->group));
    hd_text_add(out, "\n| key | default | meaning |\n|---|---|---|\n");
    for (const hd_field *field = opener; field < end; field++)
      if (field->group == opener->group) add_row(out, field);
  }
}

/* What messages call a table is too brief for a heading in a few cases. */
static const char *title_of(const hd_fields *table) {
  if (table == &hd_way_fields) return "the conditions of a leg, or of a whole journey";
  if (table == &hd_meeting_fields) return "a fight on a journey";
  if (table == &hd_factor_fields) return "a row of the travel costs";
  if (table == &hd_road_number_fields) return "the numbers of the travel costs";
  return table->what;
}

void describe_fields(hd_text *out) {
  for (const hd_fields *const *each = hd_field_tables; *each; each++) {
    const hd_fields *table = *each;
    if (table == &hd_rule_fields) continue;
    add_heading(out, "##", title_of(table));
    int inherited = table == &hd_action_fields ? hd_attack_fields.count : 0;
    if (inherited) hd_text_add(out, "\nIt has the fields of [an attack](#an-attack), and these.\n");
    if (table == &hd_house_rule_fields) {
      inherited = hd_step_fields.count;
      hd_text_add(out, "\nIt has the fields of [a step](#a-step), and these. [House "
                       "rules](house-rules.md) explains them.\n");
    }
    add_groups(out, table, inherited, "###", add_field);
  }
}

void describe_switches(hd_text *out) {
  hd_text_add(out, "\n## Presets\n\nThe presets differ only in these switches.\n\n");
  for (int rule = 0; rule < hd_rule_fields.count; rule++) {
    const hd_field *field = &hd_rule_fields.fields[rule];
    if (!field->presets[1]) continue;
    hd_text_printf(out, "| `%s` |", field->name);
    for (hd_preset preset = 0; preset < HD_PRESET_COUNT; preset++)
      hd_text_printf(out, " %s |", hd_preset_text(preset, (hd_rule)rule));
    /* The row of `preset` itself is the table's header. */
    if (rule == HD_RULE_PRESET) {
      hd_text_add(out, "\n|");
      hd_text_repeat(out, "---|", HD_PRESET_COUNT + 1);
    }
    hd_text_add(out, "\n");
  }
  add_groups(out, &hd_rule_fields, 0, "##", add_switch);
}

static void add_options(hd_text *out, const command *of) {
  flag flags[MOST_FLAGS];
  const char *header = "\n| option | meaning |\n|---|---|\n";
  for (int i = 0, count = flags_of(of->name, flags); i < count; i++) {
    const flag *f = &flags[i];
    if (!strcmp(f->name, "json") || !strcmp(f->name, "help")) continue;
    hd_text_printf(out, "%s| `--%s%s%s` | ", header, f->name, f->value ? " " : "",
                   f->value ? f->value : "");
    add_plain(out, f->help);
    if (!strcmp(f->name, "table")) add_words(out, " ", f->words);
    hd_text_add(out, " |\n");
    header = "";
  }
}

void describe_commands(hd_text *out) {
  hd_text_add(out, "\n| command | what it does |\n|---|---|\n");
  for (const command *each = all_commands; each->name; each++) {
    hd_text_add(out, "| [");
    add_code(out, each->name, each->operands);
    hd_text_printf(out, "](#%s) | ", each->name);
    add_plain(out, each->summary);
    hd_text_add(out, " |\n");
  }
  for (const command *each = all_commands; each->name; each++) {
    hd_text_printf(out, "\n## %s\n\n", each->name);
    add_plain(out, each->details);
    hd_text_printf(out, "\n\n```sh\n%s\n```\n", each->example);
    add_options(out, each);
  }
}

void describe_play_commands(hd_text *out) {
  hd_text_add(out, "\n## All the commands\n\n| command | help, or an example |\n|---|---|\n");
  hd_verb_help verb;
  for (size_t i = 0; (verb = hd_verb_help_at(i)).name; i++) {
    hd_text_add(out, "| ");
    add_code(out, verb.name, verb.usage);
    hd_text_add(out, " | ");
    add_plain(out, verb.help);
    hd_text_add(out, " |\n");
  }
}
