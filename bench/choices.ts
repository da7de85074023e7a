// How well creatures play, and what weighing their options costs.
import { build, hitdice, race, report, run, timer } from "./measure.js";
import { fightFile } from "./sampling.js";

const SMALL_FIGHTS = 30;
const ADVISED_FIGHTS = 8;
const ADVICE_EFFORT = 0.1;

/** Rules, party and foes. */
const VARIED: [string, string, string][] = [
  ["5e", "fighter 1, rogue 1, cleric 1, wizard 1", "6 orcs"],
  ["5e", "barbarian 2, bard 2, druid 2", "3 bugbears, 2 goblins"],
  ["5e", "paladin 3, ranger 3, sorcerer 3", "2 ogres, 3 wolves"],
  ["5e", "fighter 3, rogue 3, cleric 3, wizard 3", "ghast, 8 ghouls"],
  ["5e", "monk 5, warlock 5, cleric 5", "3 hill giants"],
  ["5e", "fighter 5, rogue 5, cleric 5, wizard 5", "young red dragon"],
  ["5e", "barbarian 5, bard 5, wizard 5", "{monster: mage}, 2 veterans"],
  ["5e", "paladin 6, druid 6, rogue 6", "3 trolls"],
  ["5e", "fighter 8, cleric 8, sorcerer 8", "fire giant, 2 hell hounds, ogre"],
  ["5e", "ranger 4, cleric 4, warlock 4", "priest, knight, 2 thugs"],
  ["5e", "paladin 11, rogue 11, cleric 11, wizard 11", "adult red dragon, fire elemental"],
  ["5e", "monk 9, bard 9, druid 9", "vampire, 2 vampire spawn"],
  ["classic", "2 fighter 1, cleric 1, magic-user 1", "12 orcs"],
  ["classic", "fighter 2, thief 2, cleric 2", "5 skeletons, 3 ghouls"],
  ["classic", "fighter 3, cleric 3, magic-user 3", "3 ogres, 8 goblins"],
  ["classic", "2 fighter 5, cleric 5, magic-user 5", "3 trolls, ogre"],
  ["classic", "fighter 4, thief 4, magic-user 4", "7 bugbears, 4 hobgoblins"],
  ["classic", "fighter 7, cleric 7, magic-user 7", "4 hill giants, 3 ogres"],
  ["gritty", "2 fighter 2, cleric 2", "8 orcs"],
  ["gritty", "fighter 4, cleric 4, magic-user 4", "4 ogres, 3 kobolds"],
];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Two against two, small enough to solve, and the same on every run. */
function smallFight(seed: number): string {
  let state = seed * 7919;
  const between = (low: number, high: number): number => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
  const actions = (): object[] =>
    [
      { name: "hold", save: `wis ${between(11, 16)}`, effect: { condition: "incapacitated", rounds: between(1, 2) } },
      { name: "blast", damage: `${between(1, 3)}d4`, targets: 2, save: `dex ${between(11, 15)} half` },
      { name: "mend", heal: `1d4+${between(1, 4)}` },
    ].filter(() => between(0, 2) === 0);
  const creature = (name: string, own: object[]): object => ({
    name,
    hp: between(5, 10),
    ac: between(11, 18),
    attacks: [{ count: between(1, 2), bonus: between(2, 6), damage: `1d4+${between(0, 2)}` }],
    actions: own,
  });
  return JSON.stringify({
    rules: { preset: "5e", initiative: "listed", death: "zero" },
    sides: {
      A: { plays: "sharp", creatures: [creature("Ash", actions().slice(-1)), creature("Birch", actions())] },
      B: { plays: "listed", creatures: [creature("Rook", []), creature("Shrike", [])] },
    },
  });
}

function benchRegret(): void {
  const win = (fight: string, ...flags: string[]): number => {
    const result = JSON.parse(run([hitdice, "odds", "-", "--json", "--no-studies", ...flags], fight).out) as { sides: { win: number }[] };
    return 100 * (result.sides[0]?.win ?? NaN);
  };
  const losses = Array.from({ length: SMALL_FIGHTS }, (_, i) => smallFight(i + 1)).map((fight) => win(fight, "--best", "A") - win(fight));
  report("sharp play short of the best, mean", mean(losses), " pts", { atMost: 1.5 });
  report("sharp play short of the best, worst", Math.max(...losses), " pts", { atMost: 6 });
}

function benchAdvice(): void {
  const gains = VARIED.map(([rules, party, foes]) => {
    const fight = `{rules: ${rules}, sides: {Party: [${party}], Foes: [${foes}]}}`;
    const lines = run([`${build}/advice_gain`, fight, String(ADVISED_FIGHTS), String(ADVICE_EFFORT)]).out;
    const gain = 100 * mean(lines.trim().split("\n").map(Number));
    report(`  ${rules}, against ${foes}`, gain, " pts");
    return gain;
  });
  report("gain from following the advice, mean", mean(gains), " pts", { atMost: 5 });
  report("gain from following the advice, worst", Math.max(...gains), " pts");
}

function benchCost(): void {
  const sim = (program: string, file: string, trials: number, ...flags: string[]): string[] => {
    return [program, "sim", file, "--seed", "1", "--no-studies", "--threads", "1", "--trials", String(trials), ...flags];
  };
  const warband = fightFile("warband");
  const best = race({ now: timer(sim(hitdice, warband, 5e4)), listed: timer(sim(hitdice, warband, 5e4, "--set", "rules.plays=listed")) });
  report("speed of the warband, against plays: listed", best.listed / best.now, "x");
  if (process.env.BEFORE) {
    const pair = race({ now: timer(sim(hitdice, warband, 5e4)), before: timer(sim(process.env.BEFORE, warband, 5e4)) });
    report("speed of the warband, against BEFORE", pair.before / pair.now, "x", { atLeast: 0.5 });
  }
  const army = (size: number) =>
    timer(
      sim(hitdice, "-", 2e5 / size),
      `{rules: 5e, sides: {Party: [${size} fighter 3, ${size} cleric 3, ${size} wizard 3], Foes: [${4 * size} orcs, ${size} ogres]}}`,
    );
  const armies = race({ small: army(100), large: army(1000) }, 3);
  report("cost of a creature among 8,000 against among 800", armies.large / armies.small, "x", { atMost: 2 });
}

export function benchChoices(): void {
  console.log("choices");
  benchRegret();
  benchCost();
  benchAdvice();
}
