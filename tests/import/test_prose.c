/* The reader of fifth-edition actions, on invented creatures. */
#include "support/support.h"

#include "import/fifth/fifth.h"

#include <stdlib.h>
#include <string.h>

#define JAB                                                                                        \
  "Jab=Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage"
#define RAKE "Rake=Melee Attack Roll: +5, reach 10 ft. Hit: 10 (2d6 + 3) Slashing damage"
#define DART                                                                                       \
  "Dart=Ranged Weapon Attack: +4 to hit, range 20/60 ft. Hit: 4 (1d4 + 2) piercing damage."
#define FUMES                                                                                      \
  "Fumes (Recharge 5–6)=Dexterity Saving Throw: DC 14, each creature in a 30-foot Cone. "        \
  "Failure: 21 (6d6) Acid damage. Success: Half damage."

/* Features are "Name=text", set apart by "|". B:, R:, L: or H: before one gives its section. The
 * record comes back as compact JSON with no quotes. */
static const char *read_as(const char *features, bool quoted) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {0};
  for (const char *at = features; *at; at += strcspn(at, "|"), at += *at == '|') {
    const char *codes = "BRLH", *code = at[1] == ':' ? strchr(codes, *at) : NULL;
    if (code) at += 2;
    int name = (int)strcspn(at, "=|"), all = (int)strcspn(at, "|");
    hd_add_feature(&import, &block,
                   code ? HD_SECTION_BONUS_ACTIONS + (unsigned)(code - codes) : HD_SECTION_ACTIONS,
                   text_of("%.*s", name, at),
                   text_of("%.*s", all - name - (all > name), at + name + (all > name)));
  }
  hd_fifth f = {&import, &block, json_pack("{s:s,s:i,s:i}", "name", "Grue", "ac", 12, "hp", 60)};
  hd_fifth_actions(&f);
  assert_false(import.failed);
  char *dump = json_dumps(f.stats, JSON_COMPACT), *out = dump;
  json_decref(f.stats);
  if (!dump) give_up("no record");
  for (const char *in = dump; *in; in++)
    if (quoted || *in != '"') *out++ = *in;
  const char *text = text_of("%.*s", (int)(out - dump), dump);
  free(dump);
  return text;
}

static const char *fight_with(const char *features, const char *foes) {
  return text_of("{\"rules\": \"5e\", \"sides\": {\"A\": [%s], \"B\": [%s]}}",
                 read_as(features, true), foes);
}

/* It must also be a record that the engine takes. */
static void check(const char *features, const char *part, bool whole) {
  const char *record = read_as(features, false);
  assert_contains(record, part);
  if (whole && strstr(record, "unmodelled")) give_up("%s", record);
  assert_non_null(encounter_of(fight_with(features, "{\"hp\": 9, \"damage\": 1}"), NULL));
}

static void reads(const char *features, const char *part) { check(features, part, true); }
static void lists_unmodelled(const char *features, const char *part) {
  check(features, "unmodelled:[", false);
  check(features, part, false);
}

TEST(attacks_in_both_wordings) {
  reads(JAB " plus 3 (1d6) cold damage.", "{name:Jab,bonus:5,damage:1d8+3[piercing]+1d6[cold]}");
  reads(RAKE, "{name:Rake,bonus:5,damage:2d6+3[slashing],reach:10}");
  reads(JAB ", or 8 (1d10 + 3) piercing damage if used with two hands.", "damage:1d8+3[piercing]}");
  reads("Nip=Melee Weapon Attack: −1 to hit, reach 5 ft. Hit: 1 (1d4 – 1) piercing damage.",
        "bonus:-1,damage:1d4-1[piercing]");
}

#define NUMBERED(name)                                                                             \
  "|" name "=+4 to hit. Hit: 5 (1d6 + 2) cold damage.|" name                                       \
  " 2=+4 to hit. Hit: 6 (1d8 + 2) fire damage.|" JAB

TEST(a_number_in_a_name_is_no_count) {
  static const struct {
    const char *wording;
    int first, second, jabs;
  } cases[] = {{"two attacks: one with its Attack and one with its Attack 2", 1, 1, 0},
               {"two attacks: one with its attack and one with its attack 2", 1, 1, 0},
               {"one Attack and two Attack 2 attacks", 1, 2, 0},
               {"three attacks: one Attack, two Attack 2", 1, 2, 0},
               {"one Attack 2 attack, two Attack attacks", 2, 1, 0},
               {"two Attack attacks, two Jab attacks", 2, 0, 2},
               {"3 attacks: 2 with its Jab and 1 with its Attack", 1, 0, 2},
               {"two attacks with Attack 2", 0, 2, 0},
               {"two melee attacks", 0, 0, 2},
               {"two attacks", 0, 0, 2}};
  static const char *const counts[] = {",count:0}", "}", ",count:2}"};
  for (size_t i = 0; i < HD_COUNT_OF(cases); i++) {
    const char *block = text_of("Multiattack=It makes %s.%s", cases[i].wording, NUMBERED("Attack"));
    reads(block, text_of("[cold]%s", counts[cases[i].first]));
    reads(block, text_of("[fire]%s", counts[cases[i].second]));
    reads(block, text_of("[piercing]%s", counts[cases[i].jabs]));
  }
  reads("Multiattack=It makes one Claw, two Jab attacks." NUMBERED("Claw"),
        "[cold]},{name:Claw 2,bonus:4,damage:1d8+2[fire],count:0}");
  reads("L:Swipe=It makes one Attack 2 attack." NUMBERED("Attack"), "name:Swipe,attack:Attack 2");
}

TEST(with_no_multiattack_the_best_of_each_kind) {
  reads(JAB "|" RAKE "|" DART,
        "[piercing],count:0},{name:Rake,bonus:5,damage:2d6+3[slashing],reach:10},"
        "{name:Dart,bonus:4,damage:1d4+2[piercing],range:20/60}],either:true");
}

TEST(multiattack) {
  static const struct {
    const char *text;
    int jabs, rakes, darts;
  } cases[] = {
      {"The grue makes three attacks: two with its jabs and one with its rake.", 2, 1, 1},
      {"The grue makes a Jab attack and two Rake attacks, or it makes four Dart attacks.", 1, 2, 4},
      {"Old Grue makes three attacks, using Jab or Dart in any combination.", 3, 0, 3},
      {"The grue makes two melee attacks or three ranged attacks.", 0, 2, 3},
      {"The grue makes three attacks, only one of which can be a rake.", 2, 1, 3},
      {"The grue makes two attacks with its jab and rake.", 1, 1, 1},
      {"The grue makes three Jab attacks. It can replace one attack with a Rake attack.", 2, 1, 1},
      {"The grue makes three Rake attacks. It can use its jab in place of one of them.", 0, 3, 1},
      {"The grue makes two jab attacks. Alternatively, it can use Dart twice.", 2, 0, 2},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *features = text_of("Multiattack=%s|%s|%s|%s", cases[i].text, JAB, RAKE, DART);
    reads(features, "either:true");
    const json_t *attacks = json_object_get(json_of(read_as(features, true)), "attacks");
    const int wanted[] = {cases[i].jabs, cases[i].rakes, cases[i].darts};
    for (size_t n = 0; n < 3; n++) {
      const json_t *count = json_object_get(json_array_get(attacks, n), "count");
      if ((count ? (int)json_number_value(count) : 1) != wanted[n])
        give_up("%s: %s", cases[i].text, read_as(features, false));
    }
  }
}

/* A letter for each attack of the routine with no field, and "!" if the Multiattack is in doubt. */
static const char *routine_of(const char *multiattack) {
  json_t *record = json_of(read_as(
      text_of("Multiattack=%s|%s|%s|%s|Warhammer=Melee Attack Roll: +5. Hit: 3 damage.|Sip=Melee "
              "Attack Roll: +5, reach 5 ft., one charmed foe. Hit: 30 damage.|%s",
              multiattack, JAB, RAKE, DART, FUMES),
      true));
  const json_t *attacks = json_object_get(record, "attacks");
  const char *letters = "";
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    const json_t *attack = json_array_get(attacks, i), *count = json_object_get(attack, "count");
    if (json_object_get(record, "either") && json_object_get(attack, "range")) continue;
    for (int n = count ? (int)json_number_value(count) : 1; n > 0; n--)
      letters = text_of("%s%c", letters, *json_string_value(json_object_get(attack, "name")));
  }
  const char *gap = json_string_value(json_array_get(json_object_get(record, "unmodelled"), 0));
  return text_of("%s%s", letters, gap && strstr(gap, "Multiattack") == gap ? "!" : "");
}

TEST(no_attack_of_a_multiattack_is_lost_or_swapped) {
  static const char *const cases[][2] = {
      {"JJR", "The grue attacks with its rake and twice with its jab."},
      {"JJRW", "The grue attacks once with its rake, twice with its jabs, and with its hammer."},
      {"JJR", "The grue attacks with its jab twice and its rake once."},
      {"JJR", "The grue attacks three times: once with its rake and twice with its jab."},
      {"JRW", "The grue attacks with its jab, rake, and warhammer."},
      {"RR", "The grue attacks twice."},
      {"RR", "The grue makes two attacks with a melee weapon."},
      {"JJR", "The grue attacks with both jabs and its rake."},
      {"JJR", "The grue makes three attacks each round. One with its rake and two with its jab."},
      {"JWW", "The grue makes three attacks: one jab and two hammers, or two with its darts."},
      {"JJ", "The two-headed rake grue strikes twice with its long jabs."},
      {"JJR", "The grue rakes once and jabs twice."},
      {"JJR", "One Rake and two Jabs."},
      {"JJR", "Rake, Jab x2"},
      {"JJR", "The grue makes three attacks: a rake and two jabs."},
      {"JJR", "The grue makes two attacks with its jab and a rake attack."},
      {"JRR", "The grue makes two melee attacks. It can also make one jab attack."},
      {"RR", "The grue makes two melee attacks and uses Fumes."},
      {"JJRR", "The grue makes two attacks each with its jab and rake."},
      {"JJJ", "The grue makes one attack with each of its three jabs."},
      {"JJ", "The grue makes two jab attacks or a rake attack."},
      {"RR", "The grue makes two attacks, either with its jab or its rake."},
      {"RR", "The grue makes two melee attacks or throws three darts."},
      {"JRR",
       "The grue makes one Jab attack and either two Warhammer attacks or two Rake attacks."},
      {"JRR", "The grue makes three attacks: one jab and two hammers or two rakes."},
      {"JD", "The grue makes two attacks: one with its jab and one with its dart."},
      {"JD", "The grue makes one jab attack and one dart attack, or three dart attacks."},
      {"DDD", "The grue makes three dart attacks."},
      {"JJ", "The grue makes two Jab attacks or one Jab attack and one Sip attack."},
      {"JRR", "The grue makes three attacks, one of which must be a jab."},
      {"JJR", "The grue makes three attacks. It can use its rake only once."},
      {"JJR", "The grue makes three jab attacks, one of which can be replaced by a rake."},
      {"JJR", "The grue makes three jab attacks. In place of one jab, it can use its rake."},
      {"JJ", "The grue makes two jab attacks. It can replace both with a rake."},
      {"JJ", "The grue casts a spell and makes two jab attacks."},
      {"JJ", "The grue makes two jab attacks. If both hit, the target is held. It can't make jab "
             "attacks on others."},
      {"JJ", "The grue makes two jab attacks. If both hit, it can make a rake attack."},
      {"JJ!", "The grue makes two jab attacks, or three if it is angry."},
      {"JJ!", "The grue makes two jab attacks. It can't use its rake in the same turn."},
      {"J!", "The grue makes one attack with each of its jabs."},
      {"JRR!", "The grue makes one jab attack and two tusk attacks."},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    if (strcmp(routine_of(cases[i][1]), cases[i][0]) != 0)
      give_up("%s: %s", cases[i][1], routine_of(cases[i][1]));
  lists_unmodelled(
      "Multiattack=The grue makes three attacks: one with its jab and one with its rake.|" JAB
      "|" RAKE,
      "Multiattack: 1 of its 3 attacks");
  lists_unmodelled(
      "Multiattack=The grue makes one jab attack and two hex attacks.|Hex=It is awful.|" JAB,
      "Multiattack: 2 of its 3 attacks");
  reads("Multi Atack=The grue makes two jab attacks.|" JAB, "count:2");
  reads("Multiattack=The grue makes two jab attacks and one lash attack.|" JAB
        "|Lash=Melee Attack Roll: +5, reach 5 ft., one target that the grue isn't grappling. Hit: "
        "4 damage.",
        "{name:Lash,bonus:5,damage:4}]");
}

TEST(a_hit_keeps_its_damage_however_the_type_is_given) {
  static const char *const cases[][2] = {
      {"12 (2d8 + 3).", "2d8+3}"},
      {"12 (2d8 + 3) plus 3 (1d6) fire damage.", "2d8+3+1d6[fire]}"},
      {"12 (2d8 + 3) piercing + 3 (1d6) fire.", "2d8+3[piercing]+1d6[fire]}"},
      {"12 (2d8 + 3) piercing and 3 (1d6) fire damage.", "2d8+3[piercing]+1d6[fire]}"},
      {"12 (2d8 + 3) points of piercing damage.", "2d8+3[piercing]}"},
      {"12 (2d8 + 3) cold or fire damage.", "2d8+3[cold]}"},
      {"12 (2d8 + 3) cold, fire, or acid damage (the grue's choice).", "2d8+3[cold]}"},
      {"7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) when used two-handed.", "1d8+3[slashing]}"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    reads(text_of("Jab=Melee Weapon Attack: +5 to hit, reach 5. ft., one target. Hit: %s",
                  cases[i][0]),
          text_of("damage:%s", cases[i][1]));
}

TEST(a_doubtful_multiattack_is_confessed) {
  lists_unmodelled("Multiattack=The grue makes 1d6 jab attacks and one rake attack.|" JAB "|" RAKE,
                   "1d6 attacks, taken as their average");
  lists_unmodelled("Multiattack=The grue makes two tusk attacks.|" JAB, "names but lacks");
  lists_unmodelled("Multiattack=The grue makes two jab attacks. If both hit, it grows.|" JAB,
                   "count:2");
}

TEST(riders) {
  reads(JAB ". The target must succeed on a DC 12 Strength saving throw or be knocked prone.",
        "effect:[{condition:[prone],save:str 12}]");
  reads(RAKE ", and the target has the Blinded condition until the end of its next turn.",
        "effect:[{condition:[blinded],rounds:1}]");
  reads(JAB ", and the target is grappled (escape DC 15). Until this grapple ends, the target is "
            "restrained, and the grue can't jab another target.",
        "{condition:[restrained,grappled],until:[source falls],escape:15}");
  reads(JAB ", and the target must succeed on a DC 14 Wisdom saving throw or be frightened for 1 "
            "minute. If the save fails by 5 or more, the target is also stunned.",
        "{condition:[stunned],rounds:10,save:wis 10}");
}

/* Against a foe that cannot save, and one that cannot fail. */
TEST(a_save_on_a_hit_halves_only_its_own_damage) {
  const char *sting =
      "Sting=Melee Weapon Attack: +99 to hit. Hit: 4 piercing damage, and the target "
      "must make a DC 50 Constitution saving throw, taking 20 poison damage on a "
      "failed save, or half as much damage on a successful one.";
  for (int bonus = 0; bonus <= 60; bonus += 60) {
    const char *foe = text_of("{\"hp\": 500, \"damage\": 1, \"saves\": {\"con\": %d}}", bonus);
    const char *story =
        output_of("cat > $T/f.json; hitdice sim $T/f.json --replay 1", fight_with(sting, foe));
    assert_contains(story, bonus ? "takes 10, leaving 486" : "leaving 476");
    assert_contains(story, "4 piercing");
  }
}

TEST(areas_and_limits) {
  reads(JAB "|" FUMES, "save:dex 14 half,area:30,shape:cone,recharge:5");
  reads(JAB
        "|Hail (2/Day)=Ice falls on a point the grue picks within 90 feet. Each creature within "
        "20 feet of that point must make a DC 13 Dexterity saving throw, taking 14 (4d6) cold "
        "damage on a failed save, or half as much damage on a successful one.",
        "range:90,area:20,uses:2");
  reads(JAB "|Mend (1/Day)=The grue licks an ally. The target regains 9 (2d8) hit points.",
        "on:allies,heal:2d8,uses:1");
}

TEST(a_weak_action_is_left_for_the_creature_to_weigh) {
  reads(RAKE "|Spit=Constitution Saving Throw: DC 11, one creature within 9 feet. Failure: 7 (2d6) "
             "Acid damage.",
        "range:9,uses:at will}");
}

TEST(actions_within_a_multiattack) {
  reads("Multiattack=The grue makes two Jab attacks and uses Fumes if available.|" JAB "|" FUMES,
        "recharge:5,takes:free,when:[attacked]");
  reads("Multiattack=The grue makes three Jab attacks. It can replace one attack with a use of "
        "Fumes.|" JAB "|" FUMES,
        "recharge:5,takes:attack");
}

TEST(breaths_share_a_recharge) {
  const char *breaths =
      JAB "|Gusts (Recharge 5-6)=It picks one of the following.\nHot Gust. Each creature in a "
          "30-foot cone must succeed on a DC 12 Dexterity saving throw or take 14 (4d6) fire "
          "damage.\nNumb Gust. Each creature in a 30-foot cone must succeed on a DC 12 Wisdom "
          "saving throw or be stunned for 1 minute.";
  reads(breaths, "recharge:5,when:[Numb Gust is ready]");
  reads(breaths, "recharge:5,when:[Hot Gust is ready]");
}

TEST(other_sections) {
  reads(JAB "|R:Fend=The grue adds 3 to its AC against an attack that would hit it.",
        "trigger:would be hit,when:[margin < 3,not critical],takes:reaction,then:[{reduce:3}]");
  reads(JAB "|L:Lunge (Costs 2 Actions)=The grue makes a jab attack.|L:Sniff=The grue makes a "
            "Wisdom (Survival) check.",
        "actions:[{name:Lunge,attack:Jab,takes:legendary,cost:2}]");
  reads(JAB "|B:Stamp=Strength Saving Throw: DC 12, one Prone creature within 5 feet. Failure: 3 "
            "(1d6) Thunder damage.",
        "when:[target is prone],takes:bonus");
  reads(JAB "|H:Lair=Each round, one of these:\n- Stones drop. Each creature within 10 feet must "
            "succeed on a DC 9 Dexterity saving throw or take 3 (1d6) bludgeoning damage.",
        "takes:lair");
}

TEST(what_is_not_understood_is_confessed_and_left_out) {
  lists_unmodelled(JAB " plus 14 (4d6) radiant damage if the target is a fiend.",
                   "damage:1d8+3[piercing]}");
  lists_unmodelled(JAB ". On moonless nights, the target is paralyzed.", "damage:1d8+3[piercing]}");
  lists_unmodelled(JAB ", and the target's hit point maximum shrinks.", "Jab: drained hit points");
  lists_unmodelled(JAB "|Whistle=Six bats come to the grue's aid.", "unmodelled:[Whistle]");
  lists_unmodelled("Jab=Melee Attack Roll: +5. Hit: 7 (1d80 + 3) piercing damage.",
                   "does not fit 1d80+3");
  lists_unmodelled("Jab=Melee Attack Roll: +5. Hit: 7 (99999d0) piercing damage.",
                   "unmodelled:[Jab]");
}

/* What it deals to a foe that only a natural 1 misses, and that never makes a save. */
static double dealt_in(int rounds, const char *features) {
  const char *file =
      text_of("rules: {preset: 5e, initiative: listed, criticals: none, max_rounds: %d}\n"
              "sides:\n  A: [%s]\n  B: [{hp: 200, ac: 0, saves: {str: -20, con: -20}}]\n",
              rounds, read_as(features, true));
  return solved(encounter_of(file, NULL))->creatures[0].dealt;
}

#define NIP "Nip=Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 4 piercing damage"

TEST(a_rolled_number_of_attacks_keeps_its_average) {
  reads("Multiattack=The grue makes 1d6 nip attacks.|" NIP, "count:3");
  assert_close(dealt_in(2, "Multiattack=The grue makes 1d6 nip attacks.|" NIP), 2 * 3.5 * 0.95 * 4);
  assert_close(dealt_in(1, "Multiattack=The grue makes 1d3 nip attacks.|" NIP), 2 * 0.95 * 4);
}

TEST(a_held_foe_is_always_hit) {
  const char *coil =
      NIP ", and it is grappled (escape DC 12). Until this grapple ends, the grue can "
          "automatically hit the target with its nip, and the grue can't nip other targets.";
  reads(coil, "counts_as:hit");
  assert_close(dealt_in(2, coil), 0.95 * 4 + 0.95 * 4 + 0.05 * 0.95 * 4);
}

TEST(one_that_attaches_drinks_its_fill) {
  const char *leech =
      NIP ", and the grue attaches to the target. While attached, the grue doesn't attack. "
          "Instead, at the start of each of the grue's turns, the target loses 9 hit points to it. "
          "The grue can detach itself freely. It does so after it drains 9 hit points. Anyone "
          "can use its action to detach the grue.";
  reads(leech, "name:Nip (attached)");
  assert_close(dealt_in(2, leech), 0.95 * (4 + 9) + 0.05 * 0.95 * 4);
  assert_close(dealt_in(3, leech) - dealt_in(2, leech),
               0.95 * 3.8 + 0.05 * (0.95 * 9 + 0.05 * 3.8));
  lists_unmodelled(NIP ", and the grue attaches to the target. It then sings.", "Nip: attaching");
}

TEST(clouds_leaps_and_growth) {
  const char *smog = NIP
      "|Smog (1/Day)=A 15-foot radius of soot surrounds the grue. It lasts for 1 minute. "
      "Each creature that starts its turn in that area must succeed on a DC 12 Constitution saving "
      "throw or take 10 fire damage.";
  reads(smog, "area:15,takes:aura");
  reads(NIP "|Flop=If the grue jumps at least 10 feet as part of its movement, it lands on "
            "someone, who must succeed on a DC 12 Strength saving throw or take 9 thunder damage.",
        "save:str 12,uses:1");
  const char *swell =
      JAB "|Swell (1/Day)=For 1 minute, the grue increases in size. It doubles its damage "
          "dice and makes Strength saving throws with advantage.";
  reads(swell, "advantage:[str saves],damage:1d8[piercing],rounds:10");
  assert_close(dealt_in(2, swell), 0.95 * 12);
}

TEST(worse_hits_and_worse_saves) {
  reads("Multiattack=The grue makes one jab attack and one nip attack.|" NIP "|" JAB
        " plus 7 (2d6) cold damage. If the grue scores a critical hit, it rolls damage dice three "
        "times, instead of twice.",
        "critical],add:1d8+2d6");
  reads(JAB
        ", and it must succeed on a DC 13 Wisdom saving throw or be blinded for 1 minute. If its "
        "saving throw result is 7 or lower, it is stunned.",
        "{condition:[stunned],rounds:10,save:wis 8}");
  reads(
      JAB
      "|Boo (1/Day)=One creature must succeed on a DC 13 Wisdom saving throw or be frightened. It "
      "repeats the save at the end of each of its turns, with disadvantage if the grue is within "
      "line of sight.",
      "disadvantage:[frightened saves]");
}

TEST(what_cannot_arise_is_dropped) {
  reads(JAB "|Murk=While underwater, the grue stirs up blinding mud.", "[piercing]}]}");
  reads(JAB "|Gulp=The grue makes one jab attack against a Small or smaller target, and eats it.",
        "[piercing]}]}");
  reads(JAB "|R:Field=If a rock or similar object is hurled at the grue, it eats that.",
        "[piercing]}]}");
  lists_unmodelled(JAB "|Murk=While underwater, the grue stirs up mud. Otherwise it stirs up dust.",
                   "[Murk]");
}

TEST(slips_of_a_scanner_are_mended) {
  reads(
      "Jab=Jab. Melee Weapon Attack: +5 to hit, reach 5ft. Hit: 8 (l d1O + 3) piercing damage, and "
      "it must succeed on a DC l2 Strength saving throw or fall prone.",
      "damage:1d10+3[piercing],effect:[{condition:[prone],save:str 12}]");
}

TEST(any_part_of_a_block_gives_a_sound_record) {
  const char *block = "Multiattack=It makes two Jab attacks and uses Fumes.|" JAB
                      ", and it is grappled (escape DC 9).|" FUMES "|L:Lash=It uses Jab twice.";
  for (int length = 0; length < (int)strlen(block); length += 3)
    if ((block[length] & 0xc0) != 0x80) check(text_of("%.*s", length, block), "name:Grue", false);
}

#define DRAIN "hit point maximum is reduced by an amount equal to the "

TEST(drains_wounds_and_gullets) {
  reads(JAB ". The target must succeed on a DC 12 Constitution saving throw or its " DRAIN
            "damage taken.",
        "{name:drain,drains:all,save:con 12}");
  reads(JAB " plus 3 (1d6) cold damage. The target's " DRAIN
            "cold damage taken, and the grue regains hit points equal to that amount.",
        "drains:cold,feeds:true");
  reads(FUMES " The target's " DRAIN "damage taken.", "saved],on:target,drains:damage");
  reads(JAB ". The target must succeed on a DC 12 Constitution saving throw or lose 2 (1d4) hit "
            "points at the start of each of its turns. Each time the grue hits the wounded target "
            "with this attack, the damage dealt by the wound increases by 2 (1d4). The wound also "
            "closes if the target receives magical healing.",
        "ongoing:1d4,stacks:true,until:[healed]");
  reads(
      JAB
      ". The target is swallowed. While swallowed, it is blinded, it has total cover against "
      "attacks and other effects outside the grue, and it takes 3 (1d6) acid damage at the start "
      "of each of the grue's turns. The grue can have up to two creatures swallowed at a time. If "
      "the grue takes 9 damage or more on a single turn from a creature inside it, the grue must "
      "succeed on a DC 13 Constitution saving throw at the end of that turn or regurgitate them.",
      "swallows:2,disgorged_by:9,disgorge_save:con 13");
  reads(JAB " and the target's speed is halved until the end of its next turn.",
        "slowed:half,rounds:1");
}

TEST(glares_grapples_and_different_targets) {
  reads("Leer=One creature must succeed on a DC 11 Wisdom saving throw or become frightened for 1 "
        "minute. If the target fails the saving throw by 5 or more, it is also stunned for the "
        "same duration. A target that succeeds on the saving throw is immune to this for the next "
        "24 hours.",
        "failed_by:5},{name:inured to Leer,on:saver}],when:[target is not inured to Leer]");
  reads("Multiattack=The grue makes two attacks: one with its jab and one with its rake. It can't "
        "make both attacks against the same target.|" JAB "|" RAKE,
        "cannot:attack its target again");
  const char *seizer =
      "Multiattack=The grue makes two attacks, only one of which can be a sip attack.|" JAB
      ". Instead of dealing damage, the grue can grapple the target (escape DC 13).|Sip=Melee "
      "Weapon Attack: +5 to hit, reach 5 ft., one creature that is grappled by the grue. Hit: 14 "
      "(4d6) necrotic damage.";
  reads(seizer, "cancel:true,then:{on:target,effect:{condition:grappled,escape:13}}");
  reads(seizer, "damage:4d6[necrotic],uses:at will,when:[target is grappled]");
}

TEST(poison_counts_in_the_damage_of_a_round) {
  const char *sting =
      JAB ", and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison "
          "damage on a failed save, or half as much damage on a successful one.|" FUMES;
  assert_close(hd_damage_per_round(encounter_of(fight_with(sting, "{\"hp\": 9}"), NULL)->creatures),
               7.5 + 7);
}

TEST(pushes_and_pulls) {
  reads(JAB ". The target must succeed on a DC 12 Strength saving throw or be pushed up to 10 feet "
            "away from the grue and knocked prone.",
        "{condition:[prone],pushes:10,save:str 12}");
  reads(JAB ". The target must succeed on a Strength contest against the grue or be pulled up to "
            "20 feet toward the grue.",
        "{pulls:20,save:str 11}");
  reads("Multiattack=The grue makes two rake attacks and uses Haul.|" RAKE
        "|Haul=The grue pulls each creature grappled by it up to 25 ft. straight toward it.",
        "{name:Haul,on:foes,effect:[{pulls:25}],range:10");
}

RUN_TESTS(T(pushes_and_pulls), T(poison_counts_in_the_damage_of_a_round),
          T(drains_wounds_and_gullets), T(glares_grapples_and_different_targets),
          T(attacks_in_both_wordings), T(a_number_in_a_name_is_no_count),
          T(with_no_multiattack_the_best_of_each_kind), T(multiattack),
          T(a_doubtful_multiattack_is_confessed), T(no_attack_of_a_multiattack_is_lost_or_swapped),
          T(a_hit_keeps_its_damage_however_the_type_is_given), T(riders),
          T(a_save_on_a_hit_halves_only_its_own_damage), T(areas_and_limits),
          T(a_weak_action_is_left_for_the_creature_to_weigh), T(actions_within_a_multiattack),
          T(breaths_share_a_recharge), T(other_sections),
          T(what_is_not_understood_is_confessed_and_left_out), T(slips_of_a_scanner_are_mended),
          T(a_rolled_number_of_attacks_keeps_its_average), T(a_held_foe_is_always_hit),
          T(one_that_attaches_drinks_its_fill), T(clouds_leaps_and_growth),
          T(worse_hits_and_worse_saves), T(what_cannot_arise_is_dropped),
          T(any_part_of_a_block_gives_a_sound_record))
