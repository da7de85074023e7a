#include "read/catalogue/monsters.h"

#include "base/words.h"
#include "dice/alias_table.h"
#include "document/numbers.h"
#include "import/import.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/creature_file.h"
#include "read/catalogue/parties.h"
#include "read/catalogue/parts.h"

#include <string.h>

int32_t hd_take_count(const char **text) {
  const char *at = *text;
  int64_t count = 0;
  if (hd_take_word(text, "a ") || hd_take_word(text, "an ")) return 1;
  if (!hd_is_digit(*at) || hd_is_character(at) || !hd_take_whole(&at, &count)) return -1;
  const char *after = hd_skip_space(at);
  if ((hd_take_word(&after, "x") || hd_take_word(&after, "×")) && after != hd_skip_space(after))
    at = after;
  if (at == hd_skip_space(at) || !*hd_skip_space(at)) return -1;
  *text = hd_skip_space(at);
  return hd_saturated(count);
}

size_t hd_next_name(const char **line) {
  *line = hd_skip_space(*line);
  hd_take_word(line, "and ");
  size_t length = 0;
  while (!strchr(",;+", (*line)[length]) && strncmp(*line + length, " and ", 5) != 0) length++;
  return length;
}

/* Errors in it point into the file where it is on one line, and otherwise at its start. */
static hd_place place_within(const hd_node *text, hd_place inner) {
  if (strchr(text->text, '\n') || !text->at.source || inner.line != 1) return text->at;
  return (hd_place){text->at.source, text->at.line, text->at.column + inner.column - 1};
}

const hd_node *hd_pasted(hd_reader *r, const hd_node *text) {
  if (text->kind != HD_SCALAR) {
    hd_error_set(r->error, HD_BAD_INPUT, text->at, "stats takes a stat line or block, in quotes");
    return NULL;
  }
  hd_error inner;
  hd_import h = {&r->scratch, &inner};
  hd_library library = {&r->scratch, r->library.file_system, &inner};
  hd_library_serve(&library, &h);
  const hd_source source = {"", text->text};
  hd_node_list nodes = {r, .failed = !hd_import_read(&h, &source)};
  if (nodes.failed)
    hd_error_set(r->error, inner.status, text->at, "%.*s", (int)strcspn(inner.message, "\n"),
                 inner.message);
  for (const hd_imported *each = h.first; each && !nodes.failed; each = each->next) {
    if (!each->stats)
      hd_error_set(r->error, HD_BAD_INPUT, place_within(text, each->at), "%.60s%s%s", each->name,
                   *each->name ? ": " : "", each->fault);
    hd_node_list_add(
        &nodes, each->stats ? hd_node_of_json(&r->scratch, each->stats, text->at, r->error) : NULL);
  }
  for (const hd_import_warning *each = h.warnings; each && !nodes.failed; each = each->next)
    nodes.failed = !hd_note_add(r, HD_WARNING, text->at, "In pasted stats", "%s", each->text);
  hd_import_free(&h);
  return hd_node_list_close(&nodes, HD_LIST, text->at);
}

bool hd_means_the_mage(const char *text) {
  bool counted = hd_take_count(&text) >= 0;
  hd_edition named = hd_take_edition(&text);
  return hd_is_key(text, "mage") && (named ? named == HD_OF_5E : counted);
}

const hd_node *hd_with_count(hd_reader *r, const hd_node *stats, int32_t count, hd_place at) {
  hd_short_text text = hd_grouped(count);
  if (!stats || count < 0) return stats;
  return hd_setting_key(r, stats, "count",
                        hd_scalar(&r->scratch, text.text, strlen(text.text), at, r->error));
}

static const hd_node *look_up_monster(hd_reader *r, const hd_node *name) {
  const char *text = name->text;
  if (name->kind != HD_SCALAR) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at, "monster takes one name, as in monster: ogre");
    return NULL;
  }
  int32_t count = hd_take_count(&text);
  hd_edition named = hd_take_edition(&text);
  hd_edition usual = r->old_school || r->seems_old ? HD_OF_OLD : HD_OF_5E;
  const hd_listing *found = NULL;
  /* A name may start like a count or an edition, as Old Gnawbone does. */
  if (text != name->text && !hd_library_find(&r->library, name->text, usual, false, &found))
    return NULL;
  if (found) count = -1;
  if (!found && !hd_library_find(&r->library, text, named ? named : usual, named, &found))
    return NULL;
  if (!found && named && hd_library_find(&r->library, text, named, false, &found) && found) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at, "'%.60s' is only among the %s monsters",
                 found->name, hd_edition_names[found->edition]);
    return NULL;
  }
  if (!found && hd_looks_like_stats(name->text)) return hd_pasted(r, name);
  const hd_listing *party = NULL;
  if (!found && !hd_party_find(&r->library, text, &party)) return NULL;
  if (party) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at,
                 "'%.60s' is a party, whose name stands alone, with no count or other fields",
                 text);
    return NULL;
  }
  if (!found && hd_class_mistyped(text)) {
    hd_error_set(r->error, HD_BAD_INPUT, name->at,
                 "'%.60s' is no monster or character; did you mean '%s'?", text,
                 hd_class_mistyped(text));
    return NULL;
  }
  if (!found) {
    hd_library_fail(&r->library, text, name->at,
                    HD_WORDING(" To search, use hitdice monster; a",
                               " A") " creature of your own is written as in "
                                     "{name: Orc, ac: 13, hp: 7, damage: 1d8}");
    return NULL;
  }
  if (r->old_school && !named && found->json &&
      !hd_note_add(r, HD_WARNING, name->at,
                   "No old-school monster of that name is built in, so these are the fifth "
                   "edition's; for your book's, paste its stat line under stats",
                   "%s", found->name))
    return NULL;
  const hd_node *stats = hd_library_open(&r->library, found, name->at, r->arena);
  if (stats && hd_gives(stats, "character") && !hd_guess_edition(r, stats)) return NULL;
  bool hides = false;
  if (stats && found->path &&
      (!hd_library_hides_better(&r->library, found->name, found->edition, stats, &hides) ||
       (hides && !hd_note_add(r, HD_WARNING, name->at,
                              "Your library hides a built-in monster that is better understood; to "
                              "use that, delete yours",
                              "%s", found->path))))
    return NULL;
  return hd_with_count(r, stats, count, name->at);
}

/* Beside a list of attacks a field is only their default, so what the user gives goes into each. */
static const hd_node *with_attacks_changed(hd_reader *r, const hd_node *own, const hd_node *base) {
  const hd_node *attacks = hd_data_at(base, "attacks"), *given_attacks = hd_data_at(own, "attacks");
  if (attacks->kind != HD_LIST ||
      (given_attacks->kind != HD_EMPTY && !hd_is_a_number(given_attacks)))
    return base;
  hd_node_list fields = {r}, changed = {r};
  for (size_t at = 0; at < own->count; at += 2) {
    const char *key = own->items[at]->text;
    if (hd_field_find(&hd_creature_fields, key) >= 0 || hd_field_find(&hd_attack_fields, key) < 0)
      continue;
    hd_node_list_add(&fields, own->items[at]);
    hd_node_list_add(&fields, own->items[at + 1]);
  }
  const hd_node *given = hd_node_list_close(&fields, HD_MAPPING, own->at);
  for (size_t i = 0; given && i < attacks->count; i++) {
    const hd_node *attack = attacks->items[i];
    hd_node_list_add(&changed, attack->kind == HD_MAPPING ? hd_overlay(r, given, attack) : attack);
  }
  return given ? hd_setting_key(r, base, "attacks",
                                hd_node_list_close(&changed, HD_LIST, attacks->at))
               : NULL;
}

/* What is not modelled of a gaze is listed as "Gaze: averting the eyes" or "Gaze (in part)". */
static bool is_or_is_part_of(const char *item, const char *name) {
  const char *rest = item;
  return hd_is_key(name, item) ||
         (hd_take_word(&rest, name) && (*rest == ':' || hd_take_word(&rest, " (")));
}

static const hd_node *without_item(hd_reader *r, const hd_node *base, const hd_node *name) {
  static const char *const keys[] = {"attacks", "actions",    "spells",     "traits", "resist",
                                     "immune",  "vulnerable", "unmodelled", "rules"};
  static const char *const powers[][5] = {
      {"regeneration", "regenerate", "regeneration_stops", "rises"},
      {"flight", "fly"},
      {"surprise", "surprises"},
      {"legendary resistance", "legendary_resistance"}};
  hd_guess guess = {.typed = name->text};
  bool found = false;
  for (size_t k = 0; !found && k < sizeof powers / sizeof *powers; k++) {
    found = hd_is_key(name->text, powers[k][0]) && hd_gives(base, powers[k][1]);
    if (found) base = hd_omitting(r, base, powers[k] + 1);
  }
  for (size_t k = 0; base && k < sizeof keys / sizeof *keys; k++) {
    const hd_node *list = hd_data_at(base, keys[k]);
    hd_node_list kept = {r};
    for (size_t i = 0; i < hd_list_count(list); i++) {
      const char *has = hd_name_in(hd_list_item(list, i));
      hd_guess_offer(&guess, has, has);
      if (!is_or_is_part_of(has, name->text)) hd_node_list_add(&kept, hd_list_item(list, i));
    }
    if (kept.count == hd_list_count(list)) continue;
    found = true;
    const hd_node *rest = hd_node_list_close(&kept, HD_LIST, list->at);
    base = rest && !rest->count ? hd_omitting(r, base, (const char *[]){keys[k], NULL})
                                : hd_setting_key(r, base, keys[k], rest);
  }
  if (found || !base) return base;
  hd_fail_without(r, name, &guess, "monster",
                  HD_WORDING("hitdice monster NAME --yaml lists what it has",
                             "name an attack, action or trait that it has"));
  return NULL;
}

static const hd_node *overridden(hd_reader *r, const hd_node *own, const hd_node *base) {
  const hd_node *without = hd_data_at(own, "without");
  if (!hd_gives(base, "character") && !hd_gives(own, "character") && without->kind != HD_EMPTY) {
    for (size_t i = 0; base && i < hd_list_count(without); i++)
      base = without_item(r, base, hd_list_item(without, i));
    own = base ? hd_omitting(r, own, (const char *[]){"without", NULL}) : NULL;
    if (!own) return NULL;
  }
  base = with_attacks_changed(r, own, base);
  /* The draft shares that number out among the list. */
  if (base && hd_is_a_number(hd_data_at(own, "attacks")) &&
      hd_data_at(base, "attacks")->kind == HD_LIST)
    own = hd_omitting(r, own, (const char *[]){"attacks", NULL});
  if (base && own && hd_data_at(base, "attacks")->kind == HD_LIST && !hd_gives(own, "attacks"))
    own = hd_omitting(r, own, (const char *[]){"damage", NULL});
  return hd_overlay(r, own, base);
}

const hd_node *hd_with_monster(hd_reader *r, const hd_node *creature) {
  const hd_node *name = hd_data_at(creature, "monster"), *text = hd_data_at(creature, "stats");
  hd_heed_character(r, creature);
  if (name->kind == HD_EMPTY && text->kind == HD_EMPTY) return creature;
  if (name->kind != HD_EMPTY && text->kind != HD_EMPTY) {
    hd_error_set(r->error, HD_BAD_INPUT, text->at, "give either monster or stats, and not both");
    return NULL;
  }
  /* A list has had its pasted text read already, and holds a record in its place. */
  const hd_node *base = name->kind != HD_EMPTY                   ? look_up_monster(r, name)
                        : text->kind == HD_MAPPING && text->made ? text
                                                                 : hd_pasted(r, text);
  if (base && base->kind == HD_LIST && base->count > 1) {
    hd_error_set(r->error, HD_BAD_INPUT, base->at, "this is several creatures; give just one here");
    return NULL;
  }
  if (base && base->kind == HD_LIST) base = base->items[0];
  const hd_node *own =
      base ? hd_omitting(r, creature, (const char *[]){"monster", "stats", NULL}) : NULL;
  if (own) hd_heed_character(r, base);
  return own ? overridden(r, own, base) : NULL;
}
