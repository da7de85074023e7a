/* What release 1 stored opens whole. The samples were written by it, and the figures are those that
 * it gave. Neither must ever be changed or made again. */
#include "support/play.h"

#define ON_THE_JOURNAL "cp tests/samples/journal-1-5e.jsonl $T/j; hitdice play $T/j --json --seed 1"

TEST(a_5e_journal_keeps_its_effects_and_places) {
  json_t *replies = replies_of(ON_THE_JOURNAL, "status\nredo\ndamage Isolde 2 roll=1,1\n");
  expect_of(replies, 0,
            "round=1; turn=\"Tam\"; 0.hp=22; 0.max_hp=24; 1.hp=29; 2.temp_hp=5; 3.hp=22; 4.hp=13; "
            "5.max_hp=35; 0.place=\"B2\"; 1.place=\"D3\"; 2.place=\"B3\"; 5.place=\"I4\"; "
            "0.effects.0.name=\"poisoned\"; 0.effects.0.rounds=3; 1.effects.0.name=\"bless\"; "
            "2.effects.0.rounds=9; 3.effects.0.name=\"prone\"; 3.effects.0.rounds=4; "
            "4.effects.0.name=\"asleep\"; 0.resources.11.left=3; 5.resources.0.left=0; "
            "2.notes.0.text=\"holds the lantern\"; 2.notes.0.rounds=5");
  expect_of(replies, 1, "~Done again: damage Ghoul1 3; 3.hp=19");
  /* The journal says whose concentration holds each effect. */
  expect_of(replies, 2, "~bless ends for Tam; 2.effects=[]; 1.effects.0.name=\"poisoned\"");
}

TEST(a_5e_journal_is_undone_to_its_start) {
  const char *script = "";
  for (int i = 0; i < 10; i++) script = text_of("%sundo\n", script);
  json_t *replies = replies_of(ON_THE_JOURNAL, script);
  expect_of(replies, 0, "turn=\"Wren\"; 4.effects=[]; 2.resources.6.left=4");
  expect_of(replies, 8, "round=0; 0.hp=24; 1.place=\"C2\"; 5.resources.0.left=1");
  expect_of(replies, 9, "creatures=[]");
}

TEST(an_encounter_written_in_full_keeps_its_figures) {
  json_t *shown = json_of(output_of("hitdice show tests/samples/encounter-1.yaml --json", NULL));
  expect(shown, "show",
         "0.name=\"Isolde\"; 0.ac=18; 0.hp.mean=24; 0.damage_per_round=5.5; "
         "0.actions.5.name=\"bless\"; 0.actions.10.name=\"sacred flame\"; 1.hp.mean=31; "
         "1.damage_per_round=9.5; 1.actions.1.name=\"action surge\"; 2.ac=15; "
         "2.actions.5.name=\"ray of frost\"; 3.count=2; 3.ac=12; 3.damage_per_round=7; "
         "4.hp.mean=33; 4.damage_per_round=10; 4.actions.0.name=\"Choking mist\"");
  const char *text = output_of("hitdice show tests/samples/encounter-1.yaml", NULL);
  assert_contains(text, "Ghoul 1 at I2, 2 at I3");
  assert_contains(text, "difficult (cost 2)");
  assert_contains(text, "recharge 5, 2 targets, damage 2d6, save con 12");
}

TEST(a_journey_keeps_its_figures) {
  const char *command = "hitdice journey tests/samples/journey-1.yaml --explain --json";
  expect(json_of(output_of(command, NULL)), "journey",
         "legs.0.days=3.878787878787879; legs.0.creatures.0.damage=1.495175; "
         "legs.0.creatures.1.miles=12.24609375; legs.1.number=3; legs.1.name=\"The fen\"; "
         "legs.1.days=2.1164021164021163; legs.1.creatures.0.damage=3.266; "
         "legs.1.creatures.1.miles=5.985");
}

TEST(a_library_file_keeps_its_monster) {
  const char *command =
      "folder=$T/hitdice/monsters/old-school; mkdir -p $folder; "
      "cp tests/samples/library-1.yaml $folder/reed-stalker.yaml; "
      "echo '{rules: classic, sides: {Foes: [reed stalker], Party: [{hp: 1}]}}' >$T/f.yaml; "
      "XDG_DATA_HOME=$T hitdice show $T/f.yaml --json";
  expect(json_of(output_of(command, NULL)), "show",
         "0.name=\"Reed stalker\"; 0.ac=15; 0.hp.mean=14.5; 0.damage_per_round=5; 0.morale=9");
}

RUN_TESTS(T(a_5e_journal_keeps_its_effects_and_places), T(a_5e_journal_is_undone_to_its_start),
          T(an_encounter_written_in_full_keeps_its_figures), T(a_journey_keeps_its_figures),
          T(a_library_file_keeps_its_monster))
