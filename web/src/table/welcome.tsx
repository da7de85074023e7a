// The ways to start at an empty table.
import type { Table } from "hitdice";
import { FolderOpen, Plus, Swords, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { draft } from "../fight/state";
import { Button, FileButton } from "../parts/controls";
import { encounterHiding } from "./add/encounter";
import { HideArmour, HideHitPoints, hidingOf } from "./add/hiding";
import { importFile } from "./campaign/campaigns";
import { closeDialog, opens } from "./open-dialog";
import type { Move } from "./session";
import { useAct } from "./use-act";

export function Welcome({ table }: { table: Table }): JSX.Element {
  const { act, errorMessage } = useAct(closeDialog);
  const encounter = async (): Promise<Move> => ({
    encounter: await encounterHiding(await draft.settled(), hidingOf(table)),
  });
  return (
    <div class="welcome">
      <p class="pitch">
        Track a fight without learning how much your foes can take. Their hit points are never
        rolled: after each hit, a fair check says whether they fall.
      </p>
      <section class="card stack">
        <p class="faint">From the Fight view</p>
        <h2>{draft.title.value || "…"}</h2>
        <HideHitPoints />
        <HideArmour table={table} />
        {errorMessage}
        <Button
          label="Play this encounter"
          icon={Swords}
          look="primary"
          onClick={() => act(encounter())}
        />
      </section>
      <section class="card stack">
        <h2>Set the table yourself</h2>
        <p class="faint">
          Add each creature by its name, its figures or a stat line from your book; or bring a saved
          encounter.
        </p>
        <Button label="Add a creature" icon={Plus} onClick={opens("Add to the table")} />
        <Button
          label="Bring an encounter"
          icon={FolderOpen}
          onClick={opens("Bring an encounter")}
        />
      </section>
      <section class="card stack">
        <h2>Go on with a campaign</h2>
        <p class="faint">Open a journal from another device, or from the hitdice command.</p>
        <FileButton label="Import a journal" icon={Upload} onFile={importFile} />
      </section>
    </div>
  );
}
