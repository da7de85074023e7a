// Reading and changing the library. Each change shows at once, and is stored in the background.
import { computed, type ReadonlySignal } from "@preact/signals";
import { scalar, set } from "../document/edits";
import { outlineOf } from "../document/outline";
import { idFor, isNamedInText, KINDS, type Item, type Kind } from "./item";
import { apply, items } from "./storage";

export type { Item, Kind };
export { isLibraryStored, items } from "./storage";

export type NewItem = Pick<Item, "kind" | "name" | "text"> & Partial<Item>;

function listOf(kind: Kind): ReadonlySignal<Item[]> {
  let last: Item[] = [];
  return computed(() => {
    const list = [...items.value.values()].filter((each) => each.kind === kind && !each.binned);
    if (list.length !== last.length || list.some((each, i) => each !== last[i])) last = list;
    return last;
  });
}

const lists = new Map(KINDS.map((kind) => [kind, listOf(kind)]));

/** Those not in the bin, in no order. It is the same array until one of them changes. */
export const itemsOf = (kind: Kind): Item[] => lists.get(kind)?.value ?? [];

export const itemOf = (id: string): Item | undefined => items.value.get(id);

export const latestFirst = (a: { time: number }, b: { time: number }): number => b.time - a.time;

/** Adds them in one transaction. None overwrites another: an `id` that is taken gives way to a new one. */
export function addItems(given: NewItem[]): Item[] {
  const time = Date.now();
  const added = new Map<string, Item>();
  for (const each of given) {
    let id = each.id ?? idFor(each.name);
    while (items.peek().has(id) || added.has(id)) id = idFor(each.name);
    added.set(id, { made: time, time, ...each, id });
  }
  apply([...added].map(([id, item]) => ({ id, item })));
  return [...added.values()];
}

export const addItem = (item: NewItem): Item => addItems([item])[0] as Item;

type Fields = Partial<Omit<Item, "id" | "kind">>;

/** In one transaction. A new text or name moves an item's `time`. */
export function changeItems(ids: string[], fields: Fields): void {
  const changed = ids.flatMap((id) => {
    const old = items.peek().get(id);
    if (!old) return [];
    const item = { ...old, ...fields };
    if (item.text !== old.text || item.name !== old.name) item.time = Date.now();
    return [{ id, item }];
  });
  apply(changed);
}

export const changeItem = (id: string, fields: Fields): void => changeItems([id], fields);

export const binItems = (ids: string[]): void => changeItems(ids, { binned: Date.now() });
export const restoreItems = (ids: string[]): void => changeItems(ids, { binned: undefined });
export const deleteItems = (ids: string[]): void => apply(ids.map((id) => ({ id })));

/** The item's text under another name. Invalid YAML may still have a `name:` line. */
async function textNamed({ kind, text }: NewItem, name: string): Promise<string> {
  if (!isNamedInText(kind)) return text;
  const answer = await outlineOf(text);
  if (answer.problem) return text.replace(/^name:.*/im, () => `name: ${scalar(name)}`);
  if (answer.value.root?.kind !== "map") return text;
  return set(["name"], scalar(name))(answer.value);
}

export async function renameItem(id: string, name: string): Promise<void> {
  const item = items.peek().get(id);
  if (!item) return;
  const text = await textNamed(item, name);
  if (items.peek().get(id)?.text === item.text) changeItem(id, { name, text });
  else await renameItem(id, name);
}

/** `name`, or with the first number that no item of the kind has: "Ambush 2". */
export function freeName(kind: Kind, name: string): string {
  const taken = new Set(itemsOf(kind).map((each) => each.name));
  const stem = name.replace(/ \d{1,3}$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}

export async function copyItem(
  item: NewItem,
  name = freeName(item.kind, item.name),
): Promise<Item> {
  const { kind, about, baseline, baselineFiles, seed, trials, edition } = item;
  return addItem({
    kind,
    name,
    text: await textNamed(item, name),
    about,
    baseline,
    baselineFiles,
    seed,
    trials,
    edition,
  });
}
