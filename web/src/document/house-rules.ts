// The list under `rules.house`, in each of the ways that it can be written, and edits to it.
import { append, inline, lineEnd, lineStart, remove, replace, scalar, set, splice } from "./edits";
import { wrapInList, type Edit } from "./edits";
import { anchored, keyOf, nodeAt, pairsOf, type Node, type Outline } from "./outline";

const HOUSE = ["rules", "house"];

export interface HouseRule {
  /** Blank if it has none. */
  name: string;
  /** The ready-made rule that it may be, or may change. */
  base?: string;
  /** Whether `name` is that of a file of rules. */
  included?: boolean;
  /** If it is no more than a name, and not shared through an alias: the scalar that has it. */
  bare?: Node;
}

export const sameName = (one = "", other = ""): boolean => keyOf(one) === keyOf(other);

const namesIn = (node: Node): string[] =>
  /^(none|no|off|false|null|~)$/i.test(node.text ?? "")
    ? []
    : (node.text ?? "").split(",").flatMap((name) => name.trim() || []);

/** A map's value for a key, which it may have through an alias or `<<`. */
function inherited(outline: Outline, map: Node | undefined, key: string): Node | undefined {
  if (map?.kind === "alias") return inherited(outline, anchored(outline, map), key);
  const merged = nodeAt(map, ["<<"]);
  const parents = merged?.kind === "list" ? (merged.items ?? []) : merged ? [merged] : [];
  return nodeAt(map, [key]) ?? parents.flatMap((each) => inherited(outline, each, key) ?? [])[0];
}

const shared = (rules: HouseRule[]): HouseRule[] =>
  rules.map((rule) => ({ ...rule, bare: undefined }));

function rulesIn(outline: Outline, node: Node | undefined): HouseRule[] {
  if (!node) return [];
  if (node.kind === "alias") return shared(rulesIn(outline, anchored(outline, node)));
  if (node.kind === "scalar") return namesIn(node).map((name) => ({ name, bare: node }));
  if (node.kind === "list") return (node.items ?? []).flatMap((item) => rulesIn(outline, item));
  const field = (map: Node, key: string): string | undefined => inherited(outline, map, key)?.text;
  const file = field(node, "include");
  if (file) return [{ name: file, included: true }];
  const pairs = pairsOf(node);
  // "my rule: {trigger: ...}" names a rule by its key.
  const keyed = pairs.every(
    ([key, value]) => value.kind === "map" && !/^(also|traits|switches)$/.test(keyOf(key.text)),
  );
  if (keyed)
    return pairs.map(([key, rule]) => ({ name: key.text ?? "", base: field(rule, "rule") }));
  const base = field(node, "rule");
  return [{ name: field(node, "name") ?? base ?? "", base }];
}

const listOf = (outline: Outline): Node | undefined =>
  inherited(outline, nodeAt(outline.root, ["rules"]), "house");

export function houseRulesOf(outline: Outline): HouseRule[] {
  const rules = rulesIn(outline, listOf(outline));
  return nodeAt(outline.root, HOUSE) ? rules : shared(rules);
}

/** Makes a list of whatever stands for one, and keeps the text of a rule as it is. */
const makeList: Edit = (outline) => {
  const { text } = outline;
  const node = listOf(outline);
  if (!node) return text;
  if (!nodeAt(outline.root, HOUSE)) return set(HOUSE, `[${inline(node, text)}]`)(outline);
  if (node.kind === "list") return text;
  if (node.kind === "scalar")
    return replace(text, node, `[${namesIn(node).map(scalar).join(", ")}]`);
  return wrapInList(text, node);
};

export const addHouseRule = (name: string): Edit[] => [makeList, append(HOUSE, scalar(name))];

/** Cuts a range, and its line too if nothing else is on that. */
function cut(text: string, from: number, to: number): string {
  const [start, end] = [lineStart(text, from), lineEnd(text, to)];
  const blank = !(text.slice(start, from) + text.slice(to, end)).trim();
  return blank ? splice(text, start, end + 1, "") : splice(text, from, to, "");
}

/** Takes an item out with its dash or its comma. Unlike `remove`, it leaves any comment beside it. */
function withoutItem(text: string, item: Node): string {
  const [before, after] = [text.slice(0, item.from), text.slice(item.to)];
  const gap = /^ */.exec(after)?.[0].length ?? 0;
  const dash = /(?<=^|\n)( *)-\s+$/.exec(before);
  if (dash) return cut(text, dash.index + (dash[1]?.length ?? 0), item.to + gap);
  const [comma, skipped = ""] = /^((?:\s|#.*\n)*), */.exec(after) ?? [];
  if (comma) return cut(splice(text, item.to, item.to + comma.length, skipped), item.from, item.to);
  return cut(text, item.from - (/, *$/.exec(before)?.[0].length ?? 0), item.to);
}

const dropName =
  (name: string): Edit =>
  (outline) => {
    const { text, root } = outline;
    const node = houseRulesOf(outline).find((rule) => rule.bare && sameName(rule.name, name))?.bare;
    if (!node) return text;
    const others = namesIn(node).filter((each) => !sameName(each, name));
    return others.length || node === nodeAt(root, HOUSE)
      ? replace(text, node, `[${others.map(scalar).join(", ")}]`)
      : withoutItem(text, node);
  };

/** An empty list goes, unless a comment would go with it. */
const dropEmptyList: Edit = (outline) => {
  const list = nodeAt(outline.root, HOUSE);
  // An empty list may be there to hide one that is merged in.
  if (!list || list.items?.length || list.text || nodeAt(outline.root, ["rules", "<<"]))
    return outline.text;
  const text = remove(HOUSE)(outline);
  return text.split("#").length === outline.text.split("#").length ? text : outline.text;
};

/** A name may be there more than once, so this is repeated for each of `times`. */
export const removeHouseRule = (name: string, times: number): Edit[] => [
  ...Array.from({ length: times }, () => dropName(name)),
  dropEmptyList,
];
