/* Actions, effects and death saves at the table. */
#include "support/play.h"

#define CLERIC                                                                                     \
  "add Cleric level=3 hp=20 bonus=2 damage=4 slots=[2,1] actions=[{name: cure, slot: 1, heal: "    \
  "1d8, upcast: 1d8}, "                                                                            \
  "{name: bless, slot: 1, on: allies, targets: 2, effect: {to_hit: 1d4, rounds: 2, "               \
  "concentration: yes}}]"

TEST(actions_spend_slots) {
  PLAY({"rules 5e"}, {CLERIC}, {"add Page level=1 hp=30 hp_now=1"},
       {"use Cleric cure roll=5", "1.hp=6; 0.resources.2.left=1"},
       {"use Cleric cure Page slot=2 roll=2,3", "1.hp=11"},
       {"use Cleric cure Page Cleric", "ok=false; ~at most 1"},
       {"use Cleric cur", "ok=false; ~\"cure\""}, {"use Cleric cure slot=2", "ok=false"},
       {"use Cleric cure"}, {"use Cleric cure", "ok=false; ~nothing left"},
       {"rest days=1", "0.resources.2.left=2"});
}

TEST(effects_last_and_concentration_breaks) {
  PLAY({"rules 5e initiative=listed"}, {CLERIC}, {"add Orc hp=50 ac=15"}, {"start"},
       {"use Cleric bless Cleric", "0.effects.0.name=\"bless\"; 0.effects.0.rounds=2"}, {"next"},
       {"next", "0.effects.0.rounds=1"}, {"attack Cleric Orc roll=10,3", "1.hp=46"},
       {"damage Cleric 4 roll=10", "0.effects.0.rounds=1"},
       {"damage Cleric 4 roll=9", "0.effects=[]"}, {"undo"}, {"next"}, {"next", "0.effects=[]"});
}

TEST(a_player_overrules_the_tactics) {
  PLAY(
      {"rules 5e initiative=listed"}, {"add Oath character=\"paladin 5\""},
      {"add Mage level=3 hp=20 hp_now=3 actions=[{name: rays, uses: at will, count: 3, damage: 2}, "
       "{name: blast, uses: at will, targets: 2, damage: 1}]"},
      {"add Orc count=3 hp=90 ac=5"}, {"start"},
      {"attack Oath Orc1 add=smite slot=2 roll=10", "~by upcast; ~divine smite"},
      {"attack Oath Orc1 add=smite roll=10", "~divine smite"},
      {"attack Oath Orc1 add=smite slot=3", "ok=false; ~no slot of level 3"},
      {"use Mage rays Orc2 Orc3 Orc2", "3.hp=86; 4.hp=88; ~free action"},
      {"use Mage blast Orc1 Orc2 Orc3", "3.hp=85; 4.hp=87"}, {"end"},
      {"rest brief", "ok=false; ~rest short"}, {"rest long", "1.hp=20"});
}

TEST(reminders) {
  PLAY({"rules 5e"}, {"add Ann character=\"cleric 5\""}, {"add Wyrm hp=200 legendary_resistance=1"},
       {"use Ann \"spiritual weapon\" Wyrm", "~spectral blow"},
       {"save Wyrm wis 15 roll=2", "~legendary resistance left"});
}

TEST(conditions_by_hand) {
  PLAY({"rules 5e initiative=listed"}, {"add Hero level=1 hp=20 bonus=0 damage=1d6"},
       {"add Orc hp=50 ac=15 immune=[charmed]"}, {"affect Orc charmed", "1.effects=[]; ~immune"},
       {"affect Orc paralysd", "ok=false; ~paralyzed"}, {"affect Orc paralyzed rounds=3"},
       {"attack Hero Orc roll=3,15,7", "1.hp=43; ~critically"}, {"start"},
       {"next", "~cannot act; turn=\"Hero\"; 1.effects.0.rounds=2"},
       {"cure Orc paralyzed", "1.effects=[]"}, {"affect Hero haste ac=2"}, {"end", "0.effects=[]"});
}

TEST(typed_damage_and_saves) {
  PLAY({"add Troll hp=50 regenerate=5 regeneration_stops=fire resist=[nonmagical] saves={dex: 2}"},
       {"damage Troll 9", "0.hp=46"}, {"damage Troll 9 magical=yes half=yes", "0.hp=42"},
       {"round", "0.hp=47"}, {"damage Troll 7 type=fire", "0.hp=40"}, {"round", "0.hp=40"},
       {"round", "0.hp=45"}, {"damage Troll 7 type=fier", "ok=false; ~'fire'"},
       {"heal Troll 4 temp=yes", "0.temp_hp=4; 0.hp=45"}, {"save Troll dex 13 roll=11", "~makes"},
       {"save Troll dex 13 roll=10", "~fails"}, {"save Troll dex", "ok=false"},
       {"save Troll poison roll=20", "~makes"});
}

TEST(death_saves) {
  PLAY({"rules 5e"}, {"add Ann level=1 hp=10"},
       {"damage Ann 15", "0.hp=0; 0.status=\"down\"; 0.conscious=false"},
       {"round roll=1", "0.death_saves.failures=2"}, {"round roll=10", "0.death_saves.successes=1"},
       {"damage Ann 1", "0.status=\"dead\""}, {"undo"},
       {"round roll=20", "0.hp=1; 0.death_saves.failures=0"},
       {"damage Ann 11", "0.status=\"dead\""});
}

TEST(the_player_chooses_what_costs) {
  PLAY({"rules 5e initiative=listed"},
       {"add Oath level=2 hp=20 hit=100% damage=1 attacks=2 slots=[1] actions=[{name: smite, "
        "takes: hit, slot: 1, damage: 9}]"},
       {"add Wyrm hp=99 actions=[{name: tail, takes: legendary, hit: 100%, damage: 2}]"}, {"start"},
       {"attack Oath Wyrm", "1.taken=1"}, {"attack Oath Wyrm add=smite", "1.taken=11"},
       {"attack Oath Wyrm add=smite", "ok=false; ~nothing left"}, {"auto", "1.taken=11; 0.taken=2"},
       {"next"}, {"choices mine"}, {"next", "0.taken=2"}, {"use Wyrm tail", "0.taken=4"},
       {"odds", "odds.sides.1.win=1"});
}

RUN_TESTS(T(a_player_overrules_the_tactics), T(reminders), T(actions_spend_slots),
          T(effects_last_and_concentration_breaks), T(conditions_by_hand),
          T(typed_damage_and_saves), T(death_saves), T(the_player_chooses_what_costs))
