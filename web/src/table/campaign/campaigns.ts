// Switching campaigns. The one that is replaced stays in the library, and only the player deletes it.
import { signal } from "@preact/signals";
import type { Campaign } from "../../store/database";
import { download } from "../../store/files";
import { notify } from "../../store/notice";
import { onOpen } from "../../store/route";
import { tryMove } from "../session";
import { refresh, titleOf } from "../state";
import { isStored, latestJournal, openCampaign, openId, TORN_WARNING } from "./journal";
import { deleteCampaign, listCampaigns, onChanged, readJournal } from "./library";
import { localEarlier, UNTITLED } from "./local";
import { enqueue } from "./queue";

/** The campaigns that are not on the table, latest first. */
export const earlier = signal<Campaign[]>([]);

export async function listEarlier(): Promise<void> {
  const stored = await listCampaigns().catch(() => []);
  const all = new Map([...localEarlier(), ...stored].map((each) => [each.id, each]));
  all.delete(openId());
  earlier.value = [...all.values()].sort((a, b) => b.time - a.time);
}

onChanged(() => void enqueue(listEarlier));

export async function forget(id: string): Promise<void> {
  await deleteCampaign(id).catch(() => notify("The browser would not delete it.", true));
  await listEarlier();
}

/** Undefined, with a message, if it cannot be read. */
export async function journalOf({ id, title }: Campaign): Promise<string | undefined> {
  const stored = await readJournal(id).catch(() => "");
  const journal = stored || localEarlier().find((each) => each.id === id)?.journal;
  if (!journal) notify(`${title} could not be read.`, true);
  return journal;
}

export interface NextCampaign {
  journal: string;
  title?: string;
  /** If it is in the library. */
  id?: string;
}

/** A campaign waiting to be opened, because the current one has moves that could not be stored. */
export const waiting = signal<NextCampaign | null>(null);

/** `drops` is a journal that the player has agreed to lose. */
export async function switchTo(next: NextCampaign, drops?: string): Promise<void> {
  waiting.value = null;
  await enqueue(async () => {
    const stored = await isStored();
    const old = await latestJournal();
    if (old === next.journal && !next.id) return;
    if (!stored && old !== drops) return void (waiting.value = next);
    await openCampaign(next.journal, next.title ?? UNTITLED, next.id);
    if (old && stored) notify("The campaign that you had is kept under Campaign, Earlier.");
  });
  await refresh();
}

export async function importJournal(journal: string, name: string): Promise<void> {
  const answer = await tryMove(journal, "");
  if (answer.problem) {
    const { line, cause } = answer.problem;
    return notify(`${name} was not opened. ${line ? `Line ${line}: ` : ""}${cause}.`, true);
  }
  const { table, torn } = answer.value;
  if (!table.commands && !table.undone)
    return notify(`${name} holds no campaign, so nothing was opened.`, true);
  await switchTo({ journal, title: titleOf(table) });
  if (torn) notify(TORN_WARNING, true);
}

export async function importFile(file: File): Promise<void> {
  const text = await file.text().catch(() => undefined);
  if (text === undefined) notify(`${file.name} could not be read.`, true);
  else await importJournal(text, file.name);
}

onOpen("journal", (text, name) => void importJournal(text, name));

export const exportJournal = (journal: string): void =>
  download("campaign.jsonl", journal, "application/jsonl");
