// The campaign's journal in the browser's storage, or in memory while that refuses.
import { signal } from "@preact/signals";
import { notify } from "../../store/notice";
import { load, save } from "../../store/stored";
import { announce, catchUp } from "./lock";

export const JOURNAL = "table.journal";
const TORN = "table.torn";
export const TORN_WARNING =
  "The journal's last line was cut short, so play goes on from the one before it.";

/** What storage held when it was last read or written here. */
let known = load(JOURNAL);
let text = known ?? "";
const isUnsaved = (): boolean => text !== (known ?? "");

/** This tab has moves that it could not store, and another has since stored its own. */
export const diverged = signal(false);

/** The current journal. If storage was cleared, the copy in memory is kept. */
export function currentJournal(): string {
  const stored = load(JOURNAL);
  if (stored === null || stored === known) return text;
  if (isUnsaved()) diverged.value = true;
  else text = known = stored;
  return text;
}

/** The same, once another tab's latest write has arrived. Call it inside `enqueue`. */
export async function latestJournal(): Promise<string> {
  await catchUp(() => load(JOURNAL)?.length);
  return currentJournal();
}

/** False, with nothing changed, if the journal is no longer `before`. Call it inside `enqueue`. */
export async function writeJournal(before: string, after: string): Promise<boolean> {
  if (currentJournal() !== before) return false;
  text = after;
  if (diverged.peek() || !save(JOURNAL, after)) return true;
  known = after;
  await announce(after.length);
  return true;
}

/** Keeps a torn last line that is being dropped from the journal, and says so. */
export function keepTorn(torn: string): void {
  if (!torn) return;
  save(TORN, `${load(TORN) ?? ""}${torn}\n`);
  notify(TORN_WARNING, true);
}
