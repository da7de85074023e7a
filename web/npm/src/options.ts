// What the calls take. The keys are those of the C API, and of the command with _ for -.
import type { PreviewUpdate } from "./editor.js";
import type { Diagnostic } from "./errors.js";

/** A number, or text as a user would type it: "10,000", "35%". */
export type Numeric = number | string;

/** Up to 2^64 - 1; by default a fresh one. */
export type Seed = number | bigint | string;

/** Files by their paths, for `include:` and for `load` in a session. */
export type Files = Record<string, string | Uint8Array>;

/** The user's own monsters, by the command's paths: `monsters/EDITION/NAME.yaml`. A worker is sent
 * each object only once, so make a new one for any change. */
export type Library = Readonly<Record<string, string>>;

/** `html` is a page that stands alone, and `fragment` is the text report as HTML. */
export type Format = "json" | "text" | "csv" | "yaml" | "svg" | "html" | "fragment";

export interface Progress {
  /** What is counted, such as "fights". A run may have several stages, each counted from 0. */
  unit: string;
  done: number;
  planned: number;
}

/** What every call takes. */
export interface Control {
  /** Stops the call at once, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Called with each warning and notice. */
  onDiagnostic?: (diagnostic: Diagnostic) => void;
  /** Called by the job `preview`. */
  onPreview?: (update: PreviewUpdate) => void;
  files?: Files;
  library?: Library;
  /** What messages call each option, such as the label of its field; by default its key. */
  optionNames?: Record<string, string>;
}

/** Either `text`, or a `file` among `files`, or `party` and `foes`. */
export interface Input {
  /** The encounter or journey, as YAML or JSON. */
  text?: string;
  /** With `text`, only its name in messages. */
  file?: string;
  /** A line of creatures, such as "fighter 3, cleric 3". */
  party?: string;
  /** Beside `text` or `file`, they take the place of that encounter's own foes. */
  foes?: string;
  title?: string;
  /** Changes, such as "Goblin.count=8". */
  set?: string[];
}

export interface Sampling {
  /** By default 100,000, or fewer if they are long. */
  trials?: Numeric;
  seed?: Seed;
}

interface Tables {
  /** Which table the format `csv` has. */
  table?: string;
}

export interface SimOptions extends Input, Sampling, Tables {
  /** Play until each chance of winning is known to within this. */
  precision?: Numeric;
  /** Skip the extra fights that test the assumptions. */
  no_studies?: boolean;
  /** The text has a chart of who has won by when. */
  chart?: boolean;
}

export interface OddsOptions extends Input, Tables {
  /** Allow so many GiB, and about ten times as many seconds; by default 1. */
  budget?: Numeric;
  /** Sides that make the best move every time. */
  best?: string[];
  no_studies?: boolean;
}

export interface JourneyOptions extends Input, Sampling, Tables {}

export interface ReplayOptions extends Input {
  seed?: Seed;
  /** In the text: every blow, or a summary of each round. */
  tell?: "blows" | "rounds";
  /** In the text: draw the map every so many rounds. */
  map_every?: Numeric;
}

export interface StudyOptions extends Input, Sampling {
  /** The side to report on; by default the first. */
  side?: string;
}

/** With none of these, it compares the file's own `variants:`. */
export interface CompareOptions extends StudyOptions {
  /** Variants, each of changes joined by ";". */
  with?: string[];
  /** What a point of each figure is worth. */
  worth?: boolean;
  tactics?: boolean;
  /** Each house rule, switched the other way. */
  rules?: boolean;
}

export interface SweepOptions extends StudyOptions {
  /** One or two, such as "Goblin.count=4..12". */
  ranges: string[];
}

/** Give `win` or `any_dead`. */
export interface BalanceOptions extends StudyOptions {
  /** Such as "Goblin.count=1..20", which is widened if need be; or just "Goblin.count". */
  range: string;
  win?: Numeric;
  any_dead?: Numeric;
}

/** The input is an encounter, a party's file, or a `party`. `trials` confirm each proposal. */
export interface SuggestOptions extends Omit<Input, "foes" | "title">, Sampling {
  /** trivial, easy, risky (the default), hard or deadly. */
  verdict?: string;
  /** Such as "undead": a tag, or part of a name. */
  kind?: string;
  /** boss, few, horde, leader, a count, or a range such as "3..6". */
  number?: Numeric;
  /** Of the monsters, 5e or old-school; by default that of the rules. */
  edition?: string;
}

export interface RollOptions {
  times?: Numeric;
  seed?: Seed;
}

export interface DistOptions extends Tables {
  /** Also give the chance of this total or more. */
  at_least?: Numeric;
}

/** Give `hp` or `hd`. */
export interface AttritionOptions extends Tables {
  /** The chance to hit. */
  hit: Numeric;
  damage: Numeric;
  hp?: Numeric;
  hd?: Numeric;
  /** How the victim's hit points are hidden: fair, range, max, reroll or extra. */
  hidden?: string;
  /** Numbers of attacks to report after, such as "3,9". */
  attacks?: Numeric;
  stun?: boolean;
}

export interface KillTableOptions extends Tables {
  /** Such as "4+1"; by default the common ones. */
  hit_dice?: string[];
  /** fair, range, max or reroll. */
  method?: string;
  /** Only the row for one that has survived so much damage. */
  survived?: Numeric;
  set?: string[];
}

export interface BodyOptions {
  hp: Numeric;
  bu?: Numeric;
  level?: Numeric;
}

export interface MusterOptions extends Tables {
  /** How they were picked, such as "top 25%". */
  select?: string;
  count?: Numeric;
  /** Where a monster's name is looked for first; by default, in the old school. */
  edition?: "5e" | "old-school";
  /** Split them into the roles of a tribe. */
  roles?: boolean;
  seed?: Seed;
}

/** With neither `query` nor `text`, it lists them all. */
export interface ImportOptions {
  /** Stat blocks, in any format that hitdice reads; or the paths of some of `files`. */
  text?: string;
  files?: string[];
  /** Replace those of the same name. */
  force?: boolean;
}

export interface MonsterOptions {
  /** A name, part of one, or a stat block. */
  query?: string;
  /** Stat blocks, in any format that hitdice reads. */
  text?: string;
  /** Hit dice: a number or a range, such as "2..5". */
  hd?: Numeric;
  /** Challenge rating, likewise. */
  cr?: Numeric;
  /** 5e or old-school. */
  edition?: string;
  set?: string[];
}

export interface RulesOptions {
  /** Or the name of a ready-made house rule. */
  preset?: string;
  set?: string[];
}
