// What can be done with a row of the Library view, which is an item or a campaign.
import { computed } from "@preact/signals";
import { go } from "../store/route";
import { notify } from "../store/notice";
import {
  binCampaign,
  campaigns,
  changeCampaign,
  copyCampaign,
  forget,
  nameOf,
  resume,
} from "../table/campaign/campaigns";
import type { Campaign } from "../store/database";
import { namersOf, uses, usersOf } from "./includes";
import type { Item } from "./item";
import { binItems, copyItem, deleteItems, items, renameItem, restoreItems } from "./items";
import { openItem } from "./open";

type CampaignEntry = Campaign & { kind: "campaign"; name: string; about?: string; text?: string };
export type Entry = Item | CampaignEntry;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** Monsters go by name, and the rest latest first. */
const dateOf = ({ kind, binned, time }: Entry): number => binned ?? (kind === "monster" ? 0 : time);

const sorted = computed((): Entry[] =>
  [
    ...items.value.values(),
    ...campaigns.value.map((each) => ({ ...each, kind: "campaign" as const, name: nameOf(each) })),
  ].sort((a, b) => dateOf(b) - dateOf(a) || byName(a.name, b.name)),
);

export const allEntries = (): Entry[] => sorted.value;

const itemIds = (entries: Entry[]): string[] =>
  entries.filter(({ kind }) => kind !== "campaign").map(({ id }) => id);
const campaignsIn = (entries: Entry[]): CampaignEntry[] =>
  entries.filter((each) => each.kind === "campaign");

/** Names up to three, and counts the rest. */
export function namesOf(entries: { name: string }[]): string {
  const names = entries.slice(0, 3).map(({ name }) => name);
  if (entries.length > 3) names.push(`${(entries.length - 3).toLocaleString("en")} more`);
  return new Intl.ListFormat("en-GB").format(names);
}

export async function open(entry: Entry): Promise<void> {
  if (entry.kind !== "campaign") return openItem(entry.id);
  await resume(entry);
  go("table");
}

export const rename = (entry: Entry, name: string): Promise<unknown> =>
  entry.kind === "campaign" ? changeCampaign(entry.id, { name }) : renameItem(entry.id, name);

export async function copy(entry: Entry): Promise<void> {
  await (entry.kind === "campaign" ? copyCampaign(entry) : copyItem(entry));
}

export async function bin(entries: Entry[]): Promise<void> {
  binItems(itemIds(entries));
  for (const each of campaignsIn(entries)) if (!(await binCampaign(each))) return;
  const users = usersOf(entries).filter(({ binned }) => !binned);
  const still = users.length ? ` It is still used from there by ${namesOf(users)}.` : "";
  const namers = namersOf(entries);
  const lost = namers.length ? ` ${namesOf(namers)} cannot use it until you restore it.` : "";
  notify(`Moved to the bin: ${namesOf(entries)}.${still}${lost}`, !!lost);
}

export async function restore(...entries: Entry[]): Promise<void> {
  restoreItems(itemIds(entries));
  for (const { id } of campaignsIn(entries))
    if (!(await changeCampaign(id, { binned: undefined }))) return;
  notify(`Back in the library: ${namesOf(entries)}.`);
}

/** Those of the entries that something else needs, which cannot be deleted for good. */
export function neededOf(entries: Entry[]): Entry[] {
  const staying = usersOf(entries);
  const needed = new Set(entries.filter((each) => staying.some((user) => uses(user, each))));
  if (!needed.size) return [];
  return [...needed, ...neededOf(entries.filter((each) => !needed.has(each)))];
}

export async function deleteForGood(entries: Entry[]): Promise<void> {
  deleteItems(itemIds(entries));
  for (const { id } of campaignsIn(entries)) await forget(id);
}
