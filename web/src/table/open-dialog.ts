// The dialogs that the table can have open.
import { signal } from "@preact/signals";
import type { TableCreature as Creature, Table } from "hitdice";
import type { Actions } from "./use-act";

/** The pages of a creature's sheet. Those after More are reached from there. */
export type Page =
  | "Hit points"
  | "Attack"
  | "Conditions"
  | "More"
  | "Stat block"
  | "Edit"
  | "Move"
  | "Saving throw"
  | "Ready an action"
  | "Bind wounds"
  | "Harm or poison"
  | "Train"
  | "First level";

/** The sheets that are about the whole table, by their titles. */
export type Sheet =
  | "Add to the table"
  | "Bring an encounter"
  | "More to do"
  | "Initiative"
  | "Morale and reaction"
  | "Roll dice"
  | "Rest"
  | "Travel"
  | "Experience";

export const openDialog = signal<{ name: string; page: Page } | Sheet | "Campaign" | null>(null);
export const closeDialog = (): void => void (openDialog.value = null);

/** A handler that opens a dialog. */
export const opens = (dialog: typeof openDialog.value) => (): void =>
  void (openDialog.value = dialog);

/** What each sheet is given. A command that succeeds closes it. */
export interface SheetProps {
  table: Table;
  act: Actions["act"];
}

/** What each page of a creature's sheet is given. */
export interface PageProps extends SheetProps {
  creature: Creature;
}
