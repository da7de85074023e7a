// The list of creatures at the table.
import type { TableCreature as Creature, Table } from "hitdice";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sideClass, Vitals } from "./vitals";

interface Props {
  table: Table;
  onPick: (creature: Creature) => void;
}

/** In turn order, followed by those who have no turn. */
function inOrder({ creatures, order }: Table): Creature[] {
  const actions = new Set(order.flatMap((i) => creatures[i] ?? []));
  return [...actions, ...creatures.filter((each) => !actions.has(each))];
}

export function Roster({ table, onPick }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const turn = table.creatures.find(({ current }) => current)?.name;
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [turn]);
  return (
    <ol class="fighters" aria-label="Order of turns" ref={list}>
      {inOrder(table).map((each) => (
        <li key={each.name} class={sideClass(each)}>
          <button
            type="button"
            class={`vitals ${each.status}`}
            aria-current={each.current || undefined}
            onClick={() => onPick(each)}
          >
            <span class="name">{each.name}</span>{" "}
            <Vitals creature={each} side={table.sides[each.side]} />
          </button>
        </li>
      ))}
    </ol>
  );
}
