/* Input and output for the editor's jobs, which write their JSON as they work. */
#include "api/editor/editor.h"

#include "document/data.h"
#include "document/source.h"

typedef struct {
  hd_text text;
  hd_json json;
} json_report;

const hd_source *hd_input_source(hd_job *job) {
  const hd_file *file = &job->file;
  if (!hd_load_input(job)) return NULL;
  return hd_source_decode(&job->arena, file->reading.name, file->bytes, file->size, &job->error);
}

static void release_report(void *data) { hd_text_free(&((json_report *)data)->text); }

hd_json *hd_new_json(hd_job *job) {
  json_report *report = hd_owned(job, sizeof *report, release_report);
  if (!report) return NULL;
  report->json.text = &report->text;
  return &report->json;
}

static bool render_json(hd_job *job, void *data, hd_output *out) {
  const hd_json *json = data;
  hd_text_printf(out->text, "%s\n", hd_text_string(json->text));
  return hd_json_is_whole(job, json);
}

bool hd_give_json(hd_job *job, hd_json *json) {
  return hd_json_is_whole(job, json) && hd_give_report(job, render_json, json);
}

bool hd_json_is_whole(hd_job *job, const hd_json *json) {
  return !json->text->failed || HD_FAIL_MEMORY(&job->error);
}

void hd_json_take_text(hd_json *json, const char *key, hd_text *text) {
  hd_json_string(json, key, hd_text_string(text));
  json->text->failed |= text->failed;
  hd_text_free(text);
}

void hd_json_names(hd_json *json, const char *key, const char *const *names, int count) {
  hd_json_open(json, key, "[");
  for (int i = 0; names && i < count && names[i]; i++) hd_json_string(json, NULL, names[i]);
  hd_json_close(json, "]");
}

void hd_json_tree(hd_json *json, const char *key, const hd_node *node) {
  bool keyed = node->kind == HD_MAPPING;
  if (!keyed && node->kind != HD_LIST) {
    hd_json_string(json, key, node->text);
    return;
  }
  hd_json_open(json, key, keyed ? "{" : "[");
  for (size_t i = 0; i < node->count; i += keyed ? 2 : 1) {
    const char *name = keyed ? node->items[i]->text : NULL;
    hd_json_tree(json, name, keyed ? hd_data_at(node, name) : node->items[i]);
  }
  hd_json_close(json, keyed ? "}" : "]");
}
