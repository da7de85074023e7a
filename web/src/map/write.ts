// Writes a layout into an encounter's `map` and `legend`. What has not changed keeps its symbol.
import type { MapResult } from "hitdice";
import { lineStart, remove, scalar, set, type Edit } from "../document/edits";
import { nodeAt, pairAt, pairsOf, type Node, type Outline } from "../document/outline";
import { sidesOf } from "../fight/sides";
import { isBuiltIn } from "./brushes";
import { isSameGround, keyOfGround, type Cell, type Layout } from "./layout";

const range = (first: number, count: number): string[] =>
  Array.from({ length: count }, (_, i) => String.fromCodePoint(first + i));
const LETTERS = [...range(0x61, 26), ...range(0x430, 32), ...range(0x100, 0x150)];
const SIGNS = [..."$@;<>?/()1234567890"];

/** Symbols differ by case, which the keys of a path do not. */
export const legendPair = ({ root }: Outline, symbol: string): [Node, Node] | undefined =>
  pairsOf(nodeAt(root, ["legend"])).find(([key]) => key.text === symbol);

/** A cell's entry in a legend. */
export function entryOf({ kinds }: MapResult, { ground, start }: Cell): string {
  const kind = kinds.find((each) => isSameGround(each.ground, ground))?.name;
  if (kind && !start) return kind;
  const fields = !kind ? ground : kind === "open" ? {} : { terrain: kind };
  const pairs = Object.entries({ ...(start && { start }), ...fields });
  return `{${pairs.map(([key, value]) => `${key}: ${scalar(String(value))}`).join(", ")}}`;
}

export const addToLegend =
  (symbol: string, entry: string): Edit =>
  (outline) => {
    const legend = nodeAt(outline.root, ["legend"]);
    if (legend && legend.kind !== "scalar") return set(["legend", symbol], entry)(outline);
    const pair = `${scalar(symbol)}: ${entry}`;
    return setBlock("legend", "", [pair], `{${pair}}`)(outline);
  };

export const removeFromLegend =
  (symbol: string): Edit =>
  (outline) => {
    const key = legendPair(outline, symbol)?.[0];
    return key ? remove(["legend", key])(outline) : outline.text;
  };

/** Sets a key of the document to indented lines, or to `flow` if the document is in brackets. */
function setBlock(key: string, header: string, lines: string[], flow: string): Edit {
  return (outline) => {
    const { root, text } = outline;
    if (root?.flow) return set([key], flow)(outline);
    // `set` indents the lines of a new pair itself.
    const at = pairAt(root, key)?.[0].from;
    const indent = " ".repeat(2 + (at === undefined ? 0 : at - lineStart(text, at)));
    const written = set([key], [header, ...lines].join(`\n${indent}`))(outline);
    return header ? written : written.replace(new RegExp(`^( *${key}:) $`, "m"), "$1");
  };
}

function drawing({ hex, firstRowIn }: Layout, rows: string[][]): Edit {
  return (outline) => {
    const old = nodeAt(outline.root, ["map"]);
    const spaced = hex || /^\s*\S[ \t]\S/u.test((old?.items?.[0] ?? old)?.text ?? "");
    const lines = rows.map(
      (row, i) => (hex && (i + Number(firstRowIn)) % 2 ? " " : "") + row.join(spaced ? " " : ""),
    );
    const header = hex && firstRowIn ? "|2" : "|";
    return setBlock("map", header, lines, JSON.stringify(lines.join("\n")))(outline);
  };
}

/** One that differs from all that are taken by more than its case. */
export function freeSymbol(taken: string[], start?: string): string {
  const initial = /^[a-z]/i.exec(start ?? "")?.[0] ?? "";
  const choices = start ? [initial] : SIGNS;
  const used = new Set(taken.map((each) => each.toLowerCase()));
  return [...choices, ...LETTERS].find((each) => each && !used.has(each.toLowerCase())) ?? "?";
}

export function layoutEdits(map: MapResult, layout: Layout): Edit[] {
  const meaning = ({ ground, start }: Cell): string => keyOfGround(ground) + (start ?? "");
  const symbols = new Map(map.terrains.toReversed().map((each) => [meaning(each), each.symbol]));
  const taken = map.terrains.map(({ symbol }) => symbol);
  const added: Edit[] = [];
  const symbolOf = (cell: Cell): string => {
    const known = cell.symbol ?? symbols.get(meaning(cell));
    if (known) return known;
    const symbol = freeSymbol(taken, cell.start);
    taken.push(symbol);
    symbols.set(meaning(cell), symbol);
    added.push(addToLegend(symbol, entryOf(map, cell)));
    return symbol;
  };
  const rows = layout.cells.map((row) => row.map(symbolOf));
  if (layout.hex === map.hex && rows.map((row) => row.join("")).join() === map.rows.join())
    return [];
  const [before, now] = [new Set(map.rows.join("")), new Set(rows.flat())];
  // Ground of the user's own stays, to be painted with again.
  const gone = map.terrains.filter(
    ({ symbol, start, ground }) =>
      before.has(symbol) && !now.has(symbol) && (start || isBuiltIn(map, ground)),
  );
  return [
    drawing(layout, rows),
    ...(layout.hex === map.hex ? [] : [set(["grid"], layout.hex ? "hex" : "square")]),
    ...added,
    ...gone.map(({ symbol }) => removeFromLegend(symbol)),
  ];
}

/** A creature's `cell` goes before the legend, so it must go when marks take its place. */
export const removeNamedCells = (outline: Outline): Edit[] =>
  sidesOf(outline)
    .flatMap(({ entries }) => entries.map((path) => [...path, "cell"]))
    .filter((path) => nodeAt(outline.root, path))
    .map(remove);
