/* Writing files so that a full disk leaves what was there. */
#include "cli.h"

#include <errno.h>
#include <fcntl.h>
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

static bool cannot_write(const char *path, hd_error *error) {
  hd_fail(error, HD_CANNOT_WRITE, "cannot write %.400s: %s", path, strerror(errno));
  return false;
}

static bool fill(FILE *file, const char *bytes, size_t size) {
  return file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0;
}

path_name folder_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? make_path("%.*s", (int)(slash + 1 - path), path) : make_path("./");
}

path_name link_target(const char *path) {
  enum { MOST_LINKS = 40 };
  path_name end = make_path("%s", path);
  char target[PATH_MAX];
  for (int links = 0; links < MOST_LINKS; links++) {
    ssize_t length = readlink(end.text, target, sizeof target);
    if (length <= 0) break;
    end = make_path("%s%.*s", *target == '/' ? "" : folder_of(end.text).text, (int)length, target);
  }
  return end;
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
bool put_in_place(const char *path, const char *bytes, size_t size, bool replaces,
                  hd_error *error) {
  path_name name = make_path("%s.hitdiceXXXXXX", folder_of(path).text);
  char *draft = name.text;
  if (!replaces) make_folders(draft);
  int file = mkstemp(draft);
  FILE *out = file < 0 ? NULL : fdopen(file, "wb");
  if (out) fchmod(file, mode_for(path));
  bool ok = fill(out, bytes, size) && fsync(file) == 0;
  if (out ? fclose(out) != 0 : file >= 0 && close(file) != 0) ok = false;
  if (ok && (replaces || link(draft, path) != 0))
    ok = (replaces || errno != EEXIST) && rename(draft, path) == 0;
  if (!ok) cannot_write(path, error);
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

bool check_writable(const char *path, hd_error *error) {
  if (!*path || !strcmp(path, "-"))
    return hd_fail(error, HD_BAD_INPUT, "give a file's name to write to%s",
                   *path ? ", since - is standard input" : "");
  path_name folder = folder_of(link_target(path).text);
  struct stat old;
  if (stat(path, &old) != 0)
    return (errno == ENOENT && access(folder.text, W_OK) == 0) || cannot_write(path, error);
  errno = EISDIR;
  return (!S_ISDIR(old.st_mode) && access(path, W_OK) == 0) || cannot_write(path, error);
}

/* For a file that cannot be swapped for another. It is cut only once the new text is in it, so the
 * old text still has its room if it has to be put back. */
static bool write_over(const char *path, const char *bytes, size_t size, hd_error *error) {
  text_buffer old = {0};
  bool ok = read_start(path, SIZE_MAX, &old, error);
  int file = ok ? open(path, O_WRONLY) : -1;
  if (ok && !(file >= 0 && write_at(file, bytes, size, 0) && ftruncate(file, (off_t)size) == 0)) {
    ok = cannot_write(path, error);
    if (file >= 0 && ftruncate(file, (off_t)old.length) == 0)
      write_at(file, string_of(&old), old.length, 0);
  }
  if (file >= 0) close(file);
  clear_text(&old);
  return ok;
}

bool write_file(const char *path, const char *bytes, size_t size, hd_error *error) {
  struct stat old;
  if (!check_writable(path, error)) return false;
  bool exists = stat(path, &old) == 0;
  if (!exists || (S_ISREG(old.st_mode) && !is_own_output(path))) {
    path_name target = link_target(path);
    return (exists && old.st_nlink > 1) || access(folder_of(target.text).text, W_OK) != 0
               ? write_over(path, bytes, size, error)
               : put_in_place(target.text, bytes, size, true, error);
  }
  /* A device, a pipe, or /dev/stdout sent to the end of a log. */
  FILE *file = fopen(path, "ab");
  bool ok = fill(file, bytes, size);
  if (file && fclose(file) != 0) ok = false;
  return ok || cannot_write(path, error);
}
