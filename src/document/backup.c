#include "document/backup.h"

#include "base/map.h"
#include "base/text.h"
#include "document/json.h"

#include <string.h>

enum { VERSION = 1, LONGEST_PATH = 400 };

bool hd_is_backup(const char *text) {
  text += strspn(text, " \t\r\n");
  return *text == '{' && strstr(text, "\"hitdice backup\"");
}

bool hd_backup_file_is(const hd_backup_file *file, const char *kind) {
  return !file->binned && !strcmp(file->kind, kind);
}

/* No part is empty or starts with a dot, so it stays in its folder and makes no hidden file. */
static bool is_plain_path(const char *path) {
  for (const char *at = path; *at; at++) {
    bool starts_a_part = at == path || at[-1] == '/';
    if ((unsigned char)*at < ' ' || strchr(starts_a_part ? "\x7f\\:./" : "\x7f\\:", *at))
      return false;
  }
  const char *ending = strrchr(path, '.');
  return strlen(path) <= LONGEST_PATH && ending &&
         (!strcmp(ending, ".yaml") || !strcmp(ending, ".jsonl"));
}

typedef struct {
  hd_arena *arena;
  hd_error *error;
  hd_place at;
  hd_map paths;
} reader;

static const char *text_at(reader *r, const json_t *file, size_t index, const char *key) {
  const char *text = json_string_value(json_object_get(file, key));
  if (text) return hd_arena_copy(r->arena, text, strlen(text), r->error);
  hd_error_set(r->error, HD_BAD_INPUT, r->at, "this backup is damaged: its file %zu has no %s",
               index + 1, key);
  return NULL;
}

static bool read_file(reader *r, const json_t *given, size_t index, hd_backup_file *file) {
  file->path = text_at(r, given, index, "path");
  file->kind = file->path ? text_at(r, given, index, "kind") : NULL;
  file->name = file->kind ? text_at(r, given, index, "name") : NULL;
  file->text = file->name ? text_at(r, given, index, "text") : NULL;
  file->binned = json_number_value(json_object_get(given, "binned")) > 0;
  hd_entry *met =
      file->text ? hd_map_entry(&r->paths, file->path, strlen(file->path), r->error) : NULL;
  if (!met) return false;
  if (is_plain_path(file->path) && !met->index++) return true;
  const char *label = hd_label_of(r->arena, file->path, r->error);
  return label && HD_FAIL(r->error, r->at, "this backup is damaged: the path '%.200s' %s", label,
                          met->index ? "is in it twice"
                                     : "is not that of a .yaml or .jsonl file inside a folder");
}

static hd_backup *read_root(reader *r, const json_t *root) {
  const json_t *files = json_object_get(root, "files");
  double version = json_number_value(json_object_get(root, "version"));
  if (version != VERSION || !json_is_array(files)) {
    hd_error_set(r->error, HD_BAD_INPUT, r->at,
                 version > VERSION ? "this backup needs a later version of hitdice"
                                   : "this backup is damaged: it needs a version and its files");
    return NULL;
  }
  size_t count = json_array_size(files);
  hd_backup *backup = HD_NEW(r->arena, hd_backup, 1, r->error);
  hd_backup_file *read = backup ? HD_NEW(r->arena, hd_backup_file, count, r->error) : NULL;
  if (!read) return NULL;
  *backup = (hd_backup){NULL, r->at.source->name, read, count};
  for (size_t i = 0; i < count; i++)
    if (!read_file(r, json_array_get(files, i), i, &read[i])) return NULL;
  return backup;
}

/* Jansson's own tree is used, since nodes trim their text. */
hd_backup *hd_backup_read(hd_arena *arena, const hd_source *source, hd_error *error) {
  reader r = {arena, error, {source}, {arena}};
  if (!hd_is_backup(source->text)) {
    hd_error_set(error, HD_BAD_INPUT, r.at,
                 "this is not a backup; the page saves one under Library, Back up");
    return NULL;
  }
  json_t *root = hd_json_parse(source, error);
  hd_backup *backup = root ? read_root(&r, root) : NULL;
  json_decref(root);
  return backup;
}
