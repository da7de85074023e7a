// Edits that write out what a name such as "ogre" stands for.
import type { NameInfo } from "hitdice";
import { ask } from "../engine/run";
import { flow } from "../forms/values";
import { remove, replace, scalar, set, type AsyncEdit, type Edit } from "./edits";
import { anchored, nodeAt, offsetOf, type Node, type Outline, type Path } from "./outline";

/** The named creatures, each with its offset in the text. */
async function namedIn({ text }: Outline): Promise<[number, NameInfo][]> {
  const answer = await ask("names", { text });
  const all = answer.problem ? [] : answer.value;
  return all.map((each) => [offsetOf(text, each.line, each.column), each]);
}

const holds = ({ from, to }: Node, at: number): boolean => from <= at && at < to;

function innermost(node: Node, at: number): Node {
  const inner = node.items?.find((item) => holds(item, at));
  return inner ? innermost(inner, at) : node;
}

/** Rewrites "ogre" as "5e ogre", before a change that could switch its edition. */
export const pinEditions: AsyncEdit = async (outline) => {
  const names = new Map<Node, string>();
  for (const [at, { with_editions }] of await namedIn(outline))
    if (with_editions && outline.root) names.set(innermost(outline.root, at), with_editions);
  return [...names]
    .filter(([node]) => node.kind === "scalar")
    .sort(([a], [b]) => b.from - a.from)
    .reduce((text, [node, name]) => replace(text, node, scalar(name)), outline.text);
};

/** The same, but only if no preset is named, in which case the edition is guessed from the creatures. */
export const pinGuessedEditions: AsyncEdit = (outline) =>
  presetIn(outline) ? outline.text : pinEditions(outline);

export const presetIn = ({ root }: Outline): string | undefined =>
  nodeAt(root, ["rules"])?.text || nodeAt(root, ["rules", "preset"])?.text;

/** What the creature at `path` names: its records if it is words, and its monster's fields. */
export async function namedAt(outline: Outline, path: Path): Promise<Partial<NameInfo>> {
  const own = nodeAt(outline.root, path);
  const node = own?.kind === "alias" ? anchored(outline, own) : own;
  const found = (await namedIn(outline)).filter(([at]) => node && holds(node, at));
  return Object.assign({}, ...found.reverse().map(([, each]) => each));
}

/** Gives a monster its own list of the attacks that it has, so that one can be changed alone. */
const listAttacks =
  (creature: Path): AsyncEdit =>
  async (outline) => {
    const node = nodeAt(outline.root, creature);
    if (!node || nodeAt(node, ["attacks"])?.kind === "list") return outline.text;
    const attacks = (await namedAt(outline, creature)).attacks?.map((each) =>
      typeof each === "string" ? { damage: each } : each,
    );
    return attacks ? set([...creature, "attacks"], flow(attacks))(outline) : outline.text;
  };

/** A monster's attacks are written out at the first change. Damage for them all is then in each. */
export function ownAttacks(creature: Path): AsyncEdit[] {
  const dropDamage: Edit = (outline) => {
    const attacks = nodeAt(outline.root, [...creature, "attacks"]);
    const unused = attacks?.items?.every((item) => nodeAt(item, ["damage"]));
    return unused ? remove([...creature, "damage"])(outline) : outline.text;
  };
  return [listAttacks(creature), dropDamage];
}
