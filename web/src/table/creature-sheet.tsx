import type { JSX } from "preact";
import { Segments } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { AttackPage } from "./attack-page";
import { ConditionsPage } from "./conditions-page";
import type { Creature, Table } from "./engine";
import { MorePage } from "./more-page";
import { PointsPage } from "./points-page";
import { closeSheet, sheet, type Page, type PageProps } from "./sheet";
import { useAct } from "./use-act";
import { Vitals } from "./vitals";

const PAGES: Record<Page, (props: PageProps) => JSX.Element> = {
  "Hit points": PointsPage,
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
  const { act, mistake } = useAct(closeSheet);
  const { name } = creature;
  const Shown = PAGES[page];
  return (
    <Dialog title={name} onClose={closeSheet}>
      <p class="vitals">
        <Vitals creature={creature} side={table.sides[creature.side]} />
      </p>
      <Segments
        label="Do"
        value={page}
        choices={Object.keys(PAGES)}
        onChange={(to) => (sheet.value = { name, page: to as Page })}
      />
      {mistake}
      <Shown table={table} creature={creature} act={act} />
    </Dialog>
  );
}
