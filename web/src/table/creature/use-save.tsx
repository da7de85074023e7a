// A saving throw's kind and DC.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { Select, TextField } from "../../parts/controls";
import { optional } from "../command";
import { useFields } from "../use-fields";

const USUAL_DC = "13";

/** The words of a save, and their fields. With `none`, it starts as no save, under that name. */
export function useSave(table: Table, label: string, none?: string): [string[], JSX.Element] {
  const first = none ? "" : (table.saves[0] ?? "");
  const [{ kind, dc }, bind] = useFields({ kind: first, dc: USUAL_DC });
  const hasDc = table.saves_with_dc.includes(kind);
  return [
    [...optional(kind), ...(hasDc ? optional(dc) : [])],
    <>
      <Select
        label={label}
        choices={none ? [["", none], ...table.saves] : table.saves}
        {...bind("kind")}
      />
      {hasDc && <TextField label="DC" numeric {...bind("dc")} />}
    </>,
  ];
}
