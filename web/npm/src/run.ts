// Any job of the engine, in any of its formats.
import type * as Editor from "./editor.js";
import { EngineWorker, optionsJson } from "./engine/pool.js";
import { HitdiceError, type Diagnostic } from "./errors.js";
import type { MapResult } from "./map.js";
import type * as O from "./options.js";
import type * as R from "./results.js";
import type { CharacterSheet } from "./sheet.js";

/** Each job's options, and its JSON. */
export interface Jobs {
  sim: [O.SimOptions, R.FightResult];
  odds: [O.OddsOptions, R.FightResult];
  journey: [O.JourneyOptions, R.JourneyResult];
  show: [O.Input & { character?: string }, R.ShowResult];
  compare: [O.CompareOptions, R.CompareResult];
  sweep: [O.SweepOptions, R.SweepResult];
  balance: [O.BalanceOptions, R.BalanceResult];
  suggest: [O.SuggestOptions, R.SuggestResult];
  roll: [O.RollOptions & { dice: string }, R.RollResult];
  dist: [O.DistOptions & { dice: string[] }, R.DistResult];
  attrition: [O.AttritionOptions, R.AttritionResult];
  table: [O.KillTableOptions, R.KillTableResult];
  body: [O.BodyOptions, R.BodyResult];
  muster: [O.MusterOptions & { who: string[] }, R.MusterResult];
  monster: [O.MonsterOptions, R.MonsterResult];
  /** It changes no library: the caller keeps the files that are `written`. */
  import: [O.ImportOptions, R.ImportResult];
  rules: [O.RulesOptions, R.RulesResult | R.HouseRuleResult];

  /** One fight of `sim`, by its number from 1. */
  sim_replay: [O.ReplayOptions & { replay: O.Numeric }, R.ReplayResult];
  /** Each side's strength over time, or where creatures fall. */
  sim_view: [O.Input & O.Sampling & { view: "strength" | "falls" }, Record<string, unknown>];
  /** One journey, by its number from 1. */
  journey_replay: [O.Input & { seed?: O.Seed; replay: O.Numeric }, Record<string, unknown>];
  /** What a day costs each traveller. */
  journey_costs: [O.Input, Record<string, unknown>];

  /** Better and better odds, through `onPreview`. Its JSON is the last of them. */
  preview: [O.Input & O.Sampling, Editor.PreviewOdds];
  /** One round of one fight; round 0 is the start. */
  round: [O.Input & { seed: O.Seed; replay: O.Numeric; round: O.Numeric }, Editor.RoundResult];
  /** Where each node of a YAML text starts and ends. */
  outline: [Pick<O.Input, "text" | "file">, Editor.OutlineResult];
  /** A fight's map, what its symbols stand for, and who starts where. */
  map: [Pick<O.Input, "text" | "file">, MapResult];
  /** What the names of monsters and characters in a text stand for. */
  names: [Pick<O.Input, "text" | "file">, Editor.NameInfo[]];
  /** What could be varied in a journey, and what its travellers were taken to have. */
  what_if: [Pick<O.Input, "text" | "file">, Editor.WhatIfResult];
  /** A file's text, however it was saved, and what it holds. */
  identify: [Pick<O.Input, "text" | "file">, Editor.FileInfo];
  /** One character of a text, as its sheet shows it; null for any other creature. */
  sheet: [Pick<O.Input, "text" | "file"> & { character: string }, CharacterSheet | null];
  /** The fields of a file, for forms and completion. */
  fields: [Record<string, never>, Editor.FieldsResult];
}

export type Job = keyof Jobs;
export type JobOptions<J extends Job> = Jobs[J][0];
export type JobResult<J extends Job> = Jobs[J][1];

/** These are options in the C API. They are jobs here because their results have other types. */
const MODES: Partial<Record<Job, [job: string, options?: object]>> = {
  sim_replay: ["sim"],
  sim_view: ["sim"],
  journey_replay: ["journey"],
  journey_costs: ["journey", { explain: true }],
};

export interface RunControl<F extends O.Format> extends O.Control {
  formats: F[];
  /** In HTML, a chart is a `<figure class="chart">` that holds JSON, for the caller to draw. */
  chartData?: boolean;
}

/** The result in each format that was asked for, and the warnings and notices. */
export type Output<J extends Job, F extends O.Format> = {
  [Each in F]: Each extends "json" ? JobResult<J> : string;
} & { diagnostics: Diagnostic[] } & (J extends "import" ? { written: O.Library } : unknown);

/** Runs a job once, and renders its result in each of `formats`. */
export async function run<J extends Job, F extends O.Format>(
  job: J,
  options: JobOptions<J>,
  control: RunControl<F>,
): Promise<Output<J, F>> {
  const { formats, chartData, files, optionNames } = control;
  const [name = job, implied] = MODES[job] ?? [];
  const request = { job: name, options: optionsJson({ ...options, ...implied }) };
  const diagnostics: Diagnostic[] = [];
  const onDiagnostic = (diagnostic: Diagnostic): void => {
    diagnostics.push(diagnostic);
    control.onDiagnostic?.(diagnostic);
  };
  const worker = await EngineWorker.acquire(control.signal);
  const { error, rendered, written } = await worker
    .request(
      { kind: "job", ...request, formats, chartData, files, optionNames },
      { ...control, onDiagnostic },
    )
    .finally(() => worker.release());
  if (error) throw new HitdiceError(error, diagnostics);
  const parsed = rendered.json && { json: JSON.parse(rendered.json) as unknown };
  return { ...rendered, ...parsed, ...(job === "import" && { written }), diagnostics } as Output<
    J,
    F
  >;
}
