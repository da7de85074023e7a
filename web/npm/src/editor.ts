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

/** A value as a file would have it. */
export type Written = string | Written[] | { [key: string]: Written };

/** What the name at a position stands for. */
export interface NameInfo extends Position {
  /** The scalar there, with the edition before each name that both editions have. */
  with_editions?: string;
  /** The attacks of the monster that the record there names, as a file would have them. */
  attacks?: Written[];
  /** All the fields of the record there, with those of the monster that it names. */
  fields?: Record<string, Written>;
  /** Those that the monster would give if the record had none of its own. */
  base?: Record<string, Written>;
  /** A record for each of those that the words there name, as "2 ogres, a troll" does. */
  records?: Written[];
}

export interface WhatIfField {
  key: string;
  label: string;
  help: string;
  /** Its values are names to choose among, and not points on a scale. */
  named: boolean;
  values: string[];
}

export interface WhatIfSubject {
  name: string;
  group: "journey" | "traveller" | "foe" | "leg";
  /** What comes before a key in a path. It is empty for the journey itself. */
  owner: string;
  fields: WhatIfField[];
}

export interface WhatIfTraveller {
  name: string;
  /** Where it is written. `file` is null unless it is included. */
  file: string | null;
  line: number;
  column: number;
  level: number;
  ac: number;
  hp: string;
  /** Its scores, and its circumstances on the first leg in the wilds. */
  has: Record<string, string | number>;
}

export interface WhatIfResult {
  travellers: WhatIfTraveller[];
  subjects: WhatIfSubject[];
}

export interface FileInfo {
  kind: "fight" | "journey" | "party" | "rules" | "journal" | "monsters" | "backup";
  /** Whether it looks like an export of players’ characters. */
  may_hold_characters?: boolean;
  text: string;
}

export interface FieldInfo {
  name: string;
  help: string | null;
  /** "rules" is a list of house rules. */
  kind: "flag" | "choice" | "text" | "rules";
  choices: string[];
}

export type TableName =
  | ("encounter" | "side" | "creature" | "attack" | "action" | "effect" | "step" | "rule")
  | ("save" | "saves" | "symbol" | "switches")
  | ("journey" | "leg" | "way" | "meeting" | "factor" | "numbers");

/** A row of a table of fields. What does not apply to it is left out. */
export interface FieldRow {
  key: string;
  /** Another spelling that is accepted. */
  also?: string;
  /** Other words for it, separated by commas, which are not accepted. */
  mistakes?: string;
  help: string;
  /** The title of its group. */
  group: string;
  /** "phrases" are names that commas also separate; "wholes" are a number for each of some names. */
  type:
    | ("text" | "flag" | "whole" | "feet" | "choice" | "chance" | "points" | "damage")
    | ("hit_dice" | "armor" | "names" | "phrases" | "wholes" | "record" | "records" | "nested");
  /** Whether a number may also be written otherwise, as in 3/2; or a text is a formula. */
  notation?: boolean;
  low?: number;
  high?: number;
  choices?: string[];
  /** In words. A switch's is that of the first preset. */
  default?: string;
  /** The table of the records that it holds. */
  of?: TableName;
  /** The table of travel costs whose rows it names. */
  topic?: string;
}

export interface TriggerInfo {
  name: string;
  /** What its tests can speak of, such as target, attack, roll, damage and save. */
  knows: string[];
  /** The fields that would change the event, and cannot at this trigger. */
  refuses: string[];
  /** Whether a rule can watch for it in others, as in "an ally falls". */
  watched: boolean;
  /** Whether only the rules of an effect have it. */
  of_effects: boolean;
}

export interface ReadyMadeRuleInfo extends ReadyMadeRule {
  /** In these, `$key` stands for the value of that switch. */
  fields: Record<string, Written>;
}

export type FieldsResult = Record<"top" | "rules" | "side" | "creature" | "attack", FieldInfo[]> &
  Record<"targets" | "tactics" | "fifth_classes" | "classic_classes", string[]> & {
    house_rules: ReadyMadeRuleInfo[];
    monster_rules: ReadyMadeRuleInfo[];
    tables: Partial<Record<TableName, FieldRow[]>>;
    triggers: TriggerInfo[];
    /** Names that a field may hold, beside those of the user's own. */
    words: Record<
      "damage_types" | "conditions" | "spells" | "old_school_spells" | "terrain",
      string[]
    >;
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
