/* The members of a party, from files, lines and the sides of encounters. They are kept as they were
 * written, so that a level can be edited, and with what makes them mean the same in any fight. */
#include "api/monsters/party.h"

#include "api/monsters/list.h"
#include "base/words.h"
#include "document/source.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/creature_file.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"

#include <string.h>

typedef struct {
  json_t *members;
  bool failed;
} gatherer;

/* These belong to one fight. */
static bool is_left_behind(const char *key) {
  int field = hd_field_find(&hd_creature_fields, key);
  return field == HD_CREATURE_CELL || field == HD_CREATURE_AT || field == HD_CREATURE_HP_NOW;
}

/* A target may be a foe of that fight, where a tactic serves in any. */
static bool names_a_foe(const hd_creature *creature) { return creature->targeting.preferred_count; }

static void add_fields(gatherer *g, json_t *fields, const hd_node *record) {
  for (size_t i = 0; record->kind == HD_MAPPING && i < record->count; i += 2) {
    const char *key = record->items[i]->text;
    if (hd_is_key(key, "stats") || is_left_behind(key) || record->items[i + 1]->kind == HD_EMPTY)
      continue;
    g->failed |= json_object_set_new(fields, key, hd_json_of_node(record->items[i + 1])) != 0;
  }
}

static void note_member(void *context, const hd_draft_creature *entry, bool old_school) {
  gatherer *g = context;
  (void)old_school;
  const hd_node *stats = hd_data_at(entry->node, "stats");
  json_t *fields = json_object();
  /* Changes to a pasted monster have ways of their own to be merged, which reading has followed. */
  bool changed = stats->kind != HD_EMPTY && entry->node->count > 2 && !hd_gives(stats, "character");
  if (!changed) add_fields(g, fields, stats);
  add_fields(g, fields, changed ? entry->plain : entry->node);
  g->failed |= json_array_append_new(g->members, json_pack("{s:o}", "fields", fields)) != 0;
}

static bool put_before(json_t *fields, const char *key, const char *edition) {
  const char *title = json_string_value(json_object_get(fields, key)), *rest = title;
  if (!title || hd_year_of(title)) return true;
  hd_take_count(&rest);
  int counted = (int)(rest - title);
  if (hd_take_edition(&rest)) return true;
  return !json_object_set_new(fields, key,
                              json_sprintf("%.*s%s %s", counted, title, edition, rest));
}

/* "fighter 3" means what the rules that it was written under made of it. */
static bool keep_edition(json_t *member, const hd_rules *rules, const hd_creature *creature) {
  json_t *fields = json_object_get(member, "fields");
  hd_preset preset = hd_preset_of(rules);
  bool old = preset != HD_NAIVE && !hd_is_fifth(preset);
  const char *title = json_string_value(json_object_get(fields, "character"));
  if (title) {
    hd_edition only = hd_edition_of_title(title);
    if (old) return only == HD_OF_5E || put_before(fields, "character", "classic");
    return only == HD_OF_OLD || preset == HD_NAIVE ||
           (preset == HD_FIFTH && !rules->given[HD_RULE_PRESET]) ||
           put_before(fields, "character", hd_preset_name(preset));
  }
  if (json_object_get(fields, "monster"))
    return creature->rating.edition != HD_OF_OLD || put_before(fields, "monster", "classic");
  return !old || json_object_get(fields, "edition") ||
         !json_object_set_new(fields, "edition", json_string(hd_edition_names[HD_OF_OLD]));
}

static hd_encounter *read_side(hd_job *job, const hd_node *rules, const hd_node *side,
                               gatherer *g) {
  hd_reading reading;
  const hd_node *sides = MAPPING(job, WORD(job, "Party"), side);
  const hd_node *root = rules ? MAPPING(job, WORD(job, "rules"), rules, WORD(job, "sides"), sides)
                              : MAPPING(job, WORD(job, "sides"), sides);
  if (!root || !hd_begin_reading(job, "", &reading)) return NULL;
  reading.at_the_table = true;
  reading.note_entry = g ? note_member : NULL;
  reading.context = g;
  return hd_encounter_of_tree(&reading, root, &job->error);
}

hd_encounter *hd_read_party(hd_job *job, const hd_node *side) {
  return read_side(job, NULL, side, NULL);
}

static bool add_side(hd_job *job, const hd_node *rules, const hd_node *side, bool is_new,
                     json_t *members) {
  gatherer g = {members};
  size_t first = json_array_size(members);
  hd_encounter *read = read_side(job, rules, side, &g);
  if (!read) return false;
  for (size_t i = first; !g.failed && i < json_array_size(members); i++) {
    json_t *member = json_array_get(members, i);
    const hd_creature *creature = &read->creatures[i - first];
    if (is_new && names_a_foe(creature))
      json_object_del(json_object_get(member, "fields"), "target");
    g.failed = json_object_set_new(member, "name", json_string(creature->name.text)) != 0 ||
               (is_new && !keep_edition(member, &read->rules, creature));
  }
  hd_encounter_free(read);
  return !g.failed || HD_FAIL_MEMORY(&job->error);
}

bool hd_add_members(hd_job *job, const hd_node *side, json_t *members) {
  return add_side(job, NULL, side, false, members);
}

/* The one that `side` names; else the one called Party, or the first. */
static const hd_node *side_among(hd_job *job, const hd_node *sides) {
  const char *given = job->options[OPTION_SIDE];
  hd_guess guess = {.typed = given ? given : "party"};
  const hd_node *first = NULL;
  bool keyed = sides->kind == HD_MAPPING;
  for (size_t i = 0; i < sides->count >> keyed; i++) {
    const hd_node *side = sides->items[keyed ? 2 * i + 1 : i];
    const char *name = keyed ? sides->items[2 * i]->text : hd_data_at(side, "name")->text;
    if (!keyed && !*name && side->kind == HD_MAPPING && side->count == 2) {
      name = side->items[0]->text;
      side = side->items[1];
    }
    if (hd_is_key(name, guess.typed)) return side;
    hd_guess_offer(&guess, name, name);
    if (!first) first = side;
  }
  if (first && !given) return first;
  hd_error_set(&job->error, HD_BAD_INPUT, sides->at, "no side is called '%.60s'%s%.60s%s",
               guess.typed, guess.best ? "; the nearest is '" : "", guess.best ? guess.best : "",
               guess.best ? "'" : "");
  return NULL;
}

/* Without the side's own options, each of which it names. */
static const hd_node *creatures_of(hd_job *job, const hd_node *side) {
  if (!side || (!hd_gives(side, "creatures") && !hd_gives(side, "include"))) return side;
  const hd_node *kept[4];
  size_t count = 0;
  for (size_t i = 0; i < side->count; i += 2) {
    const char *key = side->items[i]->text;
    if (count < 4 && (hd_is_key(key, "creatures") || hd_is_key(key, "include"))) {
      kept[count++] = side->items[i];
      kept[count++] = side->items[i + 1];
    } else if (!hd_is_key(key, "name")) {
      hd_warn(job, side->items[i]->at,
              "a party keeps only its members, and not this option of their side");
    }
  }
  const hd_node **items = NEW(job, const hd_node *, count);
  for (size_t i = 0; items && i < count; i++) items[i] = kept[i];
  return items ? hd_collection(&job->arena, HD_MAPPING, items, count, &job->error) : NULL;
}

bool hd_add_members_of_file(hd_job *job, const hd_source *source, json_t *members) {
  hd_library library = {&job->arena, &job->file_system, &job->error};
  const hd_import_warning *warning = NULL;
  const hd_node *root = source ? hd_creature_file_read(&library, source, &warning) : NULL;
  if (!root) return false;
  if (root->kind == HD_EMPTY) return FAIL(job, "%.400s is empty", source->name);
  for (; warning; warning = warning->next) hd_warn(job, warning->at, warning->text);
  bool fight = hd_gives(root, "sides"), journey = !fight && hd_gives(root, "party");
  const hd_node *side = creatures_of(job, fight     ? side_among(job, hd_data_at(root, "sides"))
                                          : journey ? hd_data_at(root, "party")
                                                    : root);
  bool has_rules = (fight || journey) && hd_gives(root, "rules");
  if (side && side->kind == HD_MAPPING && !hd_gives(side, "creatures") &&
      !hd_gives(side, "include")) {
    const hd_node **one = NEW(job, const hd_node *, 1);
    if (one) *one = side;
    side = one ? hd_collection(&job->arena, HD_LIST, one, 1, &job->error) : NULL;
  }
  return side && add_side(job, has_rules ? hd_data_at(root, "rules") : NULL, side, true, members);
}

bool hd_gather_members(hd_job *job, json_t *members) {
  const char *text = job->options[OPTION_TEXT];
  if (text && !hd_add_members_of_file(
                  job, hd_source_decode(&job->arena, "", text, strlen(text), &job->error), members))
    return false;
  for (const char **each = job->lists[OPTION_FILES]; *each; each++) {
    hd_path_kind kind = hd_kind_of_path(job->context, *each);
    if (kind == HD_PATH_FOLDER || kind == HD_PATH_FOLDER_LINK)
      return FAIL(job, "%.400s is a folder; name the files of the party's members", *each);
    if (!*hd_skip_space(*each)) return FAIL(job, "a member is a file, or a line such as fighter 5");
    /* Standard input is of no kind, so only reading tells a file from a line. */
    const hd_source *source = hd_load_source(job, *each, &job->error);
    if (!source && (kind || hd_may_hold_monsters(*each) || job->error.status == HD_NO_MEMORY ||
                    job->error.line))
      return false;
    const hd_node *line = source ? NULL : hd_named_node(job, "", *each);
    if (source ? !hd_add_members_of_file(job, source, members)
               : !line || !add_side(job, NULL, line, true, members))
      return false;
  }
  return true;
}
