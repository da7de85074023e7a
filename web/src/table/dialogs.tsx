// Shows whichever of the table's dialogs is open.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { AddSheet } from "./add/add-sheet";
import { EncounterSheet } from "./add/encounter-sheet";
import { CampaignDialog } from "./campaign/campaign-dialog";
import { waiting } from "./campaign/campaigns";
import { StorageFull } from "./campaign/storage-full";
import { CreatureSheet } from "./creature/creature-sheet";
import { DiePrompt } from "./die-prompt";
import { ExperienceSheet } from "./menu/experience";
import { InitiativeSheet } from "./menu/initiative";
import { Menu } from "./menu/menu";
import { MoraleSheet } from "./menu/morale";
import { RestSheet } from "./menu/rest";
import { RollSheet } from "./menu/roll";
import { TravelSheet } from "./menu/travel";
import { closeDialog, openDialog, type Sheet, type SheetProps } from "./open-dialog";
import { diePrompt } from "./state";
import { useAct } from "./use-act";

const SHEETS: Record<Sheet, (props: SheetProps) => JSX.Element> = {
  "Add to the table": AddSheet,
  "Bring an encounter": EncounterSheet,
  "More to do": Menu,
  Initiative: InitiativeSheet,
  "Morale and reaction": MoraleSheet,
  "Roll dice": RollSheet,
  Rest: RestSheet,
  Travel: TravelSheet,
  Experience: ExperienceSheet,
};

const BY_TAPS: Sheet[] = ["Morale and reaction", "Rest", "Travel"];

function TableSheet({ table, title }: { table: Table; title: Sheet }): JSX.Element {
  const { act, errorMessage } = useAct(closeDialog);
  const Shown = SHEETS[title];
  return (
    <Dialog title={title} onClose={closeDialog} byTaps={BY_TAPS.includes(title)}>
      {errorMessage}
      <Shown table={table} act={act} />
    </Dialog>
  );
}

export function Dialogs({ table, journal }: { table?: Table; journal: string }): JSX.Element {
  const open = openDialog.value;
  const about = typeof open === "object" ? open : null;
  const creature = about && table?.creatures.find(({ name }) => name === about.name);
  // Another tab may take the creature away.
  useEffect(() => void (about && !creature && closeDialog()));
  return (
    <>
      {open === "Campaign" ? (
        <CampaignDialog table={table} journal={journal} />
      ) : (
        typeof open === "string" && table && <TableSheet key={open} table={table} title={open} />
      )}
      {table && creature && <CreatureSheet table={table} creature={creature} page={about.page} />}
      {waiting.value && <StorageFull journal={journal} next={waiting.value} />}
      {diePrompt.value && <DiePrompt key={diePrompt.value.answer} {...diePrompt.value} />}
    </>
  );
}
