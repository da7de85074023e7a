// Where an encounter's sides and their creatures are, in each of the ways that they can be written.
import { append, nest, scalar, set, type Edit } from "../document/edits";
import { nodeAt, pairAt, pairsOf, type Node, type Outline, type Path } from "../document/outline";

export interface Side {
  name: string;
  path: Path;
  /** Its list of creatures, or the one creature or phrase that stands for a list. */
  list: Path;
  entries: Path[];
  /** Whether it is written with `creatures`, and so has room for fields of its own. */
  full: boolean;
}

function entriesAt(node: Node | undefined, list: Path): Path[] {
  if (node?.kind === "list") return (node.items ?? []).map((_, i) => [...list, i]);
  return node && node.text !== "" ? [list] : [];
}

export function sidesOf({ root }: Outline): Side[] {
  const all = nodeAt(root, ["sides"]);
  const named =
    all?.kind === "list"
      ? (all.items ?? []).map((side) => [nodeAt(side, ["name"]), side] as const)
      : pairsOf(all);
  return named.map(([name, node], i) => {
    const full = !!pairAt(node, "creatures");
    const list = full ? ["sides", i, "creatures"] : ["sides", i];
    const entries = entriesAt(nodeAt(root, list), list);
    return { name: name?.text ?? "", path: ["sides", i], list, entries, full };
  });
}

export const makeFull =
  (index: number): Edit =>
  (outline) =>
    sidesOf(outline)[index]?.full ? outline.text : nest(["sides", index], "creatures")(outline);

/** `stem`, or with the first number that sets it apart. */
export function unusedName(stem: string, taken: string[]): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = stem;
  for (let n = 2; used.has(name.toLowerCase()); n++) name = `${stem} ${n}`;
  return name;
}

export const plainCreature = (name: string): string =>
  `{name: ${scalar(name)}, ac: 12, hp: 8, bonus: 1, damage: 1d6}`;

export const addSide: Edit = (outline) => {
  const sides = sidesOf(outline);
  const name = unusedName(
    "Others",
    sides.map((side) => side.name),
  );
  const creatures = `[${plainCreature("Stranger")}]`;
  return nodeAt(outline.root, ["sides"])?.kind === "list"
    ? append(["sides"], `{name: ${name}, creatures: ${creatures}}`)(outline)
    : set(["sides", name], creatures)(outline);
};
