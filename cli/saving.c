/* Writing files so that a full disk leaves what was there. */
#include "cli.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void make_folders(char *path) {
  for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(path, 0700);
    *slash = '/';
  }
}

static bool cannot_write(call *c, const char *path) {
  hd_error_set(&c->error, HD_CANNOT_WRITE, HD_NOWHERE, "cannot write %.400s: %s", path,
               strerror(errno));
  return false;
}

static bool fill(FILE *file, const hd_text *text) {
  return file && fwrite(hd_text_string(text), 1, text->length, file) == text->length &&
         fflush(file) == 0;
}

#ifndef __wasi__ /* whose files are in memory, and which has no mkstemp */
static const char *folder_of(call *c, const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? hd_arena_copy(&c->arena, path, (size_t)(slash + 1 - path), &c->error) : "./";
}

static mode_t mode_for(const char *path) {
  struct stat old;
  mode_t mask = umask(0);
  umask(mask);
  return stat(path, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask;
}

/* Unless it `replaces`, link refuses a name that someone took meanwhile; where there are no links,
 * rename has to do. */
bool put_in_place(call *c, const char *path, const hd_text *text, bool replaces) {
  const char *folder = folder_of(c, path);
  char *draft = folder ? hd_arena_printf(&c->arena, &c->error, "%s.hitdiceXXXXXX", folder) : NULL;
  if (!draft) return false;
  if (!replaces) make_folders(draft);
  int file = mkstemp(draft);
  FILE *out = file < 0 ? NULL : fdopen(file, "wb");
  if (out) fchmod(file, mode_for(path));
  bool ok = fill(out, text) && fsync(file) == 0;
  if (out ? fclose(out) != 0 : file >= 0 && close(file) != 0) ok = false;
  if (ok && (replaces || link(draft, path) != 0))
    ok = (replaces || errno != EEXIST) && rename(draft, path) == 0;
  if (!ok) cannot_write(c, path);
  if (file >= 0) unlink(draft);
  return ok;
}

/* A device, a pipe or a link must be written through, and a protected file must refuse. */
static bool can_be_swapped(const char *path, const char *folder) {
  struct stat old;
  return access(folder, W_OK) == 0 &&
         (lstat(path, &old) != 0 ||
          (S_ISREG(old.st_mode) && old.st_nlink == 1 && access(path, W_OK) == 0));
}
#endif

bool write_file(call *c, const char *path, const hd_text *text) {
  if (text->failed) return HD_FAIL_MEMORY(&c->error);
  if (!strcmp(path, "-"))
    return HD_FAIL(&c->error, HD_NOWHERE,
                   "give a file's name to write to, since - is standard input");
#ifndef __wasi__
  const char *folder = folder_of(c, path);
  if (!folder) return false;
  if (can_be_swapped(path, folder)) return put_in_place(c, path, text, true);
#endif
  FILE *file = fopen(path, "wb");
  bool ok = fill(file, text);
  if (file && fclose(file) != 0) ok = false;
  return ok || cannot_write(c, path);
}
