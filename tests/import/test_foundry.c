/* Foundry's actors go by the fields that Foundry rolls. All here are invented. */
#include "support/formats.h"

/* As first written, for Strength 14. The actor has 18. */
#define STALE_HIT                                                                                  \
  "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) slashing damage"
#define STALE_SILT                                                                                 \
  "Each creature in a 15-foot cone must make a DC 11 Dexterity saving throw, taking 7 (2d6) acid " \
  "damage on a failed save, or half as much damage on a successful one."
#define SWUNG "'actionType': 'mwak', 'damage': {'parts': [['1d8 + @mod', 'slashing']%s]}"
#define BASE "'damage': {'base': {'number': 1, 'denomination': 8, 'types': ['slashing']}}, "

static const char *item(const char *type, const char *name, const char *text, const char *fields) {
  return text_of(
      "{'name': '%s', 'type': '%s', 'system': {'description': {'value': '<p>%s</p>'}, %s}}", name,
      type, text, fields);
}

static const char *actor(const char *fields, const char *attributes, const char *items) {
  return read_json(text_of(
      "{'name': 'Dredger', 'type': 'npc', 'system': {%s 'abilities': {'str': {'value': 18}, 'dex': "
      "{'value': 16}, 'con': {'value': 14, 'proficient': 1, 'bonuses': {'save': '2'}}, 'wis': "
      "{'value': 20}}, 'details': {'cr': 3}, 'attributes': {%s 'hp': {'max': 45}, 'ac': {'calc': "
      "'default'}}}, 'items': [%s]}",
      fields, attributes, items));
}

static const char *hook(const char *text, const char *fields) {
  return actor("", "", item("weapon", "Hook", text, fields));
}

TEST(an_attack_goes_by_its_fields_in_every_version) {
  static const char *const versions[] = {
      "'attackBonus': '1', 'actionType': 'mwak', 'damage': {'parts': [['1d8 + @mod', 'slashing']]}",
      "'attack': {'bonus': '1'}, 'actionType': 'mwak', 'damage': {'parts': [['1d8+@mod', "
      "'slashing']]}",
      BASE "'activities': {'a': {'type': 'attack', 'attack': {'bonus': '1'}}}",
      "'damage': {'base': {'number': 1.0, 'denomination': 8.0, 'types': ['slashing']}}, "
      "'activities': {'b': {'type': 'attack', 'name': 'Feint', 'attack': {'flat': true}}, 'a': "
      "{'type': 'attack', 'attack': {'bonus': '1'}}}"};
  static const char *const texts[] = {
      STALE_HIT ".", "Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2) Slashing damage.",
      "[[/attack extended]]. [[/damage average extended]].", "A bent pole."};
  static const char bonuses[] = "'bonuses': {'mwak': {'attack': '+2', 'damage': '1 + 1d4[cold]'}, "
                                "'rwak': {'attack': '9', 'damage': '9'}},";
  for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
    for (size_t j = 0; j < sizeof texts / sizeof *texts; j++) {
      const char *weapon = item("weapon", "Hook", texts[j], versions[i]);
      assert_contains(actor("", "", weapon), "[{bonus:7,damage:1d8+4[slashing],name:Hook}]");
      assert_contains(actor(bonuses, "", weapon), "bonus:9,damage:1d8+5[slashing]+1d4[cold],");
    }
  assert_contains(hook(texts[0], versions[0]), "not as these are described: Hook");
  assert_lacks(hook(texts[2], versions[2]), "warning");
}

TEST(parts_of_damage_may_be_added_and_removed) {
  assert_contains(hook(STALE_HIT ".", text_of(SWUNG, ", ['2d4', 'fire']")),
                  "damage:1d8+4[slashing]+2d4[fire],");
  assert_contains(hook(STALE_HIT " plus 3 (1d6) fire damage.", text_of(SWUNG, "")),
                  "damage:1d8+4[slashing],");
  assert_contains(
      hook(STALE_HIT " plus 3 (1d6) fire damage.", text_of(SWUNG ", 'formula': '1d6'", "")),
      "damage:1d8+4[slashing]+1d6[fire],");
  assert_contains(hook(STALE_HIT ".", text_of(SWUNG ", 'range': {'value': 10}", "")), "reach:10");
}

TEST(a_save_on_a_hit_keeps_its_own_damage) {
  static const char text[] = STALE_HIT ", and the target must make a DC 11 Constitution saving "
                                       "throw, taking 7 (2d6) poison damage on a failed save, or "
                                       "half as much damage on a successful one.";
  const char *const fields[] = {
      text_of(SWUNG ", 'save': {'ability': 'con', 'dc': 15, 'scaling': 'flat'}, 'formula': '3d6'",
              ""),
      BASE
      "'activities': {'a': {'type': 'attack'}, 'b': {'type': 'save', 'save': {'ability': "
      "['con'], 'dc': {'formula': '15'}}, 'damage': {'parts': [{'number': 3, 'denomination': 6, "
      "'types': ['poison']}]}}}"};
  for (size_t i = 0; i < 2; i++) {
    const char *got = hook(text, fields[i]);
    assert_contains(got, "damage:1d8+4[slashing],");
    assert_contains(got, "hurts:3d6[poison],");
    assert_contains(got, "con 15 half");
  }
  assert_contains(hook(text, text_of(SWUNG, ", ['2d6', 'poison']")), "damage:1d8+4[slashing],");
}

TEST(a_magical_bonus_counts_when_foundry_adds_it) {
  static const char plus[] = BASE "'magicalBonus': 2, 'activities': {'a': {'type': 'attack'}}, ";
  assert_contains(hook(STALE_HIT ".", text_of("%s'properties': ['mgc']", plus)),
                  "{bonus:8,damage:1d8+6[slashing],magical:true,name:Hook}");
  const char *idle =
      hook(STALE_HIT ".", text_of("%s'properties': ['mgc'], 'attunement': 'required'", plus));
  assert_contains(idle, "bonus:6,damage:1d8+4[");
  assert_contains(idle, "Hook is not attuned");
  assert_contains(
      actor("", "",
            item("equipment", "Plates", "",
                 "'equipped': true, 'type': {'value': 'medium'}, 'properties': ['mgc'], "
                 "'armor': {'value': 14, 'dex': 2, 'magicalBonus': 1}")),
      "{ac:17,");
}

TEST(a_save_goes_by_its_fields) {
  static const char *const versions[] = {
      "'activation': {'type': 'action'}, 'actionType': 'save', 'save': {'ability': 'con', 'dc': "
      "11, "
      "'scaling': 'wis'}, 'target': {'value': 30, 'type': 'cone'}, 'recharge': {'value': 6}, "
      "'damage': {'parts': [['4d8', 'cold']]}",
      "'uses': {'recovery': [{'period': 'recharge', 'formula': '6'}]}, 'activities': {'a': "
      "{'type': "
      "'save', 'activation': {'type': 'action'}, 'save': {'ability': ['con'], 'dc': "
      "{'calculation': "
      "'wis'}}, 'target': {'template': {'type': 'cone', 'size': '30'}}, 'damage': {'parts': "
      "[{'number': 4, 'denomination': 8, 'types': ['cold']}]}}}"};
  static const char *const parts[] = {"area:30,", "4d8[cold]", "recharge:6", "con 16 half"};
  for (size_t i = 0; i < 2; i++)
    for (size_t j = 0; j < sizeof parts / sizeof *parts; j++)
      assert_contains(actor("'bonuses': {'spell': {'dc': '1'}},", "",
                            item("feat", "Silt (Recharge 5-6)", STALE_SILT, versions[i])),
                      parts[j]);
}

TEST(the_actors_bonuses_reach_saves_initiative_and_spells) {
  const char *got =
      actor("'bonuses': {'abilities': {'save': '1', 'check': '2'}, 'spell': {'dc': '2'}, 'rsak': "
            "{'attack': '1'}}, 'spells': {'spell1': {'override': 4}},",
            "'spellcasting': 'wis', 'movement': {'walk': 12, 'units': 'm'},",
            item("feat", "Spellcasting",
                 "It is a 3rd-level spellcaster. It casts (spell save DC 11, +3 to hit with spell "
                 "attacks):</p><p>"
                 "1st level (2 slots): burning hands",
                 "'uses': {}"));
  static const char *const parts[] = {"con:7",         "dex:4",     "initiative:5", "spell_dc:17",
                                      "spell_bonus:8", "slots:[4]", "speed:40"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(got, parts[i]);
}

TEST(what_is_rolled_and_not_played_is_listed) {
  assert_contains(hook(STALE_HIT ".", text_of(SWUNG ", 'critical': {'threshold': 19}", "")),
                  "Hook: its critical hits");
  assert_contains(hook(STALE_HIT ".", text_of(SWUNG ", 'formula': '5d4'", "")),
                  "Hook: a roll that its description does not tell of");
  assert_contains(actor("'bonuses': {'mwak': {'attack': '1d4'}},", "",
                        item("weapon", "Hook", STALE_HIT ".", text_of(SWUNG, ""))),
                  "Hook: a figure that Foundry works out");
  assert_contains(actor("'bonuses': {'spell': {'dc': '@abilities.wis.dc'}},", "",
                        item("feat", "Silt", STALE_SILT,
                             "'actionType': 'save', 'save': {'ability': 'dex', 'scaling': 'wis'}")),
                  "Silt: a figure that Foundry works out");
  assert_contains(actor("'traits': {'dm': {'amount': {'fire': '-3'}}},", "", ""),
                  "changes to the damage that it takes");
  assert_contains(
      actor("", "",
            "{'name': 'Hide', 'type': 'feat', 'effects': [{'name': 'Thick', 'transfer': "
            "true, 'changes': [{'key': 'system.attributes.ac.bonus'}]}]}"),
      "Thick (an active effect)");
}

static const char *newt(const char *key, const char *figures, const char *items) {
  return read_json(text_of("{'name': 'Newt', 'type': 'monster', '%s': {'hp': {'hd': '3d8+1', "
                           "'max': 14}, %s}, 'items': [%s]}",
                           key, figures, items));
}

#define FIGURES "'ac': {'value': 6}, 'aac': {'value': 13}, 'thac0': {'value': 16, 'bba': 3}"

static const char *weapon(const char *name, const char *damage, int count, const char *more) {
  return text_of(
      "{'name': '%s', 'type': 'weapon', 'system': {'damage': '%s', 'counter': {'value': 0, "
      "'max': %d}%s}}",
      name, damage, count, more);
}

TEST(an_old_school_monster_gives_its_figures) {
  static const char figures[] = FIGURES
      ", 'movement': {'base': 90}, 'details': {'morale': 8, 'xp': 50}, 'saves': {'death': "
      "{'value': "
      "12}, 'wand': {'value': 13}, 'paralysis': {'value': 14}, 'breath': {'value': 15}, 'spell': "
      "{'value': 16}}";
  const char *got = newt("system", figures, weapon("Claw", "1d4", 2, ""));
  assert_string_equal(got, "{ac:13,attacks:[{bonus:3,count:2,damage:1d4,name:Claw}],edition:old-"
                           "school,hd:3+1,hp:14,morale:8,name:Newt,saves:{breath:15,death:12,"
                           "paralysis:14,spells:16,wands:13},speed:30,xp:50}\n");
  assert_string_equal(got, newt("data", figures, weapon("Claw", "1d4", 2, "")));
  got = newt("system", "'ac': {'value': 0}, 'aac': {'value': 15}, 'thac0': {'value': 17, 'bba': 0}",
             weapon("Claw", "1d4+1", 1, ", 'bonus': 1"));
  assert_contains(got, "{ac:15,attacks:[{bonus:3,damage:1d4+2,name:Claw}]");
  assert_contains(newt("system", "'ac': {'value': 5}, 'aac': {'value': 17}", ""),
                  "5 [17]: the two differ");
}

TEST(patterns_tell_which_weapons_go_together) {
  const char *got =
      newt("system", FIGURES,
           text_of("%s, %s, %s, %s", weapon("Claw", "1d4", 2, ", 'pattern': 'green'"),
                   weapon("Tail", "2d4", 1, ", 'pattern': 'red'"),
                   weapon("Bite", "1d6", 1, ", 'pattern': 'green'"),
                   weapon("Quill", "1d3", 1, ", 'missile': true, 'range': {'long': 90}")));
  assert_contains(got,
                  "count:2,damage:1d4,name:Claw},{bonus:3,damage:1d6,name:Bite},{bonus:3,count:0,"
                  "damage:2d4,name:Tail},{bonus:3,damage:1d3,name:Quill,range:90}]");
  assert_contains(
      newt("system", FIGURES,
           text_of("%s, %s", weapon("Club", "1d4", 0, ""), weapon("Axe", "1d6", 0, ""))),
      "count:0,damage:1d6,name:Axe");
}

TEST(old_school_abilities_are_played_or_listed) {
  const char *got = newt(
      "system", FIGURES,
      text_of(
          "%s, %s, %s, %s, {'name': 'Sleep', 'type': 'spell'}",
          weapon("Sting", "1d3", 1, ", 'save': 'death'"),
          weapon("Tail", "1d4", 1, ", 'save': 'wand'"),
          "{'name': 'Poison', 'type': 'ability', 'system': {'description': '<p>Save or die.</p>'}}",
          "{'name': 'Breath', 'type': 'ability', 'system': {'description': 'Of fire.', 'roll': "
          "'3d6'}}"));
  static const char *const parts[] = {"effect:[{name:poison,outcome:dies,save:poison}],name:Sting",
                                      "damage:3d6,name:breath", "Tail: a save against wand",
                                      "spells: Sleep"};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) assert_contains(got, parts[i]);
}

TEST(other_systems_are_refused_by_name) {
  static const char *const actors[][2] = {
      {"'system': {'saves': {'fortitude': {'value': 7}}}", "the pf2e system"},
      {"'data': {'abilities': {'str': {'value': 9}}, 'attributes': {'bab': {'total': 1}}}",
       "the pf1"},
      {"'_stats': {'systemId': 'sw5e'}, 'system': {'abilities': {'str': {'value': 9}}}",
       "the sw5e system"},
      {"'flags': {'exportSource': {'system': 'acks'}}, 'data': {'hp': {'hd': '1d8'}}",
       "the acks system"},
      {"'system': {'wounds': 3}, 'items': [{'type': 'edge'}]", "another system"}};
  for (size_t i = 0; i < sizeof actors / sizeof *actors; i++)
    assert_contains(read_json(text_of("{'name': 'Eel', 'type': 'npc', %s}", actors[i][0])),
                    text_of("skipped Eel at 1: this is of %s", actors[i][1]));
}

RUN_TESTS(T(an_attack_goes_by_its_fields_in_every_version),
          T(parts_of_damage_may_be_added_and_removed), T(a_save_on_a_hit_keeps_its_own_damage),
          T(a_magical_bonus_counts_when_foundry_adds_it), T(a_save_goes_by_its_fields),
          T(the_actors_bonuses_reach_saves_initiative_and_spells),
          T(what_is_rolled_and_not_played_is_listed), T(an_old_school_monster_gives_its_figures),
          T(patterns_tell_which_weapons_go_together), T(old_school_abilities_are_played_or_listed),
          T(other_systems_are_refused_by_name))
