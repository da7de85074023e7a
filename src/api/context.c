/* The context: the host's files, and those that were given in memory. */
#include "api/job.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct hd_held_file {
  struct hd_held_file *next;
  size_t size;
  char path[]; /* and after its terminator, the bytes */
} hd_held_file;

const hd_context hd_no_context = {0};

/* A buffer is the public name of a text. */
bool hd_buffer_add(hd_buffer *buffer, const void *bytes, size_t size) {
  hd_text *text = (hd_text *)buffer;
  if (size) hd_text_add_bytes(text, bytes, size);
  return !text->failed;
}

hd_context *hd_context_new(const hd_host_calls *host) {
  hd_context *context = calloc(1, sizeof *context);
  if (context && host) context->host = *host;
  return context;
}

void hd_context_free(hd_context *context) {
  while (context && context->files) hd_context_add_file(context, context->files->path, NULL, 0);
  free(context);
}

bool hd_context_add_file(hd_context *context, const char *path, const void *bytes, size_t size) {
  size_t path_size = strlen(path) + 1;
  hd_held_file *file = context && bytes ? malloc(sizeof *file + path_size + size) : NULL;
  if (!context || (bytes && !file)) return false;
  hd_held_file **link = &context->files;
  while (*link && strcmp((*link)->path, path) != 0) link = &(*link)->next;
  hd_held_file *old = *link;
  *link = old ? old->next : NULL;
  if (file) {
    *file = (hd_held_file){*link, size};
    memcpy(file->path, path, path_size);
    memcpy(file->path + path_size, bytes, size);
    *link = file;
  }
  free(old);
  return true;
}

static const hd_held_file *held(const hd_context *context, const char *path) {
  const hd_held_file *file = context->files;
  while (file && strcmp(file->path, path) != 0) file = file->next;
  return file;
}

/* The rest of its path, if it is under the folder. */
static const char *under(const hd_held_file *file, const char *folder) {
  size_t length = strlen(folder);
  return !strncmp(file->path, folder, length) && file->path[length] == '/' ? file->path + length + 1
                                                                           : NULL;
}

hd_path_kind hd_kind_of_path(const hd_context *context, const char *path) {
  if (held(context, path)) return HD_PATH_FILE;
  for (const hd_held_file *file = context->files; file; file = file->next)
    if (under(file, path)) return HD_PATH_FOLDER;
  return context->host.kind ? context->host.kind(context->host.user, path) : HD_PATH_NONE;
}

bool hd_read_path(const hd_context *context, const char *path, size_t limit, hd_text *bytes,
                  hd_error *error) {
  const hd_host_calls *host = &context->host;
  const hd_held_file *file = held(context, path);
  hd_error why = {HD_OK};
  if (file) hd_text_add_bytes(bytes, file->path + strlen(path) + 1, file->size);
  bool ok = file || (host->read && host->read(host->user, path, limit, (hd_buffer *)bytes, &why));
  if (bytes->failed) return HD_FAIL_MEMORY(error);
  if (!ok && !why.status) return HD_FAIL(error, HD_NOWHERE, "there is no file %.400s", path);
  if (!ok) *error = why;
  return ok;
}

bool hd_path_holds(const hd_context *context, const char *path, const char *bytes, size_t size) {
  hd_text there = {0};
  hd_error ignored;
  bool same = hd_read_path(context, path, size, &there, &ignored) && there.length == size &&
              !memcmp(hd_text_string(&there), bytes, size);
  hd_text_free(&there);
  return same;
}

static bool read_file(const hd_file_system *file_system, const char *path, hd_text *bytes,
                      hd_error *error) {
  return hd_read_path(file_system->context, path, HD_MAX_FILE_BYTES, bytes, error);
}

static void list_folder(const hd_file_system *file_system, const char *folder, hd_text *names) {
  const hd_context *context = file_system->context;
  for (const hd_held_file *file = context->files; file; file = file->next)
    if (under(file, folder)) hd_text_printf(names, "%s\n", under(file, folder));
  if (context->host.list) context->host.list(context->host.user, folder, (hd_buffer *)names);
}

hd_file_system hd_file_system_of(const hd_context *context) {
  return (hd_file_system){read_file, list_folder, context->host.library, (void *)context};
}
