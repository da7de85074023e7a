// The less common kinds of ground, and the form for a kind that the legend has of its own.
import type { MapResult } from "hitdice";
import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { namesOf } from "../document/data-files";
import { nodeAt } from "../document/outline";
import type { Problem } from "../engine/run";
import { unusedName } from "../fight/sides";
import { draft } from "../fight/state";
import { RecordForm } from "../forms/record-form";
import { Button, Select } from "../parts/controls";
import { COMMON, type Brush } from "./brushes";
import { addToLegend, freeSymbol, legendPair, removeFromLegend } from "./write";

interface Props {
  map: MapResult;
  brushes: Brush[];
  /** A brush's id. */
  chosen: string;
  onChoose: (id: string) => void;
  problem?: Problem;
}

export function OtherGround({ brushes, chosen, onChoose }: Props): JSX.Element {
  const others = brushes.filter(({ id }) => !(id in COMMON));
  return (
    <Select
      class="wide"
      label="Ground"
      value={chosen}
      choices={others.map(({ id, label }) => [id, label] as const)}
      onChange={onChoose}
    />
  );
}

/** It goes by the text, since there is no brush while a figure is half typed. */
export function OwnGround({ map, brushes, chosen, onChoose, problem }: Props): JSX.Element {
  const key = legendPair(draft.outline.value, chosen)?.[0];
  const add = async (): Promise<void> => {
    const symbol = freeSymbol([
      ...map.terrains.map((each) => each.symbol),
      ...namesOf(nodeAt(draft.outline.peek().root, ["legend"])),
    ]);
    const names = map.terrains.map(({ name }) => name);
    await draft.edit(addToLegend(symbol, `{name: ${unusedName("barricade", names)}, cover: 5}`));
    onChoose(symbol);
  };
  const forget = (): void => {
    onChoose("");
    void draft.edit(removeFromLegend(chosen));
  };
  return (
    <section class="card stack" aria-label="Your own ground">
      {key && (
        <RecordForm
          key={chosen}
          draft={draft}
          path={["legend", key]}
          table="symbol"
          owner="Ground"
          common={["name", "cover", "cost", "height", "hazard"]}
          omit={["start"]}
          problem={problem}
        />
      )}
      {key && !problem && !brushes.some(({ id }) => id === chosen) && (
        <p class="faint">This cannot be painted until its figures can be read.</p>
      )}
      <div class="row">
        <Button label="Ground of your own" icon={Plus} look="quiet" onClick={add} />
        {key && !map.rows.some((row) => row.includes(chosen)) && (
          <Button label="Remove this ground" icon={Trash2} look="quiet" onClick={forget} />
        )}
      </div>
    </section>
  );
}
