// The dialogs that the table can have open.
import { signal } from "@preact/signals";
import type { Creature, Table } from "./engine";
import type { Acting } from "./use-act";

export type Page = "Hit points" | "Attack" | "Conditions" | "More";

export const sheet = signal<{ name: string; page: Page } | "add" | "campaign" | null>(null);
export const closeSheet = (): void => void (sheet.value = null);

/** What each page of a creature's sheet is given. */
export interface PageProps {
  table: Table;
  creature: Creature;
  act: Acting["act"];
}
