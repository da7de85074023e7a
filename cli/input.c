#include "command_line.h"

#include "base/limits.h"
#include "document/source.h"
#include "read/catalogue/template.h"
#include "read/journey/journey.h"
#include "read/resolve.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool read_file(const char *path, size_t limit, hd_text *text, hd_error *error) {
  FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
  char buffer[1 << 16];
  for (size_t size = 1; file && size && text->length <= limit && !text->failed;) {
    size = fread(buffer, 1, sizeof buffer, file);
    hd_text_add_bytes(text, buffer, size);
  }
  int cause = errno;
  bool ok = file && !ferror(file);
  if (file && file != stdin) fclose(file);
  if (text->failed) return HD_FAIL_MEMORY(error);
  return ok || HD_FAIL(error, HD_NOWHERE, "cannot read %.400s: %s", path, strerror(cause));
}

void print_warnings(const hd_encounter *encounter) {
  for (const hd_note *note = encounter ? encounter->notes : NULL; note; note = note->next) {
    if (!note->warning) continue;
    hd_error placed;
    hd_error_set(&placed, HD_OK, note->at, "warning: %s", note->text);
    say("%.*s", (int)strcspn(placed.message, "\n"), placed.message);
  }
}

void print_gaps(const call *c, const hd_encounter *encounter) {
  const char *const *given = c->options;
  if (!given[OPTION_CSV] && !given[OPTION_REPLAY] && !given[OPTION_VIEW]) return;
  for (const hd_note *note = encounter ? encounter->notes : NULL; note; note = note->next)
    if (note->gap) say("%s", note->text);
}

bool load_config(call *c, const char *name, const hd_source **source) {
  const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
  *source = NULL;
  bool own_folder = config && *config == '/';
  if (!own_folder && !home) return true;
  const char *path =
      hd_arena_printf(&c->arena, &c->error, "%s%s/hitdice/%s.yaml", own_folder ? config : home,
                      own_folder ? "" : "/.config", name);
  if (!path || access(path, F_OK) != 0) return path != NULL;
  hd_text text = {0};
  if (check_not_an_output(c, path, &c->error) &&
      read_file(path, HD_MAX_FILE_BYTES, &text, &c->error))
    *source = hd_source_decode(&c->arena, path, hd_text_string(&text), text.length, &c->error);
  hd_text_free(&text);
  return *source != NULL;
}

bool load_file(call *c, const char *path, hd_file *file) {
  hd_text text = {0};
  *file =
      (hd_file){{strcmp(path, "-") ? path : "<stdin>", c->changes, .wanted = c->command->reads}};
  file->reading.file_system = file_system_of(c);
  bool contest = c->contest && path == c->operands[0];
  if (contest) hd_text_add(&text, c->contest);
  if (contest) file->reading.name = "";
  if (file->reading.file_system && load_config(c, "roles", &file->reading.roles) &&
      load_config(c, "travel", &file->reading.tables) &&
      (contest ? !text.failed || HD_FAIL_MEMORY(&c->error)
               : read_file(path, HD_MAX_FILE_BYTES, &text, &c->error)))
    file->bytes =
        hd_arena_copy(&c->arena, hd_text_string(&text), file->size = text.length, &c->error);
  hd_text_free(&text);
  return file->bytes != NULL;
}

/* For a journey that was given as a fight, or the other way round. */
static void suggest_other_command(call *c) {
  hd_error ignored;
  const hd_source *source = hd_source_decode(&c->arena, "", c->file.bytes, c->file.size, &ignored);
  const hd_node *root = source ? hd_document_read(&c->arena, source, &ignored) : NULL;
  const command *other = NULL;
  if (root && c->command->reads == HD_A_FIGHT && hd_is_a_journey(root)) other = &journey_command;
  if (root && c->command->reads == HD_A_JOURNEY && hd_gives(root, "sides") &&
      !hd_gives(root, "legs"))
    other = &sim_command;
  if (other) suggest(c, "Run it with", (command_change){other});
}

bool load_encounter(call *c) {
  if (!load_file(c, c->operands[0], &c->file)) return false;
  c->encounter = hd_encounter_of_bytes(&c->file.reading, c->file.bytes, c->file.size, &c->error);
  if (!c->encounter && c->error.status == HD_BAD_INPUT) suggest_other_command(c);
  print_warnings(c->encounter);
  print_gaps(c, c->encounter);
  return c->encounter != NULL;
}

const hd_dice *dice_operand(call *c, const char *name, const char *text) {
  hd_source *source = HD_NEW(&c->arena, hd_source, 1, &c->error);
  if (!source || !text) return NULL;
  *source = (hd_source){name, text};
  return hd_dice_parse(&c->arena, text, (hd_place){source, 1, 1}, &c->error);
}

const hd_node *named_node(call *c, const char *name, const char *text) {
  hd_source *source = name ? HD_NEW(&c->arena, hd_source, 1, &c->error) : NULL;
  if (!source) return NULL;
  *source = (hd_source){name, text};
  return hd_scalar(&c->arena, text, strlen(text), (hd_place){source, 1, 1}, &c->error);
}

const hd_node *option_node(call *c, option which) {
  return named_node(c, hd_arena_printf(&c->arena, &c->error, "--%s", option_name(which)),
                    c->options[which] ? c->options[which] : "");
}

const hd_node *word(call *c, const char *text) { return hd_word(&c->arena, text, &c->error); }
