/* Every rule and field that changes a fight belongs in here, and so in each property test. */
#include "support/support.h"

#include <string.h>

const char *pick(hd_random *random, const char *choices) {
  uint32_t count = 1;
  for (const char *at = choices; *at; at++) count += *at == '|';
  for (uint32_t skipped = hd_random_below(random, count); skipped; skipped--)
    choices = strchr(choices, '|') + 1;
  return text_of("%.*s", (int)strcspn(choices, "|"), choices);
}

/* One pick for each group of choices, in order: C leaves the order of arguments open. */
const char *picks(hd_random *random, const char *const *groups) {
  const char *text = "";
  for (; *groups; groups++) text = text_of("%s%s", text, pick(random, *groups));
  return text;
}

static const char *random_attack(hd_random *random) {
  return PICKS(random, "{damage: ", "1d3|1d4-1|2|1d2+1|1d4",
               ", bonus: 0|, bonus: 4|, hit: 60%|, bonus: -9", "|||, count: 2",
               "|||, advantage: true|, disadvantage: true", "}");
}

static const char *random_effect(hd_random *random) {
  if (!hd_random_below(random, 5))
    return pick(random,
                "{name: e4, ongoing: 1, stacks: yes, until: healed}|{name: e4, slowed: half}|"
                "{name: e4, condition: grappled}");
  if (!hd_random_below(random, 4))
    return pick(
        random,
        "{condition: restrained, escape: 11}|{condition: blinded, rounds: 1}|{condition: "
        "invisible}|"
        "{condition: frightened, until: source's turn ends}|{condition: banished, until: source's "
        "turn starts}|"
        "{condition: dominated, repeat: wis 11, until: save when hurt}|{condition: confused, "
        "rounds: 1}|"
        "{name: e6, fights: its allies, condition: in its place}|{hurts: 2, save: con 11 half}|"
        "{outcome: drops, only: target hp <= 2}|{name: e6, drains_by: 6}|{name: e6, fly: 30, "
        "rounds: 2}|"
        "{name: e6, immune_to_spells: 1}|corroded armour");
  if (!hd_random_below(random, 8))
    return pick(random, "{outcome: flees, save: wis 8}|{condition: slain, save: death}|"
                        "{name: e7, fatal: yes, chance: 50%}|{name: e7, fatal: yes, rounds: 2}");
  return PICKS(random, "{name: ", "e1|e2|e3",
               ", ac: 3|, to_hit: 1d2|, damage: 1|, condition: prone|, condition: paralyzed|, "
               "condition: asleep|"
               ", condition: charmed|, ongoing: 1|, regenerate: 1|, resist: [fire]|, saves: -1d2|, "
               "extra_attack: yes",
               "|, rounds: 1|, rounds: 2|, until: damage|, until: attacked|, until: source falls|, "
               "concentration: yes",
               "}");
}

static const char *random_action(hd_random *random, const char *name) {
  const char *effect = random_effect(random), *does = "";
  switch (hd_random_below(random, 7)) {
  case 6:
    does = pick(random,
                "takes: aura, area: 10, damage: 1, save: con 11|takes: aura, range: 30, gaze: yes, "
                "save: con 11, effect: slain|"
                "splits: yes|summons: 5e rat, effect: conjured|teleports: 15, takes: "
                "bonus|stabilises: yes|revives: yes|"
                "takes: attack, damage: 2, hit: 50%|takes: reaction, trigger: spell, counters: 0, "
                "spell_level: 0|"
                "damage: 3, hit: 50%, at_zero: destroyed|damage: 3, hit: 50%, at_zero: left at 1|"
                "stealth: 0, takes: bonus, effect: hiding|"
                "area: 10, range: 30, stays: yes, damage: 1, save: dex 11}, {takes: aura, area: "
                "10, stays: yes, damage: 1, save: dex 11");
    break;
  case 5:
    does = PICKS(random, "damage: 1d2, save: con 11, uses: 2, effect: ",
                 "{pushes: 10}|{pulls: 10, condition: prone}|{drains: all}|{drains: all, feeds: "
                 "yes}|{name: e5, swallows: all, ongoing: 1}|"
                 "{name: e5, swallows: 1, disgorged_by: 2, disgorge_save: con 11}|"
                 "{condition: stunned, rounds: 1, failed_by: 5}|{name: e5, on: saver, saves: 2}|"
                 "{name: e5, on: self, cannot: attack its target again, rounds: 2}");
    break;
  case 0:
    does = PICKS(random, "damage: 1d2, type: fire|damage: 2",
                 ", save: dex 11 half|, save: breath|, bonus: 3|, hit: 50%",
                 "||, targets: 2|, count: 2",
                 "|, recharge: 5|, uses: 2|, slot: 1|, slot: 1, upcast: 1",
                 "|||, takes: bonus|, takes: free|, takes: legendary|, takes: lair");
    break;
  case 1:
    does = PICKS(random, "heal: 1d2|heal: 2, targets: 2|temp_hp: 2|heal: 1, on: self",
                 "|, takes: bonus");
    break;
  case 2:
    does = text_of("save: con 11, effect: %s%s", effect,
                   pick(random, "|, targets: 2|, uses: 2|, hp_pool: 1d4"));
    break;
  case 3:
    does = text_of("on: %s, effect: %s", pick(random, "self|allies|allies, takes: start"), effect);
    break;
  default:
    does =
        pick(random, "takes: reaction, trigger: hurt, damage: 1, hit: 50%|takes: hit, damage: "
                     "1d2|takes: hit, slot: 1, damage: 1|takes: reaction, halves: yes|"
                     "takes: reaction, effect: {ac: 4, until: its turn}|takes: free, routine: yes|"
                     "takes: struck, damage: 1, hit: 100%|takes: death, damage: 2, targets: 2, "
                     "save: dex 11 half");
  }
  return text_of("{name: %s, %s%s}", name, does,
                 pick(random, "|||, when: round >= 2|, when: hp <= 50%|, when: foes >= 2"));
}

static const char *random_abilities(hd_random *random) {
  const char *actions = random_action(random, "one");
  if (hd_random_below(random, 2))
    actions = text_of("%s, %s", actions, random_action(random, "two"));
  return text_of(
      ", slots: [1, 1], actions: [%s]%s", actions,
      pick(random,
           "|||, regenerate: 1, regeneration_stops: fire|, resist: fire|, vulnerable: fire|, "
           "temp_hp: 1|"
           ", traits: [pack tactics]|, legendary_resistance: 1|, finishes: yes|, retreat_at: 50%|"
           ", absorbs: fire|, affected: [{name: slow, cannot: [multiattack, take a bonus action], "
           "rounds: 2}]|"
           ", traits: [{name: quick, reactive: yes, pursues: yes, shares_damage: yes}]|"
           ", regenerate: 1, regeneration_stops: fire, rises: yes|, traits: [{name: ward, aura: "
           "10, saves: 2}]|"
           ", traits: [undead fortitude]|, affected: [{name: relentless, endures: 3}]|"
           ", traits: [{name: sly, advantage: [attacks, stunned saves], when: target is not "
           "surprised}]"));
}

/* Changes for --set, since any encounter can be put on a field. */
const char *random_field(uint64_t seed) {
  hd_random random = hd_random_stream(seed, 1);
  static const char *const grounds =
      "distance=0|distance=20|distance=45;rules.room=20|frontage=1|rules.initiative=segments|"
      "map=[aaa.bbb, ..#.ccc];legend.a=S0;legend.b=S1;legend.c=%s|"
      "map=[aa+.bb, a.!:cb, "
      ".^_.cc];legend.a=S0;legend.b=S1;legend.c=%s;legend.+.hp=2;legend.!.hazard=1|"
      "map=[aa.*b, a&^bb, ..ccc];grid=hex;legend.a=S0;legend.b=S1;legend.c=%s";
  const char *ground = pick(&random, grounds), *third = strstr(ground, "%s");
  if (third)
    ground = text_of("%.*s%s%s", (int)(third - ground), ground,
                     strstr(random_encounter(seed, false), "S2:") ? "S2" : "open", third + 2);
  return text_of(
      "%s;rules.max_rounds=6%s", ground,
      PICKS(&random, "||;rules.dash=yes|;rules.action_points=yes", "||||;rules.initiative=segments",
            "|||;rules.heat=yes;rules.heat_limit=4;rules.heat_step=2;rules.heat_rest=2",
            "|||;rules.hesitation=yes", "||;rules.evacuation=yes;rules.evacuation_rounds=1",
            "||;rules.rout=yes;rules.rally_rounds=1;rules.safe_distance=10",
            "|||;rules.truce=yes;rules.truce_at=100%;rules.truce_chance=20%",
            "|;C00.range=30|;C00.range=15/40|;C00.reach=10|;C00.weapon_speed=5",
            ("||;C00.fly=40|;C10.fly=30;C10.hover=yes|;C00.fly=30;ceiling=15|;C10.burrow=10|;C10."
             "climb=10"),
            "||||;light=dark;C00.darkvision=15|;light=dim|;light=dark;C10.torch=yes",
            "|;C10.range=20|;C10.speed=10|;C10.at=10|;C10.frontage=1",
            ("|||;S0.moves=charge;rules.charge_run=5|;S0.moves=skirmish|;S0.moves=guard|;S0.moves="
             "cover|;S0.moves=hold"),
            "||||;S1.fall_back_at=50%|;S1.unit=band|;C10.leader=yes|;C10.reserve=yes"));
}

static const char *random_creature(hd_random *random, int side, int index, int count, int foe,
                                   bool paper, bool abilities) {
  const char *health =
      paper ? "||||, hidden: fair|, hidden: range|, hidden: reroll|, hidden: max|, hidden: extra|, "
              "hp_now: 1"
            : "||||, hidden: fair|, hidden: fair|, hidden: extra|, hp_now: 1|, harm: leg|, hp_now: "
              "50%";
  const char *traits = PICKS(
      random, ", hp: 1|, hp: 3|, hp: 4|, hp: 1d3|, hp: 1d4-1|, hp: 1d4, select: top 60%",
      ", ac: 10|, ac: 14|, dac: 7", "|, morale: 6|, morale: 8", "|||, initiative: 3", health,
      "||, level: 1|, level: 2, bu: 2",
      "|||||, acts_at_zero: true|, dies_at: -1|, bleeds: false|, binds: fallen|, binds: anyone");
  const char *target =
      pick(random, text_of("random|random|random|first|weakest|engaged|deadliest|spread|[C%d0]|"
                           "[C%d0, weakest]|S%d",
                           foe, foe, foe));
  bool artful = abilities && hd_random_below(random, 2);
  if (artful) traits = text_of("%s%s", traits, random_abilities(random));
  const char *attacks = random_attack(random);
  if (!hd_random_below(random, 4)) attacks = text_of("%s, %s", attacks, random_attack(random));
  if (!hd_random_below(random, 12) && !artful) attacks = "";
  return text_of("{name: C%d%d, count: %d%s, target: %s, attacks: [%s]}", side, index, count,
                 traits, target, attacks);
}

static const char *random_side(hd_random *random, int side, int size, int foe, bool paper,
                               bool abilities) {
  int first = size > 1 && hd_random_below(random, 2) ? size - 1 : size;
  const char *creatures = random_creature(random, side, 0, first, foe, paper, abilities);
  if (first < size)
    creatures =
        text_of("%s, %s", creatures, random_creature(random, side, 1, 1, foe, paper, abilities));
  return text_of("  S%d: {surprised: %s, creatures: [%s]}\n", side,
                 pick(random, "no|no|no|yes|2/6"), creatures);
}

const char *random_encounter(uint64_t seed, bool mirrored) {
  hd_random random = hd_random_stream(seed, 0);
  const char *rules = PICKS(
      &random, "preset: naive|preset: classic|preset: 5e",
      ", initiative: ", "individual|side|listed", "|, morale: true", "|, naturals: true",
      "||, min_damage: 2", "|, criticals: double_dice|, criticals: double_damage",
      "||, critical_faces: 4", ", max_rounds: 3|, max_rounds: 70|, max_rounds: 70",
      ", initiative_die: 4, extra_roll: 1d2",
      (", death: zero|, death: saves, death_saves: 2|, death: negative, levelled_dies_at: -4, "
       "unlevelled_dies_at: -2"),
      "|, losers: left", "|||, casting_time: yes", "||, wounds: true, wound_damage: 3",
      "|, binding: yes, binding_rounds: 2|, binding: yes, binding_holds: no, binding_rounds: 1");
  /* The paper methods are refused with these. */
  bool paper = hd_random_below(&random, 2);
  if (!paper)
    rules = text_of("%s%s", rules,
                    PICKS(&random, "|, stun: true|, stun_by_attack: true", "||, body: true",
                          "|, injuries: true, injury_damage: 2, injury_healing: 2"));
  int count = hd_random_below(&random, 4) ? 2 : 3, left = 5;
  const char *sides = "";
  for (int side = 0; side < count; side++) {
    int most = left - (count - 1 - side),
        size = 1 + (int)hd_random_below(&random, most > 3 ? 3 : (uint32_t)most);
    const char *text = random_side(&random, side, size, (side + 1) % count, paper, seed % 2);
    sides = mirrored ? text_of("%s%s", text, sides) : text_of("%s%s", sides, text);
    left -= size;
  }
  return text_of("rules: {%s}\nsides:\n%s", rules, sides);
}
