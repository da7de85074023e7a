/* What a file leaves unsaid of the creatures that it only names, so that an editor can write it out
 * before a change would alter it. */
#include "api/editor/editor.h"

#include "base/words.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"

#include <string.h>

static void open_at(hd_json *json, hd_place at) {
  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "line", at.line);
  hd_json_whole(json, "column", at.column);
}

/* The edition of a record's creature, if both editions have that name. */
static hd_edition ambiguous_edition(hd_reader *r, const hd_node *record) {
  const char *class = hd_data_at(record, "character")->text;
  if (hd_is_character(class) && !hd_edition_of_title(class))
    return r->old_school ? HD_OF_OLD : HD_OF_5E;
  const char *name = hd_data_at(record, "monster")->text;
  hd_take_count(&name);
  for (hd_edition edition = HD_OF_5E; edition <= HD_OF_OLD; edition++) {
    const hd_listing *found = NULL;
    if (!*name || !hd_library_find(&r->library, name, edition, true, &found) || !found)
      return HD_EITHER_EDITION;
  }
  return r->old_school || r->seems_old ? HD_OF_OLD : HD_OF_5E;
}

static const hd_node *name_in(const hd_node *record) {
  return hd_data_at(record, hd_gives(record, "character") ? "character" : "monster");
}

/* `words` are what the records were made from: "2 ogres" becomes "2 5e ogres". */
static void add_editions(hd_json *json, hd_reader *r, const hd_node *words,
                         const hd_node *const *records, size_t count) {
  hd_text text = {0};
  const char *copied = words->text, *at = copied;
  hd_place place = words->at;
  for (size_t i = 0; i < count; i++) {
    hd_edition edition = ambiguous_edition(r, records[i]);
    if (!edition) continue;
    hd_place start = name_in(records[i])->at;
    while (*at && (place.line != start.line || place.column != start.column))
      place = hd_place_after(place, at++, 1);
    const char *name = at;
    hd_take_count(&name);
    hd_text_printf(&text, "%.*s%s ", (int)(name - copied), copied, hd_edition_names[edition]);
    copied = name;
  }
  if (text.length) {
    hd_text_add(&text, copied);
    open_at(json, words->at);
    hd_json_string(json, "with_editions", hd_text_string(&text));
    hd_json_close(json, "}");
  }
  json->text->failed |= text.failed;
  hd_text_free(&text);
}

/* What the monster has before the record's own fields replace any, but for those that they hide. */
static void add_base(hd_json *json, hd_reader *r, const hd_node *record, const hd_node *whole) {
  hd_node_list pairs = {r};
  for (size_t at = 0; at < record->count; at += 2) {
    int field = hd_field_find(&hd_creature_fields, record->items[at]->text);
    if (field >= 0 && field != HD_CREATURE_MONSTER && field != HD_CREATURE_STATS &&
        field != HD_CREATURE_WITHOUT)
      continue;
    hd_node_list_add(&pairs, record->items[at]);
    hd_node_list_add(&pairs, record->items[at + 1]);
  }
  const hd_node *plain = hd_node_list_close(&pairs, HD_MAPPING, record->at);
  const hd_node *base = plain ? hd_with_monster(r, plain) : NULL;
  hd_json_open(json, "base", "{");
  for (size_t at = 0; base && at < base->count; at += 2) {
    const char *key = base->items[at]->text;
    if (hd_gives(whole, key)) hd_json_tree(json, key, hd_data_at(base, key));
  }
  hd_json_close(json, "}");
}

static void add_monster(hd_json *json, hd_reader *r, const hd_node *record) {
  const hd_node *whole = hd_with_monster(r, record);
  if (!whole || whole == record) return;
  open_at(json, record->at);
  if (hd_data_at(whole, "attacks")->kind == HD_LIST)
    hd_json_tree(json, "attacks", hd_data_at(whole, "attacks"));
  hd_json_tree(json, "fields", whole);
  add_base(json, r, record, whole);
  hd_json_close(json, "}");
}

static void add_records(hd_json *json, const hd_node *words, const hd_node *list) {
  open_at(json, words->at);
  hd_json_tree(json, "records", list);
  hd_json_close(json, "}");
}

static bool holds_creatures(const char *key) {
  return hd_is_key(key, "creatures") || hd_is_key(key, "party") || hd_is_key(key, "fight");
}

/* A scalar names creatures only under certain keys. `key` is the one that the node is under. */
static void add_names(hd_json *json, hd_reader *r, const hd_node *node, const char *key) {
  const hd_node *list =
      node->kind == HD_SCALAR && holds_creatures(key) ? hd_creature_list(r, node) : NULL;
  if (list) add_editions(json, r, node, list->items, list->count);
  if (list) add_records(json, node, list);
  if (list && list->count == 1) add_monster(json, r, list->items[0]);
  for (size_t i = 0; node->kind == HD_LIST && i < node->count; i++)
    add_names(json, r, node->items[i], key);
  if (node->kind != HD_MAPPING) return;
  add_editions(json, r, name_in(node), &node, 1);
  add_monster(json, r, node);
  for (size_t i = 0; i < node->count; i += 2) {
    const char *inner = node->items[i]->text;
    bool side = hd_is_key(key, "sides") && hd_field_find(&hd_side_fields, inner) < 0;
    add_names(json, r, node->items[i + 1], side ? "creatures" : inner);
  }
}

void hd_open_for_names(hd_job *job, hd_reader *r, hd_encounter *encounter, const hd_node *root,
                       hd_error *skipped) {
  hd_reader_open(r, encounter, skipped);
  r->library.file_system = &job->file_system;
  hd_draft draft = hd_draft_empty(root->at);
  hd_guess_edition(r, root);
  if (hd_gives(root, "rules")) hd_draft_rules(r, hd_data_at(root, "rules"), &draft);
  hd_draft_settle_edition(r, &draft);
}

static bool list_names(hd_job *job) {
  const hd_source *source = hd_input_source(job);
  const hd_node *root = source ? hd_document_read(&job->arena, source, &job->error) : NULL;
  hd_json *json = root ? hd_new_json(job) : NULL;
  if (!json) return false;
  hd_encounter encounter = {0};
  hd_reader r;
  hd_error skipped = {0};
  hd_open_for_names(job, &r, &encounter, root, &skipped);
  hd_json_open(json, NULL, "[");
  add_names(json, &r, root, "");
  hd_json_close(json, "]");
  hd_reader_close(&r);
  hd_arena_free(&encounter.arena);
  json->text->failed |= skipped.status == HD_NO_MEMORY;
  return hd_give_json(job, json);
}

DEFINE_JOB(names, "names", AS(JSON), NULL, TAKES_DOCUMENT, list_names)
