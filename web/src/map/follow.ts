// Keeps the legend in step with the forms: marks follow a new name, those of a creature that is
// removed pass to its side, and those of a side that is removed are cleared.
import type { MapResult, MapTerrain } from "hitdice";
import { edited, remove, replace, scalar, shown, type Edit } from "../document/edits";
import { nodeAt, outlineOf, type Node, type Outline } from "../document/outline";
import { sidesOf } from "../fight/sides";
import { layoutOf, withCells, withStart } from "./layout";
import { mapOf } from "./read";
import { entryOf, layoutEdits, legendPair } from "./write";

/** Every name, in an order that renaming does not change. */
const namesIn = ({ sides, creatures }: MapResult): (string | null)[] => [
  ...sides,
  ...creatures.flatMap(({ name, unit }) => [name, unit]),
];

/** Typing passes through names that are blank or another's, so whose a mark is must be remembered
 * from the first key on: `first` is the encounter then, and `text` is what it has become. */
let typing: { first: MapResult; text: string } | undefined;

function renamed(first: MapResult, now: MapResult, name: string): string | undefined {
  const [old, fresh] = [namesIn(first), namesIn(now)];
  const bearers = fresh.filter((_, index) => old[index] === name);
  return bearers.includes(name) ? name : (bearers[0] ?? undefined);
}

/** What an entry has in place of `start`: a bare name, which must not read as a kind of terrain. */
function bareName(map: MapResult, entry: Node, name: string): Node | undefined {
  const isKind = (word = ""): boolean =>
    map.kinds.some((kind) => word.toLowerCase().startsWith(kind.name));
  const words = nodeAt(entry, ["terrain"]) ?? entry;
  const bare = (words.kind === "list" ? words.items : [words])?.filter(({ text }) => !isKind(text));
  return !isKind(name) && bare?.length === 1 && bare[0]?.kind === "scalar" ? bare[0] : undefined;
}

const setStart =
  (map: MapResult, terrain: MapTerrain, start: string): Edit =>
  (outline) => {
    const entry = legendPair(outline, terrain.symbol)?.[1];
    if (!entry) return outline.text;
    const node = nodeAt(entry, ["start"]) ?? bareName(map, entry, start);
    return replace(
      outline.text,
      node ?? entry,
      node ? scalar(start) : entryOf(map, { ...terrain, start }),
    );
  };

const setOwner =
  ({ symbol }: MapTerrain, owner: string | undefined): Edit =>
  (outline) => {
    const [key, entry] = legendPair(outline, symbol) ?? [];
    const node = nodeAt(entry, ["owner"]);
    if (!key || !node) return outline.text;
    return owner
      ? replace(outline.text, node, scalar(owner))
      : remove(["legend", key, "owner"])(outline);
  };

function followRenames(first: MapResult, now: MapResult): Edit[] {
  return now.terrains.flatMap((terrain) => {
    const old = first.terrains.find(({ symbol }) => symbol === terrain.symbol);
    const start = old?.start && renamed(first, now, old.start);
    const owner = old?.owner && renamed(first, now, old.owner);
    return [
      ...(start && start !== terrain.start ? [setStart(now, terrain, start)] : []),
      ...(owner && owner !== terrain.owner ? [setOwner(terrain, owner)] : []),
    ];
  });
}

function followRemovals(before: MapResult, now: MapResult): Edit[] {
  const [old, kept] = [namesIn(before), namesIn(now)];
  const isGone = (name?: string): boolean => !!name && old.includes(name) && !kept.includes(name);
  const heirOf = (start?: string): string | undefined => {
    const creature = before.creatures.find(({ name, unit }) => start === name || start === unit);
    return now.sides.find((side) => creature && side === before.sides[creature.side]);
  };
  const cleared = withCells(layoutOf(now), (cell) =>
    isGone(cell.start) && !heirOf(cell.start) ? withStart(cell, undefined) : cell,
  );
  const inherited = now.terrains.flatMap((terrain) => {
    const heir = isGone(terrain.start) && heirOf(terrain.start);
    return [
      ...(heir ? [setStart(now, terrain, heir)] : []),
      ...(isGone(terrain.owner) ? [setOwner(terrain, undefined)] : []),
    ];
  });
  return [...inherited, ...layoutEdits(now, cleared)];
}

/** While a mistake elsewhere keeps the creatures from being read, the sides can still be followed. */
const sidesOnly = (map: MapResult | undefined, outline: Outline): MapResult | undefined =>
  map && { ...map, sides: sidesOf(outline).map(({ name }) => name), creatures: [] };

/** The text that a form's edit has made of `outline`, with the legend brought up to date. */
export async function withLegendInStep(outline: Outline, text: string): Promise<string> {
  if (text === outline.text || !nodeAt(outline.root, ["map"])) return text;
  const fresh = await outlineOf(text);
  if (fresh.problem || shown(outline, ["legend"]) !== shown(fresh.value, ["legend"])) return text;
  const read = await Promise.all([mapOf(outline.source), mapOf(text)]);
  const known = typing?.text === outline.source ? typing.first : undefined;
  const atFault = !known?.creatures.length && !read[0]?.creatures.length;
  const [before, now] = atFault
    ? [sidesOnly(read[0], outline), sidesOnly(read[1], fresh.value)]
    : read;
  const first = known && (atFault || known.creatures.length) ? known : before;
  typing = first?.sides.length ? { first, text } : undefined;
  if (!first || !typing || !now?.sides.length) return text;
  const same =
    first.sides.length === now.sides.length && first.creatures.length === now.creatures.length;
  const edits = same
    ? followRenames(first, now)
    : followRemovals(before?.sides.length ? before : first, now);
  const result = await edited(fresh.value, edits);
  typing = same ? { first, text: result } : undefined;
  return result;
}
