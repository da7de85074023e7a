// Where cells lie in the picture. They are 10 units wide, as the engine's motifs expect.
import { sizeOf, type Layout, type Place } from "./layout";

export interface Point {
  x: number;
  y: number;
}

export const CELL = 10;
const HEX_PITCH = 9;
const HEX_HEIGHT = 12;

const inset = ({ hex, firstRowIn }: Layout, row: number): number =>
  hex && (row + Number(firstRowIn)) % 2 ? CELL / 2 : 0;

export const middleOf = (layout: Layout, { column, row }: Place): Point => ({
  x: CELL * column + CELL / 2 + inset(layout, row),
  y: layout.hex ? HEX_PITCH * row + HEX_HEIGHT / 2 : CELL * row + CELL / 2,
});

export function extentOf(layout: Layout): Point {
  const { columns, rows } = sizeOf(layout);
  if (!layout.hex) return { x: CELL * columns, y: CELL * rows };
  return { x: CELL * columns + CELL / 2, y: HEX_PITCH * (rows - 1) + HEX_HEIGHT };
}

/** A cell's outline, as the data of a path. */
export function shapeOf(layout: Layout, place: Place): string {
  const { x, y } = middleOf(layout, place);
  return layout.hex ? `M${x - 5} ${y - 3}l5-3 5 3v6l-5 3-5-3z` : `M${x - 5} ${y - 5}h10v10h-10z`;
}

/** The cell under a point, which may be off the map. */
export function placeAt(layout: Layout, { x, y }: Point): Place {
  const row = Math.floor(layout.hex ? (y - (HEX_HEIGHT - HEX_PITCH) / 2) / HEX_PITCH : y / CELL);
  return { column: Math.floor((x - inset(layout, Math.abs(row))) / CELL), row };
}

/** The cells along a line, since a quick pointer skips some. */
export function placesBetween(layout: Layout, from: Point, to: Point): Place[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 2) || 1;
  return Array.from({ length: steps }, (_, i) => {
    const part = (i + 1) / steps;
    return placeAt(layout, {
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    });
  });
}

export const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(65 + (column % 26));

export const placeName = ({ column, row }: Place): string => columnName(column) + (row + 1);
