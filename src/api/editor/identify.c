/* A file's text, however it was saved, and what kind of file it is. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "document/backup.h"
#include "document/node.h"
#include "read/catalogue/template.h"
#include "read/journey/journey.h"

#include <string.h>

/* Looks at the lines, so that a file with a syntax error is still recognised. */
static bool has_key(const char *text, const char *key) {
  for (const char *line = text; line; line = *line ? strchr(line + 1, '\n') : NULL) {
    const char *rest = line + strspn(line, "\n");
    if (hd_take_word(&rest, key) && *rest == ':') return true;
  }
  return false;
}

/* Whether it gives the key, and has none that a journey could not. Exports have a party too. */
static bool is_only(const hd_node *root, const char *key) {
  for (size_t i = 0; root->kind == HD_MAPPING && i < root->count; i += 2)
    if (!hd_is_key(root->items[i]->text, key) &&
        hd_field_find(&hd_journey_fields, root->items[i]->text) < 0)
      return false;
  return hd_gives(root, key);
}

static const char *kind_of(const char *text, const hd_node *root) {
  const char *version = strstr(text, "\"hitdice journal\"");
  if (*text == '{' && version && version < text + strcspn(text, "\n")) return "journal";
  if (hd_is_backup(text)) return "backup";
  if (root ? hd_is_a_journey(root) : has_key(text, "legs")) return "journey";
  if (root && is_only(root, "party")) return "party";
  if (root && is_only(root, "house")) return "rules";
  for (size_t i = 0; root && root->kind == HD_MAPPING && i < root->count; i += 2)
    if (root->items[i]->kind == HD_SCALAR && hd_is_key(root->items[i]->text, "sides"))
      return "fight";
  return has_key(text, "sides") ? "fight" : "monsters";
}

/* Only reading it can tell for sure, and that takes long for a bestiary. */
static bool may_hold_characters(const char *text) {
  return strstr(text, "\"character\"") || strstr(text, "\"player\"") ||
         strstr(text, "\"baseHitPoints\"");
}

static bool identify(hd_job *job) {
  const hd_source *source = hd_input_source(job);
  hd_json *json = source ? hd_new_json(job) : NULL;
  if (!json) return false;
  hd_error unread = {0};
  const hd_node *root = hd_document_read(&job->arena, source, &unread);
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "kind", kind_of(source->text, root));
  hd_json_flag(json, "may_hold_characters", may_hold_characters(source->text));
  hd_json_string(json, "text", source->text);
  hd_json_close(json, "}");
  json->text->failed |= unread.status == HD_NO_MEMORY;
  return hd_give_json(job, json);
}

DEFINE_JOB(identify, "identify", AS(JSON), NULL, TAKES_DOCUMENT, identify)
