// The dialog for one creature at the table.
import type { TableCreature as Creature, Table } from "hitdice";
import type { JSX } from "preact";
import { Segments } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { closeDialog, openDialog, type Page, type PageProps } from "../open-dialog";
import { isHere } from "../sides";
import { useAct } from "../use-act";
import { Vitals } from "../vitals";
import { AttackPage } from "./attack-page";
import { ConditionsPage } from "./conditions-page";
import {
  BindForm,
  FirstLevelForm,
  HarmForm,
  MoveForm,
  ReadyForm,
  SaveForm,
  TrainForm,
} from "./forms";
import { HitPointsPage } from "./hit-points-page";
import { DueKeys, MorePage } from "./more-page";
import { EditPage, StatsPage } from "./stats-page";

const TABS: Page[] = ["Hit points", "Attack", "Conditions", "More"];

const PAGES: Record<Page, (props: PageProps) => JSX.Element> = {
  "Hit points": HitPointsPage,
  Attack: AttackPage,
  Conditions: ConditionsPage,
  More: MorePage,
  "Stat block": StatsPage,
  Edit: EditPage,
  Move: MoveForm,
  "Saving throw": SaveForm,
  "Ready an action": ReadyForm,
  "Bind wounds": BindForm,
  "Harm or poison": HarmForm,
  Train: TrainForm,
  "First level": FirstLevelForm,
};

export function openSheet(creature: Creature): void {
  openDialog.value = { name: creature.name, page: isHere(creature) ? "Hit points" : "More" };
}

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
      <DueKeys table={table} creature={creature} act={act} />
      <Segments
        label="Do"
        value={page}
        choices={TABS}
        onChange={(to) => (openDialog.value = { name, page: to as Page })}
      />
      {errorMessage}
      {!TABS.includes(page) && <h3>{page}</h3>}
      <Shown table={table} creature={creature} act={act} />
    </Dialog>
  );
}
