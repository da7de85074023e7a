import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { AddDialog } from "./add-dialog";
import { CampaignDialog } from "./campaign-dialog";
import { waiting } from "./campaigns";
import { CreatureSheet } from "./creature-sheet";
import { DiePrompt } from "./die-prompt";
import type { Table } from "./engine";
import { NoRoom } from "./no-room";
import { closeSheet, sheet } from "./sheet";
import { asked } from "./state";

export function Dialogs({ table, journal }: { table?: Table; journal: string }): JSX.Element {
  const open = sheet.value;
  const about = typeof open === "object" ? open : null;
  const creature = about && table?.creatures.find(({ name }) => name === about.name);
  // Another tab may take the creature away.
  useEffect(() => void (about && !creature && closeSheet()));
  return (
    <>
      {open === "add" && table && <AddDialog table={table} />}
      {open === "campaign" && <CampaignDialog table={table} />}
      {table && creature && <CreatureSheet table={table} creature={creature} page={about.page} />}
      {waiting.value !== null && <NoRoom journal={journal} next={waiting.value} />}
      {asked.value && <DiePrompt key={asked.value.answer} {...asked.value} />}
    </>
  );
}
