/* The file system, as the library reaches it. */
#include "command_line.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool read_descriptor(int descriptor, size_t limit, text_buffer *text) {
  char buffer[1 << 16];
  for (ssize_t size; text->length <= limit && (size = read(descriptor, buffer, sizeof buffer));) {
    if (size < 0 && errno != EINTR) return false;
    if (size > 0) add_bytes(text, buffer, (size_t)size);
    if (!text->failed) continue;
    errno = ENOMEM;
    return false;
  }
  return true;
}

const char *reason_of(int number) {
  return number == ENOTDIR
             ? "part of that is no folder; if it is a backup, use hitdice unpack first"
             : strerror(number);
}

bool read_start(const char *path, size_t limit, text_buffer *text, hd_error *error) {
  bool piped = !strcmp(path, STANDARD_INPUT);
  int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
  bool ok = descriptor >= 0 && read_descriptor(descriptor, limit, text);
  if (!ok) hd_fail(error, HD_BAD_INPUT, "cannot read %.400s: %s", path, reason_of(errno));
  if (descriptor >= 0 && !piped) close(descriptor);
  return text->failed ? fail_memory(error) : ok;
}

static bool read_path(void *user, const char *path, size_t limit, hd_buffer *bytes,
                      hd_error *error) {
  const call *c = user;
  if (!strcmp(path, "-") ||
      (!strcmp(path, STANDARD_INPUT) && (c->command->run || !reads_standard_input(c))))
    return hd_fail(error, HD_BAD_INPUT, "this needs a file, and not standard input");
  text_buffer text = {0};
  bool ok = check_not_an_output(c, path, error) && read_start(path, limit, &text, error) &&
            hd_buffer_add(bytes, text.data, text.length);
  clear_text(&text);
  return ok;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

static void list_folder(void *unused, const char *folder, hd_buffer *names) {
  (void)unused;
  struct dirent **entries = NULL;
  int count = scandir(folder, &entries, NULL, by_name);
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    if (*name != '.' && !strchr(name, '\n') && hd_buffer_add(names, name, strlen(name)))
      hd_buffer_add(names, "\n", 1);
    free(entries[i]);
  }
  free(entries);
}

static hd_path_kind kind_of(void *unused, const char *path) {
  (void)unused;
  struct stat about;
  if (stat(path, &about) != 0) return HD_PATH_NONE;
  if (!S_ISDIR(about.st_mode)) return S_ISREG(about.st_mode) ? HD_PATH_FILE : HD_PATH_OTHER;
  return !lstat(path, &about) && S_ISDIR(about.st_mode) ? HD_PATH_FOLDER : HD_PATH_FOLDER_LINK;
}

static bool write_path(void *unused, const char *path, const char *bytes, size_t size,
                       bool replaces, hd_error *error) {
  (void)unused;
  return put_in_place(path, bytes, size, replaces, error);
}

static const char *name_as_flag(void *user, const char *key) {
  call *c = user;
  snprintf(c->flag_name, sizeof c->flag_name, "--%s", key);
  for (char *at = c->flag_name; (at = strchr(at, '_'));) *at = '-';
  return c->flag_name;
}

/* By the XDG rules. It is empty if there is no home. */
static path_name own_folder(const char *variable, const char *under_home) {
  const char *folder = getenv(variable), *home = getenv("HOME");
  if (folder && *folder == '/') return make_path("%s/hitdice", folder);
  return home ? make_path("%s/%s/hitdice", home, under_home) : (path_name){""};
}

path_name data_folder(void) { return own_folder("XDG_DATA_HOME", ".local/share"); }

hd_host_calls host_of(call *c) {
  path_name data = data_folder();
  c->library = make_path("%s/monsters", data.text);
  c->settings = own_folder("XDG_CONFIG_HOME", ".config");
  return (hd_host_calls){.user = c,
                         .read = read_path,
                         .list = list_folder,
                         .kind = kind_of,
                         .write = write_path,
                         .library = *data.text ? c->library.text : NULL,
                         .settings = *c->settings.text ? c->settings.text : NULL,
                         .option_name = name_as_flag,
                         .command_hints = true};
}
