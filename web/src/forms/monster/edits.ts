// The edits of a monster's sheet that reach further than one field.
import type { Written } from "hitdice";
import { edited, lineStart, remove, replace, scalar, set, splice } from "../../document/edits";
import type { AsyncEdit, Edit } from "../../document/edits";
import { namedAt, ownAttacks } from "../../document/expand-names";
import { keyOf, nodeAt, pairsOf, type Path } from "../../document/outline";
import { rowsOf } from "../tables";
import { block, entryOf, flow, isRecord, valueOf, type Values } from "../values";

/** These are the creature's own, or serve its actions too. */
const STAY = ["name", "count", "bonus", "thac0", "hit"];

/** A creature's one attack moves into a list, so that another can join it. */
const listOneAttack =
  (path: Path, all: Values): AsyncEdit =>
  (outline) => {
    const node = nodeAt(outline.root, path);
    if (nodeAt(node, ["attacks"]) || !entryOf(all, "damage")) return outline.text;
    const moving = pairsOf(node)
      .map(([key, value]) => [keyOf(key.text), valueOf(outline, value)] as const)
      .filter(([word]) => !STAY.includes(word))
      .filter(([word]) => rowsOf("attack").some(({ key, also }) => [key, also].includes(word)));
    return edited(outline, [
      set([...path, "attacks"], flow([{ name: "attack", ...Object.fromEntries(moving) }])),
      ...moving.map(([key]) => remove([...path, key])),
    ]);
  };

export const beforeAttacks = (path: Path, all: Values): AsyncEdit[] =>
  typeof entryOf(all, "attacks")?.[1] === "string"
    ? []
    : [...ownAttacks(path), listOneAttack(path, all)];

/** Puts a record in the place of another, with a line for each field if there is room. */
export const replaceRecord =
  (path: Path, record: Values): Edit =>
  ({ text, root }) => {
    const node = nodeAt(root, path);
    if (!node) return path.length ? text : `${block(record)}\n`;
    const before = text.slice(lineStart(text, node.from), node.from);
    const roomy = /^[- ]*$/.test(before) && !nodeAt(root, path.slice(0, -1))?.flow;
    if (!roomy || text[node.from] === "&") return replace(text, node, flow(record));
    const indent = `\n${" ".repeat(before.length)}`;
    return splice(text, node.from, node.to, block(record).replaceAll("\n", indent));
  };

/** Gives each of the creatures that a row names a row of its own. */
export const splitRow =
  (path: Path, records: Written[]): Edit =>
  ({ text, root }) => {
    const [list, node] = [nodeAt(root, path.slice(0, -1)), nodeAt(root, path)];
    if (!node) return text;
    if (list?.kind !== "list") return replace(text, node, flow(records));
    const start = text.slice(lineStart(text, node.from), node.from);
    const gap = list.flow ? ", " : `\n${" ".repeat(Math.max(0, start.lastIndexOf("-")))}- `;
    return replace(text, node, records.map(flow).join(gap));
  };

/** The engine gives a stat line as the record that it read, and the line is what is kept. */
export const recordOf = (words: string, record?: Written): Written | undefined =>
  isRecord(entryOf(record, "stats")?.[1]) ? { stats: words } : record;

/** Sets a field of a row of one kind of creature, even if it is words such as "2 wolves". */
export const setInRow =
  (path: Path, key: string, value: string): AsyncEdit =>
  async (outline) => {
    const words = nodeAt(outline.root, path)?.text;
    if (!words) return set([...path, key], scalar(value))(outline);
    const record = recordOf(words, (await namedAt(outline, path)).records?.[0]);
    return isRecord(record) ? splitRow(path, [{ ...record, [key]: value }])(outline) : outline.text;
  };
