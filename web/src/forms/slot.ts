// A place in a draft that a form shows and edits. Its value may be in a short form, behind an
// alias, or a monster's that is only named: it is then written out at the first change.
import type { FieldRow, Written } from "hitdice";
import type { ComponentChildren } from "preact";
import type { Draft } from "../document/draft";
import { add, append, edited, remove, set, splice, wrapInList } from "../document/edits";
import type { AsyncEdit, Edit } from "../document/edits";
import { keyOf, nodeAt, offsetOf, outlineOf, pairAt, pairsOf } from "../document/outline";
import type { Node, Outline, Path } from "../document/outline";
import type { Problem } from "../engine/run";
import { notify } from "../store/notice";
import { entryOf, flow, isRecord, lines, valueOf, type Values } from "./values";

export interface FormProps {
  draft: Draft;
  path: Path;
  /** The engine's error for the draft's text, which is shown at its field. */
  problem?: Problem;
  /** What must be written before any value is. */
  before?: AsyncEdit[];
  /** The value of every switch, which some ready-made rules use. */
  switches?: Record<string, string>;
  /** What to show under a house rule. */
  underRule?: (list: Slot, rule: Slot) => ComponentChildren;
}

export interface Slot {
  form: FormProps;
  outline: Outline;
  path: Path;
  /** If it is written in this very place. */
  node?: Node;
  key?: Node;
  value?: Written;
  /** What it has if it is not written: a monster's, a ready-made rule's or a merged value. */
  implied?: Written;
  /** These make its parent, if that is not yet written out. */
  before: AsyncEdit[];
  /** That of the rule that it is in. */
  trigger?: string;
}

export function slotOf(form: FormProps, outline = form.draft.outline.value): Slot {
  const node = nodeAt(outline.root, form.path);
  const value = valueOf(outline, node) || undefined;
  return { form, outline, path: form.path, node, value, before: form.before ?? [] };
}

export const heldBy = (slot: Slot): Written | undefined => slot.value ?? slot.implied;

/** A list of records gets a line for each, where there is room. */
const put =
  (path: Path, value: Written): Edit =>
  (outline) => {
    const parent = nodeAt(outline.root, path.slice(0, -1));
    const roomy = parent?.kind === "map" && !parent.flow && !nodeAt(outline.root, path);
    return set(path, roomy ? lines(value) : flow(value))(outline);
  };

/** Writes the value in full, unless an earlier edit has. */
const writeOut =
  (path: Path, value: Values | Written[]): Edit =>
  (outline) =>
    nodeAt(outline.root, path)?.kind === (isRecord(value) ? "map" : "list")
      ? outline.text
      : put(path, value)(outline);

function inside(slot: Slot, step: Path[0], opens: Edit[], rest: Partial<Slot>): Slot {
  const { form, outline, trigger } = slot;
  return {
    form,
    outline,
    trigger,
    path: [...slot.path, step],
    before: [...slot.before, ...opens],
    ...rest,
  };
}

/** `record` is the slot's value in its long form, and `base` what that is laid over. */
export function fieldOf(
  slot: Slot,
  record: Values,
  { key, also }: Pick<FieldRow, "key" | "also">,
  base?: Values,
): Slot {
  const entry = entryOf(record, key, also);
  const step = entry ? keyOf(entry[0]) : key;
  const [keyNode, node] = pairAt(slot.node, step) ?? [];
  // `set` makes a missing map, and merges an alias into one.
  const written =
    !heldBy(slot) || (!!slot.node && slot.node.kind !== "scalar" && isRecord(slot.value));
  const merged = written && !node ? entry?.[1] : undefined;
  return inside(slot, step, written ? [] : [writeOut(slot.path, record)], {
    node,
    key: keyNode,
    value: (!merged && entry?.[1]) || undefined,
    implied: merged ?? entryOf(base, key, also)?.[1],
  });
}

/** The pairs of a map whose keys are the user's own names. */
export function entriesOf(slot: Slot, record: Values): [string, Slot][] {
  const { outline } = slot;
  if (slot.node?.kind === "map")
    return pairsOf(slot.node).map(([key, node], i) => [
      key.text ?? "",
      inside(slot, i, [], { key, node, value: valueOf(outline, node) || undefined }),
    ]);
  return Object.entries(record).map(([name, value], i) => [
    name,
    inside(slot, i, [writeOut(slot.path, record)], { value }),
  ]);
}

/** `list` is the slot's value in its long form. A record that stands for a list is its one item. */
export function itemsOf(slot: Slot, list: Written[]): Slot[] {
  if (isRecord(heldBy(slot))) return [slot];
  if (slot.node?.kind !== "list")
    return list.map((value, i) => inside(slot, i, [writeOut(slot.path, list)], { value }));
  // Only a map keeps its id through any edit of a form.
  return (slot.node.items ?? []).map((node, i) =>
    inside(slot, node.kind === "map" ? node : i, [], { node, value: list[i] }),
  );
}

export const change = (slot: Slot, ...edits: AsyncEdit[]): Promise<void> =>
  slot.form.draft.edit(...slot.before, ...edits);

export const write = (slot: Slot, value: Written): Promise<void> =>
  change(slot, put(slot.path, value));

/** The edits, unless they would part an alias from its anchor or repeat a key. */
export const ifValid =
  (edits: AsyncEdit[]): AsyncEdit =>
  async (outline) => {
    const text = await edited(outline, edits);
    const { problem } = await outlineOf(text);
    if (problem) notify(`That was not done: ${problem.cause}`, true);
    return problem ? outline.text : text;
  };

export const clear = (slot: Slot): Promise<void> =>
  slot.form.draft.remove(slot.path, [ifValid([...slot.before, remove(slot.path)])]);

/** An empty list goes, unless it hides one that is implied. */
export function withoutItem(list: Slot, item: Slot): AsyncEdit[] {
  const dropIfEmpty: Edit = (outline) =>
    nodeAt(outline.root, list.path)?.items?.length === 0 && !list.implied
      ? remove(list.path)(outline)
      : outline.text;
  const whole = item.path.length === list.path.length;
  return [...item.before, whole ? set(list.path, "[]") : remove(item.path), dropIfEmpty];
}

export const removeItem = (list: Slot, item: Slot): Promise<void> =>
  list.form.draft.remove(item.path, [ifValid(withoutItem(list, item))]);

export const withItem =
  (path: Path, list: Written[], item: Written): AsyncEdit =>
  (outline) => {
    const node = nodeAt(outline.root, path);
    const last = append(path, flow(item));
    if (node?.kind === "map") return edited(outline, [({ text }) => wrapInList(text, node), last]);
    return (node?.kind === "list" ? last : put(path, [...list, item]))(outline);
  };

export const addItem = (slot: Slot, list: Written[], item: Written): Promise<void> =>
  change(slot, withItem(slot.path, list, item));

export function addEntry(slot: Slot, record: Values, name: string, value: Written): Promise<void> {
  const addPair: Edit = ({ text, root }) => {
    const map = nodeAt(root, slot.path);
    return map ? add(text, map, `${flow(name)}: ${flow(value)}`) : text;
  };
  return change(slot, ifValid([writeOut(slot.path, record), addPair]));
}

/** Two items of one list change places. */
export function swap(first: Slot, second: Slot): Promise<void> {
  const exchange: Edit = ({ text, root }) => {
    const [a, b] = [nodeAt(root, first.path), nodeAt(root, second.path)];
    if (!a || !b || a.to > b.from) return text;
    const moved = splice(text, b.from, b.to, text.slice(a.from, a.to));
    return splice(moved, a.from, a.to, text.slice(b.from, b.to));
  };
  return first.form.draft.edit(ifValid([...first.before, exchange]));
}

export function hasError({ form: { problem, draft }, outline, key, node }: Slot): boolean {
  if (!problem || !node || (problem.file && problem.file !== draft.item.value?.id)) return false;
  const at = offsetOf(outline.text, problem.line, problem.column);
  return (key ?? node).from <= at && at <= node.to;
}
