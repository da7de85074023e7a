// The journal of the campaign on the table: in the database, or in memory while that refuses.
// Call these inside `enqueue`.
import { signal } from "@preact/signals";
import { notify } from "../../store/notice";
import { load, noteSaving, save } from "../../store/stored";
import { addCampaign, readJournal, readOpen, writeOpen } from "./library";
import { localOpen, moveLocalCampaigns, UNTITLED } from "./local";

const TORN = "table.torn";
export const TORN_WARNING =
  "The journal's last line was cut short, so play goes on from the one before it.";

export const newId = (): string => `${Date.now()} ${Math.random().toString(36).slice(2)}`;

interface Held {
  id: string;
  title: string;
  journal: string;
  /** Set while the store is behind. It lacks `added`, or without that the whole journal. */
  unsaved?: { added?: string };
}

let held: Held = { id: newId(), title: UNTITLED, journal: "" };
/** The store's revision when it was last read or written here. */
let seen = 0;
let started = false;

/** This tab has moves that it could not store, and another has since stored its own. */
export const diverged = signal(false);

export const openId = (): string => held.id;

function hold(next: Held): void {
  held = next;
  noteSaving("campaign", !next.unsaved);
}

async function start(): Promise<void> {
  started = true;
  await moveLocalCampaigns().catch(async () => {
    const local = localOpen();
    if (!local) return;
    hold({ ...local, unsaved: {} });
    seen = (await readOpen()).revision;
  });
}

/** Stores moves that no longer follow from the stored ones as a campaign of their own. */
async function putAside(): Promise<void> {
  diverged.value = true;
  if (held.journal)
    await addCampaign({ id: newId(), title: held.title, time: Date.now() }, held.journal);
  hold({ ...held, unsaved: undefined });
  diverged.value = false;
  notify("Another tab has played on. This tab’s moves are kept under Campaign, Earlier.", true);
}

async function follow(): Promise<void> {
  if (!started) await start();
  const { id, revision } = await readOpen();
  if (revision === seen) return;
  if (!revision) {
    // The store was cleared, so the copy in memory is the only one.
    seen = 0;
    return void (await store({ ...held, unsaved: {} }));
  }
  if (held.unsaved) await putAside();
  hold({ id, title: UNTITLED, journal: await readJournal(id) });
  seen = revision;
}

/** The journal, with whatever other tabs have added. */
export async function latestJournal(): Promise<string> {
  await follow().catch(() => undefined);
  return held.journal;
}

/** False, with nothing changed, if another tab came first. What the browser refuses stays in memory. */
async function store(next: Held): Promise<boolean> {
  const { id, title, journal, unsaved } = next;
  const write = { campaign: { id, title, time: Date.now() }, journal, added: unsaved?.added, seen };
  const revision = diverged.peek() ? undefined : await writeOpen(write).catch(() => undefined);
  // If the store could not be read either, to try again would never end.
  if (revision === null && (await canFollow())) return false;
  hold(revision ? { id, title, journal } : next);
  seen = revision ?? seen;
  return true;
}

const canFollow = (): Promise<boolean> =>
  follow().then(
    () => true,
    () => false,
  );

/** `added` is its new end, if the rest is as it was. False if another tab came first. */
export function writeJournal(journal: string, title: string, added?: string): Promise<boolean> {
  const before = held.unsaved ? held.unsaved.added : "";
  const lacking = before === undefined || added === undefined ? undefined : before + added;
  return store({ id: held.id, title, journal, unsaved: { added: lacking } });
}

/** Whether the store has every move, after one more try. */
export async function isStored(): Promise<boolean> {
  await latestJournal();
  if (held.unsaved) await store(held);
  return !held.unsaved || !held.journal;
}

/** Puts a campaign on the table: a stored one by its `id`, or else a new one. */
export async function openCampaign(journal: string, title: string, id?: string): Promise<void> {
  hold({ ...held, unsaved: undefined });
  diverged.value = false;
  const next = { id: id ?? newId(), title, journal, unsaved: { added: "" } };
  while (!(await store(next)));
}

/** Keeps a torn last line that is being dropped from the journal, and says so. */
export function keepTorn(torn: string): void {
  if (!torn) return;
  save(TORN, `${load(TORN) ?? ""}${torn}\n`);
  notify(TORN_WARNING, true);
}
