// The round, whose turn it is, and Undo.
import type { Table } from "hitdice";
import { BookOpen, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";
import { opens } from "./open-dialog";
import { currentOf } from "./sides";
import type { Actions } from "./use-act";
import { sideClass } from "./vitals";

function titleOf({ creatures, round, sides }: Table): string {
  if (round) return `Round ${round}`;
  if (!creatures.length) return "At the table";
  return sides.length > 1 ? "Ready to fight" : "Between fights";
}

function Moment({ table }: { table: Table }): JSX.Element | null {
  const { halt, segment, day, round } = table;
  const current = currentOf(table);
  if (halt) return <p>A draw: {halt}</p>;
  if (round && table.sides_standing < 2) return <p>The fight is decided</p>;
  if (!current) return day ? <p>Day {day}</p> : null;
  return (
    <p>
      {segment ? `Segment ${segment}` : "Turn"}: <b class={sideClass(current)}>{current.name}</b>
    </p>
  );
}

export function Heading({ table, act }: { table?: Table; act: Actions["act"] }): JSX.Element {
  return (
    <div class="table-heading">
      <div>
        <h1>{table ? titleOf(table) : "At the table"}</h1>
        {table && <Moment table={table} />}
      </div>
      <Button
        label="Undo"
        icon={Undo2}
        look="icon"
        disabled={!table?.commands}
        onClick={() => act("undo")}
      />
      <Button
        label="Redo"
        icon={Redo2}
        look="icon"
        disabled={!table?.undone}
        onClick={() => act("redo")}
      />
      <Button label="Campaign" icon={BookOpen} look="quiet" onClick={opens("Campaign")} />
    </div>
  );
}
