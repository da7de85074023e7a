// Calls to the hitdice package, in the page's terms: fields may be blank, and errors are values.
import {
  errorDiagnostic,
  HitdiceError,
  run,
  type Control,
  type Diagnostic,
  type Format,
  type Job,
  type JobOptions,
  type JobResult,
  type Output,
} from "hitdice";
import { sourcesFor } from "./files";

export interface Problem extends Diagnostic {
  /** The value of the option that it concerns. */
  given?: string;
  /** The warnings and notices that came before it. */
  diagnostics?: Diagnostic[];
}

export type Answer<T> = { value: T; problem?: undefined } | { problem: Problem };

export interface Request<J extends Job = Job> {
  job: J;
  options: JobOptions<J>;
  /** The labels of its fields, where they are not those of `LABELS`. */
  labels?: Record<string, string>;
}

/** The field that stands for each option, for the engine to name in its messages. */
const LABELS: Record<string, string> = {
  any_dead: "The chance of a death",
  at_least: "At least",
  attacks: "After attacks",
  count: "How many",
  damage: "Damage",
  hd: "The victim has",
  hidden: "Hidden by",
  hit: "Chance to hit",
  hp: "The victim has",
  method: "Method",
  range: "Over",
  ranges: "Over",
  replay: "Journey",
  seed: "Seed",
  select: "Role or rule",
  times: "Times",
  trials: "Fights",
  win: "The chance of a win",
};

/** A blank field is an option that was not given, except for these. */
const SUBJECTS = ["text", "dice"];

/** These read no creatures, so the library is not copied to their worker. */
const WITHOUT_FILES: Job[] = ["outline", "fields", "roll", "dist", "attrition", "table", "body"];

/** An error that the page has found itself. */
export const problemOf = (cause: string): Problem => errorDiagnostic("bad_input", cause);

/** Turns the package's errors into values. Any other, such as an abort, still rejects. */
export async function answerOf<T>(call: Promise<T>, options: object = {}): Promise<Answer<T>> {
  try {
    return { value: await call };
  } catch (error) {
    if (!(error instanceof HitdiceError)) throw error;
    const { diagnostic, earlier } = error;
    const given = Object.entries(options).find(([key]) => key === diagnostic.option)?.[1];
    return { problem: { ...diagnostic, given: given?.toString(), diagnostics: earlier } };
  }
}

/** The page draws charts itself, unless `chartData` is false. */
export function runRequest<J extends Job, F extends Format>(
  { job, options, labels }: Request<J>,
  formats: F[],
  control: Control & { chartData?: boolean } = {},
): Promise<Answer<Output<J, F>>> {
  const filled = Object.entries(options).filter(
    ([key, value]) => value !== "" || SUBJECTS.includes(key),
  );
  const names = Object.entries({ ...LABELS, ...labels }).map(([key, text]) => [key, `“${text}”`]);
  const sources = WITHOUT_FILES.includes(job) ? {} : sourcesFor(JSON.stringify(options));
  const call = run(job, Object.fromEntries(filled) as JobOptions<J>, {
    formats,
    chartData: true,
    optionNames: Object.fromEntries(names),
    ...sources,
    ...control,
    files: { ...sources.files, ...control.files },
  });
  return answerOf(call, options);
}

/** A job's JSON. */
export async function ask<J extends Job>(
  job: J,
  options: JobOptions<J>,
  control?: Control,
): Promise<Answer<JobResult<J>>> {
  const answer = await runRequest({ job, options }, ["json"], control);
  return answer.problem ? answer : { value: answer.value.json };
}
