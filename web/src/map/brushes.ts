// The kinds of ground that can be painted, and what painting does to a cell.
import type { MapResult, MapTerrain } from "hitdice";
import {
  isSameGround,
  keyOfGround,
  keyOfPlace,
  withCells,
  type Cell,
  type Ground,
  type Layout,
  type Place,
} from "./layout";
import { tokensOf } from "./tokens";

export interface Brush {
  /** A built-in kind's name, or a symbol of the legend. */
  id: string;
  label: string;
  terrain: MapTerrain;
}

/** The kinds that have a button, and what it says. */
export const COMMON: Record<string, string> = {
  wall: "Wall",
  cover: "Cover",
  difficult: "Rough",
  hill: "High",
  fire: "Hazard",
  open: "Clear",
};

const withoutHeight = (ground: Ground): Ground =>
  Object.fromEntries(Object.entries(ground).filter(([key]) => key !== "height"));

/** Whether it is a built-in kind, at any height. */
export const isBuiltIn = ({ kinds }: MapResult, ground: Ground): boolean =>
  kinds.some((kind) => isSameGround(withoutHeight(kind.ground), withoutHeight(ground)));

export function brushesOf(map: MapResult): Brush[] {
  const own = new Map<string, MapTerrain>();
  for (const terrain of map.terrains) {
    const key = keyOfGround(terrain.ground);
    if (!isBuiltIn(map, terrain.ground) && (!own.has(key) || !terrain.start)) own.set(key, terrain);
  }
  const brush = (id: string, terrain: MapTerrain): Brush => ({ id, label: terrain.about, terrain });
  return [
    ...map.kinds.map((kind) => brush(kind.name, kind)),
    ...[...own.values()].map((terrain) => brush(terrain.symbol, terrain)),
  ];
}

const isBare = (ground: Ground): boolean =>
  Object.keys(withoutHeight(ground)).every((key) => ["terrain", "name"].includes(key));

/** Height lies under whatever else a cell has, so that there can be cover on a hill. */
function over(cell: Cell, paint: Cell): Cell {
  if (!paint.stands || !cell.stands) return paint;
  const [height, under] = [paint.ground.height, cell.ground.height];
  if (isBare(paint.ground))
    return height && !isBare(cell.ground) ? { ...cell, ground: { ...cell.ground, height } } : paint;
  return under && !height ? { ...paint, ground: { ...paint.ground, height: under } } : paint;
}

/** Nobody is walled in where they stand. Bare ground also clears the marks that nobody uses. */
export function painted(map: MapResult, layout: Layout, places: Place[], brush: Brush): Layout {
  const stroke = new Set(places.map(keyOfPlace));
  const taken = new Set(tokensOf(map).flatMap(({ body }) => body.map(keyOfPlace)));
  const paint = brush.terrain;
  return withCells(layout, (cell, at) => {
    if (!stroke.has(keyOfPlace(at))) return cell;
    const occupied = taken.has(keyOfPlace(at));
    if (occupied && !paint.stands) return cell;
    const start = occupied || (paint.stands && brush.id !== "open") ? cell.start : undefined;
    const next = { ...over(cell, paint), start, symbol: undefined };
    return start === cell.start && isSameGround(next.ground, cell.ground) ? cell : next;
  });
}
