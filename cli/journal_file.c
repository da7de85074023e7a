/* Keeping a journal's file whole, whatever a crash or another program does to it. */
#include "journal_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static bool fail_system(hd_error *error, hd_status status, const char *doing, const char *path) {
  hd_fail(error, status, "cannot %s %.400s: %s", doing, path, reason_of(errno));
  return false;
}

/* A new file is safe only once its folder's entry is. Not every file system can promise that. */
static void sync_folder(const char *path) {
  int descriptor = open(folder_of(path).text, O_RDONLY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

static bool read_all(const journal_file *file, int descriptor, text_buffer *text, hd_error *error) {
  if (read_descriptor(descriptor, SIZE_MAX, text)) return true;
  return text->failed ? fail_memory(error) : fail_system(error, HD_BAD_INPUT, "read", file->path);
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
static int create_beside(const journal_file *file, const char *path, const char *word,
                         path_name *name) {
  for (int number = 1;; number++) {
    *name = make_path("%s.%s-%d", path, word, number);
    if (number == 1) make_folders(name->text);
    int descriptor =
        open(name->text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, (file->seen.st_mode & 0666) | 0600);
    if (descriptor >= 0 || errno != EEXIST) return descriptor;
  }
}

/* Renamed and not copied, since whoever made it may still be writing. */
static bool move_aside(const journal_file *file, const char *path, path_name *name) {
  int descriptor = create_beside(file, path, "other", name);
  if (descriptor < 0) return false;
  close(descriptor);
  if (rename(path, name->text) == 0) return true;
  unlink(name->text);
  return false;
}

/* The game is whole on the disk under a name of its own before the other version is touched. */
static bool write_again(journal_file *file, bool may_take_the_name, hd_error *error) {
  path_name target = link_target(file->path), rescued, other;
  const char *path = target.text, *copy = rescued.text;
  int descriptor = create_beside(file, path, "rescued", &rescued);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) != 0 ||
      !write_at(descriptor, string_of(&file->lines), file->lines.length, 0)) {
    hd_fail(error, HD_CANNOT_WRITE,
            "another program has changed or removed %.300s, and this game cannot be saved "
            "again: %s. Until it can, no command is carried out, and leaving would lose it",
            file->path, strerror(errno));
    if (descriptor >= 0) close(descriptor);
    if (descriptor >= 0) unlink(copy);
    return false;
  }
  bool gone = access(path, F_OK) != 0 && errno == ENOENT;
  bool moved = !gone && may_take_the_name && move_aside(file, path, &other);
  bool renamed = (gone || moved) && rename(copy, path) == 0;
  say("Another program has %s %s. This whole game is saved again, in %s",
      gone ? "removed" : "changed", file->path, renamed ? file->path : copy);
  if (moved) say("The other version is kept in %s", other.text);
  if (!renamed) {
    file->rescued = rescued;
    file->path = file->rescued.text;
  }
  sync_folder(path);
  go_on_in(file, descriptor);
  return true;
}

/* Whether the file holds this whole game and more, which then becomes the game. */
static bool take_in_later_commands(journal_file *file, int descriptor, hd_play *play) {
  text_buffer text = {0};
  hd_error ignored;
  size_t length = file->lines.length;
  bool follows = read_all(file, descriptor, &text, &ignored) && text.length > length &&
                 !memcmp(string_of(&text), string_of(&file->lines), length) &&
                 hd_play_load_journal(play, "", text.data, text.length, NULL, &ignored);
  if (!follows) {
    clear_text(&text);
    return false;
  }
  say("Another program has added to %s, and play goes on from its last command", file->path);
  clear_text(&file->lines);
  file->lines = text;
  return true;
}

bool restore_journal(journal_file *file, hd_play *play, hd_error *error) {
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
  bool longer = play && (rewritten || locked) && take_in_later_commands(file, there, play);
  if (longer && locked) {
    go_on_in(file, there);
    return true;
  }
  bool ok = longer || write_again(file, rewritten || locked, error);
  if (there >= 0) close(there);
  return ok;
}

bool append_to_journal(void *context, const char *bytes, size_t size, hd_error *error) {
  journal_file *file = context;
  if (!restore_journal(file, NULL, error)) return false;
  size_t before = file->lines.length;
  add_bytes(&file->lines, bytes, size);
  if (file->lines.failed) {
    file->lines.failed = false;
    return fail_memory(error);
  }
  bool ok = write_at(file->descriptor, bytes, size, (off_t)before);
  if (!ok) {
    hd_fail(error, HD_CANNOT_WRITE, "cannot write to %.400s: %s. The command was not carried out",
            file->path, strerror(errno));
    file->lines.length = before;
    /* Should this fail too, the part that was written is found torn at the next start. */
    if (ftruncate(file->descriptor, (off_t)before) != 0)
      say("hitdice: %s", "the journal may end in a torn line");
  }
  fstat(file->descriptor, &file->seen);
  return ok;
}

static bool set_aside(journal_file *file, const char *bytes, size_t size, hd_error *error) {
  path_name path = make_path("%s.torn", file->path);
  text_buffer line = {0};
  add_bytes(&line, bytes, size);
  add_text(&line, "\n");
  int aside = line.failed ? -1 : open(path.text, O_WRONLY | O_CREAT, 0666);
  bool ok = aside >= 0 && write_at(aside, line.data, line.length, lseek(aside, 0, SEEK_END)) &&
            ftruncate(file->descriptor, (off_t)file->lines.length) == 0;
  if (ok)
    say("The last line of %s was torn, so its command is not in the game. It is set aside in %s.",
        file->path, path.text);
  else
    fail_system(error, HD_CANNOT_WRITE, "set aside the torn last line of", file->path);
  if (aside >= 0) close(aside);
  clear_text(&line);
  return ok;
}

static bool lock(journal_file *file, hd_error *error) {
  struct stat about;
  file->descriptor = open(file->path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file->descriptor < 0 || fstat(file->descriptor, &about) != 0)
    return fail_system(error, HD_BAD_INPUT, "open", file->path);
  if (!S_ISREG(about.st_mode))
    return hd_fail(error, HD_BAD_INPUT, "%.400s is not an ordinary file, so it cannot be a journal",
                   file->path);
  /* Unlike fcntl's lock, this one survives the same file being opened and closed by `load`. */
  if (flock(file->descriptor, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno != EWOULDBLOCK) return fail_system(error, HD_CANNOT_WRITE, "lock", file->path);
  return hd_fail(error, HD_BAD_INPUT,
                 "%.400s is in use by another hitdice play; quit that one first", file->path);
}

bool open_journal(journal_file *file, const char *path, hd_play *play, hd_error *error) {
  *file = (journal_file){path, -1};
  text_buffer *text = &file->lines;
  size_t whole = 0;
  if (!lock(file, error) || !read_all(file, file->descriptor, text, error) ||
      !hd_play_load_journal(play, path, string_of(text), text->length, &whole, error))
    return false;
  size_t torn = text->length - whole;
  text->length = whole;
  if (torn && !set_aside(file, text->data + whole, torn, error)) return false;
  if (!whole) sync_folder(path);
  fstat(file->descriptor, &file->seen);
  return true;
}

void close_journal(journal_file *file) {
  if (file->path && file->descriptor >= 0) close(file->descriptor);
  clear_text(&file->lines);
}

path_name fresh_journal_path(void) {
  path_name data = data_folder();
  char day[32];
  time_t now = time(NULL);
  struct tm local;
  strftime(day, sizeof day, "%Y-%m-%d", localtime_r(&now, &local));
  for (int number = 1;; number++) {
    path_name path = make_path("%s/journals/%s-%d.jsonl",
                               *data.text ? data.text : "./.local/share/hitdice", day, number);
    struct stat about;
    if (number == 1) make_folders(path.text);
    if (stat(path.text, &about) != 0 || !about.st_size) return path;
  }
}
