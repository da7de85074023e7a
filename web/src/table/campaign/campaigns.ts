// Switching campaigns. The one that is replaced stays in the library, and only the player deletes it.
import { signal } from "@preact/signals";
import type { Campaign } from "../../store/database";
import { download } from "../../store/files";
import { notify } from "../../store/notice";
import { go, onOpen } from "../../store/route";
import { tryMove } from "../session";
import { refresh, titleOf } from "../state";
import { isStored, latestJournal, newId, openCampaign, openId, TORN_WARNING } from "./journal";
import {
  addCampaign,
  deleteCampaign,
  onChanged,
  readCampaigns,
  readJournal,
  updateCampaign,
} from "./library";
import { localEarlier, UNTITLED } from "./local";
import { enqueue } from "./queue";

/** Every campaign, latest first, and the id of the one on the table. */
export const campaigns = signal<Campaign[]>([]);
export const onTheTable = signal("");

export const nameOf = ({ name, title }: Campaign): string => name ?? title;

export const listCampaigns = (): Promise<void> =>
  enqueue(async () => {
    await latestJournal();
    const stored = await readCampaigns().catch(() => []);
    const all = new Map([...localEarlier(), ...stored].map((each) => [each.id, each]));
    onTheTable.value = openId();
    campaigns.value = [...all.values()].sort((a, b) => b.time - a.time);
  });

onChanged(() => void (onTheTable.peek() && listCampaigns()));

/** False, with a message, if the browser refuses. */
async function attempt(change: Promise<void>): Promise<boolean> {
  const done = await change.then(
    () => true,
    () => false,
  );
  if (!done) notify("The browser would not store that, so the campaign is as it was.", true);
  await listCampaigns();
  return done;
}

export const forget = (id: string): Promise<boolean> => attempt(deleteCampaign(id));

export const changeCampaign = (id: string, fields: Partial<Campaign>): Promise<boolean> =>
  attempt(updateCampaign(id, fields));

/** The one on the table leaves it first. */
export async function binCampaign({ id }: Campaign): Promise<boolean> {
  if (id === openId()) await switchTo({ journal: "" });
  if (id !== openId()) return changeCampaign(id, { binned: Date.now() });
  go("table");
  return false;
}

export async function copyCampaign(campaign: Campaign): Promise<void> {
  const journal = await journalOf(campaign);
  const name = `${nameOf(campaign)} (copy)`;
  const copy = { id: newId(), title: campaign.title, name, time: Date.now() };
  if (journal) await attempt(addCampaign(copy, journal));
}

export async function resume(campaign: Campaign): Promise<void> {
  const { id, title } = campaign;
  const journal = id !== openId() && (await journalOf(campaign));
  if (journal) await switchTo({ id, title, journal });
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
    if (old && stored) notify("The campaign that you had is kept in the Library.");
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
