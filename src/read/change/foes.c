/* The new foes take the first of the other sides, with its options and its places on the map. All
 * that is made here is NULL once memory has run out, and NULL passes through. */
#include "read/change/foes.h"

#include "base/words.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/template.h"

#include <string.h>

typedef struct {
  hd_arena *arena;
  hd_error *error;
  const hd_encounter *old;
  int32_t party;
  const char *name;    /* of the new side */
  bool marked;         /* the legend has places for it */
  hd_node_edit **last; /* or NULL */
  bool failed;
} replacer;

static void record(replacer *p, hd_node_path path, const hd_node *value, const char *name) {
  if (!p->last) return;
  hd_node_edit *edit = HD_NEW(p->arena, hd_node_edit, 1, p->error);
  const hd_node_path **link = edit ? &edit->path : NULL;
  for (const hd_node_path *step = &path; link && step; step = step->parent) {
    hd_node_path *kept = HD_NEW(p->arena, hd_node_path, 1, p->error);
    if (kept) *kept = *step;
    *link = kept;
    link = kept ? &kept->parent : NULL;
  }
  p->failed |= !link;
  if (!link) return;
  edit->value = value;
  edit->name = name;
  *p->last = edit;
  p->last = &edit->next;
}

static const hd_node *word(replacer *p, const char *text) {
  return hd_word(p->arena, text, p->error);
}

/* A copy with `removed` items taken out at `at`, and `added` others put there. */
static const hd_node *spliced(replacer *p, const hd_node *node, size_t at, size_t removed,
                              const hd_node *const *items, size_t added) {
  for (size_t i = 0; i < added; i++)
    if (!items[i]) return NULL;
  hd_node *copy = node ? HD_NEW(p->arena, hd_node, 1, p->error) : NULL;
  if (!copy) return NULL;
  *copy = *node;
  copy->count += added - removed;
  if (at + removed <= node->own_count) copy->own_count += added - removed;
  copy->items = HD_NEW(p->arena, const hd_node *, copy->count + 1, p->error);
  for (size_t i = 0; copy->items && i < copy->count; i++)
    copy->items[i] = i < at           ? node->items[i]
                     : i < at + added ? items[i - at]
                                      : node->items[i - added + removed];
  return copy->items ? copy : NULL;
}

static const hd_node *with_item(replacer *p, const hd_node *node, size_t at, const hd_node *item) {
  return node && item == node->items[at] ? node : spliced(p, node, at, 1, &item, 1);
}

static const hd_node *appended(replacer *p, const hd_node *list, const hd_node *item) {
  return list ? spliced(p, list, list->count, 0, &item, 1) : NULL;
}

static const hd_node *with_pair(replacer *p, const hd_node *mapping, const char *key,
                                const hd_node *value) {
  for (size_t at = 0; mapping && at < mapping->count; at += 2)
    if (hd_is_key(mapping->items[at]->text, key)) return with_item(p, mapping, at + 1, value);
  return mapping ? spliced(p, mapping, mapping->own_count, 0,
                           (const hd_node *[]){word(p, key), value}, 2)
                 : NULL;
}

static const hd_node *without_key(replacer *p, const hd_node *mapping, const char *key) {
  for (size_t at = mapping ? mapping->count : 0; mapping && at; at -= 2)
    if (hd_is_key(mapping->items[at - 2]->text, key))
      mapping = spliced(p, mapping, at - 2, 2, NULL, 0);
  return mapping;
}

static const hd_node *empty(replacer *p, hd_node_kind kind, hd_place at) {
  return spliced(p, &(hd_node){kind, .height = 1, .at = at, .text = ""}, 0, 0, NULL, 0);
}

/* Names may be a list, or a line with commas. */
static const hd_node *as_list(replacer *p, const hd_node *names) {
  if (names->kind != HD_SCALAR) return names;
  const hd_node *list = empty(p, HD_LIST, names->at);
  for (const char *at = names->text; *at; at += *at == ',') {
    size_t length = strcspn(at, ",");
    list = appended(p, list, hd_scalar(p->arena, at, length, names->at, p->error));
    at += length;
  }
  return list;
}

/* Whether a side, a creature or a unit goes by this name, in the party or else outside it. */
static bool is_a_name(const replacer *p, const char *name, bool in_party) {
  HD_FOR_EACH (c, p->old->creatures, p->old->creature_count) {
    const char *unit = c->movement.unit_name.text;
    if ((c->side == p->party) == in_party &&
        (hd_is_key(name, c->name.text) || (unit && hd_is_key(name, unit)) ||
         hd_is_key(name, p->old->sides[c->side].name.text)))
      return true;
  }
  return false;
}

static const hd_node *with_new_name(replacer *p, const hd_node *node, bool starts) {
  if (node->kind == HD_SCALAR && is_a_name(p, node->text, false) &&
      !is_a_name(p, node->text, true)) {
    p->marked |= starts;
    return strcmp(node->text, p->name) ? word(p, p->name) : node;
  }
  const hd_node *whole = strchr(node->text, ',') ? as_list(p, node) : node, *changed = whole;
  bool keyed = node->kind == HD_MAPPING;
  for (size_t at = keyed; changed && at < whole->count; at += 1 + keyed) {
    const char *key = keyed ? whole->items[at - 1]->text : "start";
    bool owns = hd_is_key(key, "owner");
    if (owns || hd_is_key(key, "start") || hd_is_key(key, "terrain"))
      changed = with_item(p, changed, at, with_new_name(p, whole->items[at], !owns));
  }
  return changed && changed == whole ? node : changed;
}

static const hd_node *with_new_legend(replacer *p, const hd_node *root) {
  const hd_node *old = hd_data_at(root, "legend"), *legend = old;
  for (size_t at = 1; legend && old->kind == HD_MAPPING && at < old->count; at += 2) {
    const hd_node *meaning = with_new_name(p, old->items[at], true);
    if (meaning != old->items[at])
      record(p, (hd_node_path){&(hd_node_path){NULL, "legend"}, old->items[at - 1]->text}, meaning,
             NULL);
    legend = with_item(p, legend, at, meaning);
  }
  return legend == old ? root : with_pair(p, root, "legend", legend);
}

/* The pair at `at` is a `target`. */
static const hd_node *without_old_targets(replacer *p, const hd_node *owner, size_t at,
                                          hd_node_path path) {
  const hd_node *all = as_list(p, owner->items[at + 1]), *kept = all;
  for (size_t i = all && all->kind == HD_LIST ? all->count : 0; i; i--)
    if (is_a_name(p, all->items[i - 1]->text, false)) kept = spliced(p, kept, i - 1, 1, NULL, 0);
  if (!kept || kept == all) return kept ? owner : NULL;
  /* One that was merged in is edited where it is written. */
  if (at < owner->own_count) record(p, path, kept->count ? kept : NULL, NULL);
  return kept->count ? with_item(p, owner, at + 1, kept) : spliced(p, owner, at, 2, NULL, 0);
}

static const hd_node *with_new_targets(replacer *p, const hd_node *node, hd_node_path path) {
  bool keyed = node->kind == HD_MAPPING;
  for (size_t end = node->count; node && end; end -= 1 + keyed) {
    hd_node_path step = {&path, keyed ? node->items[end - 2]->text : NULL, end - 1};
    node = keyed && hd_is_key(step.key, "target")
               ? without_old_targets(p, node, end - 2, step)
               : with_item(p, node, end - 1, with_new_targets(p, node->items[end - 1], step));
  }
  return node;
}

/* The next `count` cells in which old foes started, from the member `*next` on. */
static const hd_node *old_cells(replacer *p, int32_t count, int32_t *next) {
  const hd_node *cells = empty(p, HD_LIST, HD_NOWHERE);
  for (; cells && (int32_t)cells->count < count && *next < p->old->size; ++*next) {
    const hd_creature *c = hd_creature_of(p->old, *next);
    if (c->side == p->party || !c->movement.cells) continue;
    int32_t cell = c->movement.cells[*next - c->first_member];
    if (cell != HD_NO_CELL)
      cells = appended(p, cells, word(p, hd_cell_name(&p->old->ground.board, cell).text));
  }
  return cells;
}

/* A line such as "1 ogre, 4 goblins" becomes an entry for each, which a form can show, and which
 * can be given cells. Any other stays as it is. */
static const hd_node *entries_of(replacer *p, const hd_node *foes) {
  if (foes->kind != HD_SCALAR) return foes;
  const hd_node *list = empty(p, HD_LIST, foes->at);
  int32_t next = p->marked ? p->old->size : 0;
  for (const char *at = foes->text; list && *at; at += *at != '\0') {
    size_t length = hd_next_name(&at);
    hd_place place = hd_place_after(foes->at, foes->text, (size_t)(at - foes->text));
    const hd_node *entry = hd_scalar(p->arena, at, length, place, p->error);
    if (!entry) return NULL;
    const char *name = entry->text;
    int32_t count = hd_take_count(&name);
    if (count < 0) return foes;
    const hd_node *cells = old_cells(p, count, &next);
    if (!cells || cells->count) {
      entry = with_pair(p, empty(p, HD_MAPPING, place),
                        hd_is_character(name) ? "character" : "monster", word(p, name));
      entry = with_pair(p, with_pair(p, entry, "count", word(p, hd_grouped(count).text)), "cell",
                        cells);
    }
    list = appended(p, list, entry);
    at += length;
  }
  return list;
}

/* `old` is the side that it replaces. Unless it is `keyed`, it holds its own name. */
static const hd_node *new_side(replacer *p, const hd_node *old, const hd_node *foes, bool keyed) {
  bool has_options = hd_gives(old, "creatures") || hd_gives(old, "include");
  const hd_node *side =
      has_options ? without_key(p, old, "include") : empty(p, HD_MAPPING, old->at);
  if (!keyed) side = with_pair(p, side, "name", word(p, p->name));
  const hd_node *entries = entries_of(p, foes);
  side = hd_gives(foes, "include")
             ? with_pair(p, without_key(p, side, "creatures"), "include", foes->items[1])
             : with_pair(p, side, "creatures", entries);
  return side && side->count == 2 ? entries : side;
}

static const hd_node *with_new_sides(replacer *p, const hd_node *sides, const hd_node *foes) {
  const hd_node_path top = {NULL, "sides"};
  bool keyed = sides->kind == HD_MAPPING;
  size_t width = 1 + keyed, party = (size_t)p->party;
  size_t kept = foes->kind == HD_EMPTY ? SIZE_MAX : !party;
  if (sides->count == width && kept != SIZE_MAX) {
    const hd_node *side = new_side(p, &(hd_node){.text = ""}, foes, keyed);
    record(p, keyed ? (hd_node_path){&top, p->name} : (hd_node_path){&top, NULL, 1}, side, NULL);
    return keyed ? with_pair(p, sides, p->name, side) : appended(p, sides, side);
  }
  /* From the last, so that no edit moves the place of the next. */
  for (size_t i = sides->count / width; sides && i--;) {
    size_t at = i * width + keyed;
    hd_node_path path = {&top, keyed ? sides->items[at - 1]->text : NULL, i};
    if (i == party) {
      sides = with_item(p, sides, at, with_new_targets(p, sides->items[at], path));
    } else if (i == kept) {
      const hd_node *side = new_side(p, sides->items[at], foes, keyed);
      record(p, path, side, NULL);
      sides = with_item(p, sides, at, side);
    } else {
      record(p, path, NULL, NULL);
      sides = spliced(p, sides, i * width, width, NULL, 0);
    }
  }
  if (!sides || !keyed || kept == SIZE_MAX) return sides;
  const char *was = sides->items[2 * kept]->text;
  if (strcmp(was, p->name) != 0) record(p, (hd_node_path){&top, was}, NULL, p->name);
  return with_item(p, sides, 2 * kept, word(p, p->name));
}

/* The old foes may have been what the rules were guessed from. */
static const hd_node *with_preset_named(replacer *p, const hd_node *root) {
  hd_preset guessed = hd_preset_of(&p->old->rules);
  if (!root || p->old->rules.given[HD_RULE_PRESET] || p->old->side_count < 2 || guessed == HD_NAIVE)
    return root;
  const hd_node *rules = hd_data_at(root, "rules"), *preset = word(p, hd_preset_name(guessed));
  const hd_node_path top = {NULL, "rules"};
  bool has_switches = rules->kind == HD_MAPPING;
  record(p, has_switches ? (hd_node_path){&top, "preset"} : top, preset, NULL);
  return with_pair(p, root, "rules", has_switches ? with_pair(p, rules, "preset", preset) : preset);
}

/* A party's file, or a journey, has no sides. */
static const hd_node *as_encounter(replacer *p, const hd_node *root) {
  const hd_node *party = hd_gives(root, "party")       ? hd_data_at(root, "party")
                         : hd_gives(root, "creatures") ? without_key(p, root, "name")
                                                       : root;
  const hd_node *blank = empty(p, HD_MAPPING, root->at);
  const hd_node *whole = with_pair(p, blank, "sides", with_pair(p, blank, "Party", party));
  for (const char *const *key = (const char *[]){"name", "rules", NULL}; *key; key++)
    if (hd_gives(root, "party") && hd_gives(root, *key))
      whole = with_pair(p, whole, *key, hd_data_at(root, *key));
  return whole;
}

static const hd_node *replaced(replacer *p, const hd_node *root, const hd_node *foes) {
  p->party = hd_party_of(p->old);
  p->name = is_a_name(p, "Foes", true) ? "Monsters" : "Foes";
  root = with_preset_named(p, with_new_legend(p, root));
  if (root && hd_gives(root, "templates"))
    root = with_pair(
        p, root, "templates",
        with_new_targets(p, hd_data_at(root, "templates"), (hd_node_path){NULL, "templates"}));
  if (root) root = with_pair(p, root, "sides", with_new_sides(p, hd_data_at(root, "sides"), foes));
  return p->failed ? NULL : root;
}

const hd_node *hd_with_foes(hd_arena *arena, const hd_reading *reading, const hd_node *root,
                            hd_node_edit **edits, hd_error *error) {
  replacer p = {arena, error, .last = hd_gives(root, "sides") ? edits : NULL};
  if (!hd_gives(root, "sides")) root = as_encounter(&p, root);
  hd_reading as_written = {reading->name, .at_the_table = true, .roles = reading->roles,
                           .tables = reading->tables, .file_system = reading->file_system};
  hd_encounter *old = root ? hd_encounter_of_tree(&as_written, root, error) : NULL;
  p.old = old;
  if (old && !old->side_count)
    hd_error_set(error, HD_BAD_INPUT, root->at, "there is no party here for the foes to fight");
  root = old && old->side_count ? replaced(&p, root, reading->foes) : NULL;
  hd_encounter_free(old);
  return root;
}
