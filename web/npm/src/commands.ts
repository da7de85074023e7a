// A function for each command, which gives what that prints with --json.
import type { Encounter, Journey } from "./generated/files.js";
import type * as O from "./options.js";
import type * as R from "./results.js";
import { run, type Job, type JobOptions, type JobResult } from "./run.js";

/** A call's options, without those that its first argument stands for. */
type With<T> = Omit<T, "text" | "party" | "foes" | "title"> & O.Control;

async function json<J extends Job>(job: J, all: JobOptions<J> & O.Control): Promise<JobResult<J>> {
  const { signal, onProgress, onDiagnostic, onPreview, files, optionNames, ...options } = all;
  const control = { signal, onProgress, onDiagnostic, onPreview, files, optionNames };
  return (await run(job, options as JobOptions<J>, { ...control, formats: ["json"] })).json;
}

/** An object goes as JSON, which the engine reads as it does YAML. */
export const textOf = (source: string | object): string =>
  typeof source === "string" ? source : JSON.stringify(source, null, 1);

/** Plays a fight many times. */
export const simulate = (
  encounter: string | Encounter,
  options?: With<O.SimOptions>,
): Promise<R.FightResult> => json("sim", { ...options, text: textOf(encounter) });

/** The same figures, exactly. A fight that is too large rejects with the code `too_large`. */
export const odds = (
  encounter: string | Encounter,
  options?: With<O.OddsOptions>,
): Promise<R.FightResult> => json("odds", { ...options, text: textOf(encounter) });

/** Every event of one of the fights that `simulate` plays with the same seed, counting from 1. */
export const replay = (
  encounter: string | Encounter,
  fight: number,
  options?: With<O.ReplayOptions>,
): Promise<R.ReplayResult> =>
  json("sim_replay", { ...options, text: textOf(encounter), replay: fight });

/** An encounter as it was understood. */
export const show = (
  encounter: string | Encounter,
  options?: With<O.Input>,
): Promise<R.ShowResult> => json("show", { ...options, text: textOf(encounter) });

/** Travels a road many times. */
export const journey = (
  road: string | Journey,
  options?: With<O.JourneyOptions>,
): Promise<R.JourneyResult> => json("journey", { ...options, text: textOf(road) });

/** What changes to a fight or a journey would do. */
export const compare = (
  source: string | Encounter | Journey,
  options?: With<O.CompareOptions>,
): Promise<R.CompareResult> => json("compare", { ...options, text: textOf(source) });

/** The odds at every value of one or two fields. */
export const sweep = (
  source: string | Encounter | Journey,
  options: With<O.SweepOptions>,
): Promise<R.SweepResult> => json("sweep", { ...options, text: textOf(source) });

/** The value of a field that gives a wanted chance. */
export const balance = (
  source: string | Encounter | Journey,
  options: With<O.BalanceOptions>,
): Promise<R.BalanceResult> => json("balance", { ...options, text: textOf(source) });

/** Groups of monsters that give a wanted verdict. `source` is an encounter, or just a party. */
export const suggest = (
  source: string | Encounter,
  options?: With<O.SuggestOptions>,
): Promise<R.SuggestResult> => json("suggest", { ...options, text: textOf(source) });

/** Rolls dice, such as "4d6kh3". */
export const roll = (dice: string, options?: With<O.RollOptions>): Promise<R.RollResult> =>
  json("roll", { ...options, dice });

/** The exact distribution of each expression. */
export const dist = (
  dice: string | string[],
  options?: With<O.DistOptions>,
): Promise<R.DistResult> => json("dist", { ...options, dice: [dice].flat() });

/** How many attacks a kill takes, and who survives. */
export const attrition = (options: With<O.AttritionOptions>): Promise<R.AttritionResult> =>
  json("attrition", options);

/** Tables for playing hidden hit points on paper: the command `table`. */
export const killTables = (options?: With<O.KillTableOptions>): Promise<R.KillTableResult> =>
  json("table", { ...options });

/** One creature's body units against its hit points. */
export const body = (options: With<O.BodyOptions>): Promise<R.BodyResult> => json("body", options);

/** Rolls up individuals. `who` is dice, hit dice, a class or a kind, and then any "field=value". */
export const muster = (
  who: string | string[],
  options?: With<O.MusterOptions>,
): Promise<R.MusterResult> => json("muster", { ...options, who: [who].flat() });

/** Finds built-in monsters by name, or reads stat blocks. With no query it lists them all. */
export const monster = (
  query?: string,
  options?: With<Omit<O.MonsterOptions, "query">>,
): Promise<R.MonsterResult> => json("monster", { ...options, query });

/** The value of every switch in a preset, and the ready-made house rules. */
export async function rules(
  preset?: string,
  options?: With<Omit<O.RulesOptions, "preset">>,
): Promise<R.RulesResult> {
  const result = await json("rules", { ...options, preset });
  if ("ready_made" in result) return result;
  throw new TypeError(`${preset} is a house rule, and not a preset: call houseRule`);
}

/** A ready-made house rule as YAML, to copy and change. */
export async function houseRule(
  name: string,
  options?: With<Omit<O.RulesOptions, "preset">>,
): Promise<R.HouseRuleResult> {
  const result = await json("rules", { ...options, preset: name });
  if (!("ready_made" in result)) return result;
  throw new TypeError(`${name} is a preset, and not a house rule: call rules`);
}
