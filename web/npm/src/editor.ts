// The results that an editor or a tracker needs: see include/hitdice/editor.h.
import type { Condition, CreatureInfo, DieDetails, FightResult, ReadyMadeRule } from "./results.js";

/** From 1; 0 if it is not in the text. */
export interface Position {
  line: number;
  column: number;
}

/** An encounter as it was understood. */
export interface ParsedEncounter {
  stage: "parsed";
  /** Whether it has a battlefield. */
  field: boolean;
  /** Each rule's value, as it would be written. */
  rules: Record<string, string>;
  entries: [Position, CreatureInfo][];
}

export interface PreviewOdds {
  stage: "estimate" | "sampled" | "exact";
  /** HTML, with its charts as data. */
  report: string;
  /** The side that the verdict is for. */
  party: number;
  /** The verdict, from 0 for the mildest. */
  grade: number;
  /** "wins" or "win", to follow the party's name. */
  wins: string;
  /** The party's chances of winning, of someone dropping and of a death, as the report has them. */
  chance: string;
  down: string;
  death: string;
  result: FightResult;
}

export type PreviewUpdate = ParsedEncounter | PreviewOdds;

export interface RoundResult {
  /** How many the whole fight has. */
  rounds: number;
  /** HTML. */
  narration: string;
  /** SVG, if the fight has a field. */
  field?: string;
}

export interface OutlineNode {
  kind: "scalar" | "alias" | "list" | "map";
  /** In code points. */
  from: number;
  to: number;
  /** A scalar's value. */
  text?: string;
  /** Whether a list or a map is written in brackets. */
  flow?: boolean;
  /** In a map, each key and then its value. */
  items?: OutlineNode[];
}

export interface OutlineResult {
  /** With its line ends and spaces normalised. The offsets are in this. */
  text: string;
  roots: OutlineNode[];
}

/** What the name at a position stands for. */
export interface NameInfo extends Position {
  /** The scalar there, with the edition before each name that both editions have. */
  with_editions?: string;
  /** The attacks of the monster that the record there names, as a file would have them. */
  attacks?: (string | object)[];
}

export interface FileInfo {
  kind: "fight" | "journey" | "journal" | "monsters";
  text: string;
}

export interface FieldInfo {
  name: string;
  help: string | null;
  /** "rules" is a list of house rules. */
  kind: "flag" | "choice" | "text" | "rules";
  choices: string[];
}

export type FieldsResult = Record<"top" | "rules" | "side" | "creature" | "attack", FieldInfo[]> &
  Record<"targets" | "tactics" | "fifth_classes" | "classic_classes", string[]> & {
    house_rules: ReadyMadeRule[];
  };

export interface TableAction {
  name: string;
  about: string;
  /** It is added to a hit, and not taken by itself. */
  rider: boolean;
  on_self: boolean;
  on_allies: boolean;
  /** The lowest slot that it spends, or 0. */
  slot: number;
  /** How many it reaches with that slot. With `area`, more may be named. */
  targets: number;
  area: boolean;
  /** Its darts or rays with that slot. With more than one, a target may be named again. */
  strikes: number;
  /** What each level of slot above `slot` adds. */
  more_targets: number;
  more_strikes: number;
  concentration: boolean;
  revives: boolean;
  /** Feet, or 0. */
  teleports: number;
  /** Whether `use` would accept it now. If not, `why_not` says why. */
  usable: boolean;
  why_not: string | null;
  /** How often it can be paid for; null if it is at will. */
  left: number | null;
  /** The levels of slot that can pay for it now. */
  slots: number[];
}

/** Slots of one level, a pool, or the uses of an action. */
export interface TableResource {
  name: string;
  left: number;
  size: number;
  /** The level of these slots, or 0. */
  slot: number;
}

/** All that the player may know of a creature. */
export interface TableCreature extends Condition {
  name: string;
  side: number;
  temp_hp: number;
  resources: TableResource[];
  xp: number;
  /** Whether it is its turn. */
  current: boolean;
  level: number;
  can_level: boolean;
  /** Its total, or under side initiative its side's. */
  initiative: number | null;
  delaying: boolean;
  /** The trigger of the action that it holds, which may be "". */
  readied: string | null;
  /** Its stat block, as lines of plain text. */
  block: string;
  /** As `set` takes them. What is hidden is absent, and so is the weapon of one that has several. */
  fields: Record<"name" | "morale" | "initiative" | "speed", string> &
    Partial<Record<"ac" | "hp" | "bonus" | "damage", string>>;
  /** Each is changed as in `set NAME "long sword.damage"=1d8`. */
  weapons: { name: string; bonus?: string; damage: string }[];
  /** A hidden creature has `dice` instead. */
  hp?: { now: number; full: number };
  dice?: string;
  status: "standing" | "down" | "dead" | "fled";
  taken: number;
  cue: string;
  troubles: string;
  bleeding: boolean;
  place?: string;
  mood?: string;
  heat: number;
  notes: { text: string; rounds: number }[];
  attacks: string[];
  actions: TableAction[];
  effects: string[];
}

export interface LogEntry {
  command: string;
  /** The narration. */
  told: string;
}

/** A session as a tracker shows it. */
export interface Table {
  /** 0 until turns have begun. */
  round: number;
  segment: number;
  day: number;
  /** Why the fight has stopped in a draw. */
  halt: string | null;
  sides: string[];
  /** An index in `sides`, or -1. */
  party: number;
  sides_standing: number;
  creatures: TableCreature[];
  /** The order of turns, as indices in `creatures`. */
  order: number[];
  /** How many commands there are to undo. `log` has the latest 100, last first. */
  commands: number;
  log: LogEntry[];
  /** The command that `redo` would repeat. */
  undone?: LogEntry;
  /** SVG. */
  field?: string;
  /** On a map: the size of that picture, and the middle of each cell in it. */
  grid?: { width: number; height: number; cells: { name: string; x: number; y: number }[] };
  /** HTML with its charts as data, after the command `odds`. */
  odds?: string;
  /** HTML, after the command `advise`. */
  advice?: string;
  on_a_map: boolean;
  hides_ac: boolean;
  /** Whether `travel on` has a leg to continue. */
  travel_stopped: boolean;
  /** The die that the latest command waits for. */
  die?: DieDetails;
  own_dice: boolean;
  own_choices: boolean;
  preset: string;
  initiative: "individual" | "side" | "listed" | "segments";
  /** Whether the rules hide the hit points of everyone who is added, and by which method. */
  hides: boolean;
  hiding: string;
  /** The words that commands accept. */
  types: string[];
  saves: string[];
  /** Those of them that need a DC, and whether they are the usual ones under these rules. */
  saves_with_dc: string[];
  save_needs_dc: boolean;
  max_exhaustion: number;
  conditions: string[];
}
