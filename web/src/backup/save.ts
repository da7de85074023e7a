// Saves the whole library as one file.
import { chosenGame } from "../game/game";
import { isLibraryStored, items } from "../library/items";
import { download } from "../store/files";
import { campaigns, journalOf, listCampaigns } from "../table/campaign/campaigns";
import { latestJournal, openId } from "../table/campaign/journal";
import { UNTITLED } from "../table/campaign/local";
import { enqueue } from "../table/campaign/queue";
import { backupText, type SavedCampaign } from "./format";

/** The one on the table comes from memory, which has even the moves that the browser refused. */
async function allCampaigns(): Promise<SavedCampaign[]> {
  await listCampaigns();
  const open = await enqueue(async () => ({ text: await latestJournal(), id: openId() }));
  const listed = campaigns.peek();
  const all: SavedCampaign[] = [];
  const known = listed.find(({ id }) => id === open.id);
  if (open.text) all.push({ title: UNTITLED, time: Date.now(), ...known, ...open });
  for (const each of listed.filter(({ id }) => id !== open.id)) {
    const text = await journalOf(each);
    if (text) all.push({ ...each, text });
  }
  return all;
}

export async function saveBackup(): Promise<void> {
  // This also reads what other tabs have stored.
  await isLibraryStored();
  const campaigns = await allCampaigns();
  const game = chosenGame.peek()?.preset;
  const text = backupText({ game, items: [...items.peek().values()], campaigns });
  // Swedish writes the local date as 2027-01-31.
  download(`hitdice-backup-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
}
