// The library speaks of options and commands, where the page has fields and buttons.
import { useMemo } from "preact/hooks";
import type { Problem, Reply, Request } from "../engine/messages";
import { useRun, type Running } from "../engine/use-run";

const PHRASES: [string | RegExp, string][] = [
  ["For the chance of every total, add --csv.", "For the chance of every total, save the CSV."],
  [/For the [\d,]+ weaker ones, add --csv\./g, ""],
  [/ To paste these into an encounter, run it .*? --yaml\./g, ""],
  ["--table legs has them all", "the saved CSV has them all"],
  ["journey --explain shows them", "see Costs"],
  ["use compare.", "see What if."],
  ["more --trials would tell", "more journeys would tell"],
  ["; --csv has them all", " is listed"],
];

const FIELDS: Record<string, string> = {
  "at-least": "At least",
  attacks: "After attacks",
  count: "How many",
  replay: "Journey",
  seed: "Seed",
  survived: "Damage stood",
  times: "Times",
  trials: "Journeys",
};

const reworded = (markup: string): string =>
  PHRASES.reduce((text, [from, to]) => text.replaceAll(from, to), markup);

export function namingField(problem: Problem): Problem {
  const label = (option: string, name: string): string =>
    FIELDS[name] ? `“${FIELDS[name]}”` : option;
  return { ...problem, message: problem.message.replace(/^--([a-z-]+)(?= )/, label) };
}

/** People write a range as "4 to 12". */
export const asRange = (values: string): string => values.trim().replace(/\s+to\s+/, "..");

/** Whether a fault quotes what was typed in a field. */
export function quotes(problem: Problem | undefined, value: string): boolean {
  const [cause, line] = problem?.message.split("\n") ?? [];
  const typed = value.trim();
  return !!typed && (line?.trim() === typed || !!cause?.endsWith(`not '${typed}'`));
}

export interface Worded extends Running {
  /** The page from the option `html: "report"`, or else the text report. */
  markup: string;
  warnings: string[];
}

/** As `useRun`, in the page's words. */
export function useReport(request: Request | null): Worded {
  const running = useRun(request);
  const { reply, problem } = running;
  const markup = useMemo(() => reworded(reply?.files.report ?? reply?.out ?? ""), [reply]);
  return {
    ...running,
    problem: useMemo(() => problem && namingField(problem), [problem]),
    markup,
    warnings: reply?.said.filter((line) => line.startsWith("warning")) ?? [],
  };
}

/** What a command printed under the option `json`. */
export function useJson<T>(reply: Reply | undefined): T | undefined {
  return useMemo(() => reply && (JSON.parse(reply.out) as T), [reply]);
}
