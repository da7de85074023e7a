// A document's nodes and where they lie in its text, as libyaml reads it: see web/wasm/outline.c.
import { ask, type Answer } from "../engine/pool";

export interface Node {
  kind: "scalar" | "alias" | "list" | "map";
  from: number;
  to: number;
  /** A scalar's value. */
  text?: string;
  flow?: boolean;
  /** In a map, each key and then its value. */
  items?: Node[];
}

export interface Outline {
  text: string;
  root?: Node;
}

/** Keys of maps and places in lists, from the root. A number in a map counts its pairs. */
export type Path = readonly (string | number)[];

/** libyaml counts characters, and ends a block only where the next thing begins. */
function settle(node: Node, offsets: number[] | undefined, text: string): void {
  if (offsets) [node.from, node.to] = [offsets[node.from] ?? 0, offsets[node.to] ?? text.length];
  node.items?.forEach((item) => settle(item, offsets, text));
  if (!node.flow) node.to = node.items?.at(-1)?.to ?? node.to;
  while (node.to > node.from && /\s/.test(text.charAt(node.to - 1))) node.to--;
}

function offsetsOf(text: string): number[] | undefined {
  if (!/[\ud800-\udbff]/.test(text)) return undefined;
  let offset = 0;
  return [...text].map((character) => (offset += character.length) - character.length);
}

export async function outlineOf(source: string): Promise<Answer<Outline>> {
  const answer = await ask<{ text: string; roots: Node[] }>({
    command: "outline",
    operands: ["file"],
    files: { file: source },
  });
  if (answer.fault) return answer;
  const { text, roots } = answer.value;
  if (roots[0]) settle(roots[0], offsetsOf(text), text);
  return { value: { text, root: roots[0] } };
}

export function pairsOf(node: Node | undefined): [Node, Node][] {
  const items = (node?.kind === "map" && node.items) || [];
  return items.flatMap((key, i) => (i % 2 ? [] : [[key, items[i + 1] as Node] as [Node, Node]]));
}

export const keyOf = (text = ""): string => text.toLowerCase().replace(/[ -]/g, "_");

export function pairAt(map: Node | undefined, step: string | number): [Node, Node] | undefined {
  const pairs = pairsOf(map);
  return typeof step === "number" ? pairs[step] : pairs.find(([key]) => keyOf(key.text) === step);
}

export function nodeAt(root: Node | undefined, path: Path): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, step) =>
      node?.kind === "list" ? node.items?.[step as number] : pairAt(node, step)?.[1],
    root,
  );
}

/** Where a line and column of the library's are in the text. */
export function offsetOf(text: string, line: number, column: number): number {
  if (line < 1) return -1;
  const lines = text.split("\n", line);
  const last = [...(lines.pop() ?? "")].slice(0, Math.max(0, column - 1)).join("");
  return lines.reduce((sum, each) => sum + each.length + 1, last.length);
}
