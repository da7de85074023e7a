// The dialog for one creature at the table.
import type { TableCreature as Creature, Table } from "hitdice";
import type { JSX } from "preact";
import { Segments } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { AttackPage } from "./attack-page";
import { ConditionsPage } from "./conditions-page";
import { MorePage } from "./more-page";
import { HitPointsPage } from "./hit-points-page";
import { closeDialog, openDialog, type Page, type PageProps } from "../open-dialog";
import { useAct } from "../use-act";
import { Vitals } from "../vitals";

const PAGES: Record<Page, (props: PageProps) => JSX.Element> = {
  "Hit points": HitPointsPage,
  Attack: AttackPage,
  Conditions: ConditionsPage,
  More: MorePage,
};

interface Props {
  table: Table;
  creature: Creature;
  page: Page;
}

export function CreatureSheet({ table, creature, page }: Props): JSX.Element {
  const { act, errorMessage } = useAct(closeDialog);
  const { name } = creature;
  const Shown = PAGES[page];
  return (
    <Dialog title={name} onClose={closeDialog}>
      <p class="vitals">
        <Vitals creature={creature} side={table.sides[creature.side]} />
      </p>
      <Segments
        label="Do"
        value={page}
        choices={Object.keys(PAGES)}
        onChange={(to) => (openDialog.value = { name, page: to as Page })}
      />
      {errorMessage}
      <Shown table={table} creature={creature} act={act} />
    </Dialog>
  );
}
