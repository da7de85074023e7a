// The campaigns that release 1 kept in local storage, and their move to the database.
import type { Campaign } from "../../store/database";
import { discard, load } from "../../store/stored";
import { addCampaign } from "./library";

const JOURNAL = "table.journal";
const EARLIER = "table.earlier";
export const UNTITLED = "A campaign";

export type LocalCampaign = Campaign & { journal: string };

/** A journal ends in a checksum, so two tabs that move the same one give it the same id. */
const idOf = (journal: string, time = 0): string =>
  `local ${time} ${journal.length} ${journal.slice(-24)}`;

export function localOpen(): LocalCampaign | undefined {
  const journal = load(JOURNAL);
  return journal ? { id: idOf(journal), title: UNTITLED, time: Date.now(), journal } : undefined;
}

export function localEarlier(): LocalCampaign[] {
  try {
    const all = JSON.parse(load(EARLIER) ?? "[]") as (Partial<LocalCampaign> | null)[];
    return all.flatMap((each) => {
      const { title, time = 0, journal } = each ?? {};
      const whole = typeof journal === "string" && typeof title === "string";
      return whole ? [{ id: idOf(journal, time), title, time, journal }] : [];
    });
  } catch {
    return [];
  }
}

/** A key goes only once the database has all that it held. Rejects if the browser refuses. */
export async function moveLocalCampaigns(): Promise<void> {
  const add = ({ journal, ...campaign }: LocalCampaign, opens: boolean): Promise<void> =>
    addCampaign(campaign, journal, opens);
  const open = localOpen();
  if (open) await add(open, true);
  if (open && load(JOURNAL) === open.journal) discard(JOURNAL);
  const [text, earlier] = [load(EARLIER), localEarlier()];
  for (const each of earlier) await add(each, false);
  if (earlier.length && load(EARLIER) === text) discard(EARLIER);
}
