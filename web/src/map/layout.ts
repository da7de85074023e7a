// A map while it is being changed: the ground of each cell, and who starts there.
import type { MapPlace, MapResult, MapTerrain } from "hitdice";

export type Place = MapPlace;
export type Ground = MapTerrain["ground"];
/** One that has been changed has no symbol until it is written. */
export type Cell = Omit<MapTerrain, "symbol"> & { symbol?: string };

export interface Layout {
  hex: boolean;
  firstRowIn: boolean;
  cells: Cell[][];
}

export const keyOfPlace = ({ column, row }: Place): string => `${column} ${row}`;
export const keyOfGround = (ground: Ground): string =>
  JSON.stringify(Object.entries(ground).sort(([a], [b]) => a.localeCompare(b)));
export const isSameGround = (a: Ground, b: Ground): boolean => keyOfGround(a) === keyOfGround(b);

export const cellAt = ({ cells }: Layout, { column, row }: Place): Cell | undefined =>
  cells[row]?.[column];

export const sizeOf = ({ cells }: Layout): { columns: number; rows: number } => ({
  columns: cells[0]?.length ?? 0,
  rows: cells.length,
});

export function layoutOf(map: MapResult): Layout {
  const terrains = new Map(map.terrains.map((each) => [each.symbol, each]));
  const cells = map.rows.map((row) => [...row].flatMap((symbol) => terrains.get(symbol) ?? []));
  return { hex: map.hex, firstRowIn: map.first_row_in, cells };
}

export const withStart = (cell: Cell, start: string | undefined): Cell =>
  cell.start === start ? cell : { ...cell, start, symbol: undefined };

export const withCells = (layout: Layout, change: (cell: Cell, at: Place) => Cell): Layout => ({
  ...layout,
  cells: layout.cells.map((cells, row) =>
    cells.map((cell, column) => change(cell, { column, row })),
  ),
});

/** One of the ready-made grounds, with the sides of this encounter on it. */
export function readyMade(drawing: string, { kinds, sides, party }: MapResult): Layout {
  const order = [sides[party], ...sides.filter((_, index) => index !== party)];
  const cellOf = (symbol: string): Cell[] => {
    const start = /\d/.test(symbol);
    const kind = kinds.find((each) => each.symbol === (start ? "." : symbol));
    return kind ? [{ ...kind, symbol: undefined, start: order[Number(symbol) - 1] }] : [];
  };
  const rows = drawing.trim().split(/\s+/);
  return { hex: false, firstRowIn: false, cells: rows.map((row) => [...row].flatMap(cellOf)) };
}

/** Adds or takes away lines at the far end, but inside a wall that runs along it. A new line repeats
 * the ground of the one before, and marks on a line that goes move in if they can. */
function withLines(lines: Cell[][], count: number): Cell[][] {
  const last = lines.at(-1) ?? [];
  const edge = last.some(({ stands }) => stands) || lines.length < 2 ? [] : [last];
  const inner = lines.slice(0, lines.length - edge.length);
  while (inner.length + edge.length < count)
    inner.push((inner.at(-1) ?? []).map((cell) => withStart(cell, undefined)));
  while (inner.length + edge.length > count && inner.length > 1) {
    const [kept = [], gone = []] = inner.splice(-2);
    inner.push(
      kept.map((cell, i) => (cell.stands && !cell.start ? withStart(cell, gone[i]?.start) : cell)),
    );
  }
  return [...inner, ...edge];
}

const transposed = (lines: Cell[][]): Cell[][] =>
  (lines[0] ?? []).map((_, i) => lines.flatMap((line) => line[i] ?? []));

export const resized = (layout: Layout, columns: number, rows: number): Layout => ({
  ...layout,
  cells: transposed(withLines(transposed(withLines(layout.cells, rows)), columns)),
});
