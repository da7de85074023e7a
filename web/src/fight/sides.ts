// Where an encounter's sides and their creatures are, in each of the ways that they can be written.
import { append, nest, scalar, set, type Edit } from "../document/edits";
import { keyOf, nodeAt, pairsOf, type Node, type Outline, type Path } from "../document/outline";
import { groupAt, type Group } from "../party/group";

export interface Side extends Group {
  name: string;
  /** Stable across edits. */
  id: number;
  /** `whole` is its item or pair under `sides`, and `path` is the value inside that. */
  whole: Path;
  /** Whether its name is its key, and not a field. */
  keyed: boolean;
}

export function sidesOf({ root }: Outline): Side[] {
  const sideAt = (step: Node, key?: Node): Side => {
    const whole = ["sides", step];
    const path = key && key !== step ? [...whole, key] : whole;
    const name = (key ?? nodeAt(root, [...path, "name"]))?.text ?? "";
    return { name, id: step.id, whole, keyed: !!key, ...groupAt(root, path) };
  };
  const all = nodeAt(root, ["sides"]);
  if (all?.kind !== "list") return pairsOf(all).map(([key]) => sideAt(key, key));
  // "- Party: [...]" is a named side with a needless dash.
  return (all.items ?? []).map((item) => {
    const key = item.kind === "map" && item.items?.length === 2 ? item.items[0] : undefined;
    return sideAt(item, ["name", "creatures"].includes(keyOf(key?.text)) ? undefined : key);
  });
}

/** Edits the side as it is when the edit runs; an earlier edit may have reshaped or removed it. */
export const onSide =
  ({ id }: Side, edit: (side: Side) => Edit): Edit =>
  (outline) => {
    const side = sidesOf(outline).find((each) => each.id === id);
    return side ? edit(side)(outline) : outline.text;
  };

export const expandSide = (side: Side): Edit =>
  onSide(side, ({ full, path }) => (full ? ({ text }) => text : nest(path, "creatures")));

/** `stem`, with a number added if it is taken. */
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
