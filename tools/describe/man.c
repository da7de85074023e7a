#include "describe.h"

#include <string.h>

/* A line of roff that is all text, even if it starts with a dot. */
static void add_line(hd_text *out, const char *before, const char *text, const char *after) {
  hd_text_printf(out, "%s\\&", before);
  for (; *text; text++) {
    const char *spelt = *text == '\\' ? "\\e" : *text == '-' ? "\\-" : *text == '\'' ? "\\(aq" : 0;
    hd_text_add_bytes(out, spelt ? spelt : text, spelt ? strlen(spelt) : 1);
  }
  hd_text_add(out, after);
}

static void add_command(hd_text *out, const command *of) {
  flag flags[MOST_FLAGS];
  int count = flags_of(of->name, flags);
  add_line(out, ".SS ", of->name, " ");
  add_line(out, "", of->operands, "\n");
  add_line(out, "", of->details, "\n");
  const hd_job_info *job = hd_job_info_named(of->name);
  if (job && job->note) add_line(out, "", job->note, "\n");
  for (const flag *f = flags; f < flags + count; f++) {
    if (!strcmp(f->name, "json") || !strcmp(f->name, "help")) continue;
    add_line(out, ".TP\n\\fB\\-\\-", f->name, "\\fR");
    if (f->value) add_line(out, " \\fI", f->value, "\\fR");
    add_line(out, "\n", f->help, "");
    for (const char *const *name = f->words; !strcmp(f->name, "table") && *name; name++)
      add_line(out, name == f->words ? " " : ", ", *name, "");
    hd_text_add(out, "\n");
  }
  add_line(out, ".PP\nExample: \\fB", of->example, "\\fR\n");
}

void describe_man(hd_text *out) {
  hd_text_printf(out, ".TH HITDICE 1 \"\" \"hitdice %s\"\n", hd_version());
  hd_text_add(out,
              ".nh\n.ad l\n"
              ".SH NAME\nhitdice \\- the odds of fights in tabletop role-playing games\n"
              ".SH SYNOPSIS\n.B hitdice\n.I COMMAND\n.RI [ OPTION ]...\n"
              ".SH DESCRIPTION\n"
              "hitdice reads an encounter, fights it many times, and tells who wins, who dies and "
              "what it assumed.\nIt also tracks a fight at the table, and gives the odds of dice "
              "and journeys.\n.PP\nTo begin:\n.PP\n.nf\n.RS\n"
              "hitdice sim \"fighter 3, cleric 3\" vs \"2 ogres\"\n"
              "hitdice new > tonight.yaml\nhitdice sim tonight.yaml\n.RE\n.fi\n.PP\n"
              "Every command takes\n.B \\-\\-json\nand\n.BR \\-\\-help .\n"
              "A FILE of \\- is standard input.\n.SH COMMANDS\n");
  for (const command *each = all_commands; each->name; each++) add_command(out, each);
  hd_text_add(
      out,
      ".SH EXIT STATUS\n0 on success, 2 for bad input or a limit, and 1 otherwise.\n"
      ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nturns off colour and block characters\n"
      ".TP\n.B BROWSER\nthe program that opens the page\n"
      ".SH FILES\n.TP\n.I $XDG_DATA_HOME/hitdice/monsters\n"
      "your imported monsters; by default under\n.I ~/.local/share\n"
      ".TP\n.I $XDG_CONFIG_HOME/hitdice\nyour own\n.I roles.yaml\nand\n.IR travel.yaml ;\n"
      "by default under\n.I ~/.config\n"
      ".SH SEE ALSO\nThe manual, with every field and rule, starts at\n"
      ".I share/doc/hitdice/README.md\nwhere hitdice is installed. The examples are beside it.\n");
}
