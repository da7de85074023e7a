/* What distance does to conditions, grapples, auras and areas. */
#include "support/fights.h"

#define ARCHER(more) STRIKER(", range: 150, speed: 0" more)

TEST(the_prone_are_hard_to_shoot_and_easy_to_strike) {
  assert_close(dealt("distance: 100", 1, ARCHER(), POST(", affected: prone"), 0), 0.25);
  assert_close(dealt("distance: 5", 1, STRIKER(), POST(", affected: prone"), 0), 0.75);
  assert_close(dealt("", 1, ARCHER(), POST(", affected: prone"), 0), 0.25);
}

TEST(getting_up_takes_half_a_move) {
  assert_close(dealt("distance: 20", 1, STRIKER(", affected: prone"), POST(), 0), 0.5);
  assert_close(dealt("distance: 25", 1, STRIKER(", affected: prone"), POST(), 0), 0);
  assert_close(dealt("", 1, STRIKER(", affected: [prone, grappled]"), POST(), 0), 0.25);
}

TEST(only_a_close_hit_on_the_paralysed_is_critical) {
  const char *held = POST(", affected: paralyzed");
  assert_close(dealt("distance: 5", 1, "{hp: 9, bonus: 20, damage: 1d2}", held, 0), 3);
  assert_close(dealt("distance: 50", 1, "{hp: 9, bonus: 20, damage: 1d2, range: 90}", held, 0),
               1.5 * 1.0975);
}

TEST(missiles_are_hard_to_use_beside_a_foe) {
  assert_close(dealt("distance: 5", 1, ARCHER(), POST(), 0), 0.25);
  assert_close(dealt("distance: 5", 1, ARCHER(), POST(", affected: incapacitated"), 0), 0.5);
  assert_close(dealt("distance: 10", 1, ARCHER(), POST(), 0), 0.5);
  assert_close(dealt("distance: 5", 1,
                     STRIKER(", range: 150, traits: [{name: nimble, disengages: yes}]"),
                     POST(", damage: 9"), 0),
               0.5);
}

TEST(pack_tactics_need_the_ally_there) {
  assert_close(dealt("distance: 5", 1,
                     text_of("%s, {hp: 9, speed: 0}", STRIKER(", traits: pack tactics")), POST(),
                     0),
               0.75);
  assert_close(dealt("distance: 5", 1,
                     text_of("%s, {hp: 9, speed: 0, at: 30}", STRIKER(", traits: pack tactics")),
                     POST(), 0),
               0.5);
  assert_close(dealt("", 1,
                     text_of("%s, {hp: 9, affected: stunned}", STRIKER(", traits: pack tactics")),
                     POST(), 0),
               0.5);
}

TEST(the_frightened_come_no_closer) {
  const char *horror =
      POST(", plays: listed, actions: [{range: 60, save: wis 40, effect: frightened}]");
  assert_close(dealt("distance: 30", 3, horror, STRIKER(), 1), 0);
  assert_close(dealt("map: ['a....b']\nlegend: {a: A, b: B}", 3, horror, STRIKER(), 1), 0);
  assert_close(dealt("distance: 5", 1, horror, STRIKER(), 1), 0.25);
}

TEST(one_with_nobody_in_reach_dodges) {
  assert_close(dealt("distance: 100", 1, POST(", damage: 1"), ARCHER(), 1), 0.25);
  assert_close(dealt("distance: 100", 1, POST(", damage: 1, plays: listed"), ARCHER(), 1), 0.5);
}

TEST(a_web_is_escaped_with_an_action) {
  const char *webbed = STRIKER(", saves: {dex: 4}, affected: {condition: restrained, escape: 15}");
  assert_close(dealt("distance: 30", 2, webbed, POST(", plays: listed"), 0), 0.5 * 0.5);
}

TEST(a_teleport_frees_from_a_grapple) {
  const char *held = STRIKER(
      ", affected: {condition: restrained, escape: 40}, actions: [{teleports: 30, takes: bonus}]");
  assert_close(dealt("", 1, held, POST(), 0), 0.5);
}

#define WARDEN "{hp: 9, speed: 0, traits: [{name: ward, aura: 10, saves: 20}]}"
#define BLAST                                                                                      \
  "{hp: 9, plays: listed, actions: [{range: 200, targets: all, damage: 2, save: dex 21}]}"

TEST(an_aura_covers_those_who_are_near) {
  const hd_result *line =
      fight("distance: 50", 1, BLAST, WARDEN ", {hp: 9, at: 10}, {hp: 9, at: 15}");
  assert_close(line->creatures[1].taken, 2);
  assert_close(line->creatures[2].taken, 0);
  assert_close(line->creatures[3].taken, 2);
  const hd_result *none = fight("", 1, BLAST, WARDEN ", {hp: 9}, {hp: 9}");
  assert_close(none->creatures[2].taken, 0);
  assert_close(none->creatures[3].taken, 2);
}

TEST(an_aura_helps_death_saves) {
  const char *foe = "{hp: 90, target: Ann, actions: [{name: blow, hit: 100%, damage: 1}]}";
  const char *ann = "{name: Ann, level: 1, hp: 9, hp_now: 1}";
  assert_true(fight("", 6, foe, text_of("{hp: 9}, %s", ann))->creatures[2].dead > 0.3);
  assert_true(fight("", 6, foe, text_of(WARDEN ", %s", ann))->creatures[2].dead < 0.02);
}

TEST(a_harmful_aura_reaches_those_who_start_in_it) {
  const char *hot = POST(", actions: [{takes: aura, area: 10, damage: 3, save: con 40}]");
  assert_close(dealt("distance: 30", 2, hot, STRIKER(), 0), 3);
  assert_close(dealt("", 1, hot, "{hp: 4, count: 4}", 0), 6);
}

#define WALLER                                                                                     \
  POST(", plays: listed, actions: [{name: wall, target: first, range: 90, area: 60, shape: wall, " \
       "stays: yes, damage: 1, save: dex 40, effect: {on: self}}, {takes: aura, area: 60, shape: " \
       "wall, stays: yes, damage: 10, save: dex 40, when: self is wall}]")

TEST(an_area_that_lasts_harms_those_who_stay_or_cross) {
  assert_close(dealt("distance: 60", 2, WALLER, POST(), 0), 21);
  assert_close(dealt("distance: 60", 2, WALLER, STRIKER(", range: 90"), 0), 1);
  assert_close(dealt("distance: 60", 1, WALLER, STRIKER() ", " STRIKER(", at: 20"), 0), 11);
}

static double caught_of(int crowd, const char *more) {
  const char *cone = text_of(
      "{hp: 9, plays: listed, actions: [{area: 30, shape: cone, damage: 1, save: dex 40%s}]}",
      more);
  return sampled(encounter_of(file_of("", 1, cone, text_of("{hp: 5, count: %d}", crowd)), NULL), 10)
      ->creatures[0]
      .dealt;
}

TEST(an_area_catches_more_of_a_crowd) {
  assert_close(caught_of(8, ""), 3);
  assert_close(caught_of(24, ""), 6);
  assert_close(caught_of(85, ""), 12);
  assert_close(caught_of(85, ", targets: 3"), 3);
}

RUN_TESTS(T(the_prone_are_hard_to_shoot_and_easy_to_strike), T(getting_up_takes_half_a_move),
          T(only_a_close_hit_on_the_paralysed_is_critical),
          T(missiles_are_hard_to_use_beside_a_foe), T(pack_tactics_need_the_ally_there),
          T(the_frightened_come_no_closer), T(one_with_nobody_in_reach_dodges),
          T(a_web_is_escaped_with_an_action), T(a_teleport_frees_from_a_grapple),
          T(an_aura_covers_those_who_are_near), T(an_aura_helps_death_saves),
          T(a_harmful_aura_reaches_those_who_start_in_it),
          T(an_area_that_lasts_harms_those_who_stay_or_cross), T(an_area_catches_more_of_a_crowd))
