// The bar at the bottom of the Table view.
import type { Table } from "hitdice";
import { Bot, ChevronsRight, Ellipsis, Flag, Moon, Plus, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";
import { opens } from "./open-dialog";
import { Outcome } from "./outcome";
import { currentOf } from "./sides";
import { once, type Actions } from "./use-act";

/** The last button keeps its identity, and so the focus, from turn to turn. */
function keysFor(table: Table, act: Actions["act"]): Parameters<typeof Button>[0][] {
  const name = currentOf(table)?.name;
  const add = { label: "Add", icon: Plus, onClick: opens("Add to the table") };
  const next = { label: "Next turn", icon: ChevronsRight, onClick: () => act("next") };
  const end = { label: "End the fight", icon: Flag, onClick: () => once(act, "end") };
  const rest = { label: "Rest", icon: Moon, onClick: opens("Rest") };
  const bring = { label: "Encounter", icon: Swords, onClick: opens("Bring an encounter") };
  if (table.sides.length < 2 && !table.round) return [rest, add, bring];
  if (table.halt || table.sides_standing < 2) return [table.sides_standing ? next : add, end];
  if (!table.round)
    return [add, { label: "Roll initiative", icon: Swords, onClick: () => once(act, "start") }];
  return [
    {
      label: "Attack",
      icon: Swords,
      disabled: !name,
      onClick: opens(name ? { name, page: "Attack" } : null),
    },
    { label: "Auto", icon: Bot, onClick: () => act("auto") },
    next,
  ];
}

/** The latest outcome and the main buttons. */
export function ActionBar({ table, act, errorMessage }: Actions & { table: Table }): JSX.Element {
  const keys = keysFor(table, act);
  return (
    <div class="action-bar">
      {errorMessage}
      <Outcome table={table} />
      <div class="big-keys">
        <Button label="More to do" icon={Ellipsis} look="icon" onClick={opens("More to do")} />
        {keys.map((each, i) => (
          <Button
            key={keys.length - i}
            look={i + 1 === keys.length ? "primary" : undefined}
            {...each}
          />
        ))}
      </div>
    </div>
  );
}
