/* The name of a spell, or of a common action such as dodge, into its actions. */
#include "read/catalogue/casts.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/memorised.h"
#include "read/catalogue/monsters.h"
#include "read/catalogue/parts.h"

#include "base/words.h"
#include "import/fifth/spell_names.h"

#include <string.h>

static bool fail_unknown(const hd_expansion *e, const hd_node *name, const hd_guess *guess) {
  if (strchr(name->text, ','))
    return HD_FAIL(e->t.r->error, name->at,
                   "put several spells in brackets, as in [shield, sleep]");
  if (hd_guess_is_close(guess))
    return HD_FAIL(
        e->t.r->error, name->at,
        "'%.*s' is not a ready-made spell; did you mean '%s'? If not, write it out under "
        "actions",
        (int)hd_whole_characters(name->text, 60), name->text, guess->best);
  return HD_FAIL(
      e->t.r->error, name->at,
      "'%.*s' is not a ready-made spell" HD_WORDING(
          " (docs/reference/characters.md and docs/old-school/spells.md list them)",
          "") "; leave it out, "
              "or write it under actions, as in {name: zap, spell_level: 1, damage: 3d6, save: "
              "dex 13 half}",
      (int)hd_whole_characters(name->text, 60), name->text);
}

/* Each is parsed once, however many know it. */
static bool open_spell(hd_reader *r, const hd_data_entry *excerpt, hd_spell *spell) {
  hd_entry *kept = hd_map_entry(&r->spells, &excerpt->start, sizeof excerpt->start, r->error);
  if (kept && !kept->constant) kept->constant = hd_data_entry_read(&r->scratch, excerpt, r->error);
  if (!kept || !kept->constant) return false;
  spell->record = kept->constant;
  spell->level = hd_data_whole(hd_data_at(hd_list_item(spell->record, 0), "spell_level"));
  spell->title = hd_arena_copy(&r->scratch, excerpt->name, strlen(excerpt->name), r->error);
  return spell->title != NULL;
}

static hd_data_entry common_actions(void) {
  return hd_data_entries_under("common-actions", "actions");
}

/* A fifth-edition caster's light is not the old-school one, which blinds. */
static hd_spell_standing find_in_edition(const char *name, hd_edition edition, bool its_own,
                                         hd_data_entry *found) {
  if (edition != HD_OF_OLD)
    return hd_spell_named(name, found) ? HD_SPELL_IS_PLAYED : HD_SPELL_IS_UNKNOWN;
  hd_spell_standing standing = hd_old_spell_named(name, found);
  bool borrowed = standing == HD_SPELL_IS_PLAYED && !hd_spell_is_harmless(name);
  return its_own || borrowed ? standing : HD_SPELL_IS_UNKNOWN;
}

static bool offer_entries(hd_reader *r, hd_guess *guess, hd_data_entry each) {
  while (hd_data_entry_next(&each)) {
    const char *title = hd_arena_copy(&r->scratch, each.name, strlen(each.name), r->error);
    if (!title) return false;
    hd_guess_offer(guess, title, title);
  }
  return true;
}

/* By its own edition if it is a character that names one, and else by the encounter's. A stat block
 * has an `edition`, and names the forms of 2024 itself. */
static bool casts_as_in_2024(const hd_expansion *e) {
  int year = e->user ? hd_year_of(hd_data_at(e->user, "character")->text) : 0;
  bool stat_block = e->user && !e->is_character && hd_gives(e->user, "edition");
  return year ? year == 2024 : e->t.r->revised && !stat_block;
}

/* With no edition in its name, the creature's own is tried first. */
bool hd_spell_find(hd_expansion *e, const hd_node *name, hd_spell *spell) {
  hd_reader *r = e->t.r;
  if (name->kind != HD_SCALAR)
    return HD_FAIL(r->error, name->at,
                   "expected a spell, as in fireball or {spell: fireball, uses: 1}");
  hd_guess guess = {.typed = name->text};
  bool revised = hd_take_word(&guess.typed, "2024 ");
  hd_edition named =
      revised || hd_take_word(&guess.typed, "2014 ") ? HD_OF_5E : hd_take_edition(&guess.typed);
  hd_edition edition = named == HD_EITHER_EDITION ? e->edition : named;
  if (named == HD_EITHER_EDITION) revised = casts_as_in_2024(e);
  hd_data_entry found = common_actions(), form;
  *spell = (hd_spell){name, .edition = HD_OF_5E, .rank = SIZE_MAX, .is_common = true};
  if (hd_seek_entry(&found, guess.typed)) return open_spell(r, &found, spell);
  for (int tried = 0; tried < (named == HD_EITHER_EDITION ? 2 : 1); tried++) {
    hd_spell_standing standing = find_in_edition(guess.typed, edition, !tried, &found);
    if (standing != HD_SPELL_IS_UNKNOWN) {
      *spell = (hd_spell){name, .edition = edition, .standing = standing,
                          .rank = (size_t)(found.start - found.file->text)};
      if (edition == HD_OF_OLD)
        return open_spell(r, &found, spell) && hd_spell_fit_to_class(e, spell);
      return open_spell(r, revised && hd_spell_of_2024(found.name, &form) ? &form : &found, spell);
    }
    if (edition != HD_OF_OLD && !offer_entries(r, &guess, hd_data_entries_under("spells", "5e")))
      return false;
    if (edition == HD_OF_OLD && (!tried || !hd_spell_is_harmless(guess.typed)) &&
        !hd_offer_old_spells(&guess, &r->scratch, r->error))
      return false;
    edition = edition == HD_OF_OLD ? HD_OF_5E : HD_OF_OLD;
  }
  return offer_entries(r, &guess, common_actions()) && fail_unknown(e, name, &guess);
}

bool hd_spell_is_known(const char *name) {
  if (!hd_take_word(&name, "2024 ")) hd_take_word(&name, "2014 ");
  return hd_spell_named(name, &(hd_data_entry){0});
}

int32_t hd_slots_at(const hd_expansion *e, int32_t level) {
  const hd_node *slots = hd_data_at(hd_gives(e->user, "slots") ? e->user : e->ready, "slots");
  bool keyed = slots->kind == HD_MAPPING;
  for (size_t i = 0; i < (keyed ? slots->count / 2 : hd_list_count(slots)); i++)
    if (level == (keyed ? hd_data_whole(slots->items[2 * i]) : (int64_t)i + 1))
      return hd_data_whole(keyed ? slots->items[2 * i + 1] : hd_list_item(slots, i));
  return 0;
}

/* An old-school spell needs a slot of its very level. */
bool hd_has_slot_for(const hd_expansion *e, const hd_spell *spell) {
  int32_t highest = spell->edition == HD_OF_OLD ? spell->level : HD_HIGHEST_SLOT;
  for (int32_t level = spell->level; level <= highest; level++)
    if (!level || hd_slots_at(e, level) > 0) return true;
  return false;
}

bool hd_gives_a_cost(const hd_node *changes) {
  return hd_gives(changes, "uses") || hd_gives(changes, "recharge") || hd_gives(changes, "pool");
}

/* The later actions of a group do its harm round by round, so they take the changes to that. One
 * that is another way to cast the spell takes them all, and goes if they change its cost. */
const hd_node *hd_group_changed(hd_reader *r, const hd_node *group, const hd_node *changes) {
  static const char *const shared[] = {"damage", "type", "bonus", "save", "targets", "target"};
  const hd_node *first = hd_list_item(group, 0), *own = changes;
  hd_node_list later = {r}, all = {r};
  for (size_t i = 1; i < hd_list_count(group); i++) {
    const hd_node *action = group->items[i];
    if (hd_gives(action, "spell_level") && changes->kind == HD_MAPPING) {
      const hd_node *alike = hd_omitting(r, changes, (const char *[]){"name", "takes", NULL});
      if (!hd_gives_a_cost(changes)) hd_node_list_add(&later, hd_overlay(r, alike, action));
      continue;
    }
    for (size_t k = 0; k < sizeof shared / sizeof *shared; k++) {
      if (!hd_gives(changes, shared[k]) || !hd_gives(group->items[i], "damage")) continue;
      action = hd_setting_key(r, action, shared[k], hd_data_at(changes, shared[k]));
      if (!hd_gives(first, "damage")) own = hd_omitting(r, own, (const char *[]){shared[k], NULL});
    }
    hd_node_list_add(&later, action);
  }
  if (later.failed) return NULL;
  hd_node_list_add(&all, changes->kind == HD_MAPPING ? hd_overlay(r, own, first) : first);
  for (size_t i = 0; i < later.count; i++) hd_node_list_add(&all, later.items[i]);
  return hd_node_list_close(&all, HD_LIST, group->at);
}

static bool takes(const hd_node *changes, const char *timing) {
  return hd_is_key(hd_data_at(changes, "takes")->text, timing);
}

static bool is_from_slots(const hd_expansion *e, const hd_spell *spell, const hd_node *changes) {
  return !hd_gives_a_cost(changes) && !hd_gives(changes, "cast_at") &&
         !takes(changes, "legendary") && !takes(changes, "lair") &&
         (!takes(changes, "attack") || hd_has_slot_for(e, spell));
}

/* A later action spends no slot, so only `cast_at` can tell it the level. */
static const hd_node *at_its_level(hd_expansion *e, const hd_spell *spell, const hd_node *action,
                                   const hd_node *changes) {
  hd_reader *r = e->t.r;
  if (!hd_gives(action, "upcast")) return action;
  int32_t level = hd_data_whole(hd_data_at(changes, "cast_at"));
  const char *damage = hd_data_at(action, "damage")->text;
  for (int32_t at = spell->level; damage && at < level && at < HD_HIGHEST_SLOT; at++)
    damage =
        hd_arena_printf(&r->scratch, r->error, "%s+%s", damage, hd_data_at(action, "upcast")->text);
  return hd_omitting(r, hd_setting_key(r, action, "damage", hd_template_word(&e->t, damage)),
                     (const char *[]){"upcast", NULL});
}

/* The first action takes the spell's name, and an old-school one its slot. */
static const hd_node *casting(hd_expansion *e, const hd_spell *spell, const hd_node *action,
                              const hd_node *changes, bool from_slots) {
  hd_reader *r = e->t.r;
  action = hd_setting_key(r, action, "name", hd_template_word(&e->t, spell->title));
  /* Or else it would take a slot, if its caster has any. */
  if (!from_slots && !hd_gives_a_cost(changes) &&
      (hd_gives(changes, "cast_at") || takes(changes, "attack")))
    action = hd_setting_key(r, action, "uses", hd_template_word(&e->t, "at will"));
  if (!from_slots && !hd_gives(changes, "cast_at"))
    return hd_omitting(r, action,
                       (const char *[]){"upcast", "upcast_targets", "upcast_count", NULL});
  if (!from_slots || spell->edition != HD_OF_OLD || hd_gives(changes, "slot")) return action;
  if (spell->most)
    action = hd_setting_key(r, action, "uses", hd_template_number(&e->t, spell->most));
  const char *pool = hd_arena_printf(&r->scratch, r->error, "slot %d", spell->level);
  return hd_setting_key(r, action, "pool", hd_template_word(&e->t, pool));
}

const hd_node *hd_spell_actions(hd_expansion *e, const hd_spell *spell, const hd_node *changes) {
  hd_reader *r = e->t.r;
  if (spell->standing != HD_SPELL_IS_PLAYED) {
    hd_error_set(r->error, HD_BAD_INPUT, spell->name->at,
                 "%s is not played in a fight, so it is no action; list it under spells",
                 spell->title);
    return NULL;
  }
  if (spell->edition == HD_OF_OLD && is_from_slots(e, spell, changes))
    changes = hd_memorised_uses(e, spell, changes);
  if (!changes) return NULL;
  bool from_slots = is_from_slots(e, spell, changes);
  if (from_slots && !hd_has_slot_for(e, spell)) {
    hd_error_set(r->error, HD_BAD_INPUT, spell->name->at,
                 "%s needs a slot of level %d, and this creature has none; " HD_WORDING(
                     "give it slots, as in slots: {%d: 2}, or write {spell: %s, uses: 1}",
                     "take it off its spells, or give it slots or uses"),
                 spell->title, spell->level, spell->level, spell->title);
    return NULL;
  }
  e->has_spells |= !spell->is_common;
  int32_t strength = 10;
  if (spell->is_common && !e->is_character) {
    if (!hd_given_number(e, "strength", 0, 100, &strength)) return NULL;
    e->t.values[HD_VAR_STR] = strength / 2 - 5;
  }
  e->t.at = spell->name->at;
  const hd_node *filled = hd_template_fill(&e->t, spell->record);
  if (!filled) return NULL;
  hd_node_list nodes = {r};
  hd_node_list_add(&nodes, casting(e, spell, hd_list_item(filled, 0), changes, from_slots));
  for (size_t i = 1; i < hd_list_count(filled); i++)
    hd_node_list_add(&nodes, at_its_level(e, spell, filled->items[i], changes));
  const hd_node *group = hd_casts_change(e, spell, hd_node_list_close(&nodes, HD_LIST, e->t.at));
  if (group && changes->kind == HD_MAPPING) {
    changes = hd_omitting(r, changes, (const char *[]){"spell", NULL});
    group = changes ? hd_group_changed(r, group, changes) : NULL;
  }
  if (spell->edition == HD_OF_OLD) group = hd_ways_share_cost(e, spell, group);
  return from_slots ? hd_casts_add_ways(e, spell, group) : group;
}
