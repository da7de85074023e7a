// The battlefield. On a map, a tap moves a creature or opens its sheet.
import type { TableCreature as Creature, Table } from "hitdice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Select } from "../parts/controls";
import { Picture } from "../parts/report";
import { line } from "./command";
import { openSheet } from "./creature/creature-sheet";
import type { SheetProps } from "./open-dialog";
import { currentOf, isHere } from "./sides";

type Grid = NonNullable<Table["grid"]>;
type Cell = Grid["cells"][number];

/** The least width of a cell on the screen, for a finger. */
const CELL_PIXELS = 18;

/** A flier's place goes on to give its height. */
const cellOf = (creature?: Creature): string | undefined => creature?.place?.split(",")[0];

const apart = (a: Omit<Cell, "name">, b: Cell): number => Math.hypot(a.x - b.x, a.y - b.y);

/** From one cell's centre to its neighbour's. */
function pitchOf({ cells: [first, ...others], width }: Grid): number {
  return others.reduce((least, each) => Math.min(least, apart(first ?? each, each)), width);
}

export function Field({ table, act }: SheetProps): JSX.Element {
  const { field = "", grid, creatures, round } = table;
  const turn = currentOf(table)?.name;
  // A choice of who moves lasts until the turn passes.
  const [picked, setPicked] = useState<{ name: string; turn?: string }>();
  if (!grid) return <Picture svg={field} label="The field" />;
  const able = creatures.filter(({ status }) => status === "standing");
  const wanted = picked && picked.turn === turn ? picked.name : turn;
  const mover = able.find(({ name }) => name === wanted) ?? able[0];
  const pitch = pitchOf(grid);
  const stands = grid.cells.find(({ name }) => name === cellOf(mover));
  const tap = ({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<SVGElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const scale = grid.width / box.width;
    const point = { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
    const cell = grid.cells.reduce((a, b) => (apart(point, a) < apart(point, b) ? a : b));
    if (Math.max(Math.abs(point.x - cell.x), Math.abs(point.y - cell.y)) > 0.6 * pitch) return;
    const there = creatures.find((each) => isHere(each) && cellOf(each) === cell.name);
    if (!there) return void (mover && act(line(["move", mover.name, cell.name], { put: !round })));
    const joins = there !== mover && able.includes(there) && (!round || there.side === mover?.side);
    if (joins) setPicked({ name: there.name, turn });
    else openSheet(there);
  };
  return (
    <section class="stack close" aria-label="Map">
      <div class="map" tabIndex={0}>
        <div style={{ minWidth: `${(CELL_PIXELS * grid.width) / pitch}px` }}>
          <Picture svg={field} label="The field" />
          <svg viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden onClick={tap}>
            {stands && <circle cx={stands.x} cy={stands.y} r={0.55 * pitch} />}
          </svg>
        </div>
      </div>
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
