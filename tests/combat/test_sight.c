/* Light, senses, hiding and gazes. */
#include "support/fights.h"

#define DARK "light: dark"

TEST(the_unseen_are_hard_to_hit_and_hit_easily) {
  assert_close(dealt("", 1, STRIKER(), POST(", affected: invisible"), 0), 0.25);
  assert_close(dealt("", 1, STRIKER(", affected: invisible"), POST(), 0), 0.75);
  assert_close(dealt("", 1, STRIKER(", affected: blinded"), POST(", affected: blinded"), 0), 0.5);
}

TEST(senses_see_what_eyes_do_not) {
  assert_close(dealt("", 1, STRIKER(", blindsight: 10"), POST(", affected: invisible"), 0), 0.5);
  assert_close(dealt("", 1, STRIKER(", truesight: 10"), POST(", affected: invisible"), 0), 0.5);
  assert_close(dealt("", 1, STRIKER(", darkvision: 60"), POST(", affected: invisible"), 0), 0.25);
  assert_close(dealt("distance: 30", 1, STRIKER(", blindsight: 10, range: 90, speed: 0"),
                     POST(", affected: invisible"), 0),
               0.25);
  assert_close(
      dealt("", 1, STRIKER(), POST(", affected: [invisible, {name: glow, sight: outlined}]"), 0),
      0.5);
}

TEST(darkness_favours_darkvision_until_a_torch_is_lit) {
  assert_close(dealt(DARK, 1, STRIKER(", darkvision: 60"), POST(), 0), 0.75);
  assert_close(dealt(DARK, 1, STRIKER(), POST(", darkvision: 60"), 0), 0.25);
  assert_close(dealt(DARK, 1, STRIKER(", torch: yes"), POST(", darkvision: 60"), 0), 0.5);
  assert_close(dealt(DARK "\ndistance: 100", 1, STRIKER(", torch: yes, range: 200"), POST(), 0),
               0.25);
  assert_contains(notes_of(encounter_of(file_of(DARK, 1, STRIKER(), POST()), NULL)),
                  "cannot see in the dark");
}

TEST(magical_darkness_stops_darkvision) {
  const char *shrouded = POST(", affected: {name: gloom, sight: [in darkness, sees in darkness]}");
  assert_close(dealt("", 1, STRIKER(", darkvision: 60"), shrouded, 0), 0.25);
}

TEST(a_trait_can_go_by_the_light) {
  assert_close(dealt("light: sunlight", 1, STRIKER(", traits: sunlight sensitivity"), POST(), 0),
               0.25);
  assert_close(dealt("", 1, STRIKER(", traits: sunlight sensitivity"), POST(), 0), 0.5);
}

TEST(some_spells_need_to_see_their_target) {
  const char *caster = "{hp: 9, actions: [{damage: 5, save: wis 40, needs_sight: yes}]}";
  assert_close(dealt("", 1, caster, POST(), 0), 5);
  assert_close(dealt("", 1, caster, POST(", affected: invisible"), 0), 0);
}

TEST(hiding_needs_poor_light_and_a_check) {
  const char *sneak =
      STRIKER(", actions: [{takes: bonus, uses: at will, stealth: 0, effect: hiding}]");
  assert_close(dealt("", 1, sneak, POST(), 0), 0.5);
  assert_close(dealt("light: dim", 1, sneak, POST(", perception: 11"), 0), 0.625);
  assert_close(dealt("light: dim", 1, sneak, POST(", perception: 21"), 0), 0.5);
}

#define GAZER(dc)                                                                                  \
  POST(", actions: [{takes: aura, range: 30, gaze: yes, save: con " dc ", effect: slain}]")

TEST(a_deadly_gaze_is_looked_away_from) {
  const hd_result *wary = fight("", 1, STRIKER(), GAZER("40"));
  assert_close(wary->creatures[0].dead, 0);
  assert_close(wary->creatures[0].dealt, 0.25);
  assert_close(fight("", 1, STRIKER(", plays: listed"), GAZER("40"))->creatures[0].dead, 1);
  assert_close(dealt("", 1, STRIKER(), GAZER("1"), 0), 0.5);
  assert_close(
      fight("", 1, STRIKER(", plays: listed, affected: blinded"), GAZER("40"))->creatures[0].dead,
      0);
}

RUN_TESTS(T(the_unseen_are_hard_to_hit_and_hit_easily), T(senses_see_what_eyes_do_not),
          T(darkness_favours_darkvision_until_a_torch_is_lit), T(magical_darkness_stops_darkvision),
          T(a_trait_can_go_by_the_light), T(some_spells_need_to_see_their_target),
          T(hiding_needs_poor_light_and_a_check), T(a_deadly_gaze_is_looked_away_from))
