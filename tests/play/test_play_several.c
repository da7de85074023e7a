/* Commands for several creatures, concentration, exhaustion, darts, and hidden armour class. */
#include "support/play.h"

#define MAGE                                                                                       \
  "add Mage level=5 hp=40 spell_dc=13 spell_bonus=5 slots=[4,2] "                                  \
  "spells=[magic missile, scorching ray, bless]"

TEST(one_roll_serves_all_who_are_named) {
  PLAY({"rules 5e"}, {"add Ann level=1 hp=30"}, {"add \"Giant Rat\" count=3 hp=30"},
       {"damage Giant Rat 1, Giant Rat 3 1d6 roll=4", "1.taken=4; 2.taken=0; 3.taken=4"},
       {"damage giant rats 1", "0.taken=0; 1.taken=5; 2.taken=1"},
       {"heal Foes 2", "1.taken=3; 2.taken=0"}, {"damage Ann,Zed 5", "ok=false; 0.taken=0"},
       {"damage Ann giantrat1 5", "ok=false; ~commas"},
       {"save Ann,giantrat1 wis 12 roll=12,11", "~Ann makes; ~Giant Rat 1 fails"},
       {"affect Party,giantrat2 prone", "0.effects.0.name=\"prone\"; 1.effects=[]"},
       {"cure Ann,Foes prone", "0.effects=[]; 2.effects=[]"},
       {"undo", "0.effects.0.name=\"prone\"; 2.effects.0.name=\"prone\""});
}

TEST(a_save_for_half_is_one_step) {
  PLAY({"rules 5e"}, {"add Sly hp=90 traits=[evasion]"}, {"add Imp hp=90 resist=[fire]"},
       {"add Orc hp=90"},
       {"damage Foes 8d6 type=fire save=\"dex 15 half\" roll=28,15,15,15",
        "0.taken=0; 1.taken=7; 2.taken=14"},
       {"undo"},
       {"damage Foes 8d6 type=fire save=\"dex 15 half\" roll=28,14,14,14",
        "0.taken=14; 1.taken=14; 2.taken=28"},
       {"undo"}, {"damage Foes 10 save=\"con 15\" made=Sly, Imp", "0.taken=0; 2.taken=10"},
       {"damage Imp 10 fire", "1.taken=5"}, {"damage Orc 10 made=Orc", "2.taken=15"},
       {"damage Orc 10 made=Imp", "ok=false; ~not among"},
       {"damage Foes 10 save=\"dex 15 half\" roll=3,3,21", "ok=false; 0.taken=0; 2.taken=15"},
       {"damage Foes 10 save=dex", "ok=false; ~needs a dc"});
}

TEST(an_effect_ends_with_the_round) {
  PLAY({"rules 5e initiative=listed"}, {"add Ann level=1 hp=9"}, {"add Orc hp=9"}, {"start"},
       {"affect Ann poisoned until=round"}, {"next", "0.effects.0.name=\"poisoned\""},
       {"next", "0.effects=[]"});
}

TEST(a_spell_ends_on_everyone) {
  PLAY({"rules 5e"}, {MAGE}, {"add Ann level=1 hp=9"}, {"add Orc hp=9"},
       {"affect Mage,Ann bless by=Mage", "0.concentrating=\"bless\""},
       {"drop Mage", "0.effects=[]; 1.effects=[]; 0.concentrating=null"}, {"drop Mage", "ok=false"},
       {"undo"}, {"cure Mage bless", "1.effects=[]"}, {"undo"},
       {"damage Mage 2 roll=1,1", "1.effects=[]"}, {"undo"}, {"damage Mage 40", "1.effects=[]"},
       {"undo"}, {"affect Orc restrained by=Mage concentration=yes", "1.effects=[]"},
       {"use Mage bless Ann", "2.effects=[]; 1.effects.0.name=\"bless\""},
       {"concentrate Mage web", "1.effects=[]; 0.concentrating=\"web\""},
       {"affect Orc restrained by=Mage concentration=yes", "0.concentrating=\"web\""},
       {"cure Mage concentration", "0.effects=[]; 2.effects=[]"});
}

TEST(exhaustion_has_levels_that_last) {
  PLAY({"rules 5e"}, {"add Ann level=1 hp=20"}, {"add Bones hp=9 immune=[exhaustion]"},
       {"exhaust Bones 6", "1.exhaustion=0; 1.status=\"standing\""},
       {"affect Ann exhaustion", "0.exhaustion=1"}, {"exhaust Ann +4", "0.exhaustion=5; 0.hp=10"},
       {"end", "0.exhaustion=5"}, {"rest short", "0.exhaustion=5"},
       {"rest long", "0.exhaustion=4; 0.hp=10"}, {"rest long", "0.exhaustion=3; 0.hp=20"},
       {"exhaust Ann -1", "0.exhaustion=2"}, {"exhaust Ann 7", "ok=false"},
       {"exhaust Ann +4", "0.status=\"dead\""}, {"undo"}, {"rest whole", "0.exhaustion=0; day=4"});
  PLAY({"rules 2024"}, {"add Ann level=1 hp=20"}, {"exhaust Ann 2"},
       {"save Ann wis 10 roll=13", "~fails"}, {"save Ann wis 10 roll=14", "~makes"});
}

TEST(darts_and_rays_are_split) {
  PLAY({"rules 5e"}, {MAGE}, {"add Orc count=2 hp=20 ac=10"}, {"add Rat hp=1 ac=10"},
       {"use Mage \"magic missile\" orc1,orc1,orc2 roll=1,2,4", "1.taken=5; 2.taken=5"},
       {"use Mage \"magic missile\" orc1,orc1,orc2,orc2", "ok=false; ~at most 3"},
       {"use Mage scorching ray Rat, Orc 2 roll=10,2,10,3,10,4", "3.status=\"dead\"; 2.taken=12"});
}

/* Two darts must fell a rat of 4 hit points, so the third goes on whatever they roll. */
TEST(a_caster_sends_spare_darts_on) {
  PLAY({"rules 5e initiative=listed"},
       {"add Mage level=5 hp=40 slots=[1] plays=listed target=first spells=[magic missile]"},
       {"add Rat count=2 hp=4"}, {"start"}, {"auto roll=1,1,1", "1.status=\"dead\"; 2.taken=2"});
}

TEST(armour_class_is_narrowed_and_shared) {
  PLAY({"rules 5e"}, {"ac hidden"}, {"add Ann level=1 hp=9 ac=12 bonus=2 damage=1", "0.ac=12"},
       {"add Orc count=2 hp=50 ac=16", "~Foes: hp 50; 1.ac=null; 1.ac_text=\"?\""},
       {"attack Ann orc1 roll=20", "~vs AC ?; 1.ac_high=null"},
       {"attack Ann orc1 roll=10", "~vs AC 13 or more; 2.ac_low=13"},
       {"attack Ann orc2 roll=16", "1.ac_text=\"13 to 18\""}, {"undo", "1.ac_high=null"}, {"end"},
       {"add Orc hp=50 ac=16", "1.ac_low=13"}, {"attack Ann Orc roll=13"},
       {"attack Ann Orc roll=14", "1.ac=16"}, {"add Ogre hp=50 ac=11", "2.ac=null"},
       {"ac shown Ogre", "2.ac=11"});
}

static const char *all_that_is_shown(int ac) {
  return output_of("hitdice play --json --seed 1",
                   text_of("rules 5e initiative=listed\nac hidden\n"
                           "add Ann level=1 hp=9 damage=4\nadd Orc hp=9 damage=4 ac=%d\nstart\n"
                           "attack Ann Orc roll=5\nshow Orc\nodds\nnext\nnext\nadvise\nstatus\n",
                           ac));
}

TEST(nothing_shown_depends_on_a_hidden_armour_class) {
  assert_string_equal(all_that_is_shown(11), all_that_is_shown(19));
}

TEST(a_prompt_says_which_die_it_is) {
  const char *asked =
      shell("hitdice play", "rules 5e\n" MAGE "\nadd Orc count=2 hp=90 ac=10\ndice mine\n"
                            "use Mage \"scorching ray\" orc1,orc2\n2\n15\n7\n2\n"
                            "damage orcs 9 save=\"dex 15 half\"\n1\n1\n")
          .err;
  assert_contains(asked, "d20 for the attack by Mage on Orc 2 (scorching ray), 2 of 3?");
  assert_contains(asked, "2d6 for the damage by Mage to Orc 2 (scorching ray), 2 of 3?");
  assert_contains(asked, "d20 for the save of Orc 2 (dex), 2 of 2?");
}

RUN_TESTS(T(one_roll_serves_all_who_are_named), T(a_save_for_half_is_one_step),
          T(an_effect_ends_with_the_round), T(a_spell_ends_on_everyone),
          T(exhaustion_has_levels_that_last), T(darts_and_rays_are_split),
          T(a_caster_sends_spare_darts_on), T(armour_class_is_narrowed_and_shared),
          T(nothing_shown_depends_on_a_hidden_armour_class), T(a_prompt_says_which_die_it_is))
