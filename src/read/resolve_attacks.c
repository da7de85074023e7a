#include "read/resolve.h"

#include "read/amounts.h"

typedef struct {
  hd_reader *r;
  hd_creature *creature;
  const hd_value *hit_dice;
  const hd_record *own, *defaults; /* the same, for a creature's one attack */
} resolver;

static const hd_value *inherited(const resolver *a, int field) {
  const hd_value *value = hd_record_get(a->own, field);
  return value ? value : hd_record_get(a->defaults, field);
}

static bool says_how_to_hit(const hd_record *record) {
  return hd_record_get(record, HD_ATTACK_BONUS) || hd_record_get(record, HD_ATTACK_THAC0) ||
         hd_record_get(record, HD_ATTACK_HIT);
}

static bool resolve_flat_chance(const resolver *a, const hd_record *from, hd_attack *attack) {
  hd_value chance = *hd_record_get(from, HD_ATTACK_HIT);
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_HIT, &chance)) return false;
  attack->flat = true;
  attack->chance = chance.chance;
  bool unused = attack->advantage;
  for (int field = HD_ATTACK_BONUS; field <= HD_ATTACK_THAC0; field++)
    unused |= hd_record_get(from, field) || hd_record_shift(a->own, field);
  attack->advantage = 0;
  return !unused || hd_note_add(a->r, HD_WARNING, chance.at,
                                "hit is a flat chance, so a bonus, thac0 or advantage is unused",
                                "%s", a->creature->name.text);
}

static bool bonus_from_hit_dice(const resolver *a, int32_t *bonus) {
  const hd_rules *rules = &a->r->encounter->rules;
  if (!a->hit_dice) return true;
  bool on = hd_rule_number(rules, HD_RULE_HD_BONUS);
  int32_t earned = hd_bonus_for_dice(rules, a->hit_dice->number, a->hit_dice->plus > 0);
  *bonus = on ? earned : 0;
  return on || !earned ||
         hd_note_add(a->r, HD_ASSUMPTION, a->own->at,
                     "Hit dice give no attack bonus in these rules (the switch hd_bonus does)",
                     "%s", a->creature->name.text);
}

static bool resolve_to_hit(const resolver *a, hd_attack *attack) {
  const hd_record *from = says_how_to_hit(a->own) ? a->own : a->defaults;
  if (hd_record_get(from, HD_ATTACK_HIT)) return resolve_flat_chance(a, from, attack);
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
  if (bonus || thac0)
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

static bool resolve_damage(const resolver *a, hd_attack *attack) {
  const hd_value *written = inherited(a, HD_ATTACK_DAMAGE);
  if (!written) return HD_FAIL(a->r->error, a->own->at, "this attack needs damage, such as 1d8+1");
  hd_value damage = *written;
  hd_amount dealt;
  int32_t least = hd_rule_number(&a->r->encounter->rules, HD_RULE_MIN_DAMAGE);
  if (!hd_record_apply(a->r, a->own, HD_ATTACK_DAMAGE, &damage) ||
      !hd_amount_raised(a->r, damage.amount, least, &dealt))
    return false;
  attack->damage = damage.amount;
  attack->mean_damage = hd_dist_mean(dealt.dist);
  const hd_dice *dice = damage.amount->dice;
  for (int i = 0; i < dice->term_count; i++)
    if (dice->terms[i].label && !hd_add_unmodelled(a->r, a->creature, "type")) return false;
  return damage.amount->dist->max > 0 ||
         hd_note_add(a->r, HD_WARNING, damage.at, "Damage that never rolls above 0", "%s's %s",
                     a->creature->name.text, dice->text);
}

static bool resolve_attack(const resolver *a, hd_attack *attack) {
  const hd_value *name = inherited(a, HD_ATTACK_NAME), *count = inherited(a, HD_ATTACK_COUNT);
  const hd_value *better = inherited(a, HD_ATTACK_ADVANTAGE);
  const hd_value *worse = inherited(a, HD_ATTACK_DISADVANTAGE);
  attack->advantage = (better && better->number) - (worse && worse->number);
  return hd_name_make(a->r, name ? name->text : "attack", &attack->name) &&
         hd_record_number(a->r, a->own, HD_ATTACK_COUNT, count ? (int32_t)count->number : 1,
                          &attack->count) &&
         resolve_damage(a, attack) && resolve_to_hit(a, attack) &&
         (a->own == a->defaults || hd_check_support(a->r, a->own, a->creature));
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
  if (!draft->attack_count && !hd_record_get(&draft->attack, HD_ATTACK_DAMAGE)) {
    if (draft->attack.settings)
      return hd_note_add(r, HD_WARNING, creature->at, "An attack needs damage, so these make none",
                         "%s", creature->name.text);
    return r->at_the_table ||
           hd_note_add(r, HD_ASSUMPTION, creature->at, "With no damage given, these never attack",
                       "%s", creature->name.text);
  }
  creature->attack_count = draft->attack_count ? (int32_t)draft->attack_count : 1;
  creature->attacks = HD_NEW(r->arena, hd_attack, creature->attack_count, r->error);
  if (!creature->attacks) return false;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    resolver a = {r, creature, hit_dice, draft->attack_count ? &draft->attacks[i] : &draft->attack,
                  &draft->attack};
    if (!resolve_attack(&a, &creature->attacks[i])) return false;
  }
  return true;
}
