// The switches that hide the foes' figures.
import { signal } from "@preact/signals";
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { Switch } from "../../parts/controls";
import { useAct } from "../use-act";

const hides = signal(true);

/** The method by which the next foes' hit points are to be hidden. */
export const hidingOf = (table: Table): string => (hides.value ? table.hiding : "none");

export function HideHitPoints(): JSX.Element {
  return (
    <Switch
      label="Hide hit points"
      help="Of the party’s foes, where they have dice for them."
      on={hides.value}
      onChange={(on) => (hides.value = on)}
    />
  );
}

export function HideArmour({ table }: { table: Table }): JSX.Element {
  const { act, errorMessage } = useAct();
  return (
    <>
      <Switch
        label="Hide armour class"
        help="Of the party’s foes. Hits and misses narrow it down."
        on={table.hides_ac}
        onChange={(on) => act(on ? "ac hidden" : "ac shown")}
      />
      {errorMessage}
    </>
  );
}
