// The battlefield as a picture whose cells can be tapped.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { TextField } from "../parts/controls";
import { Picture } from "../parts/report";

type Grid = NonNullable<Table["grid"]>;
type Cell = Grid["cells"][number];

/** The least width of a cell on the screen, for a finger. */
const CELL_PIXELS = 18;

const apart = (a: Omit<Cell, "name">, b: Cell): number => Math.hypot(a.x - b.x, a.y - b.y);

/** From one cell's centre to its neighbour's. */
function pitchOf({ cells: [first, ...others], width }: Grid): number {
  return others.reduce((least, each) => Math.min(least, apart(first ?? each, each)), width);
}

export function TappableMap(props: {
  table: Table;
  /** The name of a cell to draw a ring around. */
  ringed?: string;
  onTap: (cell: string) => void;
}): JSX.Element | null {
  const { field = "", grid } = props.table;
  if (!grid) return null;
  const pitch = pitchOf(grid);
  const ring = grid.cells.find(({ name }) => name === props.ringed);
  const tap = ({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<SVGElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    const scale = grid.width / box.width;
    const point = { x: (clientX - box.x) * scale, y: (clientY - box.y) * scale };
    const cell = grid.cells.reduce((a, b) => (apart(point, a) < apart(point, b) ? a : b));
    if (Math.max(Math.abs(point.x - cell.x), Math.abs(point.y - cell.y)) <= 0.6 * pitch)
      props.onTap(cell.name);
  };
  return (
    <div class="map" tabIndex={0}>
      <div style={{ minWidth: `${(CELL_PIXELS * grid.width) / pitch}px` }}>
        <Picture svg={field} label="The field" />
        <svg viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden onClick={tap}>
          {ring && <circle cx={ring.x} cy={ring.y} r={0.55 * pitch} />}
        </svg>
      </div>
    </div>
  );
}

/** A place that is tapped on the map, if there is one, or else typed. */
export function PlaceField(props: {
  table: Table;
  label: string;
  value: string;
  onChange: (place: string) => void;
}): JSX.Element {
  const { table, value, onChange } = props;
  return (
    <>
      <TextField {...props} placeholder={table.grid && "tap the map"} />
      <TappableMap table={table} ringed={value.trim().toUpperCase()} onTap={onChange} />
    </>
  );
}
