/* Which of a creature's attacks it really makes, where they are alternatives. */
#include "read/resolve.h"

static void set_aside(hd_attack *attack) {
  attack->count_aside = attack->count;
  attack->count = 0;
}

static void keep_to_melee(hd_creature *creature) {
  if (!hd_best_weapon(creature, HD_MELEE_WEAPON)) return;
  for (int32_t i = 0; i < creature->attack_count; i++)
    if (!creature->attacks[i].ranges.melee) set_aside(&creature->attacks[i]);
}

/* On a field it keeps one for melee and one to shoot with. */
static bool keep_the_best(hd_reader *r, hd_creature *creature) {
  bool field = r->encounter->ground.lie != HD_NO_FIELD;
  const hd_attack *near = hd_best_weapon(creature, field ? HD_MELEE_WEAPON : HD_ANY_WEAPON);
  const hd_attack *far = field ? hd_best_weapon(creature, HD_MISSILE_WEAPON) : NULL;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_attack *attack = &creature->attacks[i];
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

bool hd_choose_weapons(hd_reader *r) {
  for (int32_t i = 0; i < r->encounter->creature_count; i++) {
    hd_creature *creature = &r->encounter->creatures[i];
    if (creature->one_weapon) {
      if (!keep_the_best(r, creature)) return false;
    } else if (creature->either && r->encounter->ground.lie == HD_NO_FIELD) {
      keep_to_melee(creature);
    }
  }
  return true;
}
