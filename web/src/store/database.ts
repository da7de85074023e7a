// The browser's database, for what outgrows local storage. docs/reference/page-storage.md lists
// its stores, which later versions must read.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Item } from "../library/item";

export interface Campaign {
  id: string;
  title: string;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  /** The name that the user gave it, which is shown in place of `title`. */
  name?: string;
  /** When it was put in the bin. */
  binned?: number;
}

/** The campaign on the table. `revision` grows with each change of it, or of its journal. */
export interface OpenCampaign {
  id: string;
  revision: number;
}

interface Stores extends DBSchema {
  campaigns: { key: string; value: Campaign };
  /** Each journal in parts, by its campaign and the revision that added the part. */
  journals: { key: [string, number]; value: string };
  table: { key: "open"; value: OpenCampaign };
  items: { key: string; value: Item };
}

/** A frozen tab of an earlier version holds up an upgrade, and the page must not wait for it. */
const LONGEST_WAIT_MS = 5000;

let deadline: Promise<never> | undefined;
let connection: Promise<IDBPDatabase<Stores>> | undefined;

function disconnect(): void {
  connection?.then((each) => each.close()).catch(() => undefined);
  connection = deadline = undefined;
}

/** Rejects if the browser refuses, and tries again at the next call. */
export async function database(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>("hitdice", 2, {
    upgrade(made, from) {
      if (from < 1) {
        made.createObjectStore("campaigns", { keyPath: "id" });
        made.createObjectStore("journals");
        made.createObjectStore("table");
      }
      if (from < 2) made.createObjectStore("items", { keyPath: "id" });
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  deadline ??= new Promise((_, reject) => setTimeout(reject, LONGEST_WAIT_MS));
  connection.catch(disconnect);
  return Promise.race([connection, deadline]);
}

/** Keeps all that `job` writes in the transaction, or none of it. */
export async function allOrNothing<T>(
  transaction: Pick<IDBTransaction, "error" | "abort"> & { done: Promise<void> },
  job: Promise<T>,
): Promise<T> {
  const undo = (error: unknown): never => {
    if (!transaction.error) transaction.abort();
    throw error;
  };
  const [result] = await Promise.all([job.catch(undo), transaction.done]);
  return result;
}
