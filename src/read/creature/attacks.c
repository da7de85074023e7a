/* Resolves attacks, and the fields that an action shares with them: how to hit, damage, saves and
 * effects. */
#include "read/resolve.h"

#include "base/words.h"
#include "read/effects/abilities.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/field/field.h"
#include "read/schema/amounts.h"
#include "read/schema/members.h"

#include <string.h>

typedef struct {
  hd_reader *r;
  hd_creature *creature;
  const hd_value *hit_dice;
  const hd_record *own, *defaults; /* the same, for a creature's one attack */
  const hd_attack *model;          /* the attack that an action names, or NULL */
  const hd_record *modelled;       /* its record */
} resolver;

static bool is_action(const resolver *a) { return a->own->table == &hd_action_fields; }

/* Of the creature's own attack fields, an action that names no attack takes only how to hit. */
static const hd_value *inherited(const resolver *a, int field) {
  const hd_value *value = hd_record_get(a->own, field);
  if (!value && a->model) value = hd_record_get(a->modelled, field);
  return value || (is_action(a) && !a->model) ? value : hd_record_get(a->defaults, field);
}

static bool says_how_to_hit(const hd_record *record) {
  return hd_record_has(record, HD_HOW_TO_HIT);
}

static bool resolve_flat_chance(const resolver *a, const hd_record *from, hd_value chance,
                                hd_attack *attack) {
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_HIT, &chance)) return false;
  attack->flat = true;
  attack->chance = chance.chance;
  bool unused = attack->advantage || hd_record_get(from, HD_ATTACK_BONUS) ||
                hd_record_get(from, HD_ATTACK_THAC0) || hd_record_shift(a->own, HD_ATTACK_BONUS) ||
                hd_record_shift(a->own, HD_ATTACK_THAC0);
  attack->advantage = 0;
  return !unused || hd_note_add(a->r, HD_WARNING, chance.at,
                                "hit is a flat chance, so a bonus, thac0 or advantage is unused",
                                "%s", a->creature->name.text);
}

static bool bonus_from_hit_dice(const resolver *a, int32_t *bonus) {
  const hd_rules *rules = &a->r->encounter->rules;
  if (!a->hit_dice) return true;
  /* An old-school monster brings its own way of hitting to a 5e fight. */
  bool guest = a->creature->rating.edition == HD_OF_OLD && !rules->given[HD_RULE_HD_BONUS] &&
               hd_is_fifth(hd_preset_of(rules));
  bool on = guest || hd_rule_number(rules, HD_RULE_HD_BONUS);
  int32_t earned = hd_bonus_for_dice(rules, a->hit_dice->number, a->hit_dice->plus > 0);
  *bonus = on ? earned : 0;
  return on || !earned ||
         hd_note_add(a->r, HD_ASSUMPTION, a->own->at,
                     "Hit dice give no attack bonus in these rules (the switch hd_bonus does)",
                     "%s", a->creature->name.text);
}

static bool resolve_to_hit(const resolver *a, hd_attack *attack) {
  const hd_attack *model = says_how_to_hit(a->own) ? NULL : a->model;
  const hd_record *from = model || says_how_to_hit(a->own) ? a->own : a->defaults;
  const hd_value *flat = hd_record_get(from, HD_ATTACK_HIT);
  if (flat) return resolve_flat_chance(a, from, *flat, attack);
  if (model && model->flat)
    return resolve_flat_chance(a, from, (hd_value){a->own->at, .chance = model->chance}, attack);
  const hd_value *shift = hd_record_shift(a->own, HD_ATTACK_HIT);
  if (shift)
    return HD_FAIL(a->r->error, shift->at, "%.60s rolls to hit, so change its bonus instead",
                   a->creature->name.text);

  int32_t base = hd_rule_number(&a->r->encounter->rules, HD_RULE_ARMOR_BASE);
  const hd_value *bonus = hd_record_get(from, HD_ATTACK_BONUS);
  const hd_value *thac0 = hd_record_get(from, HD_ATTACK_THAC0);
  if (bonus && thac0 && bonus->number + thac0->number != base)
    return HD_FAIL(a->r->error, bonus->at, "thac0 %d is a bonus of %+d, but bonus is %+d; keep one",
                   (int)thac0->number, base - (int)thac0->number, (int)bonus->number);
  int32_t written = 0;
  if (model)
    written = model->bonus;
  else if (bonus || thac0)
    written = (int32_t)(bonus ? bonus->number : base - thac0->number);
  else if (a->creature->origin.class || (a->creature->origin.gives_bonus && !a->hit_dice))
    written = a->creature->origin.bonus;
  else if (!bonus_from_hit_dice(a, &written))
    return false;
  if (!hd_record_number(a->r, a->own, HD_ATTACK_BONUS, written, &attack->bonus)) return false;
  hd_value other = {.number = base - attack->bonus};
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_THAC0, &other)) return false;
  attack->bonus = base - (int32_t)other.number;
  return true;
}

static bool needs_no_roll(const resolver *a, const hd_attack *attack) {
  if (says_how_to_hit(a->own)) return false;
  if (!is_action(a)) return attack->save.allowed && !says_how_to_hit(a->defaults);
  const hd_value *takes = hd_record_get(a->own, HD_ACTION_TAKES);
  if (takes && takes->number == HD_ON_A_HIT) return true;
  if (a->model) return a->model->unerring;
  return attack->save.allowed || !attack->parts.count || hd_record_get(a->own, HD_ACTION_HP_POOL) ||
         hd_record_get(a->own, HD_ACTION_HD_POOL);
}

/* Where a file does not say whether or how well something hits, the report does. */
static bool resolve_aim(const resolver *a, hd_attack *attack) {
  const char *owner = a->creature->name.text;
  attack->unerring = needs_no_roll(a, attack);
  if (attack->unerring) {
    attack->advantage = 0;
    return is_action(a) || !hd_is_user_written(a->r, a->own->at) ||
           hd_note_add(a->r, HD_ASSUMPTION, a->own->at,
                       "With a save and no bonus or thac0, these need no attack roll", "%s's %s",
                       owner, attack->name.text);
  }
  if (!resolve_to_hit(a, attack)) return false;
  /* A magic missile is no attack roll, so nothing that waits for one happens. */
  attack->unerring = is_action(a) && attack->flat && attack->chance >= 1 && !a->model &&
                     !hd_record_get(a->own, HD_ACTION_IS_ATTACK);
  return !is_action(a) || a->model || says_how_to_hit(a->own) || says_how_to_hit(a->defaults) ||
         hd_note_add(a->r, HD_ASSUMPTION, a->own->at,
                     "With no save, bonus or hit of their own, these roll to hit", "%s's %s at %+d",
                     owner, attack->name.text, attack->bonus);
}

static bool resolve_no_damage(const resolver *a, hd_attack *attack) {
  const hd_value *type = hd_record_get(a->own, HD_ATTACK_TYPE);
  const hd_value *shift = hd_record_shift(a->own, HD_ATTACK_DAMAGE);
  if (!is_action(a) && !inherited(a, HD_ATTACK_EFFECT))
    return HD_FAIL(a->r->error, a->own->at,
                   "this attack needs damage, such as 1d8+1, or an effect");
  if (type)
    return HD_FAIL(a->r->error, type->at, "type is the type of its damage, and it has none");
  if (shift && is_action(a))
    return HD_FAIL(a->r->error, shift->at, "%.60s has no damage to change", attack->name.text);
  attack->damage = hd_amount_of(a->r, "0", a->own->at);
  return attack->damage != NULL;
}

static bool resolve_damage(const resolver *a, hd_attack *attack) {
  const hd_value *written = inherited(a, HD_ATTACK_DAMAGE), *type = inherited(a, HD_ATTACK_TYPE);
  if (!written) return resolve_no_damage(a, attack);
  hd_value damage = *written;
  if (a->model && !hd_record_get(a->own, HD_ATTACK_DAMAGE)) damage.amount = a->model->damage;
  hd_amount dealt;
  int32_t least = hd_rule_number(&a->r->encounter->rules, HD_RULE_MIN_DAMAGE);
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_DAMAGE, &damage) ||
      !hd_amount_raised(a->r, damage.amount, least, &dealt) ||
      (type && !hd_type_read(a->r, type->text, type->at, &attack->type)) ||
      !hd_damage_split(a->r, &damage, attack->type, &attack->parts))
    return false;
  attack->damage = damage.amount;
  attack->mean_damage = hd_dist_mean(dealt.dist);
  return damage.amount->dist->max > 0 ||
         hd_note_add(a->r, HD_WARNING, damage.at, "Damage that never rolls above 0", "%s's %s",
                     a->creature->name.text, damage.amount->dice->text);
}

/* "Sword +1" has one, and "sword +1d6 fire" has none. */
static int32_t plus_in(const char *name) {
  const char *sign = strchr(name, '+');
  return sign && sign[1] > '0' && sign[1] <= '9' && strchr(" ,)", sign[2]) ? sign[1] - '0' : 0;
}

/* A silver dagger is of silver, and a sword +1 is magical, unless their fields say otherwise. */
static void read_weapons_name(const resolver *a, hd_attack *attack) {
  const char *name = attack->name.text;
  if (!inherited(a, HD_ATTACK_MAGICAL) && plus_in(name)) attack->magical = true;
  if (!inherited(a, HD_ATTACK_MADE_OF) &&
      (hd_take_word(&name, "silver") || hd_take_word(&name, "silvered")))
    attack->made_of = HD_SILVER;
}

/* A spell has no plus, and needs none. */
static int32_t enchantment_of(const resolver *a, const hd_attack *attack) {
  if (!attack->magical || (is_action(a) && !a->model && !attack->plus)) return 0;
  if (attack->plus) return attack->plus;
  return plus_in(attack->name.text) ? plus_in(attack->name.text) : 1;
}

static bool resolve_members(const resolver *a, hd_attack *attack) {
  const hd_members members = {
      a->own, attack, a->creature,
      .defaults = {a->modelled, is_action(a) && !a->model ? NULL : a->defaults}};
  if (!hd_read_members(a->r, &members, HD_GROUP_ATTACK)) return false;
  if (!is_action(a)) read_weapons_name(a, attack);
  attack->magical |= attack->plus > 0;
  attack->enchantment = enchantment_of(a, attack);
  return !attack->save.half || attack->parts.count ||
         HD_FAIL(a->r->error, inherited(a, HD_ATTACK_SAVE)->at,
                 "half is for damage, and %.60s does none", attack->name.text);
}

static bool resolve_effects(const resolver *a, hd_attack *attack) {
  bool borrowed = a->model && !hd_record_get(a->own, HD_ATTACK_EFFECT);
  hd_effect_source source = {
      HD_GIVEN,     a->creature,     (borrowed ? a->model : attack)->name.text,
      attack->save, attack->magical, .harms = attack->parts.count};
  if (is_action(a)) {
    source.concentration = hd_record_flag(a->own, HD_ACTION_CONCENTRATION, false);
    if (!hd_record_number(a->r, a->own, HD_ACTION_ROUNDS, 0, &source.rounds) ||
        !hd_record_dice(a->r, a->own, HD_ACTION_ROUNDS, &source.rolled_rounds))
      return false;
  }
  if (!hd_resolve_effects(a->r, inherited(a, HD_ATTACK_EFFECT), &source, &attack->effects))
    return false;
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    ((hd_effect *)effect)->limbs = attack->count;
    if (!effect->on_self) attack->save.save_tags |= effect->save_tags;
    if (effect->failed_by > attack->save.margin) attack->save.margin = effect->failed_by - 1;
  }
  for (int32_t i = 0; i < attack->parts.count; i++)
    attack->save.save_tags |= hd_save_tag_of_type(attack->parts.parts[i].type);
  return attack->effects.count != 1 || hd_record_get(a->own, HD_ACTION_ON) ||
         !hd_is_wasted_on_ac(*attack->effects.effects, a->creature->ac) ||
         hd_note_add(a->r, HD_ASSUMPTION, a->own->at,
                     "The armour class is as good already, so these add nothing", "%s's %s",
                     a->creature->name.text, attack->name.text);
}

/* A wolf's bite written as one attack with a save would lose its damage to that save. */
static bool note_save_for_all(const resolver *a, const hd_attack *attack, bool rolls_to_hit) {
  return !rolls_to_hit || !attack->save.allowed || attack->save.half || !attack->parts.count ||
         !attack->effects.count ||
         hd_note_add(
             a->r, HD_WARNING, a->own->at,
             "A made save cancels the damage too; put the save inside the effect if it should not",
             "%s's %s", a->creature->name.text, attack->name.text);
}

/* Damage that ends in "x2" gives the count too, but leaves a spare attack spare. */
static bool resolve_count(const resolver *a, hd_attack *attack) {
  const hd_value *count =
      is_action(a) ? hd_record_get(a->own, HD_ATTACK_COUNT) : inherited(a, HD_ATTACK_COUNT);
  const hd_value *damage =
      is_action(a) ? hd_record_get(a->own, HD_ATTACK_DAMAGE) : inherited(a, HD_ATTACK_DAMAGE);
  hd_value times = {.number = count ? count->number : 1};
  if (damage && damage->number && times.number) {
    if (count && count->number != damage->number && hd_is_user_written(a->r, count->at))
      return HD_FAIL(a->r->error, damage->at,
                     "'%.60s' is %d attacks, but their number is also given as %d; keep one",
                     damage->text, (int)damage->number, (int)count->number);
    times.number = damage->number;
    if (!hd_note_add(a->r, HD_ASSUMPTION, damage->at,
                     "Read as so many attacks (to multiply one blow, put its dice in brackets)",
                     "%s", damage->text))
      return false;
  }
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_COUNT, &times)) return false;
  attack->count = (int32_t)times.number;
  if (!count || !count->rounds) return true;
  attack->last = (hd_rate){(int32_t)count->times, (int32_t)count->rounds};
  return !is_action(a) || HD_FAIL(a->r->error, count->at,
                                  "a rate is for attacks; give this action when: round is even");
}

/* `attack->magical` comes in as its default. */
static bool resolve_attack(const resolver *a, hd_attack *attack) {
  const hd_value *name = inherited(a, HD_ATTACK_NAME);
  const hd_value *better = inherited(a, HD_ATTACK_ADVANTAGE);
  const hd_value *worse = inherited(a, HD_ATTACK_DISADVANTAGE);
  const char *unnamed = is_action(a) && !a->model ? "action" : "attack";
  attack->advantage = (better && better->number) - (worse && worse->number);
  return hd_name_make(a->r, name ? name->text : unnamed, &attack->name) &&
         resolve_count(a, attack) && resolve_damage(a, attack) && resolve_members(a, attack) &&
         resolve_aim(a, attack) &&
         hd_resolve_ranges(a->r, a->own, inherited(a, HD_ATTACK_RANGE),
                           inherited(a, HD_ATTACK_REACH), &attack->ranges) &&
         hd_resolve_weapon_speed(a->r, a->own, inherited(a, HD_ATTACK_WEAPON_SPEED), a->creature,
                                 attack) &&
         resolve_effects(a, attack) && note_save_for_all(a, attack, !is_action(a) || a->model) &&
         (a->own == a->defaults || hd_check_support(a->r, a->own, a->creature));
}

static bool find_model(resolver *a, const hd_draft_creature *draft, const hd_value *name) {
  hd_guess guess = {.typed = name->text};
  /* A class's features go with whichever weapon is used, unless they name a spare one. */
  bool follows = a->creature->one_weapon && !hd_is_user_written(a->r, name->at);
  for (int32_t i = 0; follows && i < a->creature->attack_count; i++)
    follows = a->creature->attacks[i].count ||
              !hd_same_name(a->r, name->text, a->creature->attacks[i].name.text);
  const hd_attack *best = follows ? hd_best_weapon(a->creature) : NULL;
  for (int32_t i = 0; i < a->creature->attack_count; i++) {
    a->model = &a->creature->attacks[i];
    a->modelled = draft->attack_count ? &draft->attacks[i] : &draft->attack;
    if (best ? a->model == best : hd_same_name(a->r, name->text, a->model->name.text)) return true;
    hd_guess_offer(&guess, a->model->name.text, a->model->name.text);
  }
  if (!guess.best)
    return HD_FAIL(a->r->error, name->at,
                   "%.60s has no attacks, so give this action its own damage",
                   a->creature->name.text);
  return HD_FAIL(a->r->error, name->at,
                 "%.60s has no attack called '%.60s'; the nearest is '%.60s'",
                 a->creature->name.text, name->text, guess.best);
}

bool hd_resolve_action_attack(hd_reader *r, const hd_draft_creature *draft, const hd_record *own,
                              const hd_value *hit_dice, hd_creature *creature, hd_action *action) {
  resolver a = {r, creature, hit_dice, own, &draft->attack};
  const hd_value *name = hd_record_get(own, HD_ACTION_ATTACK);
  if (name && !find_model(&a, draft, name)) return false;
  if (name) action->model = a.model->name;
  return resolve_attack(&a, &action->attack);
}

/* A creature's way of hitting may be meant for its actions alone. */
static bool note_no_attacks(hd_reader *r, const hd_draft_creature *draft,
                            const hd_creature *creature) {
  bool acts = hd_record_get(&draft->own, HD_CREATURE_ACTIONS);
  for (const hd_setting *s = draft->attack.settings; s; s = s->next)
    if (!acts || s->sign || !hd_field_is(&hd_attack_fields, s->field, HD_HOW_TO_HIT))
      return hd_note_add(r, HD_WARNING, creature->at, "An attack needs damage, so these make none",
                         "%s", creature->name.text);
  return acts || r->at_the_table || hd_is_in_camp(r) ||
         hd_note_add(r, HD_ASSUMPTION, creature->at, "With no damage given, these never attack",
                     "%s", creature->name.text);
}

/* Damage on the creature serves listed attacks that lack it. If none does, it would be lost. */
static bool check_damage_is_used(hd_reader *r, const hd_draft_creature *draft) {
  const hd_value *damage = hd_record_get(&draft->attack, HD_ATTACK_DAMAGE);
  for (size_t i = 0; i < draft->attack_count; i++)
    if (!hd_record_get(&draft->attacks[i], HD_ATTACK_DAMAGE)) return true;
  return !damage || !draft->attack_count ||
         HD_FAIL(r->error, damage->at,
                 "this creature has a list of attacks, so put this damage in the list too");
}

bool hd_resolve_attacks(hd_reader *r, const hd_draft_creature *draft, const hd_value *hit_dice,
                        hd_creature *creature) {
  if (!hd_check_support(r, &draft->attack, creature) || !check_damage_is_used(r, draft))
    return false;
  if (!draft->attack_count && !hd_record_get(&draft->attack, HD_ATTACK_DAMAGE) &&
      !hd_record_get(&draft->attack, HD_ATTACK_EFFECT))
    return note_no_attacks(r, draft, creature);
  creature->attack_count = draft->attack_count ? (int32_t)draft->attack_count : 1;
  creature->attacks = HD_NEW(r->arena, hd_attack, creature->attack_count, r->error);
  if (!creature->attacks) return false;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    resolver a = {r, creature, hit_dice, draft->attack_count ? &draft->attacks[i] : &draft->attack,
                  &draft->attack};
    if (!resolve_attack(&a, &creature->attacks[i])) return false;
  }
  return hd_share_out_attacks(r, &draft->total, creature);
}
