/* Which of Foundry's game systems an actor is of. */
#include "import/formats/foundry/foundry.h"

#include "import/characters/characters.h"
#include "import/formats/formats.h"

static const char export_an_actor[] =
    ", and no creature; export a character or an NPC from the Actors tab";

const hd_node *hd_foundry_fields(const hd_node *document) { return hd_at(document, "system|data"); }

bool hd_foundry_is_a(const hd_node *document, const char *types) {
  return hd_is_label(hd_text_at(document, "type"), types);
}

/* An export names its system, and a pack may not. Many systems have the fields that dnd5e has, so
 * it comes last. NULL if nothing tells. */
static const char *system_of(const hd_node *actor) {
  static const struct {
    const char *name, *marks;
  } systems[] = {{"pf2e", "saves.fortitude|attributes.perception.value"},
                 {"sfrpg", "attributes.eac"},
                 {"pf1 or D35E", "attributes.savingThrows.fort|attributes.bab"},
                 {"archmage", "attributes.pd"},
                 {"dcc", "abilities.agl|saves.frt"},
                 {"a5e", "attributes.ac.baseFormula|attributes.strife"},
                 {"black-flag", "abilities.strength"},
                 {"shadowdark", "abilities.str.base|attributes.ac.attribute|spellcastingAttackNum"},
                 {"wwn", "saves.evasion"},
                 {"acks", "saves.implements|thac0.throw"},
                 {"ose", "hp.hd|thac0.bba|thac0.value|aac.value"},
                 {"dnd5e", "abilities.str.value"}};
  const hd_node *fields = hd_foundry_fields(actor);
  const char *named = hd_text_at(actor, "_stats.systemId|_stats.exportSource.systemId|"
                                        "flags.exportSource.system");
  if (*named && fields->count) return named;
  for (size_t i = 0; i < HD_COUNT_OF(systems); i++)
    if (hd_has(fields, systems[i].marks)) return systems[i].name;
  return NULL;
}

/* Effects that change the actor's own numbers or an item's. The rest are for an item's victims. */
static void list_effects(hd_import *import, json_t *stats, const hd_node *holder, bool of_item) {
  const hd_node *effects = hd_at(holder, "effects");
  for (size_t i = 0; i < effects->count &&
                     json_array_size(json_object_get(stats, "unmodelled")) < HD_MOST_FEATURES;
       i++) {
    const hd_node *effect = effects->items[i];
    bool own =
        !of_item || hd_is_set(hd_at(effect, "transfer")) || hd_foundry_is_a(effect, "enchantment");
    if (own && hd_has(effect, "changes|system.changes|statuses") &&
        !hd_is_set(hd_at(effect, "disabled")))
      hd_note_unmodelled(import, stats, "%s (an active effect)", hd_text_at(effect, "name|label"));
  }
}

static void list_for_any_system(hd_import *import, json_t *stats, const hd_node *actor) {
  const hd_node *items = hd_at(actor, "items");
  list_effects(import, stats, actor, false);
  for (size_t i = 0; i < items->count && i < HD_MOST_FEATURES; i++) {
    if (*items->items[i]->text)
      hd_note_unmodelled(import, stats, "its items (the file has only their ids)");
    if (!hd_foundry_is_a(items->items[i], "spell"))
      list_effects(import, stats, items->items[i], true);
  }
}

bool hd_import_foundry(hd_import *import, const hd_node *record) {
  if (hd_has(record, "grid|gridType") && hd_has(record, "navigation|tokenVision|walls|tokens")) {
    import->format = "Foundry";
    hd_import_skip(import, record->at, hd_text_at(record, "name"), "this is a scene of Foundry's%s",
                   export_an_actor);
    return true;
  }
  if (hd_foundry_fields(record)->kind != HD_MAPPING) return false;
  const char *system = system_of(record), *name = hd_text_at(record, "name");
  bool fifth = system && hd_is_label(system, "dnd5e");
  bool old = system && hd_is_label(system, "ose|ose-dev");
  if (!fifth && !old &&
      !(hd_has(record, "type") &&
        (system || hd_has(record, "prototypeToken|token|items.0.type|system.description"))))
    return false;
  const char *type = fifth ? "npc" : "monster";
  const hd_imported *before = import->last;
  import->format = "Foundry";
  if (fifth && hd_foundry_is_a(record, "character")) {
    hd_import_foundry_character(import, record);
    return true;
  }
  if (hd_foundry_is_a(record, "weapon|equipment|consumable|tool|loot|container|spell|feat|class|"
                              "subclass|race|background"))
    hd_import_skip(import, record->at, name, "this is an item of Foundry's (%s)%s",
                   hd_text_at(record, "type"), export_an_actor);
  else if (!fifth && !old)
    hd_import_skip(import, record->at, name,
                   "this is of %s system of Foundry's, and only dnd5e and ose are read; paste its "
                   "stat block instead",
                   system ? hd_sprintf(import, "the %.40s", system) : "another");
  else if (hd_has(record, "type") && !hd_foundry_is_a(record, type))
    hd_import_skip(import, record->at, name, "this actor's type is %.40s, and only %s is read",
                   hd_text_at(record, "type"), fifth ? "a character or an npc" : "a monster");
  else
    (fifth ? hd_foundry_read_fifth : hd_foundry_read_old)(import, record);
  if (import->last != before && import->last->stats)
    list_for_any_system(import, import->last->stats, record);
  return true;
}
