// sim, beside a loop written for each fight and beside an npm package.
import { build, hitdice, mebibytes, race, report, run, timer } from "./measure.js";
import { type Fight, timeRival } from "./rival.js";

const trials: Record<Fight, number> = { duel: 5e6, skirmish: 1e6, battle: 4e4, war: 300 };
const rivalTrials: Record<Fight, number> = { duel: 5e4, skirmish: 2e4, battle: 100, war: 1 };

export function fightFile(fight: string): string {
  return `bench/fights/${fight}.yaml`;
}

export function sim(fight: string, ...options: (string | number)[]): string[] {
  return [hitdice, "sim", fightFile(fight), "--seed", "1", "--json", ...options.map(String)];
}

function timed(fight: string, threads: number, count = trials[fight as Fight]): string[] {
  return sim(fight, "--no-studies", "--trials", count, "--threads", threads);
}

/** A ratio means something only if both programs play the same fight. */
function checkAgreement(fight: Fight, loop: string[]): void {
  const ours = (JSON.parse(run(timed(fight, 2)).out) as { sides: [{ win: number }] }).sides[0].win;
  const theirs = Number(run(loop).out);
  if (Math.abs(ours - theirs) > 5 * Math.sqrt((2 * ours * (1 - ours)) / trials[fight]))
    throw new Error(`${fight}: hitdice gives ${ours}, but the loop gives ${theirs}`);
}

export function attacksInAFight(fight: string, samples: number): number {
  let attacks = 0;
  for (let k = 1; k <= samples; k++) attacks += run(sim(fight, "--replay", k)).out.split('"event": "attack"').length - 1;
  return attacks / samples;
}

function benchFight(fight: Fight): void {
  const loop = [`${build}/loops`, fight, String(trials[fight])];
  const best = race({
    one: timer(timed(fight, 1)),
    two: timer(timed(fight, 2, 2 * trials[fight])),
    loop: fight === "war" ? () => NaN : timer(loop),
  });
  const { rival } = race({ rival: () => timeRival(fight, rivalTrials[fight]) }, fight === "war" ? 1 : 5);
  console.log(fight);
  report("fights a second, one thread", trials[fight] / best.one, "");
  if (fight !== "war") {
    checkAgreement(fight, loop);
    report("against the single-purpose loop", best.loop / best.one, "x", { atLeast: 1 });
  }
  report("against dnd-combat-simulator", rival / rivalTrials[fight] / (best.one / trials[fight]), "x", { atLeast: 20 });
  report("two threads against one", (2 * best.one) / best.two, "x", { atLeast: 1.8 });
}

export function benchRules(): void {
  console.log("rules, against the plain skirmish");
  const best = race({ plain: timer(timed("skirmish", 1, 5e5)), gritty: timer(timed("gritty", 1, 5e5)), dragon: timer(timed("dragon", 1, 5e4)), resist: timer(timed("resist", 1, 5e5)), cleave: timer(timed("cleave", 1, 5e4)) });
  const gritty = best.gritty / attacksInAFight("gritty", 200);
  report("cost of an attack with the rules of the body", gritty / (best.plain / attacksInAFight("skirmish", 200)), "x", { atMost: 2 });
  report("fights a second, four characters against a dragon", best.plain / (10 * best.dragon), "x", { atLeast: 0.1 });
  report("fights a second, with a resistance that nothing tests", best.plain / best.resist, "x", { atLeast: 0.8 });
  report("fights a second, with cleave", best.plain / (10 * best.cleave), "x");
}

export function benchSampling(): void {
  for (const fight of Object.keys(trials) as Fight[]) benchFight(fight);
  console.log("scale");
  const best = race({ war: timer(timed("war", 1)), battle: timer(timed("battle", 1)) });
  const war = best.war / trials.war / attacksInAFight("war", 1);
  const battle = best.battle / trials.battle / attacksInAFight("battle", 50);
  report("cost of an attack in war against one in battle", war / battle, "x", { atMost: 2 });
  report("memory, skirmish, 100,000 fights", mebibytes(sim("skirmish")), " MiB", { atMost: 16 });
  report("memory, skirmish, 10,000,000 fights", mebibytes(sim("skirmish", "--trials", 1e7)), " MiB", { atMost: 16 });
}
