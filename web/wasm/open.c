/* A file's text, however it was saved, and which of the page's views it is for. */
#include "host.h"

#include "base/words.h"
#include "read/journey/journey.h"

#include <string.h>

/* By its lines, so that a file with a mistake in it still opens where that can be shown. */
static bool has_key(const char *text, const char *key) {
  for (const char *line = text; line; line = *line ? strchr(line + 1, '\n') : NULL) {
    const char *rest = line + strspn(line, "\n");
    if (hd_take_word(&rest, key) && *rest == ':') return true;
  }
  return false;
}

static const char *kind_of(call *c, const hd_source *source) {
  hd_error ignored;
  const char *text = source->text, *version = strstr(text, "\"hitdice journal\"");
  if (*text == '{' && version && version < text + strcspn(text, "\n")) return "journal";
  const hd_node *root = hd_document_read(&c->arena, source, &ignored);
  if (root ? hd_is_a_journey(root) : has_key(text, "legs")) return "journey";
  for (size_t i = 0; root && root->kind == HD_MAPPING && i < root->count; i += 2)
    if (root->items[i]->kind == HD_SCALAR && hd_is_key(root->items[i]->text, "sides"))
      return "fight";
  return has_key(text, "sides") ? "fight" : "monsters";
}

static bool run_open(call *c) {
  const hd_source *source = load_text(c);
  if (!source) return false;
  hd_json_open(&c->json, NULL, "{");
  hd_json_string(&c->json, "kind", kind_of(c, source));
  hd_json_string(&c->json, "text", source->text);
  hd_json_close(&c->json, "}");
  return true;
}

const command open_command = {
    .name = "open",
    .operands = "FILE",
    .example = "open fight.yaml",
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_open,
};
