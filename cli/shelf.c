/* The files that reading may need: those that are included, and the user's library. */
#include "cli.h"

#include "base/limits.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool read_path(const hd_file_system *file_system, const char *path, hd_text *bytes,
                      hd_error *error) {
  if (!strcmp(path, "-"))
    return HD_FAIL(error, HD_NOWHERE, "this needs a file, and not standard input");
  return check_not_an_output(file_system->context, path, error) &&
         read_file(path, HD_MAX_FILE_BYTES, bytes, error);
}

static int by_name(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

static void list_folder(const hd_file_system *file_system, const char *folder, hd_text *names) {
  (void)file_system;
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, by_name);
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    if (*name != '.' && !strchr(name, '\n')) hd_text_printf(names, "%s\n", name);
    free(entries[i]);
  }
  free(entries);
}

const hd_file_system *file_system_of(call *c) {
  const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
  bool own_folder = data && *data == '/';
  if (c->file_system.read) return &c->file_system;
  c->file_system = (hd_file_system){read_path, list_folder, .context = c};
  if (!own_folder && !home) return &c->file_system;
  c->file_system.library =
      hd_arena_printf(&c->arena, &c->error, "%s%s/hitdice/monsters", own_folder ? data : home,
                      own_folder ? "" : "/.local/share");
  return c->file_system.library ? &c->file_system : NULL;
}
