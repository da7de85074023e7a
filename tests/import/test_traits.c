/* The head, traits and spells of fifth-edition blocks, on invented creatures, and the rules that
 * they need. */
#include "support/support.h"

#include "document/data.h"
#include "import/fifth/traits/trait.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

#define GORE "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 10 piercing damage."

/* The record as compact JSON, or why there is none. It has hit points unless a line takes them. */
static const char *record_of(hd_block_line line, const char *text, const char *name,
                             const char *trait) {
  hd_error error = {0};
  hd_import import = {test_arena(), &error};
  hd_stat_block block = {.lines = {[HD_LINE_NAME] = "Grue",
                                   [HD_LINE_AC] = "12",
                                   [HD_LINE_HP] = "40",
                                   [HD_LINE_STRENGTH + 1] = "14",
                                   [HD_LINE_STRENGTH + 2] = "16"}};
  block.lines[line] = text;
  hd_add_feature(&import, &block, HD_SECTION_ACTIONS, "Horns", GORE);
  if (name) hd_add_feature(&import, &block, HD_SECTION_TRAITS, name, trait);
  hd_import_stat_block(&import, &block);
  assert_false(import.failed);
  char *dump = json_dumps(import.first->stats, JSON_COMPACT);
  const char *record = text_of("%s", dump ? dump : import.first->fault);
  free(dump);
  hd_import_free(&import);
  return record;
}

static const char *unquoted(const char *json) {
  char *copy = (char *)text_of("%s", json), *out = copy;
  for (; *json; json++)
    if (*json != '"') *out++ = *json;
  *out = '\0';
  return copy;
}

static const char *with_trait(const char *name, const char *text) {
  return record_of(HD_LINE_SENSES, NULL, name, text);
}

static const hd_result *fight(int rounds, const char *a, const char *b) {
  return solved(encounter_of(
      text_of("rules: {preset: 5e, initiative: listed, criticals: none, max_rounds: %d}\n"
              "sides:\n  A: [%s]\n  B: [%s]\n",
              rounds, a, b),
      NULL));
}

TEST(the_head_is_read) {
  static const struct {
    hd_block_line line;
    const char *text, *record;
  } cases[] = {
      {HD_LINE_HP, "51 (6d10)", "hp:51,hd:6d10+18,initiative:2"},
      {HD_LINE_HP, "33 (6d10)", "hp:33,hd:6d10,"},
      {HD_LINE_HP, "5 (2d6 − 2)", "hp:5,hd:2d6-2"},
      {HD_LINE_HP, "4d8+4", "hd:4d8+4,hp:22"},
      {HD_LINE_HP, "plenty", "no hit points"},
      {HD_LINE_HP, NULL, "no hit points"},
      {HD_LINE_AC, "tough", "ac 'tough', which could not be read"},
      {HD_LINE_TYPE, "swarm of Tiny undead (giant)", "tags:[swarm,undead],bleeds:false"},
      {HD_LINE_SPEED, "10 ft., fly 50 ft. (hover), swim 90 ft.", "speed:10,fly:50,hover:true"},
      {HD_LINE_SPEED, "30 ft. fly 60 ft. swim 90 ft.", "speed:30,fly:60,attacks"},
      {HD_LINE_SPEED, "30 ft., 40 ft. flying", "speed:30,fly:40"},
      {HD_LINE_SPEED, "30 ft. (fly 60 ft. in bat form)",
       "speed:30,unmodelled:[flight in another form]"},
      {HD_LINE_SPEED, "20 ft., burrow 5 ft., climb 10 ft.", "speed:20,climb:10,burrow:5"},
      {HD_LINE_SENSES, "Darkvision 60 ft., tremorsense 30 ft.; Passive Perception 14",
       "darkvision:60,blindsight:30,perception:14"},
      {HD_LINE_SENSES, "blindsight 10 ft. (blind beyond this radius)",
       "blindsight:10,traits:[{name:eyeless,sight:blind}]"},
      {HD_LINE_SKILLS, "Perception +3, Stealth +6", "perception:13"},
      {HD_LINE_PERCEPTION, "17", "perception:17"},
      {HD_LINE_SPEED, "30 ft., fly 0 ft.", "speed:30,attacks"},
      {HD_LINE_SPEED, "0 ft., swim 40 ft.", "speed:40"},
      {HD_LINE_INITIATIVE, "−1 (9)", "initiative:-1"},
      {HD_LINE_SAVES, "Dex +2, Constitution +7, WIS –1", "saves:{con:7,wis:-1}"},
      {HD_LINE_CHALLENGE, "0.25", "challenge:1/4,xp:50"},
      {HD_LINE_CHALLENGE, "0 (XP 0; PB +2)", "challenge:0,xp:0"},
      {HD_LINE_IMMUNE, "Fire, Poison; Charmed, Prone", "immune:[fire,poison,charmed,prone]"},
      {HD_LINE_RESIST,
       "cold, bludgeoning, piercing, and slashing from nonmagical attacks that "
       "aren’t silvered",
       "resist:[cold,nonmagical],harmed_by:[silver]"},
      {HD_LINE_RESIST, "nonmagical piercing and slashing",
       "resist:[nonmagical piercing,nonmagical slashing]"},
      {HD_LINE_RESIST, "acid; slashing from nonmagical attacks at night",
       "resist:[acid],unmodelled:[Resistance: slashing from nonmagical attacks at night]"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(unquoted(record_of(cases[i].line, cases[i].text, NULL, NULL)), cases[i].record);
}

#define MENDS "Old Grue regains 7 hit points at the start of its turn"
#define RUSHES                                                                                     \
  "If the grue moves at least 15 ft. straight toward a target and then hits it with its horns on " \
  "the same turn, the target takes an extra 6 fire damage."

TEST(traits_go_by_their_wording) {
  static const char *const cases[][3] = {
      {"Knit",
       MENDS ". If the grue takes cold or thunder damage, this trait doesn't function on "
             "the grue's next turn.",
       "regenerate:7,regeneration_stops:[cold,thunder]"},
      {"Stubborn", "The grue has advantage on saving throws against poison and being stunned.",
       "advantage:[poisoned saves,stunned saves]"},
      {"Fated (2/Day)", "If the grue fails a saving throw, it can choose to succeed instead.",
       "legendary_resistance:2"},
      {"Runes", "The grue's weapon attacks are magical.", "magical:true"},
      {"Quills", "A creature that hits the grue with a melee attack takes 3 (1d6) poison damage.",
       "damage:1d6,type:poison,takes:struck"},
      {"Pop",
       "The grue explodes when it dies. Wisdom Saving Throw: DC 13, each creature in a "
       "15-foot Emanation originating from the grue. Failure: 7 (2d6) Psychic damage.",
       "takes:death,area:15,damage:2d6[psychic],save:{ability:wisdom,dc:13}"},
      {"Reek",
       "Any creature that starts its turn within 10 feet of the grue must succeed on a DC "
       "12 Constitution saving throw or be blinded until the start of its next turn.",
       "effect:[{condition:[blinded],until:[its turn]}]"},
      {"Wily",
       "The grue has advantage on Intelligence, Wisdom, and Charisma saving throws against magic.",
       "advantage:[int saves,wis saves,cha saves]"},
      {"Unholy",
       "The grue and any gruelings within 15 feet of it have advantage on saving throws against "
       "effects that turn undead.",
       "aura:15,advantage:[turned saves]},{name:unholy 2,advantage:[turned saves]}"},
      {"Stare",
       "If a creature starts its turn within 15 feet of the grue and the two of them can see each "
       "other, the grue can force it to make a DC 9 Wisdom saving throw if the grue is not "
       "incapacitated. On a failed save, the creature begins to turn to stone and is restrained. "
       "It must repeat the saving throw at the end of its next turn, becoming petrified on a "
       "failure or ending the effect on a success.",
       "trigger:turn ends,on:self,effect:petrified"},
      {"Rush", RUSHES, "10[piercing]+6[fire]"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *record = with_trait(cases[i][0], cases[i][1]);
    assert_contains(unquoted(record), cases[i][2]);
    assert_null(strstr(record, "unmodelled"));
    assert_true(fight(2, record, "{hp: 30, hit: 100%, damage: 3}")->creatures[0].dealt > 0);
  }
}

TEST(traits_may_be_reworded) {
  static const char *const cases[][3] = {
      {"Ward", "She has advantage on saves vs. spells and magical effects.", "[magic resistance]"},
      {"Magic Resistance", "Advantage: spell saves.", "[magic resistance]"},
      {"Magic Resistance", "", "[magic resistance]"},
      {"Mob",
       "The grue has advantage on attacks against a creature if an ally is within 5 ft. of it and "
       "not incapacitated.",
       "[pack tactics]"},
      {"Evasion", "On a Dex save for half it takes no damage if it succeeds.", "[evasion]"},
      {"Fated (2 per day)", "When the grue fails a save, it may succeed instead.",
       "legendary_resistance:2"},
      {"Knit", "Regains 7 HP at the start of her turn as long as she has at least one hit point.",
       "regenerate:7"},
      {"Knit",
       "At the start of each of its turns, the grue regains 7 hp unless it took acid or fire "
       "damage since its last turn.",
       "regenerate:7,regeneration_stops:[acid,fire]"},
      {"Rush",
       "If it moves 20'+ straight toward a creature and hits it with Horns on the same turn, the "
       "target must make a DC 12 STR save or be knocked prone.",
       "save:{ability:strength,dc:12}"},
      {"Hide",
       "The grue is resistant to cold damage and to the stunned condition. In addition, it is "
       "immune to poison damage, to exhaustion, and to the poisoned condition.",
       "resist:[cold],traits:[{name:hide,advantage:[stunned "
       "saves]}],immune:[poison,exhaustion,poisoned]"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *record = with_trait(cases[i][0], cases[i][1]);
    assert_contains(unquoted(record), cases[i][2]);
    assert_null(strstr(record, "unmodelled"));
  }
  static const char *const otherwise[][2] = {
      {"Magic Resistance", "While in shadow, it has advantage on saves against spells."},
      {"Magic Resistance", "It has advantage on saves against spells cast by elves."},
      {"Saddle", "Any creature riding the grue is resistant to fire damage."},
      {"Hide", "The grue is resistant to fire damage from torches."}};
  for (size_t i = 0; i < sizeof otherwise / sizeof *otherwise; i++)
    assert_contains(unquoted(with_trait(otherwise[i][0], otherwise[i][1])),
                    text_of("}],unmodelled:[%s]}", otherwise[i][0]));
}

TEST(a_charge_comes_once_with_no_field) {
  const char *record = record_of(HD_LINE_SENSES, NULL, "Rush", RUSHES);
  assert_close(fight(2, record, "{hp: 90, ac: 0}")->creatures[0].dealt, 0.95 * (16 + 10));
}

TEST(some_traits_add_attacks) {
  const char *record = with_trait(
      "Spree", "When the grue reduces a creature to 0 hit points with a melee attack on its turn, "
               "it can take a bonus action to move up to half its speed and make a horns attack.");
  assert_close(fight(1, record, "{hp: 10, ac: 0, count: 2}")->sides[0].win, 0.95 * 0.95);
  assert_close(fight(1, record, "{hp: 11, ac: 0, count: 2}")->creatures[0].dealt, 9.5);
  record = with_trait("Cinders",
                      "The grue can enter a hostile creature's space and stop there. The first "
                      "time it enters a creature's space on a turn, that creature takes 2 fire "
                      "damage and catches fire; until someone takes an action to douse the fire, "
                      "the creature takes 30 fire damage at the start of each of its turns.");
  assert_close(fight(1, record, "{hp: 42, ac: 0}")->sides[0].win, 0.95);
}

TEST(the_first_to_act_has_advantage_once) {
  const char *record =
      with_trait("Quick", "During its first turn, the grue has advantage on attack rolls against "
                          "any creature that hasn't taken a turn.");
  assert_close(fight(2, record, "{hp: 90, ac: 16}")->creatures[0].dealt, 7.5 + 5);
  assert_close(fight(1, "{hp: 90, ac: 16}", record)->creatures[1].dealt, 5);
}

TEST(a_proviso_is_never_lost) {
  const char *record = unquoted(with_trait("Knit", MENDS " while it touches earth."));
  assert_contains(record, "unmodelled:[Knit]");
  assert_null(strstr(record, "regenerate"));
  assert_contains(unquoted(with_trait("Knit", MENDS ". It then doubles in size.")),
                  "[Knit (in part)]");
  assert_contains(unquoted(with_trait("Knit (1/Day)", MENDS ".")), "unmodelled:[Knit]");
  assert_contains(unquoted(with_trait("Keen Nose", "It deals 5 more damage to the smelly.")),
                  "[Keen Nose]");
  assert_null(strstr(with_trait("Keen Nose", "It smells cheese a mile off."), "unmodelled"));
}

TEST(spells_go_to_the_catalogue) {
  const char *record = with_trait(
      "Spellcasting",
      "A 5th-level spellcaster (spell save DC 14, +6 to hit with spell attacks):\n"
      "Cantrips (at will): light, acid splash\n• 1st level (3 slots): mage armor*, frobnicate\n"
      "3rd level (2 slots): fireball, tongues");
  assert_contains(unquoted(record),
                  "spells:[acid splash,mage armor,fireball],slots:[3,0,2],"
                  "spell_dc:14,spell_bonus:6,caster_level:5,unmodelled:[Spells: frobnicate]");
  assert_close(fight(1, record, "{hp: 90, saves: {dex: -9}}")->creatures[0].dealt, 28);
  assert_contains(
      unquoted(with_trait("Innate Spellcasting", "Its spellcasting ability is Constitution. "
                                                 "At will: shatter 2/day each: web, scrying")),
      "spells:[{spell:shatter,uses:at will},{spell:web,uses:2}],spell_dc:13");
  assert_contains(unquoted(with_trait("Boon (2/Day)", "The grue casts Bless or Healing Word, using "
                                                      "Wisdom as the spellcasting ability.")),
                  "pools:{boon:2},spells:[{spell:bless,pool:boon},{spell:healing word,pool:boon}]");
  assert_contains(unquoted(with_trait("Spellcasting", "Ask the wizard.")),
                  "unmodelled:[Spellcasting]");
}

TEST(the_names_of_spells_are_the_catalogues) {
  hd_error error = {0};
  const hd_node *all = hd_data_at(hd_data_read(test_arena(), "spells", &error), "5e");
  size_t count = 0;
  static const hd_number_row levels[] = {ROWS_SPELL_LEVELS};
  for (const hd_number_row *spell = levels; count < HD_COUNT_OF(levels); spell++, count++) {
    const hd_node *record = hd_data_at(all, spell->pattern);
    if (record->kind == HD_LIST) record = record->items[0];
    assert_string_equal(hd_data_at(record, "spell_level")->text, text_of("%d", spell->number));
  }
  assert_int_equal(count, all->count / 2);
}

#define SURE(damage) "{hp: 50, hit: 100%, damage: " damage "}"

TEST(some_stay_at_one_hit_point) {
  const char *zombie = "{hp: 4, constitution: 14, traits: [undead fortitude]}";
  assert_close(fight(1, SURE("6"), zombie)->sides[0].win, 0.4);
  assert_close(fight(2, SURE("6"), zombie)->sides[0].win, 1 - 0.6 * 0.6);
  assert_close(fight(1, SURE("6, type: radiant"), zombie)->sides[0].win, 1);
  const char *boar = "{hp: 4, affected: [{name: relentless, endures: 6}]}";
  assert_close(fight(1, SURE("6"), boar)->creatures[0].dealt, 3);
  assert_close(fight(2, SURE("6"), boar)->sides[0].win, 1);
  assert_close(fight(1, SURE("7"), boar)->sides[0].win, 1);
}

TEST(some_retaliate) {
  const char *hot = "{hp: 50, actions: [{name: heat, takes: struck, hit: 100%, damage: 2}]}";
  assert_close(fight(1, SURE("1, attacks: 3"), hot)->creatures[1].dealt, 6);
  assert_close(fight(1, SURE("1, range: 60"), hot)->creatures[1].dealt, 0);
  const char *bomb = "{hp: 1, actions: [{name: pop, takes: death, hit: 100%, damage: 50}]}";
  const hd_result *both = fight(1, SURE("1"), bomb);
  assert_close(both->creatures[1].dealt, 50);
  assert_close(both->sides[0].win + both->sides[1].win, 0);
}

TEST(saves_know_what_they_are_against) {
  const char *hardy = "{hp: 50, traits: [{name: hardy, advantage: poisoned saves}]}";
  assert_close(
      fight(1, "{hp: 9, damage: 8, type: poison, save: con 11}", hardy)->creatures[0].dealt, 2);
  assert_close(fight(1, "{hp: 9, damage: 8, type: cold, save: con 11}", hardy)->creatures[0].dealt,
               4);
}

TEST(the_slowed_attack_once_and_some_absorb) {
  assert_close(
      fight(1,
            SURE("2, attacks: 3, actions: [{name: jab, takes: bonus, damage: 9, hit: 100%}], "
                 "affected: [{name: slow, cannot: [multiattack, take a bonus action]}]"),
            "{hp: 50}")
          ->creatures[0]
          .dealt,
      2);
  assert_close(fight(2, SURE("'5[cold]+2[fire]'"), "{hp: 9, absorbs: fire}")->sides[0].win, 0);
  assert_close(fight(2, SURE("'5[cold]+2[fire]'"), "{hp: 9, immune: fire}")->sides[0].win, 1);
}

TEST(quick_creatures) {
  assert_contains(
      unquoted(with_trait("Alert", "The grue can take one reaction on every turn in combat.")),
      "{name:alert,reactive:");
  assert_contains(unquoted(with_trait("Eager", "As a bonus action, the grue can move up to its "
                                               "speed toward a hostile creature that it can see.")),
                  "{name:eager,pursues:");
}

TEST(the_defences_of_a_form_are_confessed) {
  const char *text = "While in bat form, it can't speak. While in fog form, it is immune to cold.";
  assert_contains(record_of(HD_LINE_NAME, "Grue, Fog Form", "Shapechanger", text),
                  "the defences of its fog form");
  assert_contains(
      unquoted(record_of(HD_LINE_NAME, "Grue, Fog Form", "Shapechanger",
                         "While in fog form, it is light. It is immune to cold damage.")),
      "immune:[cold]}");
  assert_null(
      strstr(record_of(HD_LINE_NAME, "Grue, Bat Form", "Shapechanger", text), "unmodelled"));
}

RUN_TESTS(T(the_defences_of_a_form_are_confessed), T(quick_creatures), T(the_head_is_read),
          T(traits_go_by_their_wording), T(traits_may_be_reworded),
          T(a_charge_comes_once_with_no_field), T(some_traits_add_attacks),
          T(the_first_to_act_has_advantage_once), T(a_proviso_is_never_lost),
          T(spells_go_to_the_catalogue), T(the_names_of_spells_are_the_catalogues),
          T(some_stay_at_one_hit_point), T(some_retaliate), T(saves_know_what_they_are_against),
          T(the_slowed_attack_once_and_some_absorb))
