// The result of the job `map`: see include/hitdice/editor.h.

/** From 0, as drawn. */
export interface MapPlace {
  column: number;
  row: number;
}

/** What a symbol stands for. */
export interface MapTerrain {
  symbol: string;
  name: string;
  /** The name with its figures, as in "rocks (cover +2)". */
  about: string;
  /** An entry for a legend that gives this ground to any symbol, with nobody starting there. */
  ground: Record<string, string | number | boolean>;
  /** Who starts there, and the side that owns it, spelt as in `sides` and `creatures`. */
  start?: string;
  owner?: string;
  /** Whether a creature can start there. */
  stands: boolean;
  /** SVG: a colour; a path from the middle of a cell that is 10 wide, and its attributes. */
  fill: string;
  motif: string | null;
  motif_style: string | null;
}

export interface MapCreature {
  name: string;
  /** An index in `sides`. */
  side: number;
  unit: string | null;
  /** On its token. */
  letter: string;
  /** Whether it has a `cell` field, which goes before the legend. */
  cells_named: boolean;
  /** The cells under each member, starting with the one that is marked for it. */
  bodies: MapPlace[][];
}

export interface MapResult {
  /** Why the encounter cannot be read. The rest is then as much of it as can be. */
  problem?: string;
  sides: string[];
  /** An index in `sides`. */
  party: number;
  creatures: MapCreature[];
  /** The built-in kinds, with their usual symbols. */
  kinds: MapTerrain[];
  /** Every symbol that has a meaning under this legend, whether it is drawn or not. */
  terrains: MapTerrain[];
  hex: boolean;
  /** Of hexes: the first, third and so on are the rows that are set in. */
  first_row_in: boolean;
  /** A character to a cell. There are none if there is no map, or it cannot be read. */
  rows: string[];
}
