#include "journal_file.h"

#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool fail_system(hd_error *error, hd_status status, const char *doing, const char *path) {
  hd_error_set(error, status, HD_NOWHERE, "cannot %s %.400s: %s", doing, path, strerror(errno));
  return false;
}

static bool write_safely(int descriptor, const char *bytes, size_t size, off_t at) {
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

static bool append(void *context, const char *bytes, size_t size, hd_error *error) {
  journal_file *file = context;
  if (write_safely(file->descriptor, bytes, size, file->size)) {
    file->size += (off_t)size;
    return true;
  }
  hd_error_set(error, HD_CANNOT_WRITE, HD_NOWHERE,
               "cannot write to %.400s: %s. The command was not carried out", file->path,
               strerror(errno));
  /* Should this fail too, the part that was written is overwritten, or found torn at the next
   * start. */
  if (ftruncate(file->descriptor, file->size) != 0)
    say("hitdice: %s", "the journal may end in a torn line");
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

static bool set_aside(journal_file *file, const char *bytes, size_t size, hd_error *error) {
  hd_text path = {0}, line = {0};
  hd_text_printf(&path, "%s.torn", file->path);
  hd_text_add_bytes(&line, bytes, size);
  hd_text_add(&line, "\n");
  int aside = path.failed || line.failed ? -1 : open(path.data, O_WRONLY | O_CREAT, 0666);
  bool ok = aside >= 0 && write_safely(aside, line.data, line.length, lseek(aside, 0, SEEK_END)) &&
            ftruncate(file->descriptor, file->size) == 0;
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

static bool read_all(const journal_file *file, hd_text *text, hd_error *error) {
  char buffer[1 << 16];
  for (ssize_t size; (size = read(file->descriptor, buffer, sizeof buffer)) != 0;) {
    if (size < 0 && errno != EINTR) return fail_system(error, HD_BAD_INPUT, "read", file->path);
    if (size > 0) hd_text_add_bytes(text, buffer, (size_t)size);
    if (text->failed) return HD_FAIL_MEMORY(error);
  }
  return true;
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
  hd_text text = {0};
  size_t whole = 0;
  bool ok = lock(file, error) && read_all(file, &text, error) &&
            hd_journal_open(journal, path, hd_text_string(&text), text.length, &whole, error);
  file->size = (off_t)whole;
  if (ok && whole < text.length)
    ok = set_aside(file, text.data + whole, text.length - whole, error);
  if (ok && !whole) sync_folder(path);
  journal->store = (hd_store){append, file};
  hd_text_free(&text);
  return ok;
}

void close_journal(journal_file *file) {
  if (file->path && file->descriptor >= 0) close(file->descriptor);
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
