// The ways to start at an empty table.
import type { Table } from "hitdice";
import { Plus, Swords, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { draft } from "../fight/state";
import { Button, FileButton, Switch } from "../parts/controls";
import { importFile } from "./campaign/campaigns";
import { encounterHiding } from "./encounter";
import { openDialog } from "./open-dialog";
import { useAct } from "./use-act";

export function Welcome({ table }: { table: Table }): JSX.Element {
  const [hides, setHides] = useState(true);
  const [busy, setBusy] = useState(false);
  const { act, errorMessage } = useAct();
  const bring = async (): Promise<void> => {
    setBusy(true);
    await act({ encounter: await encounterHiding(hides ? table.hiding : "none") });
    setBusy(false);
  };
  return (
    <div class="welcome">
      <p class="pitch">
        Track a fight without learning how much your foes can take. Their hit points are never
        rolled: after each hit, a fair check says whether they fall.
      </p>
      <section class="card stack">
        <p class="faint">From the Fight view</p>
        <h2>{draft.title.value || "…"}</h2>
        <Switch
          label="Hide hit points"
          help="Of the party’s foes, where they have dice for them."
          on={hides}
          onChange={setHides}
        />
        {errorMessage}
        <Button
          label="Play this encounter"
          icon={Swords}
          look="primary"
          disabled={busy}
          onClick={bring}
        />
      </section>
      <section class="card stack">
        <h2>Set the table yourself</h2>
        <p class="faint">
          Add each creature by its name, its figures or a stat line from your book.
        </p>
        <Button label="Add a creature" icon={Plus} onClick={() => (openDialog.value = "add")} />
      </section>
      <section class="card stack">
        <h2>Go on with a campaign</h2>
        <p class="faint">Open a journal from another device, or from the hitdice command.</p>
        <FileButton label="Import a journal" icon={Upload} onFile={importFile} />
      </section>
    </div>
  );
}
