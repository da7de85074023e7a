// The creatures on a map, and moving them, which changes the marks that say who starts where.
import type { MapCreature, MapResult } from "hitdice";
import { cellAt, keyOfPlace, withCells, withStart, type Layout, type Place } from "./layout";

export interface Token {
  id: string;
  /** As a replay has it: "Goblin 3". */
  name: string;
  /** "g3" */
  label: string;
  creature: MapCreature;
  at: Place;
  body: Place[];
}

export function tokensOf({ creatures }: MapResult): Token[] {
  return creatures.flatMap((creature, entry) =>
    creature.bodies.map((body, index) => {
      const name = creature.bodies.length > 1 ? `${creature.name} ${index + 1}` : creature.name;
      const label = creature.letter + (/ (\d{1,3})$/.exec(name)?.[1] ?? "");
      return { id: `${entry} ${index}`, name, label, creature, at: body[0] as Place, body };
    }),
  );
}

export const tokenAt = (tokens: Token[], place: Place): Token | undefined =>
  tokens.find(({ body }) => body.some((under) => keyOfPlace(under) === keyOfPlace(place)));

/** The names that a mark may have to be this creature's. */
export const namesOf = ({ sides }: MapResult, { name, unit, side }: MapCreature): unknown[] => [
  name,
  unit,
  sides[side],
];

/** A name that another side has too would call both, so such a creature goes by its side's. */
function markOf({ creatures, sides }: MapResult, { name, side }: MapCreature): string {
  const shared =
    creatures.some((other) => other.side !== side && [other.name, other.unit].includes(name)) ||
    sides.some((other, index) => index !== side && other === name);
  return (shared && sides[side]) || name;
}

/** Takes the marks from under `leaving`, and puts `mark` at a place. All others get a mark where they
 * stand if they have none, so that they stay there. */
function remarked(
  map: MapResult,
  layout: Layout,
  leaving: Token[],
  to: Place,
  mark: string,
): Layout {
  const marks = new Map<string, string | undefined>();
  const written = new Set<string | undefined>([mark]);
  for (const token of tokensOf(map)) {
    if (leaving.some(({ id }) => id === token.id)) {
      marks.set(keyOfPlace(token.at), undefined);
      continue;
    }
    const start = cellAt(layout, token.at)?.start;
    const stays = namesOf(map, token.creature).includes(start) && start !== mark;
    const own = stays && !token.creature.cells_named ? start : markOf(map, token.creature);
    marks.set(keyOfPlace(token.at), own);
    if (own !== start) written.add(own);
  }
  marks.set(keyOfPlace(to), mark);
  // Marks fill in the order of reading, so a spare one could be taken before the new one.
  return withCells(layout, (cell, at) =>
    marks.has(keyOfPlace(at))
      ? withStart(cell, marks.get(keyOfPlace(at)))
      : withStart(cell, written.has(cell.start) ? undefined : cell.start),
  );
}

export const withTokenAt = (map: MapResult, layout: Layout, token: Token, to: Place): Layout =>
  remarked(map, layout, [token], to, markOf(map, token.creature));

/** The side is left with one mark, around which the engine gathers it. */
export function withSideAt(map: MapResult, layout: Layout, side: number, to: Place): Layout {
  const own = (creature: MapCreature): boolean => creature.side === side;
  const names = map.creatures.filter(own).flatMap((creature) => namesOf(map, creature));
  const cleared = withCells(layout, (cell) =>
    names.includes(cell.start) ? withStart(cell, undefined) : cell,
  );
  const leaving = tokensOf(map).filter(({ creature }) => own(creature));
  return remarked(map, cleared, leaving, to, map.sides[side] ?? "");
}
