/* --help, for the program and for a command. All of it is ASCII. */
#include "cli.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 80 };

/* `column` is where the line has got to. */
static void print_wrapped(const char *text, int *column) {
  for (int length = 0; text && *text; text += length + (text[length] == ' ')) {
    length = (int)strcspn(text, " ");
    if (*column) putchar(*column + 1 + length > WIDTH ? '\n' : ' ');
    *column = *column && *column + 1 + length <= WIDTH ? *column + 1 + length : length;
    printf("%.*s", length, text);
  }
}

static int width_of(const char *name, const char *value) {
  return (int)(strlen(name) + (value ? strlen(value) : 0));
}

void print_overview(void) {
  int width = 0;
  for (const command *each = all_commands; each->name; each++)
    if (width_of(each->name, each->operands) > width) width = width_of(each->name, each->operands);
  puts("hitdice: the odds of fights in tabletop role-playing games\n\n"
       "Usage: hitdice COMMAND [OPTION]...\n");
  for (const command *each = all_commands; each->name; each++)
    printf("  %s %-*s  %s\n", each->name, width - width_of(each->name, NULL), each->operands,
           each->summary);
  puts("\nExample:\n  hitdice new > tonight.yaml\n  hitdice sim tonight.yaml\n\n"
       "For a command's options: hitdice COMMAND --help");
}

static void print_flags(const flag *flags, int count) {
  int width = 0;
  for (const flag *each = flags; each < flags + count; each++)
    if (width_of(each->name, each->value) > width) width = width_of(each->name, each->value);
  for (const flag *each = flags; each < flags + count; each++) {
    printf("  --%s %-*s  %s", each->name, width - width_of(each->name, NULL),
           each->value ? each->value : "", each->help);
    for (const char *const *name = each->words; !strcmp(each->name, "table") && *name; name++)
      printf("%s %s", name == each->words ? "" : ",", *name);
    putchar('\n');
  }
}

void print_help(const call *c) {
  const command *of = c->command;
  const hd_job_info *job = hd_job_info_named(of->name);
  int column = 0;
  printf("Usage: hitdice %s %s [OPTION]...\n\n", of->name, of->operands);
  print_wrapped(of->details, &column);
  print_wrapped(job ? job->note : NULL, &column);
  puts("\n");
  print_flags(c->flags, c->flag_count);
  if (strstr(of->example, "examples/"))
    puts("\nAn installed copy keeps examples/ under share/doc/hitdice.");
  printf("\nExample:\n  %s\n", of->example);
}
