// Timing commands, and printing each figure beside its target.
import { spawnSync } from "node:child_process";

const REPEATS = 7;

export const build: string = process.argv[2] ?? "build";
export const hitdice = `${build}/hitdice`;

export function run([program, ...words]: string[], input = "", output: "pipe" | "ignore" = "pipe"): { out: string; err: string } {
  const done = spawnSync(program ?? "", words, { input, stdio: ["pipe", output, "pipe"], encoding: "utf8", maxBuffer: 2 ** 28 });
  if (done.status !== 0) throw new Error(`${program} ${words.join(" ")} failed: ${done.error ?? done.stderr}`);
  return { out: done.stdout, err: done.stderr };
}

export type Timer = () => number;

/** Seconds from the start of a process to its end, with its output thrown away. */
export function timer(command: string[], input = ""): Timer {
  return () => {
    const start = performance.now();
    run(command, input, "ignore");
    return (performance.now() - start) / 1000;
  };
}

/** The best time of each. They take turns, so that a busy spell slows all alike. */
export function race<Name extends string>(timers: Record<Name, Timer>, repeats = REPEATS): Record<Name, number> {
  const best = {} as Record<Name, number>;
  for (let i = 0; i < repeats; i++)
    for (const name of Object.keys(timers) as Name[]) best[name] = Math.min(best[name] ?? Infinity, timers[name]());
  return best;
}

/** Peak resident memory. */
export function mebibytes(command: string[], input = ""): number {
  return Number(run(["/usr/bin/time", "-f", "%M", ...command], input).err.trim().split("\n").at(-1)) / 1024;
}

export interface Target {
  atLeast?: number;
  atMost?: number;
}

export function report(what: string, figure: number, unit: string, { atLeast, atMost }: Target = {}): void {
  const met = figure >= (atLeast ?? -Infinity) && figure <= (atMost ?? Infinity);
  const bound = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const target = (atLeast ?? atMost) === undefined ? "" : `${bound}${unit}: ${met ? "met" : "MISSED"}`;
  const shown = Number(figure.toPrecision(3)).toLocaleString("en", { maximumSignificantDigits: 3 });
  console.log(`  ${what.padEnd(52)}${shown.padStart(10)}${unit.padEnd(6)}${target}`.trimEnd());
}
