/* Where each node of a document starts and ends, in characters. */
#include "api/editor/editor.h"

#include "document/node.h"

#include <string.h>
#include <yaml.h>

static void begin_node(hd_json *json, const char *kind, const yaml_event_t *event) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "kind", kind);
  hd_json_unsigned(json, "from", event->start_mark.index);
}

static void end_node(hd_json *json, const yaml_event_t *event) {
  hd_json_unsigned(json, "to", event->end_mark.index);
  hd_json_close(json, "}");
}

static void begin_collection(hd_json *json, const char *kind, bool flow,
                             const yaml_event_t *event) {
  begin_node(json, kind, event);
  hd_json_flag(json, "flow", flow);
  hd_json_open(json, "items", "[");
}

static void add_event(hd_json *json, const yaml_event_t *event) {
  switch (event->type) {
  case YAML_SCALAR_EVENT:
    begin_node(json, "scalar", event);
    hd_json_string(json, "text", (const char *)event->data.scalar.value);
    end_node(json, event);
    break;
  case YAML_ALIAS_EVENT:
    begin_node(json, "alias", event);
    end_node(json, event);
    break;
  case YAML_SEQUENCE_START_EVENT:
    begin_collection(json, "list", event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE,
                     event);
    break;
  case YAML_MAPPING_START_EVENT:
    begin_collection(json, "map", event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE,
                     event);
    break;
  case YAML_SEQUENCE_END_EVENT:
  case YAML_MAPPING_END_EVENT:
    hd_json_close(json, "]");
    end_node(json, event);
    break;
  default: break;
  }
}

static bool add_nodes(hd_job *job, hd_json *json, const char *text) {
  yaml_parser_t parser;
  yaml_event_t event;
  if (!yaml_parser_initialize(&parser)) return HD_FAIL_MEMORY(&job->error);
  yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
  bool ended = false;
  while (!ended && yaml_parser_parse(&parser, &event)) {
    add_event(json, &event);
    ended = event.type == YAML_STREAM_END_EVENT;
    yaml_event_delete(&event);
  }
  bool bad_yaml = parser.error && parser.error != YAML_MEMORY_ERROR;
  yaml_parser_delete(&parser);
  if (bad_yaml) return FAIL(job, "forms cannot show this file, since it is JSON but not YAML");
  return ended || HD_FAIL_MEMORY(&job->error);
}

static bool outline(hd_job *job) {
  const hd_source *source = hd_input_source(job);
  /* The usual reader limits the depth, and words any syntax error. */
  if (!source || !hd_document_read(&job->arena, source, &job->error)) return false;
  hd_json *json = hd_new_json(job);
  if (!json) return false;
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "text", source->text);
  hd_json_open(json, "roots", "[");
  bool ok = add_nodes(job, json, source->text);
  hd_json_close(json, "]}");
  return ok && hd_give_json(job, json);
}

DEFINE_JOB(outline, "outline", AS(JSON), NULL, TAKES_DOCUMENT, outline)
