/* The weapons and armour of old-school characters. */
#include "support/support.h"

static const char *fight_with(const char *fields) {
  return text_of("rules: classic\nsides: {A: [{%s}], B: {hp: 5, damage: 1d4}}", fields);
}

static const hd_creature *made(const char *fields) {
  return encounter_of(fight_with(fields), NULL)->creatures;
}

static void assert_attack(const hd_attack *attack, int bonus, const char *damage) {
  assert_int_equal(attack->bonus, bonus);
  assert_string_equal(attack->damage->dice->text, damage);
}

TEST(armour_and_dexterity_give_the_armour_class) {
  assert_int_equal(made("character: fighter 1")->ac, 15);
  assert_int_equal(made("character: fighter 2")->ac, 17);
  assert_int_equal(made("character: fighter 2, items: [leather]")->ac, 12);
  assert_int_equal(made("character: fighter 2, items: [shield +2]")->ac, 19);
  assert_int_equal(made("character: fighter 2, items: [no shield]")->ac, 16);
  assert_int_equal(made("character: fighter 2, items: []")->ac, 10);
  assert_int_equal(made("character: cleric 2, dexterity: 16, items: [chain +1, shield]")->ac, 18);
  assert_false(made("character: fighter 2, items: [plate]")->body.shield);
}

TEST(strength_is_for_melee_and_dexterity_for_missiles) {
  const hd_creature *c = made("character: fighter 4, strength: 16, dexterity: 13, weapons: [sword "
                              "+1, long bow, silver dagger]");
  assert_int_equal(c->attack_count, 3);
  assert_attack(&c->attacks[0], 5, "1d8+3");
  assert_attack(&c->attacks[1], 3, "1d6");
  assert_attack(&c->attacks[2], 4, "1d4+2");
  assert_true(c->attacks[0].magical);
  assert_false(c->attacks[1].magical);
  assert_true(c->attacks[2].made_of & HD_SILVER);
  assert_int_equal(c->attacks[0].count + c->attacks[1].count + c->attacks[2].count, 1);
  c = made("character: fighter 1, strength: 18, weapons: [{weapon: mace, plus: 2, damage: 1d6+1}, "
           "{name: flail, damage: 1d6}]");
  assert_attack(&c->attacks[0], 5, "1d6+1");
  assert_attack(&c->attacks[1], 3, "1d6");
}

TEST(both_hands_leave_none_for_a_shield) {
  assert_int_equal(made("character: fighter 2, weapons: [two-handed sword]")->ac, 16);
  const char *both = "character: fighter 2, weapons: [pole arm], items: [shield]";
  assert_contains(notes_of(encounter_of(fight_with(both), NULL)), "A shield is not used");
  const hd_creature *c = made("character: fighter 2, weapons: [dagger, two-handed sword]");
  assert_int_equal(c->ac, 17);
  assert_int_equal(c->attacks[0].count, 1);
  assert_int_equal(c->attacks[1].count, 0);
}

TEST(unknown_gear_is_refused) {
  static const char *const cases[][2] = {{"weapons: [swrod]", "did you mean 'sword'"},
                                         {"weapons: [[sword]]", "a weapon is a name"},
                                         {"weapons: [sword +99]", "at most 10"},
                                         {"items: [ring of wishes]", "under unmodelled"},
                                         {"items: [{item: plate}]", "expected armour"},
                                         {"items: [plate, leather]", "keep one"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(refusal_of(fight_with(text_of("character: elf 2, %s", cases[i][0])), NULL),
                    cases[i][1]);
}

RUN_TESTS(T(armour_and_dexterity_give_the_armour_class),
          T(strength_is_for_melee_and_dexterity_for_missiles),
          T(both_hands_leave_none_for_a_shield), T(unknown_gear_is_refused))
