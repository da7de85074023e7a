#include "read/resolve.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"
#include "document/source.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/change/foes.h"
#include "read/creature/body.h"
#include "read/creature/select.h"
#include "read/effects/abilities.h"
#include "read/field/field.h"
#include "read/journey/journey.h"
#include "read/rules/rules.h"
#include "read/schema/members.h"
#include "read/summons.h"

#include <stdlib.h>
#include <string.h>

/* A field that only old-school games have, or NULL. */
static const hd_value *old_school_field(const hd_draft_creature *creature, bool hit_dice_count) {
  const hd_value *value = hd_record_get(&creature->own, HD_CREATURE_DAC);
  const hd_value *ac = hd_record_get(&creature->own, HD_CREATURE_AC);
  const hd_value *dice = hd_record_get(&creature->own, HD_CREATURE_HD);
  if (!value) value = hd_record_get(&creature->own, HD_CREATURE_CLASS);
  if (!value) value = hd_record_get(&creature->attack, HD_ATTACK_THAC0);
  for (size_t i = 0; !value && i < creature->attack_count; i++)
    value = hd_record_get(&creature->attacks[i], HD_ATTACK_THAC0);
  if (!value && !hit_dice_count && ac && ac->ascending) value = ac;
  if (!value && dice && (hit_dice_count || dice->sides <= 0)) value = dice;
  return value;
}

const hd_value *hd_edition_of(const hd_draft_creature *creature, hd_value *implied) {
  const hd_value *edition = hd_record_get(&creature->own, HD_CREATURE_EDITION);
  const hd_value *challenge = hd_record_get(&creature->own, HD_CREATURE_CHALLENGE);
  if (edition || !challenge || old_school_field(creature, false)) return edition;
  *implied = (hd_value){challenge->at, .number = HD_OF_5E};
  return implied;
}

hd_preset hd_guess_preset(const hd_reader *r, const hd_draft *draft) {
  hd_preset guess = HD_NAIVE;
  if (r->revised) return HD_REVISED;
  if (r->has_fifth_character && !r->old_school) return HD_FIFTH;
  for (size_t i = 0; i < draft->side_count; i++)
    for (size_t j = 0; j < draft->sides[i].creature_count; j++) {
      const hd_draft_creature *creature = &draft->sides[i].creatures[j];
      const hd_value *edition = hd_edition_of(creature, &(hd_value){0});
      if (edition && edition->number == HD_OF_5E) return HD_FIFTH;
      if (old_school_field(creature, true) || (edition && edition->number == HD_OF_OLD))
        guess = HD_CLASSIC;
    }
  return guess;
}

static bool check_edition(hd_reader *r, const hd_draft_creature *draft,
                          const hd_creature *creature) {
  hd_preset preset = (hd_preset)hd_rule_number(&r->encounter->rules, HD_RULE_PRESET);
  const hd_value *edition = hd_edition_of(draft, &(hd_value){0});
  if (edition && edition->number == HD_OF_5E)
    return hd_is_fifth(preset) || preset == HD_NAIVE ||
           hd_note_add(r, HD_WARNING, creature->at,
                       "Editions look mixed, with 5e monsters under old-school rules", "%s",
                       creature->name.text);
  const hd_value *field = edition && edition->number ? edition : old_school_field(draft, false);
  return !field || !hd_is_fifth(preset) ||
         hd_note_add(r, HD_WARNING, field->at,
                     "Editions look mixed, with old-school figures under 5e rules", "%s",
                     creature->name.text);
}

static bool check_count(hd_reader *r, int64_t count, hd_place at) {
  return count <= HD_MAX_CREATURES ||
         HD_FAIL_LIMIT(r->error, at, "too many creatures: the limit is %s",
                       hd_grouped(HD_MAX_CREATURES).text);
}

static bool check_someone_appears(hd_reader *r, const hd_side *side) {
  const hd_creature *rolled = NULL;
  for (const hd_creature *c = r->encounter->creatures + side->first;
       c < r->encounter->creatures + side->end; c++) {
    if (c->summoned) continue;
    if (c->appearing.dist ? c->appearing.dist->values[0] : c->count) return true;
    if (c->appearing.dist) rolled = c;
  }
  return !rolled || r->at_the_table ||
         HD_FAIL(r->error, rolled->at,
                 "this count can be 0, and then there is no fight; give dice that are 1 or more, "
                 "or add one who is always there");
}

static bool resolve_side(hd_reader *r, const hd_draft_side *draft, hd_side *side) {
  hd_encounter *encounter = r->encounter;
  if (!hd_name_make(r, hd_draft_name(draft, NULL), &side->name) ||
      !hd_read_members(r, &(hd_members){&draft->own, side}, HD_GROUP_BASICS) ||
      !hd_check_support(r, &draft->own, NULL) || !hd_resolve_side_rules(r, &draft->own))
    return false;
  side->first = encounter->creature_count;
  for (size_t i = 0; i < draft->creature_count; i++) {
    hd_creature *creature = &encounter->creatures[encounter->creature_count++];
    creature->first_member = encounter->size;
    creature->side = (int32_t)(side - encounter->sides);
    if (!hd_resolve_creature(r, draft, &draft->creatures[i], creature) ||
        !hd_resolve_body(r, &draft->creatures[i], creature) ||
        !check_edition(r, &draft->creatures[i], creature))
      return false;
    side->size += creature->count;
    side->summoned += creature->summoned ? creature->count : 0;
    side->levelled += creature->level ? creature->count : 0;
    encounter->size += creature->count;
    if (!check_count(r, encounter->size, creature->at)) return false;
  }
  side->end = encounter->creature_count;
  return check_someone_appears(r, side);
}

static bool check_side_name(hd_reader *r, hd_map *names, const hd_draft_side *side) {
  const char *name = hd_draft_name(side, NULL), *key = hd_folded(&r->scratch, name, r->error);
  hd_entry *entry = key ? hd_map_entry(names, key, strlen(key), r->error) : NULL;
  if (!entry) return false;
  if (entry->index)
    return HD_FAIL(
        r->error, side->own.at,
        "the side '%.60s' is given twice, here and on line %zu; rename one, or join them", name,
        entry->index);
  entry->index = (size_t)side->own.at.line;
  return true;
}

/* Where a side does not say, it is surprised as often as the least stealthy of its foes manages,
 * and no more often than its most watchful member allows. */
static void find_surprise(hd_encounter *encounter, int32_t side) {
  double chance = 1;
  bool has_foes = false;
  for (const hd_creature *c = encounter->creatures;
       c < encounter->creatures + encounter->creature_count; c++) {
    if (!c->count || c->summoned) continue;
    double most = c->side == side ? c->abilities.surprised_on : c->abilities.surprises;
    has_foes |= c->side != side;
    if (most < chance) chance = most;
  }
  encounter->sides[side].surprised = has_foes ? chance : 0;
}

static bool anyone_surprises(const hd_encounter *encounter) {
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].abilities.surprises > 0) return true;
  return false;
}

static bool resolve_sides(hd_reader *r, const hd_draft *draft) {
  hd_encounter *encounter = r->encounter;
  hd_map names = {.arena = &r->scratch};
  size_t entries = 0;
  for (size_t i = 0; i < draft->side_count; i++) {
    entries += draft->sides[i].creature_count;
    if (!check_count(r, (int64_t)entries, draft->sides[i].own.at) ||
        !check_side_name(r, &names, &draft->sides[i]))
      return false;
  }
  encounter->side_count = (int32_t)draft->side_count;
  encounter->sides = HD_NEW(r->arena, hd_side, draft->side_count, r->error);
  encounter->creatures = HD_NEW(r->arena, hd_creature, entries, r->error);
  if (!encounter->sides || !encounter->creatures) return false;
  encounter->sides_at = draft->own.at;
  for (size_t i = 0; i < draft->side_count; i++)
    if (!resolve_side(r, &draft->sides[i], &encounter->sides[i])) return false;
  for (size_t i = 0, stealthy = anyone_surprises(encounter); stealthy && i < draft->side_count; i++)
    if (!encounter->sides[i].surprise_given) find_surprise(encounter, (int32_t)i);
  return true;
}

/* A name that two sides share is shown with its side. */
static bool label_shared_names(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  hd_map sides = {.arena =
                      &r->scratch}; /* from a name to its side plus 1, or SIZE_MAX for several */
  for (int pass = 0; pass < 2; pass++)
    for (hd_creature *c = encounter->creatures;
         c < encounter->creatures + encounter->creature_count; c++) {
      hd_entry *entry = hd_map_entry(&sides, c->name.text, strlen(c->name.text), r->error);
      if (!entry) return false;
      size_t side = (size_t)c->side + 1;
      entry->index = entry->index && entry->index != side ? SIZE_MAX : side;
      if (pass && entry->index == SIZE_MAX)
        c->name.label = hd_arena_printf(r->arena, r->error, "%s (%s)", c->name.label,
                                        encounter->sides[c->side].name.label);
      if (!c->name.label) return false;
    }
  return true;
}

static bool apply_changes(hd_reader *r, hd_draft *draft, const char *source,
                          const char *const *changes) {
  for (; changes && *changes; changes++)
    if (!hd_draft_change(r, draft, source, *changes)) return false;
  return true;
}

/* An encounter's own roles are checked even if nobody has them. */
static bool resolve_roles(hd_reader *r, const hd_draft *draft) {
  const hd_value *roles = hd_record_get(&draft->own, HD_TOP_ROLES);
  if (!roles) return true;
  r->own_roles = roles->nested;
  return hd_roles_gather(r);
}

bool hd_resolve_setting(hd_reader *r, const hd_reading *reading, const hd_draft *draft,
                        const hd_draft *standing) {
  const hd_value *name = hd_record_get(&draft->own, HD_TOP_NAME);
  const char *unnamed = *reading->name ? reading->name : r->journey ? "Journey" : "Encounter";
  return hd_name_make(r, name ? name->text : unnamed, &r->encounter->name) &&
         hd_resolve_rules(r, draft, standing,
                          hd_guess_preset(r, r->journey ? r->journey : draft)) &&
         hd_check_support(r, &draft->own, NULL) && resolve_roles(r, draft);
}

bool hd_resolve_sides(hd_reader *r, const hd_draft *written) {
  hd_draft whole;
  const hd_draft *draft = &whole;
  return hd_draft_with_summons(r, written, &whole) && hd_resolve_house_rules(r) &&
         resolve_sides(r, draft) && hd_resolve_summons(r) && label_shared_names(r) &&
         (hd_is_in_camp(r) || hd_resolve_ground(r, draft)) && hd_finish_abilities(r) &&
         hd_resolve_targets(r, draft) && hd_check_rules(r) &&
         (hd_is_in_camp(r) || hd_check_harm(r));
}

static void note_entries(const hd_reading *reading, const hd_draft *draft) {
  for (size_t i = 0; reading->note_entry && i < draft->side_count; i++)
    for (size_t j = 0; j < draft->sides[i].creature_count; j++) {
      const hd_draft_creature *entry = &draft->sides[i].creatures[j];
      const hd_value *edition = hd_edition_of(entry, &(hd_value){0});
      reading->note_entry(reading->context, entry,
                          edition && edition->number ? edition->number == HD_OF_OLD
                                                     : old_school_field(entry, false) != NULL);
    }
}

static bool read_tree(hd_reader *r, const hd_reading *reading, const hd_node *root) {
  hd_draft draft, standing = hd_draft_empty(HD_NOWHERE);
  r->at_the_table = reading->at_the_table;
  r->affects_now = reading->affects_now;
  r->caster = reading->caster;
  r->user_roles = reading->roles;
  r->user_tables = reading->tables;
  r->library.file_system = reading->file_system;
  if (root && reading->foes) root = hd_with_foes(&r->scratch, reading, root, NULL, r->error);
  if (!root || !hd_guess_edition(r, root)) return false;
  if (hd_is_a_journey(root) || reading->wanted == HD_A_JOURNEY)
    return hd_journey_read(r, reading, root) && hd_notes_finish(r);
  if (reading->rules && !hd_draft_rules(r, reading->rules, &standing)) return false;
  hd_draft_settle_edition(r, &standing);
  const hd_value *in_force = hd_record_get(&standing.rules, HD_RULE_PRESET);
  r->may_revise = reading->preset_was_guessed && in_force && in_force->number == HD_FIFTH;
  if (!hd_draft_read(r, root, &draft) || !apply_changes(r, &draft, "--set", reading->changes) ||
      !apply_changes(r, &draft, "", reading->studied))
    return false;
  if (r->may_revise && r->revised) hd_record_clear(&standing.rules, HD_RULE_PRESET);
  note_entries(reading, &draft);
  return hd_resolve_setting(r, reading, &draft, &standing) && hd_resolve_sides(r, &draft) &&
         hd_notes_finish(r);
}

static bool begin(hd_reader *r, hd_error *error) {
  hd_encounter *encounter = calloc(1, sizeof *encounter);
  if (!encounter) return HD_FAIL_MEMORY(error);
  hd_reader_open(r, encounter, error);
  return true;
}

static hd_encounter *finish(hd_reader *r, bool ok) {
  hd_reader_close(r);
  if (ok) return r->encounter;
  hd_encounter_free(r->encounter);
  return NULL;
}

hd_encounter *hd_encounter_of_bytes(const hd_reading *reading, const void *bytes, size_t size,
                                    hd_error *error) {
  hd_reader r;
  if (!begin(&r, error)) return NULL;
  const hd_source *source = hd_source_decode(r.arena, reading->name, bytes, size, error);
  return finish(&r, source && read_tree(&r, reading, hd_document_read(&r.scratch, source, error)));
}

hd_encounter *hd_encounter_read(const char *name, const void *bytes, size_t size,
                                const char *const *changes, hd_error *error) {
  return hd_encounter_of_bytes(&(hd_reading){name, changes}, bytes, size, error);
}

hd_encounter *hd_encounter_of_tree(const hd_reading *reading, const hd_node *root,
                                   hd_error *error) {
  hd_reader r;
  return begin(&r, error) ? finish(&r, read_tree(&r, reading, root)) : NULL;
}

hd_encounter *hd_preset_read(const char *preset, const char *const *changes, hd_error *error) {
  hd_reader r;
  if (!begin(&r, error)) return NULL;
  hd_draft draft = hd_draft_empty(HD_NOWHERE);
  const hd_node *node = hd_scalar(&r.scratch, preset, strlen(preset), HD_NOWHERE, error);
  return finish(
      &r, node && hd_draft_rules(&r, node, &draft) && apply_changes(&r, &draft, "--set", changes) &&
              hd_resolve_rules(&r, &draft, &draft, HD_NAIVE) && hd_resolve_house_rules(&r));
}
