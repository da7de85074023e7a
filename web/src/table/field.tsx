// The battlefield. On a map, a tap moves a creature or opens its sheet.
import type { TableCreature as Creature } from "hitdice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../parts/controls";
import { Picture } from "../parts/report";
import { line } from "./command";
import { openSheet } from "./creature/creature-sheet";
import type { SheetProps } from "./open-dialog";
import { currentOf, isHere } from "./sides";
import { TappableMap } from "./tappable-map";

/** A flier's place goes on to give its height. */
const cellOf = (creature?: Creature): string | undefined => creature?.place?.split(",")[0];

export function Field({ table, act }: SheetProps): JSX.Element {
  const { field = "", grid, creatures, round } = table;
  const turn = currentOf(table)?.name;
  // A choice of who moves lasts until the turn passes.
  const [picked, setPicked] = useState<{ name: string; turn?: string }>();
  if (!grid) return <Picture svg={field} label="The field" />;
  const able = creatures.filter(({ status }) => status === "standing");
  const wanted = picked && picked.turn === turn ? picked.name : turn;
  const mover = able.find(({ name }) => name === wanted) ?? able[0];
  const tap = (cell: string): void => {
    const there = creatures.find((each) => isHere(each) && cellOf(each) === cell);
    if (!there) return void (mover && act(line(["move", mover.name, cell], { put: !round })));
    const joins = there !== mover && able.includes(there) && (!round || there.side === mover?.side);
    if (joins) setPicked({ name: there.name, turn });
    else openSheet(there);
  };
  return (
    <section class="stack close" aria-label="Map">
      <TappableMap table={table} ringed={cellOf(mover)} onTap={tap} />
      {mover && (
        <Select
          label="Tap a cell to move"
          value={mover.name}
          choices={able.map(({ name }) => name)}
          onChange={(name) => setPicked({ name, turn })}
        />
      )}
    </section>
  );
}
