// The campaigns in the database. Each call is one transaction, and rejects if the browser refuses.
import { allOrNothing, database, type Campaign, type OpenCampaign } from "../../store/database";

const NONE: OpenCampaign = { id: "", revision: 0 };
const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);
const tabs = new BroadcastChannel("hitdice.campaigns");

/** Calls back when another tab has changed a campaign. */
export const onChanged = (received: () => void): void => tabs.addEventListener("message", received);

export const readOpen = async (): Promise<OpenCampaign> =>
  (await (await database()).get("table", "open")) ?? NONE;

export const readJournal = async (id: string): Promise<string> =>
  (await (await database()).getAll("journals", partsOf(id))).join("");

export const readCampaigns = async (): Promise<Campaign[]> =>
  (await database()).getAll("campaigns");

async function begin() {
  const transaction = (await database()).transaction(
    ["campaigns", "journals", "table"],
    "readwrite",
  );
  return {
    transaction,
    campaigns: transaction.objectStore("campaigns"),
    journals: transaction.objectStore("journals"),
    table: transaction.objectStore("table"),
  };
}

type Stores = Awaited<ReturnType<typeof begin>>;

/** Keeps all that `job` writes, or none of it. */
async function change<T>(job: (stores: Stores) => Promise<T>): Promise<T> {
  const stores = await begin();
  const result = await allOrNothing(stores.transaction, job(stores));
  tabs.postMessage(null);
  return result;
}

async function putWhole(stores: Stores, campaign: Campaign, journal: string): Promise<void> {
  await stores.journals.delete(partsOf(campaign.id));
  await stores.journals.put(journal, [campaign.id, 0]);
  await stores.campaigns.put(campaign);
}

/** By the clock, so that a store that was cleared repeats no revision. */
const after = (revision: number): number => Math.max(revision + 1, Date.now());

/** Adds a campaign, unless one has its id. */
export const addCampaign = (campaign: Campaign, journal: string, opens = false): Promise<void> =>
  change(async (stores) => {
    if (await stores.campaigns.get(campaign.id)) return;
    await putWhole(stores, campaign, journal);
    const { revision } = (await stores.table.get("open")) ?? NONE;
    if (opens) await stores.table.put({ id: campaign.id, revision: after(revision) }, "open");
  });

/** Replaces a journal with one that goes on from it. False, with nothing changed, if it does not. */
export const extendCampaign = (campaign: Campaign, journal: string): Promise<boolean> =>
  change(async (stores) => {
    const { id } = campaign;
    if (!journal.startsWith((await stores.journals.getAll(partsOf(id))).join(""))) return false;
    const { name = campaign.name, binned } = (await stores.campaigns.get(id)) ?? {};
    await putWhole(stores, { ...campaign, name, binned }, journal);
    const open = await stores.table.get("open");
    if (open?.id === id) await stores.table.put({ id, revision: after(open.revision) }, "open");
    return true;
  });

export const updateCampaign = (id: string, fields: Partial<Campaign>): Promise<void> =>
  change(async ({ campaigns }) => {
    const known = await campaigns.get(id);
    if (known) await campaigns.put({ ...known, ...fields });
  });

export const deleteCampaign = (id: string): Promise<void> =>
  change(async ({ campaigns, journals }) => {
    await campaigns.delete(id);
    await journals.delete(partsOf(id));
  });

export interface Write {
  campaign: Campaign;
  journal: string;
  /** The end of the journal, if the store has the rest. */
  added?: string;
  /** The revision that it follows. */
  seen: number;
}

/** Stores the campaign as the open one, and gives the new revision; or null if another tab came first. */
export const writeOpen = ({ campaign, journal, added, seen }: Write): Promise<number | null> =>
  change(async (stores) => {
    const { id } = campaign;
    const [open = NONE, known] = await Promise.all([
      stores.table.get("open"),
      stores.campaigns.get(id),
    ]);
    if (open.revision !== seen) return null;
    const revision = after(seen);
    const played = known?.name ? { ...campaign, name: known.name } : campaign;
    if (!known || added === undefined) {
      if (journal) await putWhole(stores, played, journal);
    } else if (added) {
      await stores.journals.put(added, [id, revision]);
      await stores.campaigns.put(played);
    }
    await stores.table.put({ id, revision }, "open");
    return revision;
  });
