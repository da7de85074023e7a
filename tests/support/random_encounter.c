/* Every rule and field that changes a fight belongs in here, and so in each property test. */
#include "support/support.h"

#include <string.h>

static const char *pick(hd_random *random, const char *choices) {
  uint32_t count = 1;
  for (const char *at = choices; *at; at++) count += *at == '|';
  for (uint32_t skipped = hd_random_below(random, count); skipped; skipped--)
    choices = strchr(choices, '|') + 1;
  return text_of("%.*s", (int)strcspn(choices, "|"), choices);
}

/* One pick for each group of choices, in order: C leaves the order of arguments open. */
static const char *picks(hd_random *random, const char *const *groups) {
  const char *text = "";
  for (; *groups; groups++) text = text_of("%s%s", text, pick(random, *groups));
  return text;
}

#define PICKS(random, ...) picks(random, (const char *const[]){__VA_ARGS__, NULL})

static const char *random_attack(hd_random *random) {
  return PICKS(random, "{damage: ", "1d3|1d4-1|2|1d2+1|1d4",
               ", bonus: 0|, bonus: 4|, hit: 60%|, bonus: -9", "|||, count: 2",
               "|||, advantage: true|, disadvantage: true", "}");
}

static const char *random_creature(hd_random *random, int side, int index, int count, int foe,
                                   bool paper) {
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
      pick(random, text_of("random|random|random|first|weakest|engaged|deadliest|[C%d0]|"
                           "[C%d0, weakest]|S%d",
                           foe, foe, foe));
  const char *attacks = random_attack(random);
  if (!hd_random_below(random, 4)) attacks = text_of("%s, %s", attacks, random_attack(random));
  if (!hd_random_below(random, 12)) attacks = "";
  return text_of("{name: C%d%d, count: %d%s, target: %s, attacks: [%s]}", side, index, count,
                 traits, target, attacks);
}

static const char *random_side(hd_random *random, int side, int size, int foe, bool paper) {
  int first = size > 1 && hd_random_below(random, 2) ? size - 1 : size;
  const char *creatures = random_creature(random, side, 0, first, foe, paper);
  if (first < size)
    creatures = text_of("%s, %s", creatures, random_creature(random, side, 1, 1, foe, paper));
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
      ", death: zero|, death: zero|, death: negative, levelled_dies_at: -4, unlevelled_dies_at: -2",
      "|, losers: left", "||, wounds: true, wound_damage: 3",
      "|, binding: true, binding_rounds: 2|, binding: true, binding_holds: false, binding_rounds: "
      "1");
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
    const char *text = random_side(&random, side, size, (side + 1) % count, paper);
    sides = mirrored ? text_of("%s%s", text, sides) : text_of("%s%s", sides, text);
    left -= size;
  }
  return text_of("rules: {%s}\nsides:\n%s", rules, sides);
}
