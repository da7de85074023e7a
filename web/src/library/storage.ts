// The library in memory, kept in step with the database and with other tabs. A change shows at
// once, and waits in `pending` until the database has it.
import { signal, type ReadonlySignal } from "@preact/signals";
import { database } from "../store/database";
import { notify } from "../store/notice";
import { discard, load, noteSaving, save, storedNames } from "../store/stored";
import { keepBoth, merged, writeChanges, type Change } from "./changes";
import type { Item } from "./item";

const RETRY_MS = 2000;
/** Local storage is written at once, so it takes what is pending when a tab closes. */
const UNWRITTEN = "library.unwritten.";
const OWN_UNWRITTEN = UNWRITTEN + Math.random().toString(36).slice(2);

const all = signal<ReadonlyMap<string, Item>>(new Map());
/** Every item by its id, with those in the bin. */
export const items: ReadonlySignal<ReadonlyMap<string, Item>> = all;

/** Changes of one `batch` share a transaction, so one that is too large holds up no other. */
const pending = new Map<string, Change & { batch: number }>();
const refused = new Set<number>();
let batches = 0;
/** What must be read again: these ids, or everything. */
let stale: Set<string> | "all" = "all";
/** Keys of local storage to remove once nothing is pending, with the texts that were taken. */
const taken = new Map<string, string | null>();
let syncing = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
const tabs = new BroadcastChannel("hitdice.items");

function show(changed: (readonly [string, Item | undefined])[]): void {
  if (!changed.length) return;
  const next = new Map(all.peek());
  for (const [id, item] of changed)
    if (item) next.set(id, item);
    else next.delete(id);
  all.value = next;
}

async function read(): Promise<void> {
  if (stale !== "all" && !stale.size) return;
  const wanted = stale;
  stale = new Set();
  try {
    const { store } = (await database()).transaction("items");
    const found =
      wanted === "all"
        ? (await store.getAll()).map((item) => [item.id, item] as const)
        : await Promise.all([...wanted].map(async (id) => [id, await store.get(id)] as const));
    show(found.filter(([id]) => !pending.has(id)));
  } catch {
    stale = "all";
  }
}

async function write(batch: number): Promise<void> {
  const changes = [...pending.values()].filter((each) => each.batch === batch);
  const sending = changes.map((each) => ({ ...each }));
  for (const each of changes) each.sent = each.item;
  const written = await writeChanges(sending).catch(() => undefined);
  if (!written) {
    changes.forEach((each, i) => (each.sent = sending[i]?.sent));
    return void refused.add(batch);
  }
  const { stored, copies } = written;
  const settle = (change: Change): [string, Item | undefined] => {
    const { id, item, sent } = change;
    const now = stored.get(id);
    if (item === sent) return (pending.delete(id), [id, now]);
    // It changed again meanwhile. Against a text of another tab's, the next write keeps both.
    if (item && sent && now?.text === sent.text)
      Object.assign(change, { base: now, item: merged(sent, item, now) });
    return [id, change.item];
  };
  show([...changes.map(settle), ...copies.map((copy) => [copy.id, copy] as const)]);
  tabs.postMessage([...stored.keys(), ...copies.map(({ id }) => id)]);
  if (copies[0])
    notify(`Two tabs changed ${copies[0].name}, so the library has both versions.`, true);
}

async function catchUp(): Promise<void> {
  await read();
  for (const batch of new Set([...pending.values()].map((each) => each.batch)))
    if (!refused.has(batch)) await write(batch);
  const behind = refused.size > 0 || stale === "all";
  if (behind || !pending.size) noteSaving("library", !behind);
  if (behind) retry ??= setTimeout(tryAgain, RETRY_MS);
  if (!behind && !pending.size) discardTaken(() => true);
}

function discardTaken(chosen: (name: string) => boolean): void {
  for (const [name, text] of [...taken].filter(([each]) => chosen(each))) {
    if (text !== null && load(name) === text) discard(name);
    taken.delete(name);
  }
}

function tryAgain(): void {
  retry = undefined;
  refused.clear();
  void sync();
}

const sync = (): Promise<void> => (syncing = syncing.then(catchUp, catchUp));

/** Whether the database has every change, once it has been tried. */
export async function isLibraryStored(): Promise<boolean> {
  await sync();
  return !pending.size;
}

/** Makes the changes, and stores them in one transaction. */
export function apply(changes: Change[]): void {
  if (!changes.length) return;
  // Some browsers ask the user, so this waits until there is something to keep.
  if (!batches) navigator.storage?.persist?.().catch(() => undefined);
  const batch = ++batches;
  for (const change of changes) {
    const waiting = pending.get(change.id);
    if (waiting) waiting.item = change.item;
    else pending.set(change.id, { base: all.peek().get(change.id), ...change, batch });
  }
  show(changes.map(({ id, item }) => [id, item]));
  void sync();
}

/** Removes a key of local storage once the database has all that is pending, unless it changes. */
export const discardOnceStored = (name: string): void => void taken.set(name, load(name));

function keepUnwritten(): void {
  const changes = [...pending.values()];
  if (!changes.length) return;
  // A whole bestiary may not fit, and must not keep the rest out.
  const edits = changes.filter(({ item, base }) => base ?? item?.kind !== "monster");
  if (!save(OWN_UNWRITTEN, JSON.stringify(changes))) save(OWN_UNWRITTEN, JSON.stringify(edits));
  // This tab's key now holds what it took from earlier ones.
  else discardTaken((name) => name.startsWith(UNWRITTEN) && name !== OWN_UNWRITTEN);
  // The banner depends on the database alone.
  noteSaving(OWN_UNWRITTEN, true);
  discardOnceStored(OWN_UNWRITTEN);
}

/** Two closed tabs may each have left a version of one item. */
function besidePending({ id, item, base, sent }: Change): Change[] {
  const other = pending.get(id)?.item;
  if (!item || !other || item.text === other.text) return [{ id, item, base, sent }];
  return keepBoth(item, other).map((each) => ({ id: each.id, item: each }));
}

function takeUnwritten(name: string): void {
  try {
    const changes = JSON.parse(load(name) ?? "[]") as Change[];
    if (!changes.every(({ id, item }) => id && (!item || item.id === id))) return;
    apply(changes.flatMap(besidePending));
    discardOnceStored(name);
  } catch {
    // A damaged key is left as it is.
  }
}

let onLoaded: () => void;
/** Resolves once the library is read, or the browser has refused. */
export const libraryLoaded = new Promise<void>((resolve) => (onLoaded = resolve));

/** `migrate` adds what earlier releases stored. */
export async function loadLibrary(migrate: () => Promise<void>): Promise<void> {
  tabs.onmessage = ({ data }: MessageEvent<string[]>) => {
    if (stale !== "all") for (const id of data) stale.add(id);
    void sync();
  };
  addEventListener("pagehide", keepUnwritten);
  document.addEventListener("visibilitychange", () => document.hidden && keepUnwritten());
  await sync();
  storedNames(UNWRITTEN).forEach(takeUnwritten);
  await sync();
  await migrate().finally(onLoaded);
  void sync();
}
