/* Notes on who has no way to do harm, or none that works, since the odds then mislead. */
#include "read/resolve.h"

#include "base/words.h"

/* Of a larger side only the first entries are tried against each foe, which bounds the work. */
enum { MOST_TRIED = 200 };

/* All that a creature can do to foes. */
typedef struct {
  hd_types types;
  uint32_t made_of;
  int32_t best_plus; /* of what is magical */
  bool slays;        /* or routs, whatever the foe's defences */
  int32_t best_roll; /* the highest armour class that it can hit, or INT32_MAX for any */
} threat;

static hd_types types_of(hd_damage damage, bool magical) {
  hd_types types = 0;
  for (int32_t i = 0; i < damage.count; i++)
    if (damage.parts[i].amount->dist->max > 0) types |= hd_type_bit(damage.parts[i].type, magical);
  return types;
}

/* Added damage of no type takes that of the attack, so it is no new way to do harm. */
static void add_boon(threat *t, const hd_effect *effect) {
  t->types |= types_of(effect->damage, effect->magical) & ~hd_type_bit(0, effect->magical);
  if (effect->to_hit) t->best_roll = INT32_MAX;
}

static void add_attack(threat *t, const hd_rules *rules, const hd_attack *attack, bool rider) {
  if (attack->flat && attack->chance <= 0) return;
  hd_types types = types_of(attack->parts, attack->magical);
  t->made_of |= attack->made_of;
  int32_t plus = attack->enchantment ? attack->enchantment : INT32_MAX;
  if (attack->magical && plus > t->best_plus) t->best_plus = plus;
  t->types |= rider ? types & ~hd_type_bit(0, attack->magical) : types;
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    t->types |= effect->on_self ? 0 : types_of(effect->ongoing, effect->magical);
    t->types |= effect->on_self ? 0 : types_of(effect->hurts, effect->magical);
    t->types |= types_of(effect->holds, effect->magical);
    t->slays |= effect->outcome || effect->drains_levels || effect->fatal ||
                effect->powers.drains_by || effect->modifiers.flags & HD_IS_CONTROLLED;
    add_boon(t, effect);
  }
  bool always_can = attack->flat || attack->unerring || hd_rule_number(rules, HD_RULE_NATURALS);
  int32_t best = always_can ? INT32_MAX : hd_rule_number(rules, HD_RULE_ATTACK_DIE) + attack->bonus;
  if (best > t->best_roll) t->best_roll = best;
}

static void add_step(void *context, const hd_step *step) {
  threat *t = context;
  bool harms = step->damage || step->loses || step->drains || step->hp || step->effects.count;
  if (harms && step->on != HD_TO_SELF && step->on != HD_TO_THE_SAME) t->slays = true;
  if (t->slays || (step->changes && t->types)) t->best_roll = INT32_MAX;
  if (step->add && t->types) t->slays = true;
}

static threat threat_of(const hd_creature *creature, const hd_rules *rules) {
  threat t = {.best_roll = INT32_MIN};
  const hd_abilities *abilities = &creature->abilities;
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (creature->attacks[i].count) add_attack(&t, rules, &creature->attacks[i], false);
  for (int32_t i = 0; i < abilities->action_count; i++)
    if (abilities->actions[i].uses)
      add_attack(&t, rules, &abilities->actions[i].attack,
                 abilities->actions[i].takes == HD_ON_A_HIT);
  for (int32_t i = 0; i < abilities->action_count; i++)
    t.slays |= abilities->actions[i].summons.text != NULL;
  for (int32_t i = 0; t.types && i < abilities->traits.count; i++)
    add_boon(&t, abilities->traits.effects[i]);
  /* What a rule does is not worked out here, so it is taken to get through. */
  for (int32_t i = 0; i < abilities->rules.count; i++)
    hd_visit_steps(&abilities->rules.rules[i]->step, add_step, &t);
  return t;
}

static bool can_hurt(const threat *t, const hd_creature *foe) {
  hd_types immune = foe->abilities.defences.immune;
  for (int32_t i = 0; i < foe->abilities.traits.count; i++)
    if (!foe->abilities.traits.effects[i]->when.count)
      immune |= foe->abilities.traits.effects[i]->modifiers.immune;
  if (t->best_plus && t->best_plus < foe->abilities.needs_plus) immune |= immune << HD_MOST_TYPES;
  if (t->made_of & foe->abilities.harmed_by) immune &= immune >> HD_MOST_TYPES;
  return t->best_roll >= foe->ac && (t->slays || t->types & ~immune);
}

bool hd_cannot_hurt(const hd_creature *creature, const hd_creature *foe, const hd_rules *rules) {
  threat t = threat_of(creature, rules);
  return (t.types || t.slays) && !can_hurt(&t, foe);
}

/* Flight harms nobody. */
static bool lacks_a_power(const hd_creature *creature) {
  for (const hd_string_list *each = creature->unmodelled; each; each = each->next)
    if (!hd_is_key(each->text, "flight")) return true;
  return false;
}

static bool check_armed(hd_reader *r, hd_creature *creature, const threat *t) {
  const hd_rating *rating = &creature->rating;
  if (t->types || t->slays) return true;
  creature->disarmed = lacks_a_power(creature) || (rating->has_challenge && rating->challenge > 0);
  return (!rating->has_challenge ||
          hd_note_add(r, HD_WARNING, creature->at,
                      "These have a challenge rating, but no attack that does harm", "%s",
                      creature->name.text)) &&
         (!creature->disarmed ||
          hd_note_add(r, HD_GAP, creature->at, "No means of harm is modelled for these", "%s",
                      creature->name.text));
}

static bool check_multiattack(hd_reader *r, const hd_creature *creature) {
  for (const hd_string_list *each = creature->unmodelled; each; each = each->next) {
    const char *rest = each->text;
    if (hd_take_word(&rest, "multiattack"))
      return hd_note_add(r, HD_WARNING, creature->at,
                         "These may make fewer attacks than their Multiattack states", "%s",
                         creature->name.text);
  }
  return true;
}

static bool check_foes(hd_reader *r, const hd_creature *creature, const threat *t) {
  const hd_encounter *encounter = r->encounter;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *foe = &encounter->creatures[i];
    if (foe->count && !foe->summoned && foe->side != creature->side && !can_hurt(t, foe))
      return hd_note_add(
          r, HD_WARNING, creature->at,
          t->best_roll < foe->ac
              ? "These can never hit a foe"
              : "These cannot hurt a foe, which is immune to all their damage (for "
                "a magic weapon, write magical: yes; for a silver one, made_of: silver)",
          "%s against %s", creature->name.text, foe->name.text);
  }
  return true;
}

bool hd_check_harm(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  int32_t party = encounter->side_count ? hd_party_of(encounter) : 0, tried = 0;
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    hd_creature *creature = &encounter->creatures[i];
    if (!creature->count || creature->summoned) continue;
    threat t = threat_of(creature, &encounter->rules);
    bool is_tried = (creature->level || creature->side == party) && (t.types || t.slays);
    if (!check_armed(r, creature, &t) || !check_multiattack(r, creature) ||
        (is_tried && tried++ < MOST_TRIED && !check_foes(r, creature, &t)))
      return false;
  }
  return true;
}
