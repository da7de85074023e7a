/* Reading actions, effects and tactics: the model that they give, the mistakes, and --set. */
#include "support/support.h"

#include "base/limits.h"

#include <string.h>

static const char *file_with(const char *fields) {
  return text_of("sides:\n"
                 "  Us:\n"
                 "    - {name: A, hp: 20,\n"
                 "%s}\n"
                 "    - {name: Mage, hp: 9, actions: {spell_level: 0, hit: 50%%, damage: 1}}\n"
                 "  Them:\n"
                 "    - {name: Orc, hp: 9, damage: 1, type: fire, tags: undead}\n"
                 "    - {name: Witch, hp: 9, actions: {spell_level: 0, hit: 50%%, damage: 1}}\n"
                 "    - {name: Orc, hp: 9, damage: 1, type: fire}\n",
                 fields);
}

static const hd_encounter *with(const char *fields) {
  return encounter_of(file_with(fields), NULL);
}

static const hd_creature *changed(const char *fields, const char *change) {
  return encounter_of(file_with(fields), change)->creatures;
}

static const hd_action *action(const char *fields) {
  return with(
             text_of("slots: [4, 0, 2], pools: {ki: 5}, bonus: 3, attacks: [{name: bite, count: 2, "
                     "bonus: 6, damage: 1d8, type: piercing}], actions: [{%s}]",
                     fields))
      ->creatures->abilities.actions;
}

static const hd_effect *effect(const char *text) {
  return *action(text_of("name: hex, save: wis 13, effect: %s", text))->attack.effects.effects;
}

static const hd_when *when(const char *text) {
  return &action(
              text_of("takes: hit, damage: 1, effect: {name: good and evil, ac: 1}, when: \"%s\"",
                      text))
              ->when;
}

static const char *parts_of(const char *fields) {
  const hd_encounter *encounter = with(fields);
  hd_damage damage = encounter->creatures->attacks->parts;
  const char *text = "";
  for (const hd_part *part = damage.parts; part < damage.parts + damage.count; part++)
    text = text_of("%s%s %s;", text, part->amount->dice->text,
                   part->type ? encounter->types[part->type]->text : "-");
  return text;
}

TEST(damage_is_split_by_type) {
  static const char *const cases[][2] = {
      {"damage: 1d8+1", "1d8+1 -;"},
      {"damage: 1d8+1, type: Fire", "1d8+1 fire;"},
      {"damage: '2d10+8[piercing]+2d6[fire]'", "2d10+8 piercing;2d6 fire;"},
      {"damage: '1d8+3+1d6+1[fire]', type: slashing", "1d8+3 slashing;1d6+1 fire;"},
      {"damage: '1d8[slashing]+1d6[fire]-1'", "1d8-1 slashing;1d6 fire;"},
      {"damage: '(1d4+1)*2[cold]+1d6[holy]+1d4[cold]'", "(1d4+1)*2+1d4 cold;1d6 holy;"},
      {"damage: 7 (2d6) slashing plus 3 (1d6) fire damage", "2d6 slashing;1d6 fire;"},
      {"damage: 2-8 cold", "2d4[cold] cold;"},
      {"effect: prone", ""}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_string_equal(parts_of(cases[i][0]), cases[i][1]);
  const hd_attack *plain = with("damage: 1d6")->creatures->attacks,
                  *touch = with("effect: prone")->creatures->attacks;
  assert_ptr_equal(plain->parts.parts->amount, plain->damage);
  assert_string_equal(touch->damage->dice->text, "0");
  assert_false(touch->unerring);
}

TEST(defences) {
  const hd_encounter *e = with("damage: '1[holy]', resist: nonmagical, vulnerable: 'fire, cold', "
                               "immune: [paralysed, holy, nonmagical acid]");
  const hd_abilities *abilities = &e->creatures->abilities;
  assert_int_equal(abilities->defences.resist, 1 | HD_WEAPON_TYPES);
  assert_int_equal(abilities->defences.vulnerable,
                   (hd_types)(1 << 3 | 1 << 4) * (1 + (UINT64_C(1) << 32)));
  assert_int_equal(abilities->defences.immune, hd_type_bit(1, false) |
                                                   hd_type_bit(HD_FIRST_OWN_TYPE, false) |
                                                   hd_type_bit(HD_FIRST_OWN_TYPE, true));
  assert_string_equal(e->words[abilities->immune_to.words[0]].text, "paralyzed");
  assert_string_equal(e->words[abilities->immune_to.words[1]].text, "paralysis");
}

TEST(what_an_action_costs) {
  static const struct {
    const char *fields;
    int32_t uses, slot, level;
  } cases[] = {{"heal: 1", 1, 0, HD_NO_SPELL},
               {"heal: 1, uses: 3/day", 3, 0, HD_NO_SPELL},
               {"heal: 1, pool: Ki", HD_AT_WILL, 0, HD_NO_SPELL},
               {"heal: 1, takes: legendary action", HD_AT_WILL, 0, HD_NO_SPELL},
               {"heal: 1, spell_level: 0", HD_AT_WILL, 0, 0},
               {"heal: 1, spell_level: 2", HD_AT_WILL, 2, 2},
               {"heal: 1, spell_level: 2, recharge: 5-6", 1, 0, 2},
               {"heal: 1, slot: 3", HD_AT_WILL, 3, 3},
               {"damage: 1, takes: hit, slot: 1", HD_AT_WILL, 1, HD_NO_SPELL}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const hd_action *a = action(cases[i].fields);
    assert_int_equal(a->uses, cases[i].uses);
    assert_int_equal(a->slot, cases[i].slot);
    assert_int_equal(a->spell_level, cases[i].level);
    assert_int_equal(a->attack.magical, cases[i].level != HD_NO_SPELL);
  }
  const hd_abilities *abilities =
      &with("pools: {ki: 5}, slots: {3: 2, 1st: 4}, spent: {slot 3: 1, Cure: 2}, actions: [{name: "
            "cure, heal: 1, uses: 2}, {takes: legendary, heal: 1}]")
           ->creatures->abilities;
  assert_string_equal(abilities->pools[1].name.text, "slot 3");
  assert_int_equal(abilities->pools[1].spent, 1);
  assert_int_equal(abilities->actions->spent, 2);
  assert_int_equal(abilities->legendary_actions, 3);
}

TEST(how_it_hits_and_whom) {
  assert_int_equal(action("damage: 1")->attack.bonus, 3);
  assert_true(action("damage: 1, save: DC 13 Dexterity half")->attack.unerring);
  assert_false(action("damage: 1, save: dex 13, bonus: 0")->attack.unerring);
  const hd_attack *bite = &action("attack: Bite")->attack;
  assert_int_equal(bite->bonus, 6);
  assert_int_equal(bite->count, 1);
  assert_int_equal(bite->parts.parts->type, HD_PIERCING);
  assert_int_equal(action("cures: prone")->aim, HD_AT_ALLIES);
  assert_int_equal(action("temp_hp: 5")->aim, HD_AT_SELF);
  assert_int_equal(action("effect: {condition: prone, save: str 11}")->aim, HD_AT_FOES);
  assert_int_equal(action("hp_pool: 5d8, effect: asleep")->targets, HD_MAX_CREATURES);
}

TEST(effects_sum_their_conditions) {
  const hd_effect *held = effect("{condition: paralysed, ac: -2, until: save}");
  assert_string_equal(held->name.text, "paralyzed");
  assert_int_equal(held->modifiers.flags, HD_CANNOT_ACT | HD_CANNOT_REACT | HD_GIVES_ADVANTAGE |
                                              HD_CLOSE_HITS_ARE_CRITICAL);
  assert_int_equal(held->modifiers.save_fails, 1 << HD_STRENGTH | 1 << HD_DEXTERITY);
  assert_int_equal(held->modifiers.ac, -2);
  assert_int_equal(held->repeat.dc, 13);
  assert_int_equal(effect("{ac: 1, save: con 10, until: save}")->repeat.kind, HD_CONSTITUTION);
  assert_string_equal(effect("{to_hit: -1d4}")->name.text, "hex");
  assert_int_equal(effect("prone")->until, HD_UNTIL_ITS_TURN);
  assert_int_equal(effect("{condition: prone, rounds: 2}")->until, 0);
  assert_int_equal(effect("{condition: asleep, rounds: 10}")->until, HD_UNTIL_DAMAGE);
  const hd_action *bless =
      action("slot: 1, concentration: yes, rounds: 10, effects: [{saves: 1d4}]");
  const hd_effect *blessing = *bless->attack.effects.effects;
  assert_true(bless->concentration && blessing->magical && blessing->rounds == 10);
  const hd_encounter *e = with("effect: prone, traits: 'pack tactics, evasion', affected: blinded");
  assert_int_equal(e->effects.count, 4);
  for (int32_t i = 0; i < 4; i++) assert_int_equal(e->effects.effects[i]->index, i);
  assert_int_equal(e->creatures->abilities.traits.effects[0]->when.tests->kind,
                   HD_TEST_ALLY_BESIDE);
}

TEST(saves_and_hit_dice) {
  static const struct {
    const char *fields;
    int32_t dice, breath;
  } cases[] = {{"hd: 7+1", 7, 10},
               {"hd: 1-1", 1, 17},
               {"level: 2", 2, 15},
               {"ac: 10", 4, 13},
               {"class: mage, level: 6", 6, 14},
               {"saves: T5", 4, 14},
               {"saves: {breath: 3}", 4, 3},
               {"saves: D12 W13 P14 B9 S16 (2)", 4, 9}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const hd_abilities *abilities =
        &with(text_of("%s, damage: 1, save: poison +2", cases[i].fields))->creatures->abilities;
    assert_int_equal(abilities->hit_dice, cases[i].dice);
    assert_int_equal(abilities->save_number[HD_SAVE_BREATH], cases[i].breath);
  }
  const int32_t *bonus = with("strength: 7, dexterity: 18, saves: 'Dex +6, Wisdom -1'")
                             ->creatures->abilities.save_bonus;
  assert_memory_equal(bonus, ((int32_t[]){-2, 6, 0, 0, -1, 0}), 6 * sizeof *bonus);
}

TEST(whens) {
  const hd_test *t = when("round < 3 and ki >= 2 or not critical")->tests;
  assert_true(t[0].kind == HD_TEST_ROUND && t[0].high == 2 && !t[0].or_next);
  assert_true(t[1].kind == HD_TEST_POOL && t[1].which == 3 && t[1].low == 2 && t[1].or_next);
  assert_true(t[2].kind == HD_TEST_CRITICAL && t[2].negated && !t[2].or_next);
  t = when("mage's hp > 25%")->tests;
  assert_true(t->kind == HD_TEST_HP_SHARE && t->opposite && t->share == 0.25 && t->first == 1 &&
              t->end == 2);
  assert_true(when("hp < 50%")->tests->share < 0.5);
  assert_true(when("target is not undead")->of_target);
  assert_int_equal(when("Them is dead")->tests->which, 2);
  assert_int_equal(when("no ally is good and evil and attacked")->count, 2);
  /* The two orcs are not neighbours in the file. */
  assert_true(when("Orc is down")->tests->or_next);
  const hd_when *none = when("attacked or no Orc is down");
  assert_int_equal(none->count, 4);
  assert_true(none->tests[1].first == 2 && !none->tests[1].or_next && none->tests[3].first == 4);
}

TEST(tactics) {
  const hd_creature *c =
      with("tactics: [casters first, finish the fallen, retreat at half]")->creatures;
  assert_int_equal(c->targeting.tactic, HD_WEAKEST);
  assert_int_equal(c->targeting.preferred_count, 1);
  assert_int_equal(c->targeting.preferred->first, 3);
  assert_true(c->abilities.finishes && c->abilities.retreat_at == 0.5);
  c = changed("target: first, tactics: retreat at half", "Us.tactics=spread out");
  assert_true(c->targeting.tactic == HD_SPREAD && c->abilities.retreat_at == 0);
  assert_int_equal(changed("tactics: focus fire", "A.target=first")->targeting.tactic, HD_FIRST);
}

#define ACT(fields) "actions: {" fields "}"

/* The fields start line 4, and ^ marks the place. */
static const char *const mistakes[][2] = {
    {"effect: ^parlyzed", "did you mean 'paralyzed'?"},
    {"damage: 1, type: ^fyre", "did you mean 'fire'?"},
    {"damage: 1, type: ^undead", "tags: [undead]"},
    {"resist: ^slash", "did you mean 'slashing'?"},
    {"immune: [fire, ^posion]", "the nearest is 'poison'"},
    {"immune: ^slashing from nonmagical attacks", "write nonmagical"},
    {"saves: {^dexx: 2}", "did you mean 'dex'?"},
    {"saves: ^Q3", "F4, C2"},
    {"tactics: ^focus fyre", "did you mean 'focus fire'?"},
    {"tactics: [focus fire, ^spread out]", "both set target"},
    {"slots: {^10: 1}", "from 1 to 9"},
    {"slots: [2], spent: {^slot 1: 3}", "it has only 2"},
    {"pools: {ki: 2}, spent: {^kii: 1}", "the nearest is ki"},
    {"traits: {ac: 1, rounds: ^2}", "a trait is always on"},
    {"affected: ^slain", "happens at once"},
    {"effect: ^pack tactics", "list it under traits"},
    {"effect: ^{name: prone}", "does nothing"},
    {"effect: {ac: 1, until: ^save}", "needs a save to repeat"},
    {"effect: {cannot: ^mov}", "Choose act, cast"},
    {"effect: {advantage: ^yes}", "say on what"},
    {"effect: [{ac: 1}, ^{to_hit: 1}]", "would replace the first"},
    {"actions: ^{name: dance}", "dance does nothing"},
    {"actions: ^{name: web, effect: restrained}", "say whom it is for"},
    {ACT("heal: 1, ^recharg: 5"), "did you mean 'recharge'?"},
    {ACT("heal: 1, recharge: ^7"), "more than the die can show"},
    {ACT("heal: 1, slot: ^1"), "no slot of level 1"},
    {"slots: [2], " ACT("heal: 1, spell_level: ^2"), "no slot of level 2"},
    {ACT("heal: 1, pool: ^ki"), "no pool 'ki'"},
    {ACT("heal: 1, cost: ^2"), "needs a pool"},
    {ACT("heal: 1, upcast: ^1"), "needs a slot"},
    {ACT("heal: 1, trigger: ^hurt"), "needs takes: reaction"},
    {ACT("heal: 1, recharge: 5, uses: ^2"), "cannot go with recharge"},
    {ACT("heal: ^1, on: foes"), "this action is on foes"},
    {ACT("damage: 1, save: ^dex"), "needs a dc"},
    {ACT("damage: 1, save: ^dx 12"), "the nearest is 'dex'"},
    {ACT("damage: 1, takes: hit, targets: ^2"), "cannot go with takes: hit"},
    {ACT("damage: 1, concentration: ^yes"), "this has none"},
    {ACT("effect: prone, save: ^str 10 half"), "half is for damage"},
    {ACT("cures: ^blindd"), "the nearest is 'blinded'"},
    {"attacks: {name: bite, damage: 1}, " ACT("attack: ^bit"), "the nearest is 'bite'"},
    {ACT("heal: 1, when: round = 1 and ^Mgae is down"), "the nearest is 'Mage'"},
    {ACT("heal: 1, when: target is ^prne"), "the nearest is 'prone'"},
    {ACT("heal: 1, when: ^slot 1 > 0"), "no pool or counter"},
    {ACT("heal: 1, when: foes >= ^many"), "nothing that a when can count"},
    {ACT("heal: 1, when: foe is ^dead"), "foe means one that stands"},
    {ACT("heal: 1, when: ^critical"), "needs takes: hit"},
    {ACT("heal: 1, when: ^sometimes"), "cannot read the test"},
};

TEST(mistakes_are_placed_and_explained) {
  for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
    int column = (int)strcspn(mistakes[i][0], "^");
    const char *message = refusal_of(
        file_with(text_of("      %.*s%s", column, mistakes[i][0], mistakes[i][0] + column + 1)),
        NULL);
    assert_contains(message, text_of("f.yaml:4:%d: ", column + 7));
    assert_contains(message, mistakes[i][1]);
  }
  const char *many = "";
  for (int i = 0; i <= HD_MOST_ONCE_A_TURN; i++) many = text_of("%s{takes: free, heal: 1}, ", many);
  assert_contains(refusal_of(file_with(text_of("actions: [%s]", many)), NULL), "the limit is 24");
}

TEST(assumptions_are_told) {
  static const char *const cases[][2] = {
      {"damage: 1, type: holy", "of your own, which only defences of that name meet: holy"},
      {"damage: 1, resist: slashing", "With no type given"},
      {"effect: grappled", "change nothing but a when: grappled"},
      {"immune: sunstroke", "warning: Under immune or cures"},
      {"legendary_actions: 2", "warning: No action has takes: legendary"},
      {"target: first, tactics: focus fire", "warning: A field that is written out wins"},
      {ACT("name: zap, damage: 1, range: 60"), "A's zap at +0"},
      {ACT("name: zap, damage: 1, range: 60"), "unused: A's range"},
      {ACT("heal: 1, when: foe is fiend"), "warning: A when tests for what nobody here is"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(notes_of(with(cases[i][0])), cases[i][1]);
  assert_null(strstr(notes_of(with("character: cleric 9")), "warning"));
}

TEST(changes_reach_actions_and_effects) {
  const char *fields =
      "slots: [3], pools: {ki: 2}, attacks: {name: bite, bonus: 2, damage: 1d4, effect: "
      "{condition: prone, save: str 11}}, "
      "actions: [{name: breath, recharge: 5, damage: '7d6[fire]', save: dex 12 half}, "
      "{name: bless, spell_level: 1, on: allies, upcast_targets: 1, effect: {to_hit: 1d4}}, "
      "{attack: bite, takes: bonus}]";
  const hd_abilities *abilities =
      &changed(fields, "A.breath.damage+=1d6; A.breath.save.dc=15; A.breath.dc+=1; "
                       "A.breath.uses=2; A.saves.dex+=1; A.pools.ki+=1; A.spent.slot 1=2")
           ->abilities;
  assert_close(abilities->actions->attack.mean_damage, 28);
  assert_int_equal(abilities->actions->attack.parts.count, 1);
  assert_int_equal(abilities->actions->attack.save.dc, 16);
  assert_true(abilities->actions->uses == 2 && !abilities->actions->recharge);
  assert_int_equal(abilities->save_bonus[HD_DEXTERITY], 1);
  assert_true(abilities->pools[0].spent == 2 && abilities->pools[1].size == 3);
  const hd_creature *c = changed(fields, "A.bonus+=1; A.bite.bonus+=1; A.damage+=1; A.bite.dc=13; "
                                         "A.bless.to_hit=2; A.bless.uses=0; A.resist=[fire]");
  assert_int_equal(c->abilities.actions[2].attack.bonus, 4);
  assert_close(c->abilities.actions[2].attack.mean_damage, 3.5);
  assert_close(c->abilities.actions[0].attack.mean_damage, 24.5);
  assert_int_equal(c->attacks->effects.effects[0]->save.dc, 13);
  assert_string_equal(c->abilities.actions[1].attack.effects.effects[0]->to_hit->dice->text, "2");
  assert_true(!c->abilities.actions[1].uses && c->abilities.defences.resist);
  assert_contains(refusal_of(file_with(fields), "A.breth.uses=1"), "did you mean 'breath'?");
  assert_contains(refusal_of(file_with(fields), "A.breath.usez=1"),
                  "--set:1:10: 'usez' is not a key of an action");
  assert_contains(refusal_of(file_with(fields), "A.bless.uses+=1"), "no number of uses");
}

TEST(changes_make_a_character_afresh) {
  const hd_creature *c = changed("character: paladin 4", "A.ac=25; A.character=paladin 7");
  assert_true(c->level == 7 && c->ac == 25 && c->attacks->count == 2);
  assert_int_equal(changed("character: fighter 1", "A.strength+=2")->attacks->bonus,
                   with("character: fighter 1")->creatures->attacks->bonus + 1);
  const hd_abilities *abilities =
      &changed("character: wizard 5", "A.spells=[fireball]; A.spell_dc=19")->abilities;
  assert_true(abilities->action_count == 1 && abilities->actions->attack.save.dc == 19);
  assert_int_equal(changed("character: cleric 5", "A.slots=[2]")->abilities.pools->size, 2);
  assert_int_equal(hd_rule_number(&with("character: fighter 3, hd: 3")->rules, HD_RULE_PRESET),
                   HD_FIFTH);
  assert_non_null(changed("character: fighter 3", "rules=classic")->origin.class);
}

RUN_TESTS(T(damage_is_split_by_type), T(defences), T(what_an_action_costs), T(how_it_hits_and_whom),
          T(effects_sum_their_conditions), T(saves_and_hit_dice), T(whens), T(tactics),
          T(mistakes_are_placed_and_explained), T(assumptions_are_told),
          T(changes_reach_actions_and_effects), T(changes_make_a_character_afresh))
