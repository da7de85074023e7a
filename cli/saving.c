/* Writing files so that a full disk leaves what was there. */
#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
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
const char *folder_of(hd_arena *arena, const char *path, hd_error *error) {
  const char *slash = strrchr(path, '/');
  return slash ? hd_arena_copy(arena, path, (size_t)(slash + 1 - path), error) : "./";
}

const char *link_target(hd_arena *arena, const char *path, hd_error *error) {
  enum { MOST_LINKS = 40 };
  char target[PATH_MAX];
  for (int links = 0; path && links < MOST_LINKS; links++) {
    ssize_t length = readlink(path, target, sizeof target);
    if (length <= 0) break;
    const char *folder = *target == '/' ? "" : folder_of(arena, path, error);
    path = folder ? hd_arena_printf(arena, error, "%s%.*s", folder, (int)length, target) : NULL;
  }
  return path;
}

bool write_at(int descriptor, const char *bytes, size_t size, off_t at) {
  while (size) {
    ssize_t written = pwrite(descriptor, bytes, size, at);
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return false;
    bytes += written;
    size -= (size_t)written;
    at += written;
  }
  return fsync(descriptor) == 0;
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
  const char *folder = folder_of(&c->arena, path, &c->error);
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

bool is_own_output(const char *path) {
  struct stat file, stream;
  for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (!stat(path, &file) && !fstat(descriptor, &stream) && file.st_dev == stream.st_dev &&
        file.st_ino == stream.st_ino)
      return true;
  return false;
}

bool check_writable(call *c, const char *path) {
  if (!*path || !strcmp(path, "-"))
    return HD_FAIL(&c->error, HD_NOWHERE, "give a file's name to write to%s",
                   *path ? ", since - is standard input" : "");
  const char *target = link_target(&c->arena, path, &c->error);
  const char *folder = target ? folder_of(&c->arena, target, &c->error) : NULL;
  struct stat old;
  if (!folder) return false;
  if (stat(path, &old) != 0)
    return (errno == ENOENT && access(folder, W_OK) == 0) || cannot_write(c, path);
  errno = EISDIR;
  return (!S_ISDIR(old.st_mode) && access(path, W_OK) == 0) || cannot_write(c, path);
}

/* For a file that cannot be swapped for another. It is cut only once the new text is in it, so the
 * old text still has its room if it has to be put back. */
static bool write_over(call *c, const char *path, const hd_text *text) {
  hd_text old = {0};
  bool ok = read_file(path, SIZE_MAX, &old, &c->error);
  int file = ok ? open(path, O_WRONLY) : -1;
  if (ok && !(file >= 0 && write_at(file, hd_text_string(text), text->length, 0) &&
              ftruncate(file, (off_t)text->length) == 0)) {
    ok = cannot_write(c, path);
    if (file >= 0 && ftruncate(file, (off_t)old.length) == 0)
      write_at(file, hd_text_string(&old), old.length, 0);
  }
  if (file >= 0) close(file);
  hd_text_free(&old);
  return ok;
}

static bool replace_file(call *c, const char *path, const hd_text *text, bool has_other_names) {
  const char *target = link_target(&c->arena, path, &c->error);
  const char *folder = target ? folder_of(&c->arena, target, &c->error) : NULL;
  if (!folder) return false;
  return has_other_names || access(folder, W_OK) != 0 ? write_over(c, path, text)
                                                      : put_in_place(c, target, text, true);
}
#endif

bool write_file(call *c, const char *path, const hd_text *text) {
  if (text->failed) return HD_FAIL_MEMORY(&c->error);
  const char *mode = "wb";
#ifndef __wasi__
  struct stat old;
  if (!check_writable(c, path)) return false;
  if (stat(path, &old) != 0) return replace_file(c, path, text, false);
  if (S_ISREG(old.st_mode) && !is_own_output(path))
    return replace_file(c, path, text, old.st_nlink > 1);
  /* A device, a pipe, or /dev/stdout sent to the end of a log. */
  mode = "ab";
#endif
  FILE *file = fopen(path, mode);
  bool ok = fill(file, text);
  if (file && fclose(file) != 0) ok = false;
  return ok || cannot_write(c, path);
}
