// What looking up a built-in monster adds to starting the program.
import { hitdice, race, report, timer } from "./measure.js";

const REPEATS = 5;
const RUNS = 200;

/** From a shell, whose forks cost far less than this program's. */
function often(...words: string[]): () => number {
  return timer(["sh", "-c", `i=0; while [ $((i += 1)) -le ${RUNS} ]; do "$@" || exit; done`, "sh", hitdice, ...words]);
}

export function benchLookup(): void {
  console.log("looking up a monster, against --version");
  const names = ["owlbear", "adult red dragon", "mage", "old-school troll"];
  const best = race(Object.fromEntries([["version", often("--version")], ...names.map((name) => [name, often("monster", name)] as const)]) as Record<string, () => number>, REPEATS);
  for (const name of names) report(`time added, ${name}`, (best[name] ?? NaN) / (best.version ?? NaN) - 1, "x", { atMost: 1 });
}
