/* Spells that are cast within a Multiattack, or as a legendary action. Which spells the creature
 * has is known only after its actions are read, so most of this is settled last. */
#include "import/fifth/actions/clauses.h"

#include "base/words.h"
#include "document/data.h"
#include "import/fifth/spell_names.h"
#include "import/phrases.h"
#include "model/action.h"

#include <string.h>

enum { LONGEST_SPELL_NAME = 5 }; /* in words */

/* A way to cast any of its spells. */
struct hd_open_casting {
  struct hd_open_casting *next;
  const char *name;
  const char *takes;
  int32_t cost, recharge;
  bool cantrips; /* and no others */
};

static const char *spell_in(const json_t *item) {
  const char *name =
      json_string_value(json_is_object(item) ? json_object_get(item, "spell") : item);
  if (name) hd_take_word(&name, "2024 ");
  return name ? name : "";
}

/* A field of the spell as the catalogue has it; "" if there is none. */
static const char *field_of(hd_import *import, const char *spell, const char *key) {
  hd_data_entry entry;
  const hd_node *record = hd_spell_named(spell, &entry)
                              ? hd_data_entry_read(import->arena, &entry, import->error)
                              : NULL;
  if (record && record->kind == HD_LIST && record->count) record = record->items[0];
  return record ? hd_data_at(record, key)->text : "";
}

static bool is_cantrip(hd_import *import, const char *spell) {
  return !strcmp(field_of(import, spell, "spell_level"), "0");
}

json_t *hd_take_spell(hd_import *import, hd_prose *at) {
  hd_data_entry entry, longest;
  hd_prose end = *at, best = NULL;
  for (int words = 0; words < LONGEST_SPELL_NAME && *end && *end != '.'; words++) {
    end = hd_next_word(end);
    if (!hd_spell_named(hd_sprintf(import, "%.*s", (int)(end - *at) - 1, *at), &entry)) continue;
    longest = entry;
    best = end;
  }
  const char *timing = best ? field_of(import, longest.name, "takes") : "";
  if (!best || (*timing && strcmp(timing, "bonus") != 0)) return NULL;
  json_t *record = json_pack("{s:s}", "spell", longest.name);
  hd_match found;
  if (hd_prose_at(best, "spell|cantrip", &found)) best = found.end;
  int level = *field_of(import, longest.name, "spell_level") - '0';
  if (hd_prose_at(best, WORDS_AT_A_LEVEL, &found) && level > 0 && found.numbers[0] >= level &&
      found.numbers[0] <= HD_HIGHEST_SLOT) {
    hd_set_number(import, record, "cast_at", found.numbers[0]);
    best = found.end;
  }
  if (hd_prose_at(best, "on itself", &found)) {
    if (!strcmp(field_of(import, longest.name, "on"), "allies") &&
        !*field_of(import, longest.name, "targets"))
      hd_set_text(import, record, "on", "self");
    best = found.end;
  }
  *at = best;
  return record;
}

static void add_open_casting(hd_parsed_actions *actions, struct hd_open_casting casting) {
  struct hd_open_casting *kept = HD_IMPORT_NEW(actions->import, struct hd_open_casting, 1);
  if (!kept) return;
  *kept = casting;
  kept->next = actions->fifth->open_castings;
  actions->fifth->open_castings = kept;
}

void hd_cast_within_routine(hd_parsed_actions *actions, hd_prose at, hd_prose end, int replaced) {
  hd_import *import = actions->import;
  const char *takes = replaced ? "attack" : "bonus";
  bool named = false, whole = !replaced || hd_make_room_in_routine(actions, ~(uint64_t)0, replaced);
  hd_match found;
  for (; whole && hd_prose_find(at, end, "cast|casts", &found); at = found.end) {
    if (hd_prose_at(found.end, WORDS_ANY_SPELL "|[1] cantrip", NULL)) continue;
    json_t *record = hd_take_spell(import, &found.end);
    named = true;
    whole = record;
    if (!record) break;
    hd_set_text(import, record, "takes", takes);
    hd_set_text(import, record, "uses", "at will");
    hd_append(import, actions->stats, "actions", record);
  }
  if (!whole) {
    hd_note_unmodelled(import, actions->stats, "a spell within its Multiattack");
    return;
  }
  if (!named)
    add_open_casting(actions,
                     (struct hd_open_casting){
                         .name = "a spell within its Multiattack",
                         .takes = takes,
                         .cantrips = hd_prose_find(actions->casting, end, "cantrip", NULL)});
  json_t *rule = json_pack("{s:s,s:s,s:s}", "name", "Casting in its Multiattack", "trigger", "acts",
                           "when", "spell");
  for (int n = 2; n <= replaced; n++)
    hd_append(import, rule, "effect", hd_attack_given_up(import, n));
  if (replaced > 1) hd_append(import, actions->stats, "rules", json_incref(rule));
  json_decref(rule);
}

void hd_cast_out_of_turn(hd_parsed_actions *actions, const char *name, json_t *timing,
                         bool cantrips) {
  add_open_casting(actions,
                   (struct hd_open_casting){
                       NULL, name, "legendary",
                       (int32_t)json_integer_value(json_object_get(timing, "cost")),
                       (int32_t)json_integer_value(json_object_get(timing, "recharge")), cantrips});
  json_decref(timing);
}

/* An item of its list of spells, as a record that can be changed. */
static json_t *record_at(hd_fifth *f, json_t *spells, size_t place) {
  json_t *item = json_array_get(spells, place);
  if (json_is_string(item))
    f->import->failed |= json_array_set_new(spells, place, json_pack("{s:O}", "spell", item)) != 0;
  return json_array_get(spells, place);
}

static bool is_limited(const json_t *spell) {
  return json_is_integer(json_object_get(spell, "uses")) || json_object_get(spell, "pool") ||
         json_object_get(spell, "recharge");
}

/* Two actions cannot share their uses, so a third of those of each day go to the legendary one. */
static void cast_as_legendary(hd_fifth *f, const struct hd_open_casting *casting, json_t *spell) {
  json_int_t uses = json_integer_value(json_object_get(spell, "uses")), share = (uses + 1) / 3;
  if (is_limited(spell) && !share) return;
  json_t *record = json_deep_copy(spell);
  if (share) hd_set_number(f->import, spell, "uses", uses - share);
  if (share) hd_set_number(f->import, record, "uses", share);
  hd_set_text(f->import, record, "takes", "legendary");
  if (casting->cost > 1) hd_set_number(f->import, record, "cost", casting->cost);
  if (casting->recharge && !share && json_object_get(spell, "uses")) {
    json_object_del(record, "uses");
    hd_set_number(f->import, record, "recharge", casting->recharge);
  }
  hd_append(f->import, f->stats, "actions", record);
}

static bool takes_an_action(hd_fifth *f, const json_t *item) {
  const char *given = json_string_value(json_object_get(item, "takes"));
  return (!given || !strcmp(given, "attack")) && !*field_of(f->import, spell_in(item), "takes");
}

/* A spell that the Multiattack names keeps the limit that it has in the list. */
static void join_named_spells(hd_fifth *f, json_t *spells) {
  json_t *actions = json_object_get(f->stats, "actions");
  for (size_t i = json_array_size(actions); i--;) {
    json_t *action = json_array_get(actions, i);
    const char *takes = json_string_value(json_object_get(action, "takes"));
    for (size_t k = 0; takes && *spell_in(action) && k < json_array_size(spells); k++) {
      if (strcmp(spell_in(json_array_get(spells, k)), spell_in(action)) != 0 ||
          !strcmp(takes, "legendary") || !strcmp(takes, "lair"))
        continue;
      json_t *spell = record_at(f, spells, k), *level = json_object_get(action, "cast_at");
      hd_set_text(f->import, spell, "takes", takes);
      if (level && json_object_get(spell, "uses"))
        hd_set(f->import, spell, "cast_at", json_incref(level));
      json_array_remove(actions, i);
      break;
    }
  }
}

void hd_fifth_castings(hd_fifth *f) {
  json_t *spells = json_object_get(f->stats, "spells");
  join_named_spells(f, spells);
  bool casts = false;
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = f->block->features[section]; each; each = each->next)
      casts |= hd_is_spellcasting(each);
  for (const struct hd_open_casting *each = f->open_castings; each; each = each->next) {
    if (!casts) hd_note_unmodelled(f->import, f->stats, "%s", each->name);
    for (size_t i = 0; i < json_array_size(spells); i++) {
      const json_t *item = json_array_get(spells, i);
      if (!takes_an_action(f, item) || (each->cantrips && !is_cantrip(f->import, spell_in(item))))
        continue;
      if (!strcmp(each->takes, "legendary"))
        cast_as_legendary(f, each, record_at(f, spells, i));
      else
        hd_set_text(f->import, record_at(f, spells, i), "takes", each->takes);
    }
  }
}
