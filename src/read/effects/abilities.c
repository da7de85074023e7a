#include "read/effects/abilities.h"

#include "dice/alias_table.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/effects/when.h"
#include "read/rules/formula.h"
#include "read/rules/rules.h"
#include "read/schema/members.h"

#include <math.h>

static const double POINTS_OF_A_DIE = 4.5;

/* A creature at the table keeps no hit dice, but only their number and the d8s of its kind. */
static int32_t plus_on_dice(const hd_creature *creature, int32_t count) {
  const hd_population *kind = creature->level ? NULL : creature->origin.population;
  const hd_dist *dice = creature->hd.dice ? creature->hd.dist : kind ? kind->hp.dist : NULL;
  bool fits = dice && dice->max - dice->min == 7.0 * count;
  return fits ? hd_saturated((int64_t)dice->min - count) : 0;
}

static bool count_hit_dice(hd_reader *r, const hd_record *own, const hd_value *dice,
                           hd_creature *creature) {
  hd_abilities *abilities = &creature->abilities;
  int32_t count = creature->level;
  /* An ordinary person, or a goblin's 1-1, is less than one die. */
  if (dice)
    count = hd_saturated(dice->number) -
            (dice->number == 1 && hd_dist_mean(creature->hd.dist) < POINTS_OF_A_DIE);
  else if (!count && creature->origin.gives_bonus)
    count = creature->origin.trained;
  else if (!count)
    count = (int32_t)lround(hd_dist_mean(creature->hp.dist) / POINTS_OF_A_DIE);
  abilities->dice_given = dice || hd_record_any(own, HD_CREATURE_HD_COUNT) ||
                          (!creature->level && creature->origin.gives_bonus);
  if (!hd_record_number(r, own, HD_CREATURE_HD_COUNT, count, &count)) return false;
  /* One who gains a class at the table outgrows the dice that it came with. */
  if (creature->origin.class && count < creature->level) count = creature->level;
  abilities->dice_plus = plus_on_dice(creature, count);
  for (const char *at = dice ? hd_record_get(own, HD_CREATURE_HD)->text : ""; *at; at++)
    abilities->asterisks +=
        *at == '*' && abilities->asterisks < hd_creature_fields.fields[HD_CREATURE_ASTERISKS].high;
  abilities->under_one_die = !count;
  abilities->hit_dice = count ? count : 1;
  return true;
}

static bool check_retreat(hd_reader *r, const hd_record *side, const hd_record *own,
                          const hd_abilities *abilities) {
  if (abilities->retreat_at < 1) return true;
  const hd_value *cause = hd_record_shift(own, HD_CREATURE_RETREAT_AT);
  if (!cause) cause = hd_record_get(own, HD_CREATURE_RETREAT_AT);
  if (!cause) cause = hd_record_get(side, HD_SIDE_RETREAT_AT);
  return HD_FAIL(
      r->error, cause ? cause->at : own->at,
      "retreat_at must be a share under 100%%, such as 50%%, or they would flee at once");
}

static bool resolve_defences_and_traits(hd_reader *r, const hd_record *side, const hd_record *own,
                                        hd_creature *creature) {
  hd_abilities *abilities = &creature->abilities;
  if (!hd_read_members(r, &(hd_members){own, creature, creature, side},
                       HD_GROUP_TACTICS | HD_GROUP_ABILITIES | HD_GROUP_START))
    return false;
  abilities->defences.immune |= abilities->absorbs;
  if (abilities->only_harmed_by) abilities->defences.immune |= ~abilities->only_harmed_by;
  if (abilities->needs_plus && !hd_record_get(own, HD_CREATURE_IMMUNE) &&
      !abilities->defences.resist)
    abilities->defences.immune |= 1 | HD_WEAPON_TYPES;
  return check_retreat(r, side, own, abilities) &&
         hd_types_read(r, hd_record_get(own, HD_CREATURE_IMMUNE), &abilities->defences.immune,
                       &abilities->immune_to) &&
         hd_resolve_effects(r, hd_record_get(own, HD_CREATURE_TRAITS),
                            &(hd_effect_source){HD_TRAIT, creature, "trait"}, &abilities->traits) &&
         hd_resolve_effects(r, hd_record_get(own, HD_CREATURE_AFFECTED),
                            &(hd_effect_source){HD_AFFECTING, creature,
                                                .actions = hd_record_get(own, HD_CREATURE_ACTIONS)},
                            &abilities->affected);
}

static bool check_regeneration(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_abilities *abilities = &creature->abilities;
  bool regenerates = hd_record_any(own, HD_CREATURE_REGENERATE);
  for (int32_t i = 0; i < abilities->traits.count; i++)
    regenerates |= abilities->traits.effects[i]->regenerate > 0;
  if (abilities->rises && !hd_record_any(own, HD_CREATURE_REGENERATE))
    return HD_FAIL(r->error, hd_record_any(own, HD_CREATURE_RISES)->at,
                   "it rises by regenerating, so give it regenerate too");
  creature->abilities.rises &= abilities->regenerate > 0;
  return regenerates || !abilities->stops_regeneration ||
         hd_note_add(r, HD_WARNING, hd_record_get(own, HD_CREATURE_REGENERATION_STOPS)->at,
                     "These have regeneration_stops, and no regenerate", "%s", creature->name.text);
}

bool hd_resolve_abilities(hd_reader *r, const hd_draft_side *side, const hd_draft_creature *draft,
                          const hd_value *hit_dice, hd_creature *creature) {
  const hd_record *own = &draft->own;
  return count_hit_dice(r, own, hit_dice, creature) && hd_resolve_saves(r, own, creature) &&
         resolve_defences_and_traits(r, &side->own, own, creature) &&
         check_regeneration(r, own, creature) && hd_resolve_pools(r, own, creature) &&
         hd_resolve_actions(r, draft, hit_dice, creature) &&
         hd_resolve_creature_rules(r, own, creature);
}

/* A word under `immune` may have proved to be a type of the user's own. */
static void add_own_immunities(hd_reader *r, hd_word_list immune_to, hd_modifiers *modifiers) {
  for (int32_t i = 0; i < immune_to.count; i++) {
    int32_t type = hd_type_find(r, r->encounter->words[immune_to.words[i]].text);
    if (type) modifiers->immune |= hd_type_bit(type, false) | hd_type_bit(type, true);
  }
}

/* Whether it treats some weapons differently from damage of no type. */
static bool cares_about_weapon_types(const hd_modifiers *modifiers) {
  const hd_types sets[] = {modifiers->resist, modifiers->immune, modifiers->vulnerable};
  for (int i = 0; i < 3; i++)
    if (sets[i] & HD_WEAPON_TYPES && !(sets[i] & 1)) return true;
  return false;
}

static bool note_untyped(hd_reader *r) {
  const hd_encounter *encounter = r->encounter;
  for (const hd_creature *c = encounter->creatures;
       c < encounter->creatures + encounter->creature_count; c++)
    for (const hd_attack *attack = c->attacks; attack < c->attacks + c->attack_count; attack++)
      if (attack->parts.count && !attack->parts.parts->type &&
          !hd_note_add(r, HD_ASSUMPTION, c->at,
                       "With no type given, these get past any defence against bludgeoning, "
                       "piercing or slashing",
                       "%s", c->name.text))
        return false;
  return true;
}

static bool check_label(hd_reader *r, const hd_listed_effect *listed) {
  const hd_known_word *word = hd_word_of(r, listed->effect->name.text);
  return word && (word->tested ||
                  HD_FAIL(r->error, listed->at,
                          "this effect does nothing, and no when tests for it; give it a "
                          "condition, as in condition: prone, or a field such as to_hit or ac"));
}

bool hd_finish_abilities(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  const hd_effect **effects =
      HD_NEW(r->arena, const hd_effect *, encounter->effects.count, r->error);
  if (!effects || !hd_finish_formulas(r) || !hd_finish_whens(r) || !hd_give_out_rules(r) ||
      !hd_finish_words(r) || !hd_note_idle_conditions(r))
    return false;
  encounter->effects.effects = effects;
  bool types_matter = false;
  for (const hd_listed_effect *listed = r->effects; listed; listed = listed->next) {
    if (listed->only_a_label && !check_label(r, listed)) return false;
    effects[listed->effect->index] = listed->effect;
    add_own_immunities(r, listed->effect->immune_to, &listed->effect->modifiers);
    types_matter |= cares_about_weapon_types(&listed->effect->modifiers);
  }
  for (hd_creature *c = encounter->creatures; c < encounter->creatures + encounter->creature_count;
       c++) {
    add_own_immunities(r, c->abilities.immune_to, &c->abilities.defences);
    types_matter |= cares_about_weapon_types(&c->abilities.defences);
    if ((r->has_old_saves || r->at_the_table) && !hd_fill_old_saves(r, c)) return false;
  }
  return !types_matter || note_untyped(r);
}
