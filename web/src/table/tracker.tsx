// The layout of a fight in progress.
import { signal } from "@preact/signals";
import type { Table } from "hitdice";
import { Flag, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Segments } from "../parts/controls";
import { Picture } from "../parts/report";
import { ActionBar } from "./action-bar";
import { Advice } from "./advice";
import { Log } from "./log";
import { CurrentOdds } from "./current-odds";
import { Roster } from "./roster";
import { openDialog } from "./open-dialog";
import { once, type Actions } from "./use-act";

// A phone has room for one panel at a time, and works out no odds that nobody is looking at.
const room = matchMedia("(min-width: 62rem)");
const wide = signal(room.matches);
room.addEventListener("change", () => (wide.value = room.matches));

export function Tracker({
  table,
  journal,
  ...actions
}: Actions & { table: Table; journal: string }): JSX.Element {
  const panels = ["Turns", ...(table.field ? ["Field"] : []), "Odds", "Log"];
  const [wanted, setWanted] = useState("Turns");
  const panel = panels.includes(wanted) ? wanted : "Turns";
  const shows = (name: string): boolean => wide.value || panel === name;
  return (
    <div class="tracker">
      {!wide.value && <Segments label="See" value={panel} choices={panels} onChange={setWanted} />}
      {shows("Turns") && (
        <div class="stack close turns">
          <Roster
            table={table}
            onPick={({ name, status }) =>
              (openDialog.value = {
                name,
                page: status === "standing" || status === "down" ? "Hit points" : "More",
              })
            }
          />
          {table.round > 0 && table.sides_standing > 1 && !table.halt && (
            <div class="toolbar">
              <Button
                label="Add a creature"
                icon={Plus}
                look="quiet"
                onClick={() => (openDialog.value = "add")}
              />
              <Button
                label="End the fight"
                icon={Flag}
                look="quiet"
                onClick={() => once(actions.act, "end")}
              />
            </div>
          )}
        </div>
      )}
      {(wide.value || panel !== "Turns") && (
        <div class="stack panels">
          {shows("Field") && table.field && <Picture svg={table.field} label="The field" />}
          {shows("Odds") && <Advice table={table} journal={journal} />}
          {shows("Odds") && <CurrentOdds table={table} journal={journal} />}
          {shows("Log") && <Log table={table} />}
        </div>
      )}
      <ActionBar table={table} {...actions} />
    </div>
  );
}
