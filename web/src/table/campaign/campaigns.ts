// Switching campaigns. The one that is replaced is archived, and never deleted.
import { signal } from "@preact/signals";
import { download } from "../../store/files";
import { notify } from "../../store/notice";
import { onOpen } from "../../store/route";
import { load, onStored, save } from "../../store/stored";
import { tryMove } from "../session";
import { JOURNAL, latestJournal, TORN_WARNING, writeJournal } from "./journal";
import { enqueue } from "./lock";
import { refresh, tableState } from "../state";

const EARLIER = "table.earlier";

export interface Campaign {
  title: string;
  /** When it was archived, in milliseconds since 1970. */
  time: number;
  journal: string;
}

function isCampaign(value: Partial<Campaign> | null): value is Campaign {
  return typeof value?.journal === "string" && typeof value.title === "string";
}

function readStored(): Campaign[] {
  try {
    return (JSON.parse(load(EARLIER) ?? "[]") as Partial<Campaign>[]).filter(isCampaign);
  } catch {
    return [];
  }
}

/** Latest first. */
export const earlier = signal(readStored());
onStored(EARLIER, () => (earlier.value = readStored()));

/** A journal waiting to be opened, because there is no room to archive the current one. */
export const waiting = signal<string | null>(null);

function keep(campaigns: Campaign[]): boolean {
  const saved = save(EARLIER, JSON.stringify(campaigns));
  // The list is as it was, so this clears the storage warning.
  if (!saved) save(EARLIER, JSON.stringify(readStored()));
  earlier.value = readStored();
  return saved;
}

export const forget = (journal: string): boolean =>
  keep(readStored().filter((each) => each.journal !== journal));

function titleOf(journal: string): string {
  const table = tableState.peek()?.journal === journal ? tableState.peek()?.table : undefined;
  const names = table?.creatures.map(({ name }) => name) ?? [];
  return names.slice(0, 3).join(", ") + (names.length > 3 ? "…" : "") || "A campaign";
}

function archive(journal: string): boolean {
  const others = readStored().filter((each) => each.journal !== journal);
  return keep([{ title: titleOf(journal), time: Date.now(), journal }, ...others]);
}

/** `drops` is a journal that the player has agreed to lose. */
export async function switchTo(journal: string, drops?: string): Promise<void> {
  waiting.value = null;
  await refresh();
  await enqueue(async () => {
    for (;;) {
      const old = await latestJournal();
      const keeps = old !== "" && old !== journal && old !== drops;
      if (keeps && !archive(old)) return void (waiting.value = journal);
      if (!(await writeJournal(old, journal))) continue;
      if (journal && load(JOURNAL) === journal && earlier.peek().length) forget(journal);
      return keeps && notify("The campaign that you had is kept under Campaign, Earlier.");
    }
  });
  await refresh();
}

export async function importJournal(text: string, name: string): Promise<void> {
  const answer = await tryMove(text, "");
  if (answer.problem) {
    const { line, cause } = answer.problem;
    return notify(`${name} was not opened. ${line ? `Line ${line}: ` : ""}${cause}.`, true);
  }
  if (!answer.value.table.commands && !answer.value.table.undone)
    return notify(`${name} holds no campaign, so nothing was opened.`, true);
  await switchTo(text);
  if (answer.value.torn) notify(TORN_WARNING, true);
}

export async function importFile(file: File): Promise<void> {
  const text = await file.text().catch(() => undefined);
  if (text === undefined) notify(`${file.name} could not be read.`, true);
  else await importJournal(text, file.name);
}

onOpen("journal", (text, name) => void importJournal(text, name));

export const exportJournal = (journal: string): void =>
  download("campaign.jsonl", journal, "application/jsonl");
