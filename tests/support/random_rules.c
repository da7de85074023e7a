/* Every trigger, test and step of a rule belongs in here. */
#include "support/support.h"

#include "model/trigger.h"

#include <string.h>

static const char *random_amount(hd_random *random, uint32_t knows) {
  if (knows & HD_KNOWS_DAMAGE && !hd_random_below(random, 3))
    return pick(random, knows & HD_KNOWS_TYPES ? "damage|damage / 2|fire damage + 1" : "damage");
  if (knows & HD_KNOWS_TARGET && !hd_random_below(random, 5))
    return pick(random, "target hp lost|target level + 1|target hp / 2");
  return pick(random,
              "1|1|2|1d2|level|fury|fury + 1|\"min(round, 2)\"|hp / 2|max hp - hp|foes|level d2");
}

static const char *random_test(hd_random *random, uint32_t knows) {
  static const struct {
    uint32_t needs;
    const char *tests;
  } all[] = {
      {0,
       "round = 2|round is even|hp <= 50%|hp < max hp|fury >= 1|fury < 2|foes >= 2|it has a level|"
       "it is not prone|1d2 = 1|fallen >= 1|dead >= side size / 2|ally hp <= 1"},
      {HD_KNOWS_TARGET, "target hp <= 2|target is prone|target hp > hp|distance <= 5"},
      {HD_KNOWS_MEANS, "melee|blow|not spell|attack is one"},
      {HD_KNOWS_ROLL, "roll >= 15|roll = 1|roll is even|margin >= 5|total < 10"},
      {HD_KNOWS_DAMAGE, "damage >= 2|damage is fire|not saved|damage >= max hp / 2"},
      {HD_KNOWS_SAVE, "save is con|save is not dex"}};
  for (;;) {
    uint32_t i = hd_random_below(random, sizeof all / sizeof *all);
    if (!(all[i].needs & ~knows)) return pick(random, all[i].tests);
  }
}

static const char *random_change(hd_random *random, const hd_trigger_info *trigger) {
  static const struct {
    uint32_t needs;
    const char *text; /* an amount follows if it ends in a space */
  } all[] = {{HD_ADDS_TO_IT, "add: "},
             {HD_ADDS_TO_IT, "reduce: "},
             {HD_REPLACES_IT, "becomes: "},
             {HD_LEAVES_POINTS, "leaves: 1"},
             {HD_CANCELS, "cancel: yes"},
             {HD_REROLLS, "reroll: yes"},
             {HD_ROLLS_WITH_ADVANTAGE, "advantage: yes|disadvantage: yes"},
             {HD_COUNTS_AS_A_HIT, "counts_as: hit|counts_as: critical"},
             {HD_COUNTS_AS_A_MISS, "counts_as: miss"},
             {HD_COUNTS_AS_A_SUCCESS, "counts_as: success"},
             {HD_DICE_EXPLODE,
              "dice: reroll 1|dice: highest|dice: lowest|dice: best of two|dice: not doubled"}};
  for (;;) {
    uint32_t i = hd_random_below(random, sizeof all / sizeof *all);
    if (!(all[i].needs & trigger->allows)) continue;
    const char *text = pick(random, all[i].text);
    return text[strlen(text) - 1] == ' '
               ? text_of("%s%s", text, random_amount(random, trigger->knows))
               : text;
  }
}

static const char *random_result(hd_random *random, uint32_t knows, int depth) {
  const char *on =
      pick(random, knows & HD_KNOWS_TARGET
                       ? "self|self|target|target|target|a foe|another foe|an ally|foes|allies"
                       : "self|self|self|a foe|an ally|foes|allies|everyone");
  const char *does = pick(
      random, "damage: |damage: |loses: |drains: |heal: |heal: |hp: |temp_hp: |count: its "
              "fury|reset: its fury|"
              "effect: prone|effect: {name: r1, ac: 3, rounds: 1}|effect: slain|"
              "effect: {name: r2, to_hit: 2, rounds: 1d2}|cures: prone|restores: [reaction, one]|"
              "attack: yes|attack: yes|action: one|save: con 11, effect: prone|"
              "save: dex 11 half, damage: 2|save: con, dc: 10 + fury, saved: {count: its fury}|"
              "effect: {name: r3, rounds: 2, rules: [{trigger: turn ends, on: source, heal: 1}]}");
  if (does[strlen(does) - 1] == ' ') does = text_of("%s%s", does, random_amount(random, knows));
  const char *step = text_of("on: %s, %s", on, does);
  uint32_t form = depth ? hd_random_below(random, 8) : 7;
  if (form > 1) return step;
  const char *inner = random_result(random, knows, depth - 1);
  return form ? text_of("%s, then: {%s}", step, inner)
              : text_of("roll: 1d3, table: {1: {%s}, 3+: {%s}}", step, inner);
}

static const char *random_rule(hd_random *random, const char *name) {
  const hd_trigger_info *trigger =
      &hd_trigger_table[hd_random_below(random, HD_ON_EFFECT_WOULD_START)];
  const char *subject =
      trigger->properties & HD_HAPPENS_TO_ALL ? "" : pick(random, "|||||an ally |a foe |anyone ");
  uint32_t knows = trigger->knows | (*subject ? HD_KNOWS_TARGET : 0);
  const char *when = hd_random_below(random, 2) && trigger != hd_trigger_table
                         ? text_of(", when: %s", random_test(random, knows))
                         : "";
  const char *does = trigger->allows && hd_random_below(random, 4)
                         ? random_change(random, trigger)
                         : random_result(random, knows, 1);
  return text_of("{name: %s, trigger: %s%s%s, %s%s}", name, subject, trigger->name, when, does,
                 pick(random, "|||, chance: 50%|, uses: 1|, uses: 1, per: round|, uses: 1, per: "
                              "turn|, takes: reaction"));
}

const char *random_rules(uint64_t seed) {
  hd_random random = hd_random_stream(seed, 2);
  const char *house = random_rule(&random, "first"), *side = random_rule(&random, "second");
  const char *own = random_rule(&random, "third");
  const char *ready =
      pick(&random, "|||, cleave|, splintered shields|, escalation|, armour as damage reduction|"
                    ", death and dismemberment|, fumbles|, maximised criticals|, exploding damage|"
                    ", exhaustion on being dropped|, initiative each round");
  return text_of("rules.house=[{counters: {fury: 2}}, %s%s];S0.rules=[%s];C10.rules=[%s]%s", house,
                 ready, side, own,
                 PICKS(&random, "|;C00.shield=yes", "||||;C00.attacks=3/2|;C10.attacks=1/2"));
}
