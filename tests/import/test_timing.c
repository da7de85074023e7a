/* Multiattacks, legendary actions, reactions and bonus actions of invented creatures, as they play
 * once they have been read. */
#include "support/fights.h"
#include "support/stat_blocks.h"

#include "import/fifth/fifth.h"

#include <stdlib.h>
#include <string.h>

#define JAB "Jab=Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 piercing damage."
#define TWO_JABS "Multiattack=The grue makes two Jab attacks."
#define SPELLS                                                                                     \
  "Spellcasting=The grue casts one of the following spells, using Charisma as the spellcasting "   \
  "ability (spell save DC 15, +5 to hit with spell attacks):\n"
#define DUMMY "{hp: 900, ac: 0, saves: {str: -40, dex: -40, con: -40, wis: -40}}"
#define FOE(more) "{hp: 900, ac: 0, bonus: 40, " more "}"

/* Features are "Name=text", set apart by "|". B:, R: or L: before one gives its section. The grue
 * has 100 hit points. */
static const char *as_read(const char *features) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {.lines = {[HD_LINE_NAME] = "Cave Grue",
                                   [HD_LINE_AC] = "12",
                                   [HD_LINE_HP] = "100",
                                   [HD_LINE_LEGENDARY] = "3"}};
  for (const char *at = features; *at; at += strcspn(at, "|"), at += *at == '|') {
    const char *codes = "BRL", *code = at[1] == ':' ? strchr(codes, *at) : NULL;
    if (code) at += 2;
    int name = (int)strcspn(at, "="), all = (int)strcspn(at, "|");
    hd_add_feature(&import, &block,
                   code ? HD_SECTION_BONUS_ACTIONS + (unsigned)(code - codes) : HD_SECTION_ACTIONS,
                   text_of("%.*s", name, at), text_of("%.*s", all - name - 1, at + name + 1));
  }
  return imported_fields(&import, &block);
}

static const char *grue(const char *features) {
  const char *record = as_read(features);
  if (strstr(record, "unmodelled")) give_up("not wholly read: %s", record);
  return record;
}

/* No hit is critical, so that every blow does its plain damage. */
static const hd_result *bout(int rounds, const char *a, const char *b) {
  return solved(
      encounter_of(text_of("rules: {preset: 5e, initiative: listed, naturals: no, criticals: none, "
                           "max_rounds: %d}\nsides:\n  A: [%s]\n  B: [%s]\n",
                           rounds, a, b),
                   NULL));
}

static double deals(const char *features, const char *foe) {
  return bout(1, grue(features), foe)->creatures[0].dealt;
}

static double takes(const char *features, const char *foe) {
  return bout(1, grue(features), foe)->creatures[0].taken;
}

TEST(a_roar_comes_before_the_routine_and_never_with_a_breath) {
  const char *roars = "Multiattack=The grue can use its Roar. It then makes two Jab attacks.|" JAB
                      "|Roar=Each creature within 30 feet of the grue must succeed on a DC 15 "
                      "Wisdom saving throw or be frightened for 1 minute.";
  const char *foe = FOE("damage: 30, saves: {wis: -40}");
  const char *replay = replay_of("", 1, grue(roars), foe), *roar = strstr(replay, "uses Roar");
  assert_non_null(roar);
  assert_true(roar < strstr(replay, "(Jab"));
  const char *breathes =
      text_of("%s|Fumes (Recharge 6)=Each creature in a 30-foot cone must succeed "
              "on a DC 15 Dexterity saving throw or take 800 acid damage.",
              roars);
  assert_null(strstr(replay_of("", 1, grue(breathes), DUMMY), "uses Roar"));
}

TEST(an_action_replaces_the_weakest_attacks) {
  const char *form =
      "Multiattack=The grue makes one Rake attack and two Jab attacks. It can replace "
      "%s with a use of Squeeze.|Rake=Melee Attack Roll: +5. Hit: 20 damage.|" JAB
      "|Squeeze=Strength Saving Throw: DC 15, one creature within 5 feet. Failure: "
      "50 Bludgeoning damage.";
  assert_close(deals(text_of(form, "one attack"), DUMMY), 80);
  assert_close(deals(text_of(form, "two attacks"), DUMMY), 70);
}

TEST(a_spell_replaces_an_attack_and_keeps_its_limit) {
  const char *any = TWO_JABS " It can replace one attack with a use of Spellcasting.|" JAB
                             "|" SPELLS "1/Day Each: Finger of Death";
  assert_close(bout(2, grue(any), DUMMY)->creatures[0].dealt, 30 + 61.5);
  const char *named =
      TWO_JABS " It can replace one attack with a use of Spellcasting to cast Blight "
               "(level 5 version).|" JAB "|" SPELLS "At Will: Blight (level 5 version)";
  assert_close(deals(named, DUMMY), 10 + 40.5);
  assert_contains(as_read(TWO_JABS " It can replace one attack with a use of Spellcasting.|" JAB),
                  "a spell within its Multiattack");
}

TEST(legendary_actions_cast_spells) {
  const char *once =
      JAB "|L:Wither=The grue casts Blight, requiring no components and using Charisma "
          "as the spellcasting ability (spell save DC 15). The grue can't take this "
          "action again until the start of its next turn.";
  const char *cast = strstr(replay_of("", 1, grue(once), DUMMY ", " DUMMY), "casts blight");
  assert_non_null(cast);
  assert_null(strstr(cast + 1, "casts blight"));
  const char *record =
      grue(JAB "|" SPELLS "At Will: Fire Bolt, Blight|L:Spark=The grue casts a cantrip.");
  assert_contains(record, "{\"spell\":\"fire bolt\",\"takes\":\"legendary\"}");
  assert_null(strstr(strstr(record, "legendary\"}") + 1, "legendary\"}"));
}

TEST(a_legendary_action_shares_the_limit_of_what_it_uses) {
  assert_close(deals(JAB
                     "|Fumes (1/Day)=Each creature in a 30-foot cone must succeed on a DC 15 "
                     "Dexterity saving throw or take 50 acid damage.|L:Puff=The grue uses Fumes.",
                     DUMMY),
               50);
}

TEST(two_hits_on_one_creature_do_more) {
  const char *rends =
      TWO_JABS " If both attacks hit one Medium or smaller creature, the target must "
               "succeed on a DC 15 STR save or take 7 slashing damage.|" JAB;
  assert_close(deals(rends, DUMMY), 27);
  assert_close(deals(rends, "{hp: 900, ac: 16, saves: {str: -40}}"), 10 + 7 / 4.0);
  assert_close(deals(rends, "{hp: 900, ac: 0, size: large}"), 20);
  assert_close(deals(TWO_JABS
                     " If both hit one target, the grue can make one extra Jab attack.|" JAB,
                     DUMMY),
               30);
  assert_contains(as_read(TWO_JABS " If both hit, the target is turned inside out.|" JAB),
                  "what follows the hits");
}

TEST(other_wordings_mean_the_same) {
  assert_close(deals(TWO_JABS
                     " If the grue hits a Medium or smaller target with both Jabs, the target "
                     "takes an extra 7 slashing damage.|" JAB,
                     DUMMY),
               27);
  static const char *const dodges[] = {
      "The grue halves the damage that it takes from an attack that hits it. The grue must be able "
      "to "
      "see the attacker.",
      "When an attacker the grue can see hits it with an attack, it can halve the attack's damage.",
      "In response to being hit by a melee attack, the grue curls up and takes only half damage."};
  for (size_t i = 0; i < sizeof dodges / sizeof *dodges; i++)
    assert_close(takes(text_of(JAB "|R:Duck=%s", dodges[i]), FOE("damage: 10")), 5);
  assert_close(
      deals(JAB "|R:Snap=After a melee attack misses the grue, it makes a Jab attack against the "
                "attacker.",
            "{hp: 900, ac: 0, bonus: -40, damage: 1}"),
      20);
}

TEST(a_reaction_answers_only_its_trigger) {
  const char *barbs =
      JAB "|R:Barbs=When a creature the grue can see hits it with a melee attack, the "
          "grue can bristle. The attacker must succeed on a DC 15 DEX save or take "
          "4 piercing damage.";
  assert_close(deals(barbs, FOE("saves: {dex: -40}, attacks: [{bonus: 40, damage: 1, count: 2}]")),
               14);
  assert_close(deals(barbs, FOE("saves: {dex: -40}, damage: 1, range: 60")), 10);
}

TEST(a_reaction_changes_the_blow) {
  assert_close(takes(JAB
                     "|R:Hunch=When the grue takes damage, it can hunch, reducing the damage by 3.",
                     FOE("damage: 10")),
               7);
  assert_close(takes(JAB "|R:Hiss=When a creature attacks the grue, it can hiss. The attacker has "
                         "disadvantage on the attack roll.",
                     "{hp: 900, bonus: 1, damage: 8}"),
               2);
  const char *riposte =
      JAB "|R:Riposte=Trigger: The grue is hit by a melee attack roll. Response: The "
          "grue adds 5 to its AC against that attack. On a miss, the grue makes one "
          "Jab attack against the triggering creature.";
  const char *foe = "{hp: 900, ac: 0, bonus: 1, damage: 8}";
  assert_close(takes(riposte, foe), 2);
  assert_close(deals(riposte, foe), 12.5);
}

TEST(a_parry_stops_no_arrow) {
  const char *parries =
      JAB "|R:Parry=The grue adds 5 to its AC against one melee attack that would hit it.";
  assert_close(takes(parries, "{hp: 900, bonus: 1, damage: 8}"), 2);
  assert_close(takes(parries, "{hp: 900, bonus: 1, damage: 8, range: 60}"), 4);
}

TEST(a_reaction_recharges) {
  const char *hunches =
      grue(JAB "|R:Hunch (Recharge 4-6)=When the grue takes damage, it can hunch, "
               "reducing the damage by 4.");
  assert_close(bout(2, hunches, FOE("damage: 10"))->creatures[0].taken, 14);
}

TEST(a_reaction_guards_an_ally) {
  const char *guard = grue(JAB "|R:Guard=When a friendly creature the grue can see is hit by an "
                               "attack, the grue can raise a wing. The target halves the damage.");
  const hd_result *result =
      bout(1, text_of("{hp: 50}, %s", guard), FOE("damage: 10, target: first"));
  assert_close(result->creatures[0].taken, 5);
  assert_null(
      strstr(grue(JAB "|R:Ward=When a creature the grue can see, including itself, is attacked, "
                      "the grue can raise a wing. The target adds 3 to its AC against the attack."),
             "a foe"));
}

TEST(it_splits_when_it_is_cut) {
  const char *splits =
      grue(JAB "|R:Split=When a grue that is Medium or larger is subjected to "
               "slashing damage, it splits into two new grues if it has at least 10 "
               "hit points.");
  assert_close(bout(1, splits, FOE("damage: 20, type: slashing"))->creatures[0].hp_left, 40);
  assert_close(bout(1, splits, FOE("damage: 20, type: fire"))->creatures[0].hp_left, 80);
  const char *bloodied =
      grue(JAB "|R:Split=Trigger: While the grue is Large or Medium and has 10+ Hit "
               "Points, it becomes Bloodied or is subjected to Slashing damage. "
               "Response: The grue splits into two new Grues.");
  assert_close(bout(1, bloodied, FOE("damage: 50, type: fire"))->creatures[0].hp_left, 25);
  assert_close(bout(1, bloodied, FOE("damage: 49, type: fire"))->creatures[0].hp_left, 51);
}

TEST(a_reaction_that_is_not_understood_is_listed) {
  assert_contains(as_read(JAB "|R:Barbs=When the grue starts its turn, it can bristle, dealing 3 "
                              "piercing damage to the attacker."),
                  "\"unmodelled\":[\"Barbs");
  assert_contains(as_read(JAB "|R:Hunch=When the grue is hit by a silver weapon, it can hunch, "
                              "reducing the damage by 3."),
                  "\"unmodelled\":[\"Hunch");
  assert_contains(as_read(JAB
                          "|R:Hunch=When the grue takes damage, it can hunch, reducing the damage "
                          "by 3. It can't do so in the rain."),
                  "Hunch: some of its effects");
}

TEST(bonus_actions_hide_hop_and_aim) {
  const char *slinks = grue(JAB "|B:Slink=The grue takes the Disengage or Hide action.");
  assert_contains(slinks, "\"disengages\":true");
  assert_contains(replay_of("light: dim", 3, slinks, "{hp: 900, ac: 16, perception: 1, damage: 1}"),
                  "uses Slink as a bonus action");
  assert_contains(
      grue(JAB "|B:Hop=The grue teleports up to 30 feet to an unoccupied space it can see."),
      "\"teleports\":30");
  assert_close(deals(JAB
                     "|B:Aim=The grue has advantage on the next attack roll it makes before the "
                     "start of its next turn.",
                     "{hp: 900, ac: 16}"),
               7.5);
}

TEST(a_bonus_action_adds_to_the_multiattack) {
  assert_contains(
      grue("Multiattack=The grue makes two Jab attacks, or it makes three Jab attacks if it "
           "used Hurry this turn.|" JAB
           "|B:Hurry (Recharge 5-6)=The grue takes the Dash and Disengage actions."),
      "\"extra_attack\":true");
}

TEST(one_action_harms_and_heals) {
  const char *record = grue(JAB "|L:Feed=The grue makes one Jab attack and regains 6 hit points.");
  const hd_result *result = bout(1, record, FOE("damage: 20"));
  assert_close(result->creatures[0].dealt, 20);
  assert_close(result->creatures[0].hp_left, 86);
}

RUN_TESTS(T(a_roar_comes_before_the_routine_and_never_with_a_breath),
          T(an_action_replaces_the_weakest_attacks),
          T(a_spell_replaces_an_attack_and_keeps_its_limit), T(legendary_actions_cast_spells),
          T(a_legendary_action_shares_the_limit_of_what_it_uses),
          T(two_hits_on_one_creature_do_more), T(a_reaction_answers_only_its_trigger),
          T(a_reaction_changes_the_blow), T(a_parry_stops_no_arrow),
          T(other_wordings_mean_the_same), T(a_reaction_recharges), T(a_reaction_guards_an_ally),
          T(it_splits_when_it_is_cut), T(a_reaction_that_is_not_understood_is_listed),
          T(bonus_actions_hide_hop_and_aim), T(a_bonus_action_adds_to_the_multiattack),
          T(one_action_harms_and_heals))
