/* Which of a creature's attacks it really makes, and how often. */
#include "read/resolve.h"

#include "read/creature/people.h"

#include <assert.h>
#include <math.h>

enum { MOST_FOES_COMPARED = 200 };

typedef enum { ANY, MELEE, MISSILE } weapon_kind;

static bool is_of_kind(const hd_attack *attack, weapon_kind kind) {
  return kind == ANY || attack->ranges.melee == (kind == MELEE);
}

/* The share of its damage that gets past the foes' defences, by their hit points. */
static double share_past_defences(const hd_encounter *encounter, int32_t side,
                                  const hd_attack *attack) {
  double past = 0, all = 0;
  for (int32_t i = 0, compared = 0; i < encounter->creature_count && compared < MOST_FOES_COMPARED;
       i++) {
    const hd_creature *foe = &encounter->creatures[i];
    if (foe->side == side) i = encounter->sides[side].end - 1;
    if (foe->side == side || !attack->parts.count) continue;
    const hd_modifiers *defences = &foe->abilities.defences;
    hd_types type =
        hd_types_against(hd_type_bit(attack->parts.parts->type, attack->magical), attack, foe);
    double points = foe->count * hd_dist_mean(foe->hp.dist);
    /* A foe that it cannot hurt at all makes the fight hopeless, however few its hit points. */
    if (points > 0 && defences->immune & type) return 1e-6;
    past += points * (defences->resist & type ? 0.5 : 1) * (defences->vulnerable & type ? 2 : 1);
    all += points;
    compared++;
  }
  return all > 0 ? past / all : 1;
}

static double worth_of(const hd_attack *attack) {
  enum { MIDDLING_AC = 15, DIE = 20 };
  double chance = fmax(1, fmin(DIE - 1, DIE + 1 - MIDDLING_AC + attack->bonus)) / DIE;
  if (attack->flat || attack->unerring) chance = attack->flat ? attack->chance : 1;
  return hd_mean_count_of(attack) * attack->mean_damage * chance;
}

/* Against the foes of `encounter`, unless that is NULL. */
static const hd_attack *best_weapon(const hd_encounter *encounter, const hd_creature *creature,
                                    weapon_kind kind) {
  const hd_attack *best = NULL;
  double most = -1;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    const hd_attack *attack = &creature->attacks[i];
    if (!attack->count || !is_of_kind(attack, kind)) continue;
    double worth =
        worth_of(attack) * (encounter ? share_past_defences(encounter, creature->side, attack) : 1);
    if (worth <= most) continue;
    most = worth;
    best = attack;
  }
  return best;
}

const hd_attack *hd_best_weapon(const hd_creature *creature) {
  return best_weapon(NULL, creature, ANY);
}

/* Of equals, the last; or NULL. */
static hd_attack *most_made(hd_attack *first, hd_attack *end, weapon_kind kind) {
  hd_attack *most = NULL;
  for (hd_attack *attack = first; attack < end; attack++)
    if (is_of_kind(attack, kind) && (!most || (attack->count && attack->count >= most->count)))
      most = attack;
  return most;
}

/* Attacks are added to, or taken from, whichever it makes most often. */
static bool share_out(hd_reader *r, const hd_record *total, hd_attack *first, hd_attack *end,
                      weapon_kind kind) {
  int32_t made = 0, wanted = 0;
  for (const hd_attack *attack = first; attack < end; attack++)
    made += is_of_kind(attack, kind) ? attack->count : 0;
  if (!made && kind != ANY) return true;
  if (!hd_record_number(r, total, HD_ATTACK_COUNT, made, &wanted)) return false;
  for (hd_attack *most; made != wanted && (most = most_made(first, end, kind));) {
    int32_t change = wanted > made ? wanted - made : -1;
    most->count += change;
    made += change;
  }
  const hd_value *rate = hd_record_get(total, HD_ATTACK_COUNT);
  for (hd_attack *attack = first; rate && attack < end; attack++)
    if (is_of_kind(attack, kind)) attack->last = (hd_rate){0};
  hd_attack *most = rate ? most_made(first, end, kind) : NULL;
  if (most) most->last = (hd_rate){(int32_t)rate->times, (int32_t)rate->rounds};
  return true;
}

bool hd_share_out_attacks(hd_reader *r, const hd_record *total, hd_creature *creature) {
  hd_attack *first = creature->attacks, *end = first + creature->attack_count;
  if (!total->settings || !first) return true;
  for (hd_attack *attack = first; creature->one_weapon && attack < end; attack++)
    if (!share_out(r, total, attack, attack + 1, ANY)) return false;
  if (creature->one_weapon) return true;
  if (!creature->either) return share_out(r, total, first, end, ANY);
  return share_out(r, total, first, end, MELEE) && share_out(r, total, first, end, MISSILE);
}

static void set_aside(hd_attack *attack) {
  attack->count_aside = attack->count;
  attack->count = 0;
}

static void keep_to_melee(hd_creature *creature) {
  if (!best_weapon(NULL, creature, MELEE)) return;
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (!creature->attacks[i].ranges.melee) set_aside(&creature->attacks[i]);
}

/* On a field it keeps one for melee and one to shoot with. */
static bool keep_the_best(hd_reader *r, hd_creature *creature) {
  bool field = r->encounter->ground.kind != HD_NO_FIELD;
  const hd_attack *near = best_weapon(r->encounter, creature, field ? MELEE : ANY);
  const hd_attack *far = field ? best_weapon(r->encounter, creature, MISSILE) : NULL;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_attack *attack = &creature->attacks[i];
    assert(attack);
    if (attack != near && attack != far)
      set_aside(attack);
    else if (!hd_note_add(r, HD_ASSUMPTION, creature->at,
                          "Of the weapons that they carry, these use the best (to strike with "
                          "several, give each a count)",
                          "%s's %s", creature->name.text, attack->name.text))
      return false;
  }
  return true;
}

/* Segments have their own speeds of weapons. */
static bool find_slow_weapons(hd_reader *r, hd_creature *creature) {
  const hd_rules *rules = &r->encounter->rules;
  bool segments = hd_rule_number(rules, HD_RULE_INITIATIVE) == HD_SEGMENTS,
       given = creature->abilities.acts;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_attack *attack = &creature->attacks[i];
    given |= attack->slow;
    if (segments || attack->slow_given || !hd_rule_number(rules, HD_RULE_SLOW_WEAPONS)) continue;
    if (!hd_people_of(r)) return false;
    const hd_node *about =
        hd_people_find_within(hd_data_at(r->people, "slow_weapons"), attack->name.text);
    attack->slow = hd_data_at(about, "slow")->kind != HD_EMPTY;
    if (attack->slow && attack->count &&
        !hd_note_add(r, HD_ASSUMPTION, creature->at,
                     "By their names these are slow, and strike last (slow: no changes that)",
                     "%s's %s", creature->name.text, attack->name.text))
      return false;
  }
  return !segments || !given ||
         hd_note_add(r, HD_ASSUMPTION, creature->at,
                     "Under initiative: segments, weapon_speed takes the place of slow and acts",
                     "%s", creature->name.text);
}

bool hd_choose_weapons(hd_reader *r) {
  for (int32_t i = 0; i < r->encounter->creature_count; i++) {
    hd_creature *creature = &r->encounter->creatures[i];
    if (creature->one_weapon) {
      if (!keep_the_best(r, creature)) return false;
    } else if (creature->either && r->encounter->ground.kind == HD_NO_FIELD) {
      keep_to_melee(creature);
    }
    if (!find_slow_weapons(r, creature)) return false;
  }
  return true;
}
