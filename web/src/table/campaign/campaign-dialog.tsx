// The Campaign dialog: settings, export and import.
import type { Table } from "hitdice";
import { Download, FilePlus, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { fields } from "../../engine/fields";
import { Button, FileButton, Select, Switch } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { HideArmour } from "../add/hiding";
import { exportJournal, importFile, switchTo } from "./campaigns";
import { Earlier } from "./earlier";
import { line } from "../command";
import { closeDialog } from "../open-dialog";
import { useAct } from "../use-act";

function Settings({ table }: { table: Table }): JSX.Element {
  const { act, errorMessage } = useAct();
  const whose = (verb: string) => (mine: boolean) => act(`${verb} ${mine ? "mine" : "auto"}`);
  return (
    <>
      <Switch
        label="I roll my own dice"
        help="You are asked for each roll, and can leave any to hitdice."
        on={table.own_dice}
        onChange={whose("dice")}
      />
      <Switch
        label="I choose reactions"
        help="They, and legendary and lair actions, wait until you use them."
        on={table.own_choices}
        onChange={whose("choices")}
      />
      <HideArmour table={table} />
      <Select
        label="Rules"
        help="Choosing a preset resets the switches, and keeps the house rules."
        value={table.preset}
        choices={fields.value.rules[0]?.choices ?? []}
        onChange={(preset) => act(line(["rules", preset], { hidden: table.hides && table.hiding }))}
      />
      {errorMessage}
    </>
  );
}

export function CampaignDialog({
  table,
  journal,
}: {
  table?: Table;
  journal: string;
}): JSX.Element {
  const empty = !journal;
  return (
    <Dialog title="Campaign" onClose={closeDialog}>
      {table && <Settings table={table} />}
      <h3>The journal</h3>
      <p class="faint">
        It is saved in this browser after every action. Export it to keep it safe, or to play on
        elsewhere.
      </p>
      <div class="even">
        <Button
          label="Export"
          icon={Download}
          disabled={empty}
          onClick={() => exportJournal(journal)}
        />
        <FileButton
          label="Import"
          icon={Upload}
          onFile={(file) => (closeDialog(), importFile(file))}
        />
        <Button
          label="Start afresh"
          icon={FilePlus}
          disabled={empty}
          onClick={() => (closeDialog(), switchTo({ journal: "" }))}
        />
      </div>
      <Earlier />
    </Dialog>
  );
}
