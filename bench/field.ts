// What a turn costs on a map, and what the field costs fights that have none.
import { readFileSync, writeFileSync } from "node:fs";
import { build, hitdice, race, report, run, timer } from "./measure.js";
import { fightFile } from "./sampling.js";

const FORT = "examples/fort.yaml";
const ACROSS = 5;
const DOWN = 2;

/** The fort's map ten times over, with ten of every creature. */
function tenForts(): string {
  const [head = "", rest = ""] = readFileSync(FORT, "utf8").split("map: |\n");
  const [drawing = "", tail = ""] = rest.split(/^(?=legend:)/m);
  const rows = drawing.replace(/\S+/g, (row) => row.repeat(ACROSS)).repeat(DOWN);
  const creatures = tail
    .replace(/^( +- \{)(?!.*count:)(?=.*name:)/gm, "$1count: 1, ")
    .replace(/count: (\d+)/g, (_, count: string) => `count: ${Number(count) * ACROSS * DOWN}`);
  const path = `${build}/ten-forts.yaml`;
  writeFileSync(path, `${head}map: |\n${rows}${creatures}`);
  return path;
}

function sim(program: string, file: string, trials: number): string[] {
  return [program, "sim", file, "--seed", "1", "--json", "--trials", String(trials)];
}

function timed(program: string, file: string, trials: number): () => number {
  return timer([...sim(program, file, trials), "--no-studies", "--threads", "1"]);
}

/** Everyone who stands as a round starts has one. A fight that is over is taken to have left the mean number standing. */
function turns(file: string, trials: number): number {
  const view = JSON.parse(run([...sim(hitdice, file, trials), "--view", "strength"]).out) as {
    going_on: number[];
    sides: { standing: number[] }[];
  };
  const standing = view.going_on.map((_, round) => view.sides.reduce((sum, side) => sum + (side.standing[round] ?? 0), 0));
  const left = standing.at(-1) ?? 0;
  return standing.reduce((sum, all, round) => sum + all - left * (1 - (view.going_on[round] ?? 0)), 0);
}

function benchAgainst(before: string): void {
  console.log(`with no field, against ${before}`);
  for (const [fight, trials] of Object.entries({ duel: 3e6, skirmish: 5e5, battle: 3e4, gritty: 2e5, dragon: 5e4 })) {
    const best = race({ now: timed(hitdice, fightFile(fight), trials), before: timed(before, fightFile(fight), trials) }, 15);
    report(`time, ${fight}`, best.now / best.before, "x", { atMost: 1.05 });
  }
}

export function benchField(): void {
  console.log("the field");
  const battle = fightFile("battle");
  const forts = tenForts();
  const best = race({ battle: timed(hitdice, battle, 4e4), fort: timed(hitdice, FORT, 60), forts: timed(hitdice, forts, 6) });
  const fort = best.fort / 60 / turns(FORT, 60);
  report("cost of a turn in the fort against one in battle", fort / (best.battle / 4e4 / turns(battle, 200)), "x", { atMost: 30 });
  report("the same in ten forts against one", best.forts / 6 / turns(forts, 6) / fort, "x", { atMost: 2 });
  if (process.env.BEFORE) benchAgainst(process.env.BEFORE);
}
