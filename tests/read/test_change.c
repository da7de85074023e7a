#include "support/support.h"

static const char file[] =
    "sides:\n"
    "  Party:\n"
    "    - {name: St. Æthel, ac: 12, hp: 9, attacks: [{name: sword, bonus: 2, damage: 1d8},\n"
    "                                                 {name: kick, damage: 1d2}]}\n"
    "    - {name: Mage, hp: 4, hit: 30%, damage: 1d4}\n"
    "  Ogres:\n"
    "    morale: 9\n"
    "    creatures: [{name: Ogre, ac: 5, hd: 4+1, damage: 1-10}]\n";

static const hd_creature *changed(const char *change, int index) {
  return &encounter_of(file, change)->creatures[index];
}

TEST(paths) {
  assert_int_equal(changed("st. æthel.AC=15", 0)->ac, 15);
  assert_int_equal(changed("Ogres.Ogre.count = 3", 2)->count, 3);
  assert_int_equal(changed("Party.level=2", 1)->level, 2);
  assert_close(encounter_of(file, "Ogres.surprised=2/6")->sides[1].surprised, 1.0 / 3);
  assert_int_equal(
      hd_rule_number(&encounter_of(file, "rules.max_rounds-=1")->rules, HD_RULE_MAX_ROUNDS), 999);
  assert_int_equal(changed("rules=naive", 2)->ac, 5);
  assert_int_equal(changed("Ogres.target=[Mage, weakest]", 2)->targeting.preferred->first, 1);
  assert_int_equal(changed("Ogres.morale=", 2)->morale, HD_FEARLESS);
}

TEST(an_attack_field_reaches_all_attacks_or_the_one_named) {
  const hd_attack *attacks = changed("St. Æthel.bonus+=1; St. Æthel.kick.damage=1d6", 0)->attacks;
  assert_int_equal(attacks[0].bonus, 3);
  assert_int_equal(attacks[1].bonus, 1);
  assert_close(attacks[0].mean_damage, 4.5);
  assert_close(attacks[1].mean_damage, 3.5);
  assert_false(changed("Mage.bonus=1", 1)->attacks->flat);
}

TEST(shifts_start_from_what_was_understood) {
  assert_int_equal(changed("Ogre.bonus+=1", 2)->attacks->bonus, 5);
  assert_int_equal(changed("Ogre.thac0-=2", 2)->attacks->bonus, 6);
  assert_int_equal(changed("Ogre.hd+=1", 2)->attacks->bonus, 5);
  assert_int_equal(changed("Ogre.morale-=2", 2)->morale, 7);
  assert_int_equal(changed("Ogre.count+=1; Ogre.count+=2", 2)->count, 4);
  assert_close(hd_dist_mean(changed("Ogre.hp+=5", 2)->hp.dist), 24);
  assert_close(changed("Ogre.damage+=1d6", 2)->attacks->mean_damage, 9);
  assert_close(changed("Mage.hit+=70%", 1)->attacks->chance, 1);
}

TEST(a_shift_of_armour_keeps_its_scale) {
  assert_int_equal(changed("St. Æthel.ac-=5", 0)->ac, 7);
  assert_int_equal(changed("Ogre.ac-=1", 2)->ac, 15);
  assert_int_equal(changed("Ogre.ac+=6", 2)->ac, 8);
}

TEST(new_hit_dice_replace_printed_hit_points_but_not_the_users_own) {
  static const char pasted[] =
      "sides:\n"
      "  A: [{name: Bram, hd: 2, hp: 9, damage: 1d6}]\n"
      "  B: [{stats: 'Lurker: AC 6 [13], HD 3 (13hp), Att 1 x bite (1d6)'}]\n";
  static const struct {
    const char *change;
    int index;
    double mean;
  } cases[] = {{"Lurker.hd=6", 1, 27},
               {"Lurker.hd+=1", 1, 18},
               {"Bram.hd=6", 0, 9},
               {"Lurker.hp=5; Lurker.hd=6", 1, 5},
               {"Lurker.hd=6; Lurker.hp+=3; Lurker.traits=[evasion]", 1, 30}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_close(
        hd_dist_mean(encounter_of(pasted, cases[i].change)->creatures[cases[i].index].hp.dist),
        cases[i].mean);
}

TEST(bad_changes) {
  static const char *const cases[][2] = {{"Oger.hp=3", "did you mean 'Ogre'?"},
                                         {"Ogre.hpp=3", "--set:1:6: 'hpp'"},
                                         {"Ogre.hp=x", "--set:1:9:"},
                                         {"Ogre.hp", "PATH=VALUE"},
                                         {"stun=true", "rules.stun"},
                                         {"rules.stunn=true", "'stun'"},
                                         {"Ogre.count-=2", "0 or more"},
                                         {"Ogre.name+=1", "not a number"},
                                         {"Mage.hd+=1", "no hd"},
                                         {"Mage.hp-=4", "1 or more"},
                                         {"Mage.hit+=80%", "outside"},
                                         {"Ogre.hit+=5%", "bonus"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(refusal_of(file, cases[i][0]), cases[i][1]);
}

RUN_TESTS(T(paths), T(an_attack_field_reaches_all_attacks_or_the_one_named),
          T(shifts_start_from_what_was_understood), T(a_shift_of_armour_keeps_its_scale),
          T(new_hit_dice_replace_printed_hit_points_but_not_the_users_own), T(bad_changes))
