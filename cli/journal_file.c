#include "journal_file.h"

#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static bool fail_system(hd_error *error, hd_status status, const char *doing, const char *path) {
  hd_error_set(error, status, HD_NOWHERE, "cannot %s %.400s: %s", doing, path, strerror(errno));
  return false;
}

/* A new file is safe only once its folder's entry is. Not every file system can promise that. */
static void sync_folder(const char *path) {
  const char *slash = strrchr(path, '/');
  char *folder = slash ? strndup(path, (size_t)(slash - path) + 1) : NULL;
  int descriptor = open(folder ? folder : ".", O_RDONLY);
  free(folder);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

static bool read_all(const journal_file *file, int descriptor, hd_text *text, hd_error *error) {
  char buffer[1 << 16];
  for (ssize_t size; (size = read(descriptor, buffer, sizeof buffer)) != 0;) {
    if (size < 0 && errno != EINTR) return fail_system(error, HD_BAD_INPUT, "read", file->path);
    if (size > 0) hd_text_add_bytes(text, buffer, (size_t)size);
    if (text->failed) return HD_FAIL_MEMORY(error);
  }
  return true;
}

static bool is_same_file(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool holds_the_lines(const journal_file *file, int descriptor, size_t from) {
  char buffer[1 << 14];
  for (;;) {
    ssize_t size = pread(descriptor, buffer, sizeof buffer, (off_t)from);
    if (size <= 0) return !size && from == file->lines.length;
    if ((size_t)size > file->lines.length - from ||
        memcmp(buffer, file->lines.data + from, (size_t)size) != 0)
      return false;
    from += (size_t)size;
  }
}

/* A clock may be too coarse to show a change, so the end is compared whatever it says. */
static bool is_unchanged(const journal_file *file) {
  enum { ALWAYS_COMPARED = 1 << 16 };
  struct stat now;
  if (stat(file->path, &now) != 0 || !is_same_file(&now, &file->seen)) return false;
  size_t length = file->lines.length;
  bool touched = now.st_ctim.tv_sec != file->seen.st_ctim.tv_sec ||
                 now.st_ctim.tv_nsec != file->seen.st_ctim.tv_nsec;
  return holds_the_lines(file, file->descriptor,
                         touched || length < ALWAYS_COMPARED ? 0 : length - ALWAYS_COMPARED);
}

static void go_on_in(journal_file *file, int descriptor) {
  close(file->descriptor);
  file->descriptor = descriptor;
  fstat(descriptor, &file->seen);
}

/* Makes PATH.WORD-1, or the first such name that is free. Returns its descriptor, or -1. */
static int create_beside(journal_file *file, const char *path, const char *word, char **name) {
  hd_error ignored;
  for (int number = 1;; number++) {
    *name = hd_arena_printf(&file->arena, &ignored, "%s.%s-%d", path, word, number);
    if (!*name) return -1;
    if (number == 1) make_folders(*name);
    int descriptor =
        open(*name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, (file->seen.st_mode & 0666) | 0600);
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

/* Renamed and not copied, since whoever made it may still be writing. NULL if it cannot be. */
static const char *move_aside(journal_file *file, const char *path) {
  char *name = NULL;
  int descriptor = create_beside(file, path, "other", &name);
  if (descriptor < 0) return NULL;
  close(descriptor);
  if (rename(path, name) == 0) return name;
  unlink(name);
  return NULL;
}

/* The game is whole on the disk under a name of its own before the other version is touched. */
static bool write_again(journal_file *file, bool may_take_the_name, hd_error *error) {
  const char *path = link_target(&file->arena, file->path, error);
  if (!path) return false;
  char *copy = NULL;
  int descriptor = create_beside(file, path, "rescued", &copy);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) != 0 ||
      !write_at(descriptor, hd_text_string(&file->lines), file->lines.length, 0)) {
    hd_error_set(error, HD_CANNOT_WRITE, HD_NOWHERE,
                 "another program has changed or removed %.300s, and this game cannot be saved "
                 "again: %s. Until it can, no command is carried out, and leaving would lose it",
                 file->path, strerror(errno));
    if (descriptor >= 0) close(descriptor);
    if (descriptor >= 0) unlink(copy);
    return false;
  }
  bool gone = access(path, F_OK) != 0 && errno == ENOENT;
  const char *other = !gone && may_take_the_name ? move_aside(file, path) : NULL;
  bool renamed = (gone || other) && rename(copy, path) == 0;
  say("Another program has %s %s. This whole game is saved again, in %s",
      gone ? "removed" : "changed", file->path, renamed ? file->path : copy);
  if (other) say("The other version is kept in %s", other);
  if (!renamed) file->path = copy;
  sync_folder(path);
  go_on_in(file, descriptor);
  return true;
}

/* Whether the file holds this whole game and more, which then becomes the journal's. */
static bool take_in_later_commands(journal_file *file, int descriptor, hd_journal *journal) {
  hd_text text = {0};
  hd_journal longer = {0};
  hd_error ignored;
  size_t whole = 0, length = file->lines.length;
  bool follows = read_all(file, descriptor, &text, &ignored) && text.length > length &&
                 !memcmp(hd_text_string(&text), hd_text_string(&file->lines), length) &&
                 hd_journal_open(&longer, "", text.data, text.length, &whole, &ignored) &&
                 whole == text.length;
  if (!follows) {
    hd_journal_free(&longer);
    hd_text_free(&text);
    return false;
  }
  say("Another program has added to %s, and play goes on from its last command", file->path);
  longer.store = journal->store;
  hd_journal_free(journal);
  hd_text_free(&file->lines);
  *journal = longer;
  file->lines = text;
  return true;
}

bool restore_journal(journal_file *file, hd_journal *journal, hd_error *error) {
  if (!file->path || is_unchanged(file)) return true;
  struct stat now;
  int there = open(file->path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
  bool ordinary = there >= 0 && fstat(there, &now) == 0 && S_ISREG(now.st_mode);
  bool rewritten = ordinary && is_same_file(&now, &file->seen);
  /* A second play may have opened the new file, and then it keeps it. */
  bool locked = ordinary && !rewritten && flock(there, LOCK_EX | LOCK_NB) == 0;
  if (locked && holds_the_lines(file, there, 0)) {
    go_on_in(file, there);
    return true;
  }
  bool longer = journal && (rewritten || locked) && take_in_later_commands(file, there, journal);
  if (longer && locked) {
    go_on_in(file, there);
    return true;
  }
  bool ok = longer || write_again(file, rewritten || locked, error);
  if (there >= 0) close(there);
  return ok;
}

static bool append(void *context, const char *bytes, size_t size, hd_error *error) {
  journal_file *file = context;
  if (!restore_journal(file, NULL, error)) return false;
  size_t before = file->lines.length;
  hd_text_add_bytes(&file->lines, bytes, size);
  if (file->lines.failed) {
    file->lines.failed = false;
    return HD_FAIL_MEMORY(error);
  }
  bool ok = write_at(file->descriptor, bytes, size, (off_t)before);
  if (!ok) {
    hd_error_set(error, HD_CANNOT_WRITE, HD_NOWHERE,
                 "cannot write to %.400s: %s. The command was not carried out", file->path,
                 strerror(errno));
    file->lines.length = before;
    /* Should this fail too, the part that was written is found torn at the next start. */
    if (ftruncate(file->descriptor, (off_t)before) != 0)
      say("hitdice: %s", "the journal may end in a torn line");
  }
  fstat(file->descriptor, &file->seen);
  return ok;
}

static bool set_aside(journal_file *file, const char *bytes, size_t size, hd_error *error) {
  hd_text path = {0}, line = {0};
  hd_text_printf(&path, "%s.torn", file->path);
  hd_text_add_bytes(&line, bytes, size);
  hd_text_add(&line, "\n");
  int aside = path.failed || line.failed ? -1 : open(path.data, O_WRONLY | O_CREAT, 0666);
  bool ok = aside >= 0 && write_at(aside, line.data, line.length, lseek(aside, 0, SEEK_END)) &&
            ftruncate(file->descriptor, (off_t)file->lines.length) == 0;
  if (ok)
    say("The last line of %s was torn, so its command is not in the game. It is set aside in %s.",
        file->path, path.data);
  else
    fail_system(error, HD_CANNOT_WRITE, "set aside the torn last line of", file->path);
  if (aside >= 0) close(aside);
  hd_text_free(&path);
  hd_text_free(&line);
  return ok;
}

static bool lock(journal_file *file, hd_error *error) {
  struct stat about;
  file->descriptor = open(file->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file->descriptor < 0 || fstat(file->descriptor, &about) != 0)
    return fail_system(error, HD_BAD_INPUT, "open", file->path);
  if (!S_ISREG(about.st_mode))
    return HD_FAIL(error, HD_NOWHERE, "%.400s is not an ordinary file, so it cannot be a journal",
                   file->path);
  /* Unlike fcntl's lock, this one survives the same file being opened and closed by `load`. */
  if (flock(file->descriptor, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) return fail_system(error, HD_CANNOT_WRITE, "lock", file->path);
  return HD_FAIL(error, HD_NOWHERE, "%.400s is in use by another hitdice play; quit that one first",
                 file->path);
}

bool open_journal(journal_file *file, const char *path, hd_journal *journal, hd_error *error) {
  *file = (journal_file){path, -1};
  hd_text *text = &file->lines;
  size_t whole = 0;
  if (!lock(file, error) || !read_all(file, file->descriptor, text, error) ||
      !hd_journal_open(journal, path, hd_text_string(text), text->length, &whole, error))
    return false;
  size_t torn = text->length - whole;
  text->length = whole;
  if (torn && !set_aside(file, text->data + whole, torn, error)) return false;
  if (!whole) sync_folder(path);
  fstat(file->descriptor, &file->seen);
  journal->store = (hd_store){append, file};
  return true;
}

void close_journal(journal_file *file) {
  if (file->path && file->descriptor >= 0) close(file->descriptor);
  hd_text_free(&file->lines);
  hd_arena_free(&file->arena);
}

const char *fresh_journal_path(hd_arena *arena, hd_error *error) {
  const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
  char day[32];
  time_t now = time(NULL);
  struct tm local;
  strftime(day, sizeof day, "%Y-%m-%d", localtime_r(&now, &local));
  char *folder = data && *data == '/'
                     ? hd_arena_printf(arena, error, "%s/hitdice/journals/", data)
                     : hd_arena_printf(arena, error, "%s/.local/share/hitdice/journals/",
                                       home && *home ? home : ".");
  if (folder) make_folders(folder);
  for (int number = 1; folder; number++) {
    const char *path = hd_arena_printf(arena, error, "%s%s-%d.jsonl", folder, day, number);
    struct stat about;
    if (!path || stat(path, &about) != 0 || !about.st_size) return path;
  }
  return NULL;
}
