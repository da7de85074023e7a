#include "read/catalogue/catalogue.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/parts.h"
#include "read/character/character.h"

#include <string.h>

enum { MOST_MEBIBYTES = 64 };

static const char *const consumed[] = {"character",   "without",   "spells",       "spell_dc",
                                       "spell_bonus", "spell_mod", "caster_level", NULL};
enum { FIRST_OF_A_CASTER = 3 };

static const char *const of_fifth_edition[] = {"weapons",  "items",        "subclass",  "species",
                                               "style",    "feats",        "masteries", "homebrew",
                                               "features", "from_a_sheet", NULL};
enum { FIRST_AFTER_GEAR = 2 }; /* an old-school character has gear too */

static const hd_node no_keys = {HD_MAPPING, .text = ""};

const hd_node *hd_feature_table(hd_reader *r, const char *file) {
  hd_entry *kept = hd_map_entry(&r->catalogue, file, strlen(file), r->error);
  if (kept && !kept->constant)
    kept->constant =
        hd_data_entries(file).file ? hd_data_read(&r->scratch, file, r->error) : &no_keys;
  return kept ? kept->constant : NULL;
}

const char *hd_catalogue_part(hd_edition edition) {
  return edition == HD_OF_OLD ? "classic" : "5e";
}

bool hd_given_number(const hd_expansion *e, const char *key, int32_t least, int32_t most,
                     int32_t *number) {
  const hd_node *node = hd_data_at(e->user, key);
  const char *rest = node->text;
  int64_t given = 0;
  if (node->kind == HD_EMPTY) return true;
  if (!hd_take_whole(&rest, &given) || *rest || given < least || given > most)
    return HD_FAIL(e->t.r->error, node->at, "%s must be a whole number from %d to %d here", key,
                   least, most);
  *number = (int32_t)given;
  return true;
}

static bool names_a_spell(const hd_node *actions) {
  for (size_t i = 0; i < hd_list_count(actions); i++) {
    const hd_node *item = hd_list_item(actions, i);
    if (item->kind == HD_SCALAR || hd_gives(item, "spell")) return true;
  }
  return false;
}

static bool needs_the_catalogue(const hd_node *creature) {
  for (size_t at = 0; creature->kind == HD_MAPPING && at < creature->count; at += 2) {
    const char *key = creature->items[at]->text;
    for (const char *const *ours = consumed; *ours; ours++)
      if (hd_is_key(key, *ours)) return true;
    for (const char *const *ours = of_fifth_edition; *ours; ours++)
      if (hd_is_key(key, *ours)) return true;
    if (hd_is_key(key, "actions") && names_a_spell(creature->items[at + 1])) return true;
  }
  return false;
}

/* What the user lists is added to the class's. */
static const hd_node *joined_list(hd_expansion *e, const hd_node *given, const hd_node *ready) {
  hd_node_list nodes = {e->t.r};
  for (size_t j = 0; j < hd_list_count(given); j++)
    hd_node_list_add(&nodes, hd_list_item(given, j));
  for (size_t j = 0; j < ready->count; j++) {
    const char *name = hd_name_in(ready->items[j]);
    bool wanted = !hd_goes_without(e, name);
    for (size_t k = 0; *name && k < hd_list_count(given); k++)
      wanted &= !hd_is_key(hd_name_in(hd_list_item(given, k)), name);
    if (wanted) hd_node_list_add(&nodes, ready->items[j]);
  }
  return hd_node_list_close(&nodes, HD_LIST, ready->at);
}

static const hd_node *with_class_joined(hd_expansion *e, const hd_node *own) {
  for (int field = 0; own && field < hd_creature_fields.count; field++) {
    const hd_field *row = &hd_creature_fields.fields[field];
    if (row->merge != HD_JOINS) continue;
    const hd_node *given = hd_data_at(e->user, row->name), *ready = hd_data_at(e->ready, row->name);
    bool keyed = row->type == HD_RECORD || row->type == HD_WHOLES;
    if (ready->count && (!keyed || given->kind == HD_MAPPING))
      own = hd_setting_key(e->t.r, own, row->name,
                           keyed ? hd_overlay(e->t.r, given, ready) : joined_list(e, given, ready));
  }
  return own;
}

static bool note_idle_figures(const hd_expansion *e) {
  if (e->has_spells || e->casters || e->from_a_sheet) return true;
  for (const char *const *key = consumed + FIRST_OF_A_CASTER; *key; key++)
    if (hd_gives(e->user, *key) &&
        !hd_note_add(e->t.r, HD_WARNING, hd_data_at(e->user, *key)->at,
                     "These serve only ready-made spells, and the creature has none", "%s", *key))
      return false;
  return true;
}

static bool check_not_fifth_edition(const hd_expansion *e) {
  for (const char *const *key = of_fifth_edition + (e->is_character ? FIRST_AFTER_GEAR : 0); *key;
       key++)
    if (hd_gives(e->user, *key))
      return HD_FAIL(e->t.r->error, hd_data_at(e->user, *key)->at,
                     "%s is for a fifth-edition character, as in character: 5e fighter 5%s", *key,
                     hd_is_key(*key, "weapons")    ? "; others have attacks"
                     : hd_is_key(*key, "species")  ? "; others have race"
                     : hd_is_key(*key, "features") ? "; others have traits"
                                                   : "");
  return true;
}

/* Sets `e->ready`, and returns what is left of the user's fields. */
static const hd_node *make_character(hd_expansion *e, const hd_node *own) {
  hd_title title;
  if (!hd_title_read(e, hd_data_at(e->user, "character"), &title)) return NULL;
  const hd_node *attacks = hd_data_at(e->user, "attacks");
  if (attacks->kind != HD_EMPTY && !hd_is_a_number(attacks) && hd_gives(e->user, "weapons") &&
      !hd_note_add(e->t.r, HD_WARNING, attacks->at,
                   "A list under attacks takes the place of a character's weapons", "%s", ""))
    return NULL;
  if (e->edition == HD_OF_OLD)
    return check_not_fifth_edition(e) && hd_old_class_fill(e, &title) ? own : NULL;
  return hd_character_build(e, &title, own);
}

const hd_node *hd_expand_record(hd_reader *r, const hd_node *creature, hd_expansion *e) {
  *e =
      (hd_expansion){{r, creature->at, ""}, creature, &no_keys, .features = {r}, .unmodelled = {r}};
  const hd_node *own = hd_omitting(r, hd_omitting(r, creature, consumed), of_fifth_edition);
  if (!own) return NULL;
  e->is_character = hd_gives(creature, "character");
  if (e->is_character) {
    own = make_character(e, own);
    if (own) own = hd_class_arm(e, own);
    if (!own) return NULL;
  } else {
    if (!check_not_fifth_edition(e) || !hd_caster_settle(e, NULL)) return NULL;
    const char *edition = hd_data_at(creature, "edition")->text;
    bool old = *edition
                   ? hd_is_key(edition, hd_edition_names[HD_OF_OLD])
                   : r->old_school || hd_gives(creature, "class") || hd_gives(creature, "thac0");
    e->edition = old && !e->t.casts ? HD_OF_OLD : HD_OF_5E;
  }
  own = hd_setting_key(r, own, "actions", hd_actions_gather(e));
  if (own && e->unmodelled.count)
    e->ready = hd_setting_key(r, e->ready, "unmodelled",
                              hd_node_list_close(&e->unmodelled, HD_LIST, creature->at));
  if (!own || !e->ready || e->unmodelled.failed || !note_idle_figures(e)) return NULL;
  own = with_class_joined(e, own);
  static const char *const of_a_class[] = {"also", "casts", "spells", NULL};
  return hd_overlay(r, own, hd_omitting(r, e->ready, of_a_class));
}

const hd_node *hd_expand_creature(hd_reader *r, const hd_node *creature) {
  if (creature->kind == HD_SCALAR && hd_is_character(creature->text)) {
    hd_node named = no_keys;
    named.at = creature->at;
    creature = hd_setting_key(r, &named, "character", creature);
  }
  if (creature) creature = hd_with_monster(r, creature);
  if (!creature || !needs_the_catalogue(creature)) return creature;
  size_t before = r->scratch.used;
  const hd_node *plain = hd_expand_record(r, creature, &(hd_expansion){0});
  r->expanded += r->scratch.used - before;
  if (!plain || r->expanded >> 20 < MOST_MEBIBYTES) return plain;
  hd_error_set(
      r->error, HD_LIMIT, creature->at,
      "too many ready-made characters and spells: the limit is %d MiB of them; for several "
      "that are alike, write count",
      MOST_MEBIBYTES);
  return NULL;
}
