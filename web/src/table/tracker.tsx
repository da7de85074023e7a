// The layout of a fight in progress.
import { signal } from "@preact/signals";
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Segments } from "../parts/controls";
import { ActionBar } from "./action-bar";
import { Advice } from "./advice";
import { CurrentOdds } from "./current-odds";
import { Field } from "./field";
import { Log } from "./log";
import { Roster } from "./roster";
import type { Actions } from "./use-act";

// A phone has room for one panel at a time, and works out no odds that nobody is looking at.
const room = matchMedia("(min-width: 62rem)");
const wide = signal(room.matches);
room.addEventListener("change", () => (wide.value = room.matches));

export function Tracker({ table, ...actions }: Actions & { table: Table }): JSX.Element {
  const panels = ["Turns", ...(table.field ? ["Field"] : []), "Odds", "Log"];
  const [wanted, setWanted] = useState("Turns");
  const panel = panels.includes(wanted) ? wanted : "Turns";
  const shows = (name: string): boolean => wide.value || panel === name;
  return (
    <div class="tracker">
      {!wide.value && <Segments label="See" value={panel} choices={panels} onChange={setWanted} />}
      {shows("Turns") && <Roster table={table} />}
      {(wide.value || panel !== "Turns") && (
        <div class="stack panels" tabIndex={0}>
          {shows("Field") && table.field && <Field table={table} act={actions.act} />}
          {shows("Odds") && <Advice table={table} />}
          {shows("Odds") && <CurrentOdds table={table} />}
          {shows("Log") && <Log table={table} />}
        </div>
      )}
      <ActionBar table={table} {...actions} />
    </div>
  );
}
