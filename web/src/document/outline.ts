// A document's nodes and where they lie in its text.
import type { OutlineNode } from "hitdice";
import { ask, type Answer } from "../engine/run";

export interface Node extends OutlineNode {
  /** The same in later outlines of its document: see node-ids.ts. */
  id: number;
  items?: Node[];
}

export interface Outline {
  /** The text as given, and with its line ends and spaces normalised. */
  source: string;
  text: string;
  root?: Node;
}

/** A key of a map, or a place in a list; a number in a map counts its pairs. A node stands for that
 * very item or key, wherever it has moved to since. */
type Step = string | number | Node;

/** From the root. */
export type Path = readonly Step[];

let lastId = 0;

/** Adds ids, converts code points to string offsets, and ends each block at its last item. */
function adjustNode(node: Node, offsets: number[] | undefined, text: string): void {
  node.id = ++lastId;
  if (offsets) [node.from, node.to] = [offsets[node.from] ?? 0, offsets[node.to] ?? text.length];
  node.items?.forEach((item) => adjustNode(item, offsets, text));
  if (!node.flow) node.to = node.items?.at(-1)?.to ?? node.to;
  while (node.to > node.from && /\s/.test(text.charAt(node.to - 1))) node.to--;
}

function offsetsOf(text: string): number[] | undefined {
  if (!/[\ud800-\udbff]/.test(text)) return undefined;
  let offset = 0;
  return [...text].map((character) => (offset += character.length) - character.length);
}

export async function outlineOf(source: string): Promise<Answer<Outline>> {
  const answer = await ask("outline", { text: source });
  if (answer.problem) return answer;
  const { text } = answer.value;
  const root = answer.value.roots[0] as Node | undefined;
  if (root) adjustNode(root, offsetsOf(text), text);
  return { value: { source, text, root } };
}

export function pairsOf(node: Node | undefined): [Node, Node][] {
  const items = (node?.kind === "map" && node.items) || [];
  return items.flatMap((key, i) => (i % 2 ? [] : [[key, items[i + 1] as Node] as [Node, Node]]));
}

export const keyOf = (text = ""): string => text.toLowerCase().replace(/[ -]/g, "_");

export function pairAt(map: Node | undefined, step: Step): [Node, Node] | undefined {
  const pairs = pairsOf(map);
  if (typeof step === "number") return pairs[step];
  return pairs.find(([key]) =>
    typeof step === "string" ? keyOf(key.text) === step : key.id === step.id,
  );
}

function childAt(node: Node | undefined, step: Step): Node | undefined {
  if (node?.kind !== "list") return pairAt(node, step)?.[1];
  return node.items?.find((item, i) =>
    typeof step === "object" ? item.id === step.id : i === step,
  );
}

export const nodeAt = (root: Node | undefined, path: Path): Node | undefined =>
  path.reduce(childAt, root);

/** The node that an alias stands for. It ends before the alias, so there can be no loop. */
export function anchored({ text, root }: Outline, alias: Node): Node | undefined {
  const anchor = `&${text.slice(alias.from + 1, alias.to)}`;
  const all = (node?: Node): Node[] => (node ? [node, ...(node.items ?? []).flatMap(all)] : []);
  return all(root).findLast(
    ({ from, to }) => to <= alias.from && /^&\S+/.exec(text.slice(from, to))?.[0] === anchor,
  );
}

/** The items of a list, or the one thing that stands for a list. */
export function itemsAt(root: Node | undefined, path: Path): Path[] {
  const node = nodeAt(root, path);
  if (node?.kind === "list") return (node.items ?? []).map((item) => [...path, item]);
  return node && node.text !== "" ? [path] : [];
}

/** Converts the engine's line and column to an offset in the text. */
export function offsetOf(text: string, line: number, column: number): number {
  if (line < 1) return -1;
  const lines = text.split("\n", line);
  const last = [...(lines.pop() ?? "")].slice(0, Math.max(0, column - 1)).join("");
  return lines.reduce((sum, each) => sum + each.length + 1, last.length);
}
