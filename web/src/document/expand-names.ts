// Edits that write out what a name such as "ogre" stands for.
import type { NameInfo } from "hitdice";
import { ask } from "../engine/run";
import { replace, scalar, set, type AsyncEdit } from "./edits";
import { nodeAt, offsetOf, type Node, type Outline, type Path } from "./outline";

type Attack = string | object;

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

function flow(value: Attack): string {
  if (typeof value === "string") return scalar(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${scalar(key)}: ${flow(each)}`);
  return `{${pairs.join(", ")}}`;
}

/** Gives a monster its own list of the attacks that it has, so that one can be changed alone. */
export const listAttacks =
  (creature: Path): AsyncEdit =>
  async (outline) => {
    const node = nodeAt(outline.root, creature);
    if (!node || nodeAt(node, ["attacks"])?.kind === "list") return outline.text;
    const found = (await namedIn(outline)).find(([at, each]) => each.attacks && holds(node, at));
    const attacks = found?.[1].attacks?.map((each) =>
      typeof each === "string" ? { damage: each } : each,
    );
    return attacks ? set([...creature, "attacks"], flow(attacks))(outline) : outline.text;
  };
