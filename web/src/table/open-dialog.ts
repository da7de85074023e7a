// The dialogs that the table can have open.
import { signal } from "@preact/signals";
import type { TableCreature as Creature, Table } from "hitdice";
import type { Actions } from "./use-act";

export type Page = "Hit points" | "Attack" | "Conditions" | "More";

export const openDialog = signal<{ name: string; page: Page } | "add" | "campaign" | null>(null);
export const closeDialog = (): void => void (openDialog.value = null);

/** What each page of a creature's sheet is given. */
export interface PageProps {
  table: Table;
  creature: Creature;
  act: Actions["act"];
}
