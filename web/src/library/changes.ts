// Writes changes to the database, and merges them with what other tabs have written.
import { allOrNothing, database } from "../store/database";
import { idFor, type Item } from "./item";

export interface Change {
  id: string;
  /** As this tab has it. Absent if it was deleted for good. */
  item?: Item;
  /** As the database had it when this tab last looked. */
  base?: Item;
  /** As it was in a write that may or may not have ended. */
  sent?: Item;
}

/** `theirs`, with each field in which `ours` differs from `base`. */
export function merged(base: Item, ours: Item, theirs: Item): Item {
  const keys = Object.keys({ ...base, ...ours }) as (keyof Item)[];
  const changed = keys.filter((key) => JSON.stringify(ours[key]) !== JSON.stringify(base[key]));
  return { ...theirs, ...Object.fromEntries(changed.map((key) => [key, ours[key]])) };
}

/** Of two versions of an item, the later keeps the id, and the earlier becomes a new item. */
export function keepBoth(ours: Item, theirs: Item): [Item, Item] {
  const [later, earlier] = ours.time < theirs.time ? [theirs, ours] : [ours, theirs];
  return [later, { ...earlier, id: idFor(earlier.name), about: "From another tab" }];
}

/** What to store under the change's id; and if two tabs changed its text, the earlier version. */
function resolve({ item, base, sent }: Change, stored?: Item): [Item | undefined, Item?] {
  if (!stored) return [item];
  const known = sent?.text === stored.text ? sent : base;
  const theyWrote = stored.text !== known?.text;
  if (!item) return [theyWrote ? stored : undefined];
  if (!theyWrote || item.text === stored.text || item.text === known?.text)
    return [known ? merged(known, item, stored) : item];
  return keepBoth(item, stored);
}

export interface Written {
  /** What the database now has under each change's id. */
  stored: Map<string, Item | undefined>;
  /** Versions that would have been overwritten, as new items. */
  copies: Item[];
}

/** In one transaction. Rejects, with nothing written, if the browser refuses. */
export async function writeChanges(changes: Change[]): Promise<Written> {
  const transaction = (await database()).transaction("items", "readwrite");
  const { store } = transaction;
  const written: Written = { stored: new Map(), copies: [] };
  const write = async (change: Change): Promise<void> => {
    const [item, copy] = resolve(change, await store.get(change.id));
    written.stored.set(change.id, item);
    await (item ? store.put(item) : store.delete(change.id));
    if (!copy) return;
    written.copies.push(copy);
    await store.put(copy);
  };
  await allOrNothing(transaction, Promise.all(changes.map(write)));
  return written;
}
