import { Bot, ChevronsRight, Flag, Moon, Plus, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/controls";
import type { Table } from "./engine";
import { sheet } from "./sheet";
import { news, seen } from "./state";
import { Told } from "./told";
import { once, type Acting } from "./use-act";

/** The last key is the same button throughout, so that it keeps the focus from turn to turn. */
function keysFor(table: Table, act: Acting["act"]): Parameters<typeof Button>[0][] {
  const name = table.creatures.find(({ current }) => current)?.name;
  const add = { label: "Add", icon: Plus, onClick: () => (sheet.value = "add") };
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
      onClick: () => name && (sheet.value = { name, page: "Attack" }),
    },
    { label: "Auto", icon: Bot, onClick: () => act("auto") },
    next,
  ];
}

/** What has just happened and what comes next, always under the thumb. */
export function Dock({ table, act, mistake }: Acting & { table: Table }): JSX.Element {
  const latest = useRef<HTMLDivElement>(null);
  const fresh = news.value?.journal === seen.value?.journal;
  const told = (fresh ? news.value?.told : table.log[0]?.told) ?? "";
  useLayoutEffect(() => latest.current?.scrollTo(0, 0), [told]);
  const keys = keysFor(table, act);
  return (
    <div class="dock">
      {mistake}
      <div
        class="told"
        role="status"
        aria-label="Latest"
        tabIndex={0}
        ref={latest}
        hidden={!!mistake}
      >
        <Told text={told} />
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
