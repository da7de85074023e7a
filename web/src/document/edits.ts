// Changes to one node of a document that leave the rest of its text, comments too, as it was.
import { copyIds } from "./node-ids";
import { nodeAt, outlineOf, pairAt, pairsOf, type Node, type Outline, type Path } from "./outline";

export type Edit = (outline: Outline) => string;
/** An edit that may call the engine. */
export type AsyncEdit = (outline: Outline) => string | Promise<string>;

/** Applies the edits in order. Each gets the outline of the previous one's result. */
export async function edited(outline: Outline, edits: AsyncEdit[]): Promise<string> {
  let { text } = outline;
  for (const edit of edits) {
    if (text !== outline.text) {
      const answer = await outlineOf(text);
      if (answer.problem) break;
      copyIds(outline, answer.value);
      outline = answer.value;
    }
    text = await edit(outline);
  }
  return text;
}

export const splice = (text: string, from: number, to: number, insert: string): string =>
  text.slice(0, from) + insert + text.slice(to);
export const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at - 1) + 1;
export const lineEnd = (text: string, at: number): number => `${text}\n`.indexOf("\n", at);

/** Quotes the value if YAML needs it. */
export function scalar(value: string): string {
  const plain = /^(?!-$|- |null$)[\p{L}\p{N}+\-(][\p{L}\p{N} +\-*/%()._']*(?<! )$/iu;
  if (plain.test(value)) return value;
  const escaped = (c: string): string => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/(?! )[\p{Cc}\p{Z}]/gu, escaped);
}

/** The node on one line. */
export function inline(node: Node, text: string): string {
  const each = (item: Node): string => inline(item, text);
  if (node.kind === "list") return `[${node.items?.map(each).join(", ")}]`;
  if (node.kind === "map")
    return `{${pairsOf(node)
      .map((pair) => pair.map(each).join(": "))
      .join(", ")}}`;
  return node.kind === "alias" ? text.slice(node.from, node.to) : scalar(node.text ?? "");
}

export function replace(text: string, node: Node, source: string): string {
  const anchor = /^&\S+/.exec(text.slice(node.from, node.to))?.[0];
  const before = text.slice(0, node.from);
  // Only a block list may be indented as little as its key.
  const from =
    node.items && !node.flow && /:\s+$/.test(before) ? before.trimEnd().length : node.from;
  const gap = /[:-]$/.test(text.slice(0, from)) ? " " : "";
  return splice(text, from, node.to, gap + (anchor ? `${anchor} ` : "") + source);
}

/** Where the dash of an item in a block list is. */
const dashOf = (text: string, item: Node): number => text.lastIndexOf("-", item.from - 1);

/** Adds a pair to a map or an item to a list. In a block, `source` may have several lines. */
export function add(text: string, parent: Node, source: string): string {
  const [first, last] = [parent.items?.[0], parent.items?.at(-1)];
  if (!first || !last) return splice(text, parent.to - 1, parent.to - 1, source);
  if (parent.flow) return splice(text, last.to, last.to, `, ${source}`);
  const start = parent.kind === "list" ? dashOf(text, first) : first.from;
  const indent = `\n${" ".repeat(start - lineStart(text, start))}`;
  const lines = parent.kind === "list" ? `- ${source.replaceAll("\n", "\n  ")}` : source;
  const end = lineEnd(text, parent.to);
  return splice(text, end, end, indent + lines.replaceAll("\n", indent));
}

/** Sets a value, creating missing parent maps. It never recreates a deleted list item. */
export function set(path: Path, source: string): Edit {
  return (outline) => {
    const { text, root } = outline;
    const node = nodeAt(root, path);
    if (node) return replace(text, node, source);
    const key = path.at(-1);
    const parent = nodeAt(root, path.slice(0, -1));
    if (typeof key !== "string" || parent?.kind === "list") return text;
    const pair = `${scalar(key)}: ${source}`;
    if (parent?.kind === "map") return add(text, parent, pair);
    if (!root && path.length === 1) return `${text.trimEnd()}\n${pair}\n`.trimStart();
    const merged = parent?.kind === "alias" ? `<<: ${inline(parent, text)}, ` : "";
    return set(path.slice(0, -1), `{${merged}${pair}}`)(outline);
  };
}

/** `block` is the multi-line form of the item, used if the list is in block style. */
export function append(path: Path, source: string, block = source): Edit {
  return (outline) => {
    const { text, root } = outline;
    const list = nodeAt(root, path);
    if (list?.kind === "list") return add(text, list, list.flow ? source : block);
    const own = list && list.text !== "" ? `${inline(list, text)}, ` : "";
    return set(path, `[${own}${source}]`)(outline);
  };
}

/** Wraps the value at `path` in a new map, under `key`. */
export function nest(path: Path, key: string): Edit {
  return ({ text, root }) => {
    const [name, node] = pairAt(nodeAt(root, path.slice(0, -1)), path.at(-1) ?? "") ?? [];
    if (!name || !node) return text;
    if (!node.items || node.flow)
      return replace(text, node, `{${key}: ${text.slice(node.from, node.to) || "[]"}}`);
    const from = lineEnd(text, name.to);
    const indent = " ".repeat(name.from - lineStart(text, name.from) + 2);
    const deeper = text.slice(from, node.to).replaceAll("\n", "\n  ");
    return splice(text, from, node.to, `\n${indent}${key}:${deeper}`);
  };
}

/** Makes a list of the map, and keeps its text as it is. */
export function wrapInList(text: string, map: Node): string {
  const first = map.flow ? undefined : map.items?.[0];
  if (!first) return splice(text, map.from, map.to, `[${text.slice(map.from, map.to)}]`);
  const deeper = text.slice(first.from, map.to).replace(/\n(?=.)/g, "\n  ");
  return splice(text, first.from, map.to, `- ${deeper}`);
}

export function rename(path: Path, name: string): Edit {
  return ({ text, root }) => {
    const key = pairAt(nodeAt(root, path.slice(0, -1)), path.at(-1) ?? "")?.[0];
    return key ? replace(text, key, scalar(name)) : text;
  };
}

export function remove(path: Path): Edit {
  return ({ text, root }) => {
    const parent = nodeAt(root, path.slice(0, -1));
    const last = nodeAt(root, path);
    if (!parent?.items || !last) return text;
    const end = parent.items.indexOf(last);
    const start = parent.kind === "map" ? end - 1 : end;
    const [before, first, after] = [start - 1, start, end + 1].map((i) => parent.items?.[i]);
    if (!first || (!before && !after))
      return replace(text, parent, parent.kind === "map" ? "{}" : "[]");
    if (parent.flow)
      return before
        ? splice(text, before.to, last.to, "")
        : splice(text, first.from, after?.from ?? last.to, "");
    const from = parent.kind === "list" ? dashOf(text, first) : first.from;
    // The first pair of an item shares its line with the dash, which must stay.
    if (after && text.slice(lineStart(text, from), from).trim())
      return splice(text, from, parent.kind === "list" ? dashOf(text, after) : after.from, "");
    return splice(text, lineStart(text, from), lineEnd(text, last.to) + 1, "");
  };
}

/** What a form's field holds: a list or a record as YAML, and anything else as plain text. */
export function shown({ text, root }: Outline, path: Path): string {
  const node = nodeAt(root, path);
  return node ? (node.text ?? inline(node, text)) : "";
}

const FREE_TEXT: unknown[] = ["name", "notes"];

/** The reverse of `shown`. A half-typed list is quoted, so that the YAML stays valid. */
export function typed(path: Path, value: string): Edit {
  const words = /^\[([^[\]{}"]*)\]$/.exec(value.trim())?.[1]?.split(",");
  if (words && !FREE_TEXT.includes(path.at(-1)))
    return set(path, `[${words.map((word) => scalar(word.trim())).join(", ")}]`);
  return value.trim() ? set(path, scalar(value)) : remove(path);
}
