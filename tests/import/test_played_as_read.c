/* What is read must also be played: a swarm's weaker bite, a pounce, and a reaction's duration. */
#include "support/fights.h"

#define BLOCK(name, rest)                                                                          \
  "{stats: \"" name "\\nMedium beast\\nArmor Class 10\\nHit Points 40\\nSpeed 30 ft.\\n" rest      \
  "\"%s}"
#define HIT(name, damage)                                                                          \
  name ". Melee Weapon Attack: +30 to hit, reach 5 ft., one target. Hit: " damage

static double by(const char *block, const char *more, int rounds, const char *foe, int entry) {
  return dealt("", rounds, text_of(block, more), foe, entry);
}

TEST(a_thinned_swarm_bites_less) {
  const char *swarm = BLOCK(
      "Gnats", "Actions\\n" HIT("Bites", "10 (4d4) piercing damage, or 5 (2d4) piercing damage if "
                                         "the swarm has half of its hit points or fewer."));
  assert_close(by(swarm, ", hp_now: 10", 1, POST(""), 0) * 2, by(swarm, "", 1, POST(""), 0));
}

TEST(a_pounce_replaces_the_attack_that_it_rides_on) {
  const char *cat = BLOCK(
      "Cat",
      "Pounce. If the cat moves at least 20 feet straight toward a creature and then hits it with "
      "a claw attack on the same turn, that target must succeed on a DC 13 Strength saving throw "
      "or be knocked prone.\\nActions\\nMultiattack. The cat makes one Bite attack and one Claw "
      "attack.\\n" HIT("Bite", "10 piercing damage.\\n") HIT("Claw", "1 slashing damage."));
  assert_close(by(cat, ", plays: listed", 1, POST(""), 0), 11);
}

TEST(a_reaction_lasts_through_the_attackers_next_turn) {
  const char *bird = BLOCK(
      "Bird",
      "Actions\\n" HIT(
          "Beak", "1 piercing damage.\\n") "Reactions\\nBile. When a creature within 5 feet of the "
                                           "bird hits it with a melee attack, the attacker must "
                                           "succeed on a DC 50 Constitution saving throw or be "
                                           "incapacitated until the end of its next turn.");
  assert_close(by(bird, "", 2, "{hp: 90, hit: 100%, damage: 1}", 1), 1);
}

TEST(a_save_that_waits_for_hits_is_not_called_for_at_will) {
  const char *cat =
      BLOCK("Cat",
            "Actions\\n" HIT(
                "Claw",
                "1 slashing damage.\\n") "Bonus Actions\\nBleed. The cat chooses a creature it can "
                                         "see within 30 feet of it to be its prey. In addition, if "
                                         "the cat hits the prey with at least two melee weapon "
                                         "attacks, the prey must succeed on a DC 50 CON save or "
                                         "lose 7 (2d6) HP at the start of its next turn.");
  assert_close(fight("", 1, text_of(cat, ""), POST(""))->creatures[1].taken, 1);
}

RUN_TESTS(T(a_save_that_waits_for_hits_is_not_called_for_at_will), T(a_thinned_swarm_bites_less),
          T(a_pounce_replaces_the_attack_that_it_rides_on),
          T(a_reaction_lasts_through_the_attackers_next_turn))
