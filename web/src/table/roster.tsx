// The list of creatures at the table.
import type { TableCreature as Creature, Table } from "hitdice";
import { ScrollText } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../parts/controls";
import { openSheet } from "./creature/creature-sheet";
import { opens } from "./open-dialog";
import { currentOf } from "./sides";
import { sideClass, Vitals } from "./vitals";

/** In turn order, followed by those who have no turn. */
function inOrder({ creatures, order }: Table): Creature[] {
  const actions = new Set(order.flatMap((i) => creatures[i] ?? []));
  return [...actions, ...creatures.filter((each) => !actions.has(each))];
}

/** A row that is out of sight goes to the top, so that those who act next are seen with it. */
function reveal(list: HTMLElement): void {
  const row = list.querySelector("li:has([aria-current])") ?? list.firstElementChild;
  const [room, box] = [list.getBoundingClientRect(), row?.getBoundingClientRect()];
  if (box && (box.top < room.top || box.bottom > room.bottom)) list.scrollTop += box.top - room.top;
}

export function Roster({ table }: { table: Table }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void (list.current && reveal(list.current)), [currentOf(table)?.name]);
  return (
    <ol class="fighters" aria-label="Order of turns" ref={list}>
      {inOrder(table).map((each) => (
        <li key={each.name} class={sideClass(each)}>
          <button
            type="button"
            class={`vitals ${each.status}`}
            aria-current={each.current || undefined}
            onClick={() => openSheet(each)}
          >
            <span class="name">{each.name}</span>{" "}
            <Vitals creature={each} side={table.sides[each.side]} />
          </button>
          <Button
            label={`Stat block of ${each.name}`}
            icon={ScrollText}
            look="icon"
            onClick={opens({ name: each.name, page: "Stat block" })}
          />
        </li>
      ))}
    </ol>
  );
}
