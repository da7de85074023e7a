// A document's nodes as plain values, with aliases and merges followed, and back as YAML.
import type { Written } from "hitdice";
import { scalar } from "../document/edits";
import { anchored, keyOf, pairsOf, type Node, type Outline } from "../document/outline";

export type Values = Record<string, Written>;

export const isRecord = (value?: Written): value is Values =>
  typeof value === "object" && !Array.isArray(value);

/** The items of a list, or the one thing that stands for a list. */
export const listOf = (value?: Written): Written[] => (value ? [value].flat() : []);

/** The key as it is written, and its value. */
export const entryOf = (
  record: Written | undefined,
  ...spellings: (string | undefined)[]
): [string, Written] | undefined =>
  Object.entries(isRecord(record) ? record : {}).find(([key]) => spellings.includes(keyOf(key)));

export function textAt(record: Written | undefined, key: string): string {
  const value = entryOf(record, key)?.[1];
  return typeof value === "string" ? value : "";
}

function recordOf(outline: Outline, map: Node): Values {
  const all = pairsOf(map).map(([key, node]) => [key.text ?? "", valueOf(outline, node)] as const);
  const pairs = all.filter(([key]) => key !== "<<");
  for (const parent of all.flatMap(([key, value]) => (key === "<<" ? listOf(value) : [])))
    for (const pair of Object.entries(isRecord(parent) ? parent : {}))
      if (!pairs.some(([key]) => keyOf(key) === keyOf(pair[0]))) pairs.push(pair);
  return Object.fromEntries(pairs);
}

const known = new WeakMap<Node, Written>();

export function valueOf(outline: Outline, node?: Node): Written {
  if (!node || /^(null|~)$/i.test(outline.text.slice(node.from, node.to))) return "";
  if (node.kind === "scalar") return node.text ?? "";
  const value =
    known.get(node) ??
    (node.kind === "alias"
      ? valueOf(outline, anchored(outline, node))
      : node.kind === "map"
        ? recordOf(outline, node)
        : (node.items ?? []).map((item) => valueOf(outline, item)));
  known.set(node, value);
  return value;
}

/** As YAML with a line for each item, if it is a list of records. It follows a key and its colon. */
export const lines = (value: Written): string =>
  Array.isArray(value) && value.some(isRecord)
    ? value.map((item) => `\n  - ${flow(item)}`).join("")
    : flow(value);

/** As YAML with a line for each field. */
export const block = (record: Values): string =>
  Object.entries(record)
    .map(([key, value]) => `${scalar(key)}: ${lines(value)}`.replace(": \n", ":\n"))
    .join("\n");

/** As YAML on one line. */
export function flow(value: Written): string {
  if (typeof value === "string") return scalar(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, each]) => `${scalar(key)}: ${flow(each)}`);
  return `{${pairs.join(", ")}}`;
}
