// The bar at the bottom of the Table view.
import type { Table } from "hitdice";
import { Bot, ChevronsRight, Flag, Moon, Plus, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/controls";
import { openDialog } from "./open-dialog";
import { latestReply, tableState } from "./state";
import { Narration } from "./narration";
import { once, type Actions } from "./use-act";

/** The last button keeps its identity, and so the focus, from turn to turn. */
function keysFor(table: Table, act: Actions["act"]): Parameters<typeof Button>[0][] {
  const name = table.creatures.find(({ current }) => current)?.name;
  const add = { label: "Add", icon: Plus, onClick: () => (openDialog.value = "add") };
  const next = { label: "Next turn", icon: ChevronsRight, onClick: () => act("next") };
  const end = { label: "End the fight", icon: Flag, onClick: () => once(act, "end") };
  const rest = { label: "Rest a day", icon: Moon, onClick: () => act("rest days=1") };
  if (table.sides.length < 2 && !table.round) return [rest, { ...add, label: "Add a creature" }];
  if (table.halt || table.sides_standing < 2) return [table.sides_standing ? next : add, end];
  if (!table.round)
    return [add, { label: "Roll initiative", icon: Swords, onClick: () => once(act, "start") }];
  return [
    {
      label: "Attack",
      icon: Swords,
      disabled: !name,
      onClick: () => name && (openDialog.value = { name, page: "Attack" }),
    },
    { label: "Auto", icon: Bot, onClick: () => act("auto") },
    next,
  ];
}

/** The latest narration and the main buttons, fixed at the bottom of the screen. */
export function ActionBar({ table, act, errorMessage }: Actions & { table: Table }): JSX.Element {
  const latest = useRef<HTMLDivElement>(null);
  const fresh = latestReply.value?.journal === tableState.value?.journal;
  const narration = (fresh ? latestReply.value?.narration : table.log[0]?.told) ?? "";
  useLayoutEffect(() => latest.current?.scrollTo(0, 0), [narration]);
  const keys = keysFor(table, act);
  return (
    <div class="action-bar">
      {errorMessage}
      <div
        class="narration"
        role="status"
        aria-label="Latest"
        tabIndex={0}
        ref={latest}
        hidden={!!errorMessage}
      >
        <Narration text={narration} />
      </div>
      <div class="big-keys">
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
