// The library's side of the table. web/wasm/play.c and table_state.c are the other end.
import type { Request } from "../engine/messages";
import { ask, type Answer } from "../engine/pool";

export interface Action {
  name: string;
  about: string;
  /** It is added to a hit, and not taken by itself. */
  rider: boolean;
  on_self: boolean;
  on_allies: boolean;
  /** The least slot that it spends, or 0. */
  slot: number;
}

export interface Creature {
  name: string;
  side: number;
  ac: number;
  xp: number;
  current: boolean;
  can_level: boolean;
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
  actions: Action[];
  effects: string[];
}

export interface Entry {
  command: string;
  told: string;
}

export interface Table {
  /** 0 until turns have begun. */
  round: number;
  segment: number;
  day: number;
  /** Why the fight has stopped in a draw. */
  halt: string | null;
  sides: string[];
  /** A side, or -1. */
  party: number;
  sides_standing: number;
  creatures: Creature[];
  /** Those who stand, as places in `creatures`. */
  order: number[];
  /** How many stand; `log` has the latest of them, last first. */
  commands: number;
  log: Entry[];
  undone?: Entry;
  /** SVG. */
  field?: string;
  on_a_map: boolean;
  own_dice: boolean;
  own_choices: boolean;
  preset: string;
  /** Whether the rules hide everyone who comes, and the method for one who is to be hidden. */
  hides: boolean;
  hiding: string;
  types: string[];
  saves: string[];
  conditions: string[];
}

export interface DieRequest {
  text: string;
  low: number;
  high: number;
}

export interface Played {
  state: Table;
  /** The end of the journal that must be taken off, and then what must be added. */
  torn: string;
  added: string;
  /** With either of these, nothing has happened. */
  request?: DieRequest;
  error?: string;
  told?: string;
  /** All that a terminal would show. */
  shown?: string;
  /** Markup. */
  odds?: string;
}

export interface Move {
  line: string;
  files?: Request["files"];
  /** The same for every try at one command, so that giving a die changes no other. */
  seed?: number;
  /** The player's dice; a blank one is left to the library. */
  answers?: string[];
}

export function requestFor(journal: string, { line, files, seed, answers = [] }: Move): Request {
  return {
    command: "play",
    operands: ["journal", line, ...answers],
    options: { seed, json: true },
    files: { ...files, journal },
  };
}

export const play = (journal: string, move: Move = { line: "" }): Promise<Answer<Played>> =>
  ask<Played>(requestFor(journal, move));
