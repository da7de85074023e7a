/* Rolls, morale, experience, mending a creature, and the next foes. */
#include "support/play.h"

TEST(any_dice_can_be_rolled_at_an_empty_table) {
  PLAY({"roll 3d1+100", "~Rolled 103"}, {"roll 4d1 kh3 + 2", "~Rolled 5"},
       {"roll 2d1>=2", "~Rolled 1"}, {"roll", "ok=false"}, {"roll 2d", "ok=false"});
}

TEST(a_reaction_follows_its_table) {
  PLAY({"reaction roll=2", "~they attack"}, {"reaction roll=3", "~hostile"},
       {"reaction roll=5", "~hostile"}, {"reaction +1 roll=5", "~is 6: unsure"},
       {"reaction roll=9", "~indifferent"}, {"reaction -1 roll=12", "~is 11: indifferent"},
       {"reaction roll=13", "ok=false"}, {"add Ann level=1 hp=5 charisma=18"},
       {"reaction by=Ann roll=10", "~is 12: friendly"});
}

TEST(morale_is_checked_on_demand) {
  PLAY({"add Ann level=1 hp=8"}, {"morale Party", "ok=false"}, {"add Orc count=2 hp=4 morale=6"},
       {"add Boss hp=9 morale=9"}, {"morale Foes roll=6", "1.status=\"standing\""},
       {"morale Foes roll=7 bonus=1", "1.status=\"standing\""}, {"morale Foes roll=13", "ok=false"},
       {"morale Foes roll=9", "1.status=\"fled\"; 2.status=\"fled\"; 3.status=\"standing\""},
       {"undo", "1.status=\"standing\""});
}

TEST(several_flee_and_the_turn_passes_on) {
  PLAY({"add Ann level=1 hp=8"}, {"add Wolf count=2 hp=4"}, {"add \"Grub, Bold\" hp=9"},
       {"start roll=1,20,19,5"}, {"flee wolf1,nobody", "ok=false; 1.status=\"standing\""},
       {"flee wolves", "2.status=\"fled\"; turn=\"Grub, Bold\""}, {"undo"},
       {"flee \"Grub, Bold\",\"Wolf 2\"", "1.status=\"standing\"; 3.status=\"fled\""},
       {"flee Foes", "1.status=\"fled\""}, {"flee Foes", "ok=false"});
}

TEST(experience_is_awarded_or_shared) {
  PLAY({"award 10", "ok=false"}, {"add Ann class=fighter hp=8"}, {"add Bob class=thief hp=4"},
       {"add Cy level=1 hp=1"}, {"damage Cy 30"},
       {"award 2401", "1.xp=1200; ~1 left over; ~a level is due; 0.can_level=false"},
       {"undo", "1.xp=0"}, {"award Ann,Bob 100", "0.xp=100; 1.xp=100"},
       {"award Ann,Bob 100 each=no", "0.xp=150"}, {"award Party 7 each=yes", "1.xp=157"},
       {"set Ann xp=2000", "0.xp_total=2000; 0.can_level=true"});
}

TEST(a_creature_is_mended_and_keeps_what_has_happened_to_it) {
  PLAY({"rules 5e"}, {"add Bo character=\"fighter 5\""}, {"add 2 goblins"}, {"damage Bo 20"},
       {"use Bo \"second wind\" roll=1"}, {"affect Bo blinded"},
       {"set Bo ac=21 hp=60", "0.ac=21; 0.max_hp=60; 0.taken=14; 0.effects.0.name=\"blinded\""},
       {"use Bo \"second wind\"", "ok=false"}, {"set Bo ac+=1 hp-=10", "0.ac=22; 0.max_hp=50"},
       {"set goblin2 scimitar.damage=3 bonus=9 name=Snik", "2.name=\"Snik\""},
       {"attack Snik Bo roll=15,15", "~+9; 0.taken=17"}, {"attack goblin1 Bo roll=2,2", "~+4"},
       {"set goblins ac=5 speed=x", "ok=false; 1.ac=15"}, {"set Snik name=bo", "ok=false"},
       {"set Bo count=2", "ok=false"}, {"set Bo hp=5", "0.hp=1"},
       {"set Bo hp=50 hp_now=33", "0.hp=33"}, {"set Snik side=Party", "1.side=\"Party\""});
}

TEST(a_character_is_made_again_with_its_new_gear) {
  PLAY({"rules 5e"}, {"add Bo character=\"fighter 5\""}, {"add Post hp=99 ac=1"},
       {"set Bo weapons=\"greatsword +1\" strength=20 constitution=18", "0.max_hp=54"},
       {"attack Bo Post roll=10,7", "~[10]+9; 1.taken=13"}, {"set Bo weapons=spork", "ok=false"},
       {"level Bo"}, {"show Bo", "~greatsword"}, {"set Bo ac=20"},
       {"set Bo items=[plate]", "0.ac=21"});
  PLAY({"add wizard 5 name=Wi"}, {"set Wi spent={slot 3: 2}", "~slot 3 (0 of 2)"},
       {"set Wi spells+=sleep", "~sleep"}, {"show Wi", "~fireball; ~slot 3 (0 of 2)"},
       {"set Wi spells=[web]", "~Loses: "}, {"add goblin"},
       {"set Goblin without=hide", "~Loses: Hide"}, {"set Goblin without=hide", "ok=false"},
       {"set Goblin hidden=fair", "1.hp=null; ~2d6"});
}

TEST(old_school_figures_are_set_as_they_are_written) {
  PLAY({"rules classic"}, {"add Slug dac=14 hp=5"}, {"set Slug morale=7", "0.ac=5"},
       {"set Slug ac+=1", "0.ac=6"}, {"set Slug ac=2", "0.ac=17"}, {"set Slug morale=none"},
       {"morale Slug", "ok=false"});
}

TEST(hidden_hit_points_stay_hidden) {
  PLAY({"add Ogre hd=4+1 ac=5"}, {"damage Ogre 3"},
       {"set Ogre ac=3 damage=2d6", "0.hp=null; 0.taken=3"}, {"show Ogre", "~4d8+1 (3 taken)"},
       {"set Ogre hd=6", "0.max_hp=null; 0.taken=3; ~6d8"}, {"set Ogre hp_now=5", "ok=false"},
       {"set Ogre hp=30", "0.hp=27"});
}

#define LAIR                                                                                       \
  "rules: {preset: gritty, house: [cleave]}\n"                                                     \
  "map: |\n  #######\n  #h...k#\n  #....k#\n  #######\n"                                           \
  "legend: {h: Heroes, k: Kobolds}\n"                                                              \
  "sides:\n  Heroes: [{name: Zed, level: 1, hp: 5}]\n"                                             \
  "  Kobolds: [{name: Kobold, count: 2, hp: 3, ac: 7}]\n"

TEST(the_next_foes_come_to_the_party_that_is_there) {
  PLAY_WITH(
      LAIR, {"rules 5e"}, {"add Ann level=1 hp=9"}, {"add Bob level=1 hp=9"}, {"add Orc hp=1"},
      {"damage Ann 4"}, {"start"}, {"damage Orc 9"},
      {"load f.yaml only=Kobbolds", "ok=false; 2.name=\"Orc\""},
      {"load f.yaml only=foes",
       "0.hp=5; 0.place=\"B2\"; 2.name=\"Kobold 1\"; 2.ac=12; round=0; ~Rules: 5e house=cleave"},
      {"undo", "2.name=\"Orc\"; round=1"}, {"redo"}, {"end"}, {"rules house=[]"}, {"undo"},
      {"load f.yaml only=Kobolds", "~holds until the fight ends: cleave"});
}

TEST(in_a_fight_they_are_reinforcements) {
  PLAY_WITH(LAIR, {"add Ann level=1 hp=9"}, {"add Kobold hp=3"}, {"start roll=20,1"},
            {"load f.yaml only=Kobolds",
             "2.name=\"Kobold 2\"; 3.side=\"Foes\"; turn=\"Ann\"; 2.place=null; ~map is not used"},
            {"load f.yaml only=Kobolds side=Party", "1.name=\"Kobold 4\""});
}

TEST(a_ready_made_creature_can_be_given_a_name) {
  PLAY({"add 5e fighter 3 name=Zed", "0.name=\"Zed\"; 0.level=3"},
       {"add 2 ogres name=Guard", "2.name=\"Guard 2\""});
}

TEST(a_side_gains_a_level_and_a_group_is_removed) {
  PLAY({"add 5e fighter 1 count=2 side=Heroes"}, {"add 2 goblins side=Raiders"}, {"add ogre"},
       {"level Heroes", "0.level=2; 1.level=2"}, {"start"}, {"remove goblins", "2.name=\"Ogre\""},
       {"damage Ogre 99"}, {"end", "~worth 450 experience"});
}

TEST(a_rest_ends_a_fight_that_is_decided) {
  PLAY({"add Ann level=1 hp=9"}, {"add Orc hp=3"}, {"start"}, {"damage Orc 9"},
       {"rest days=1", "~fight is over; round=0"}, {"add Orc hp=3", "1.name=\"Orc\""},
       {"rest short", "1.name=\"Orc\""});
}

TEST(exhaustion_limits_hit_points_after_a_journey) {
  PLAY({"rules 5e"}, {"add Bo character=\"fighter 5\""}, {"exhaust Bo 5"},
       {"travel days=1", "0.exhaustion=4; 0.hp=24"});
}

TEST(a_level_adds_the_die_of_the_class_whatever_the_hit_points) {
  PLAY({"add 5e wizard 5 name=Wi"}, {"set Wi hp=60"}, {"level Wi roll=6", "~1d6+2; 0.max_hp=68"},
       {"add Bo character=\"5e fighter 5\" hp=25"}, {"level Bo roll=10", "~1d10+3; 1.max_hp=38"});
}

TEST(a_type_of_damage_outlasts_new_dice_and_can_be_replaced) {
  PLAY({"rules 5e"}, {"add 2 ogres"}, {"add Post hp=99 ac=1 resist=bludgeoning side=Party"},
       {"set ogre1 greatclub.damage=3d8"}, {"attack ogre1 Post roll=10,20", "2.taken=10"},
       {"set ogre2 greatclub.type=fire"}, {"attack ogre2 Post roll=10,6", "2.taken=20"});
}

TEST(a_score_moves_what_rests_on_it_or_says_that_it_does_not) {
  PLAY({"rules classic"}, {"add fighter 4 name=Fy"}, {"add Post hp=99 ac=9"},
       {"set Fy strength=18 dexterity=16", "0.ac=19"},
       {"attack Fy Post roll=10,4", "~[10]+5; 1.taken=7"}, {"set Fy strength=3"},
       {"attack Fy Post roll=15,1", "~[15]-1; 1.taken=8"},
       {"add Al character=\"fighter 4\" strength=18 bonus=4 damage=2"},
       {"attack Al Post roll=10", "~[10]+4; 2.taken=10"}, {"add Orc hd=1 damage=1d6"},
       {"set Orc strength=18", "~does not change the attacks"},
       {"set Orc hd=4", "~does not change the attacks"},
       {"set Fy armour=leather", "~does not change the armour class"});
}

TEST(a_spell_put_on_by_hand_has_the_dc_of_its_caster) {
  PLAY({"rules 5e"}, {"add Wi character=\"wizard 5\""}, {"add ogre"},
       {"affect Ogre web", "ok=false"}, {"affect Ogre web by=Wi"}, {"escape Ogre roll=1", "~vs 15"},
       {"affect Ogre hold person by=Wi"}, {"round roll=1", "~wis save; ~vs 15"},
       {"add Cy character=\"cleric 5\" wisdom=20"}, {"affect Wi hold person by=Cy"},
       {"round roll=1,1", "~vs 16"});
}

TEST(lists_and_halves_are_read_as_they_are_spoken) {
  PLAY({"rules 5e"}, {"add Bo level=1 hp=40"}, {"add Orc hp=40"},
       {"init Bo 3, Orc 12", "0.initiative=3; 1.initiative=12"}, {"damage Bo 9 half", "0.taken=4"},
       {"damage Bo,Orc 10 fire save=dex 15 half roll=15,14", "0.taken=9; 1.taken=10"},
       {"affect Bo prone, poisoned", "0.effects.1.name=\"poisoned\""},
       {"cure Bo poisoned", "0.effects.0.name=\"prone\""});
}

TEST(a_spell_that_lost_levels_forbid_is_not_offered) {
  PLAY({"rules classic"}, {"add Post level=1 hp=9 damage=1 effect={name: drain, drains_levels: 2}"},
       {"add Witch hd=3 hp=30 slots=[9,9] actions=[{name: zap, spell_level: 2, damage: 1}]"},
       {"attack Post Witch roll=20", "1.resources.0.usable=false"}, {"use Witch zap", "ok=false"});
}

TEST(equipping_a_foe_does_not_tell_its_hidden_armour_class) {
  PLAY({"add Ann level=1 hp=9 ac=13"}, {"ac hidden"}, {"add Zog hp=20 ac=17"},
       {"equip Zog armour=plate", "~AC stays ? unless"},
       {"equip Ann armour=plate", "~AC stays 13"});
}

TEST(sides_that_tie_keep_the_rolls_that_part_them) {
  PLAY({"rules classic"}, {"add Ann level=1 hp=8"}, {"add Orc hp=4"},
       {"start roll=4,4,2,5", "0.initiative=2; 1.initiative=5; turn=\"Orc\""});
}

RUN_TESTS(T(sides_that_tie_keep_the_rolls_that_part_them),
          T(equipping_a_foe_does_not_tell_its_hidden_armour_class),
          T(a_rest_ends_a_fight_that_is_decided), T(exhaustion_limits_hit_points_after_a_journey),
          T(a_level_adds_the_die_of_the_class_whatever_the_hit_points),
          T(a_type_of_damage_outlasts_new_dice_and_can_be_replaced),
          T(a_score_moves_what_rests_on_it_or_says_that_it_does_not),
          T(a_spell_put_on_by_hand_has_the_dc_of_its_caster),
          T(lists_and_halves_are_read_as_they_are_spoken),
          T(a_spell_that_lost_levels_forbid_is_not_offered),
          T(a_side_gains_a_level_and_a_group_is_removed),
          T(any_dice_can_be_rolled_at_an_empty_table), T(a_reaction_follows_its_table),
          T(morale_is_checked_on_demand), T(several_flee_and_the_turn_passes_on),
          T(experience_is_awarded_or_shared),
          T(a_creature_is_mended_and_keeps_what_has_happened_to_it),
          T(a_character_is_made_again_with_its_new_gear),
          T(old_school_figures_are_set_as_they_are_written), T(hidden_hit_points_stay_hidden),
          T(the_next_foes_come_to_the_party_that_is_there), T(in_a_fight_they_are_reinforcements),
          T(a_ready_made_creature_can_be_given_a_name))
