// Edits that write out what a name such as "ogre" stands for: see web/wasm/named.c.
import { ask } from "../engine/pool";
import { replace, scalar, set, type SlowEdit } from "./edits";
import { nodeAt, offsetOf, type Node, type Outline, type Path } from "./outline";

type Attack = string | object;

interface Named {
  line: number;
  column: number;
  with_editions?: string;
  attacks?: Attack[];
}

/** Each with its offset in the text. */
async function namedIn({ text }: Outline): Promise<[number, Named][]> {
  const answer = await ask<Named[]>({
    command: "named",
    operands: ["file"],
    files: { file: text },
  });
  const all = answer.fault ? [] : answer.value;
  return all.map((each) => [offsetOf(text, each.line, each.column), each]);
}

const holds = ({ from, to }: Node, at: number): boolean => from <= at && at < to;

function innermost(node: Node, at: number): Node {
  const inner = node.items?.find((item) => holds(item, at));
  return inner ? innermost(inner, at) : node;
}

/** Makes "ogre" into "5e ogre", ahead of a change after which it might mean the other. */
export const keepEditions: SlowEdit = async (outline) => {
  const names = new Map<Node, string>();
  for (const [at, { with_editions }] of await namedIn(outline))
    if (with_editions && outline.root) names.set(innermost(outline.root, at), with_editions);
  return [...names]
    .filter(([node]) => node.kind === "scalar")
    .sort(([a], [b]) => b.from - a.from)
    .reduce((text, [node, name]) => replace(text, node, scalar(name)), outline.text);
};

/** The same, where no preset is named, and so who is in the file decides what its names mean. */
export const keepGuessedEditions: SlowEdit = (outline) =>
  presetIn(outline) ? outline.text : keepEditions(outline);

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
  (creature: Path): SlowEdit =>
  async (outline) => {
    const node = nodeAt(outline.root, creature);
    if (!node || nodeAt(node, ["attacks"])?.kind === "list") return outline.text;
    const found = (await namedIn(outline)).find(([at, each]) => each.attacks && holds(node, at));
    const attacks = found?.[1].attacks?.map((each) =>
      typeof each === "string" ? { damage: each } : each,
    );
    return attacks ? set([...creature, "attacks"], flow(attacks))(outline) : outline.text;
  };
