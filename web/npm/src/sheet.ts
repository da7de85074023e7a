// The result of the job `sheet`: see include/hitdice/editor.h.
import type { Position, Written } from "./editor.js";
import type { CreatureInfo } from "./results.js";

export interface SheetEntry {
  /** As it is written; of what the class usually has, as it would be. */
  source: Written;
  /** What hitdice calls it; null if it is not known. */
  name?: string | null;
}

export interface SheetItem extends SheetEntry {
  worn_as: "armour" | "shield" | null;
  count: number;
}

export interface SheetClass {
  name: string;
  level: number;
  /** The one that is written; and if none is, the one that it has anyway. */
  subclass: string | null;
  usual_subclass: string | null;
  subclasses: string[];
}

export interface SheetSpell {
  name: string;
  level: number;
  standing: "played" | "not modelled" | "no bearing";
  /** Whether its class has it when no spells are listed. */
  usual: boolean;
  of_its_class: boolean;
  has_a_slot: boolean;
}

export interface SheetFigures {
  creature: CreatureInfo;
  scores: Record<string, number>;
  /** Bonuses; or in the old school, the numbers to roll. */
  saves: Record<string, number>;
  /** Only in the old school. */
  descending_ac: number | null;
  spell_dc: number | null;
  spell_bonus: number | null;
  /** By level, from 1. */
  slots: number[];
  /** Each in words. */
  attacks: string[];
  /** Its traits and actions, as HTML. */
  report: string;
}

export interface CharacterSheet {
  /** The character as a record, even if it is written as a phrase. */
  record: Record<string, Written>;
  /** The word before its class. */
  edition: string;
  editions: string[];
  /** The keys of the six scores. */
  scores: string[];
  classes: SheetClass[];
  /** The classes of its edition, with the highest level of each. */
  class_names: Record<string, number>;
  /** Those that are written, and are of none of its classes. */
  other_subclasses: string[];
  species: string | null;
  species_names: string[];
  /** What its classes may choose at its level, such as invocations. */
  options: { name: string; usual: boolean; chosen: boolean }[];
  /** `entries` are those that are written, or else those that its class usually has. */
  feats: { choices: string[]; entries: SheetEntry[] };
  style: { choices: string[]; entries: SheetEntry[] };
  weapons: { choices: string[]; magic: string[]; entries: SheetEntry[] };
  spells: { choices: SheetSpell[]; entries: SheetEntry[] };
  /** Only those that are written. */
  items: { choices: string[]; entries: SheetItem[] };
  /** The first choice is to have none. `usual` is what it has if `items` names none. */
  armour: { choices: string[]; usual: string | null };
  shield: { choices: string[]; usual: string | null };
  /** It has figures, or else a problem. */
  figures?: SheetFigures;
  problem?: Position & { cause: string };
  warnings: string[];
  assumptions: string[];
}
