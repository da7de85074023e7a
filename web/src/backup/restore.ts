// Merges a backup into the library. Nothing is lost, and a second time changes nothing.
import { ownMonsters, pathOf } from "../bestiary/own";
import { fingerprint, idFor, type Item } from "../library/item";
import { freeName, renameItem } from "../library/items";
import { apply, items } from "../library/storage";
import { listCampaigns } from "../table/campaign/campaigns";
import {
  addCampaign,
  extendCampaign,
  readCampaigns,
  readJournal,
  updateCampaign,
} from "../table/campaign/library";
import { refresh } from "../table/state";
import type { Backup, SavedCampaign } from "./format";

/** `both`: the library's and the backup's differ, and it now has each. */
export type Outcome = "added" | "same" | "both" | "refused";
export type Restored = { kind: string; name: string; outcome: Outcome }[];

const versionOf = ({ id, name, text, baseline = "" }: Item): string =>
  fingerprint(JSON.stringify([id, name, text, baseline]));

/** Its id follows from what it holds, so it is made only once. */
const asCopy = (item: Item, about: string): Item => ({
  ...item,
  id: idFor(item.name, versionOf(item)),
  about: item.kind === "monster" ? item.about : about,
});

const hasAllOf = (mine: Item, theirs: Item): boolean =>
  mine.text === theirs.text &&
  mine.name === theirs.name &&
  (!theirs.baseline || mine.baseline === theirs.baseline);

class Merge {
  readonly changed = new Map<string, Item>();
  /** Monsters that need a name of their own. */
  readonly namesakes: Item[] = [];

  add(theirs: Item): Outcome {
    const mine = this.find(theirs.id);
    const copy = asCopy(theirs, "From a backup");
    if (mine && hasAllOf(mine, theirs)) return this.takeFromBin(mine, theirs);
    if (this.find(copy.id)) return "same";
    if (!mine) return this.addNew(theirs, copy);
    // The later one keeps the id, which encounters refer to.
    if (mine.kind !== theirs.kind || mine.time >= theirs.time || theirs.binned)
      return this.keep(copy);
    this.put(theirs);
    return this.keep(asCopy(mine, "As it was before a backup was restored"));
  }

  private find(id: string): Item | undefined {
    return this.changed.get(id) ?? items.peek().get(id);
  }

  private put(item: Item): Outcome {
    this.changed.set(item.id, item);
    return "added";
  }

  private keep(copy: Item): Outcome {
    if (this.find(copy.id)) return "both";
    this.put(copy);
    if (copy.kind === "monster" && !copy.binned) this.namesakes.push(copy);
    return "both";
  }

  private addNew(theirs: Item, copy: Item): Outcome {
    const namesake = !theirs.binned && namesakeOf(theirs);
    if (!namesake) return this.put(theirs);
    return namesake.text === theirs.text ? "same" : this.keep(copy);
  }

  private takeFromBin(mine: Item, theirs: Item): Outcome {
    const wanted = mine.binned && !theirs.binned && !namesakeOf(theirs);
    return wanted ? this.put({ ...mine, binned: undefined }) : "same";
  }
}

const namesakeOf = (item: Item): Item | undefined =>
  item.kind === "monster" ? ownMonsters.peek().get(pathOf(item)) : undefined;

async function restoreItems(given: Item[]): Promise<Restored> {
  const merge = new Merge();
  const restored = given.map((item) => ({ ...item, outcome: merge.add(item) }));
  apply([...merge.changed].map(([id, item]) => ({ id, item })));
  for (const { id, name } of merge.namesakes) await renameItem(id, freeName("monster", name));
  return restored;
}

async function restoreCampaign({ text, ...theirs }: SavedCampaign): Promise<Outcome> {
  const all = await readCampaigns();
  const mine = all.find(({ id }) => id === theirs.id);
  if (!mine) return addCampaign(theirs, text).then(() => "added");
  const back = mine.binned && !theirs.binned;
  if (back) await updateCampaign(mine.id, { binned: undefined });
  if ((await readJournal(mine.id)).startsWith(text)) return back ? "added" : "same";
  if (await extendCampaign(theirs, text)) return "added";
  const copy = `${theirs.id} ${fingerprint(text)}`;
  if (all.some(({ id }) => id === copy)) return "same";
  const name = `${theirs.name ?? theirs.title} (from a backup)`;
  return addCampaign({ ...theirs, id: copy, name }, text).then(() => "both");
}

export async function restore(backup: Backup): Promise<Restored> {
  const restored = await restoreItems(backup.items);
  for (const each of backup.campaigns) {
    const outcome = await restoreCampaign(each).catch(() => "refused" as const);
    restored.push({ kind: "campaign", name: each.name ?? each.title, outcome });
  }
  await listCampaigns();
  await refresh();
  return restored;
}
