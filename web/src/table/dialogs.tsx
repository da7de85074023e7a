// Shows whichever of the table's dialogs is open.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { AddDialog } from "./add-dialog";
import { CampaignDialog } from "./campaign/campaign-dialog";
import { waiting } from "./campaign/campaigns";
import { CreatureSheet } from "./creature/creature-sheet";
import { DiePrompt } from "./die-prompt";
import { StorageFull } from "./campaign/storage-full";
import { closeDialog, openDialog } from "./open-dialog";
import { diePrompt } from "./state";

export function Dialogs({ table, journal }: { table?: Table; journal: string }): JSX.Element {
  const open = openDialog.value;
  const about = typeof open === "object" ? open : null;
  const creature = about && table?.creatures.find(({ name }) => name === about.name);
  // Another tab may take the creature away.
  useEffect(() => void (about && !creature && closeDialog()));
  return (
    <>
      {open === "add" && table && <AddDialog table={table} />}
      {open === "campaign" && <CampaignDialog table={table} />}
      {table && creature && <CreatureSheet table={table} creature={creature} page={about.page} />}
      {waiting.value !== null && <StorageFull journal={journal} next={waiting.value} />}
      {diePrompt.value && <DiePrompt key={diePrompt.value.answer} {...diePrompt.value} />}
    </>
  );
}
