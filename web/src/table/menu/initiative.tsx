// The totals of initiative, as the players call them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, TextField } from "../../parts/controls";
import { line } from "../command";
import type { SheetProps } from "../open-dialog";
import { isHere } from "../sides";

export function InitiativeSheet({ table, act }: SheetProps): JSX.Element {
  const [called, setCalled] = useState(new Map<string, string>());
  const bySide = table.initiative === "side";
  const rows = new Map(
    table.creatures
      .filter(isHere)
      .map(({ name, side, initiative }) => [(bySide && table.sides[side]) || name, initiative]),
  );
  const given = [...called].filter(([, total]) => total.trim());
  return (
    <Form class="stack" onSubmit={() => act(line(["initiative", ...given.flat()]))}>
      {!table.round && <p class="faint">hitdice rolls those that you leave blank.</p>}
      <div class="figures">
        {[...rows].map(([name, initiative]) => (
          <TextField
            key={name}
            label={name}
            numeric
            placeholder={`${initiative ?? ""}`}
            value={called.get(name) ?? ""}
            onChange={(total) => setCalled((old) => new Map(old).set(name, total))}
          />
        ))}
      </div>
      <div class="big-keys">
        <Button label="Set initiative" look="primary" disabled={!given.length} />
      </div>
    </Form>
  );
}
