// The Conditions page of a creature's sheet.
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, TextField } from "../../parts/controls";
import { line } from "../command";
import type { PageProps } from "../open-dialog";

export function ConditionsPage({ table, creature, act }: PageProps): JSX.Element {
  const [rounds, setRounds] = useState("");
  const [note, setNote] = useState("");
  const { name, effects, notes } = creature;
  return (
    <>
      {(effects.length > 0 || notes.length > 0) && (
        <div class="row">
          {[...new Set(effects)].map((effect) => (
            <Button
              label={`End ${effect}`}
              icon={X}
              onClick={() => act(line(["cure", name, effect]))}
            />
          ))}
          {notes.length > 0 && (
            <Button label="Clear its notes" icon={X} onClick={() => act(line(["note", name]))} />
          )}
        </div>
      )}
      <TextField
        label="For how many rounds"
        numeric
        placeholder="until it is ended"
        value={rounds}
        onChange={setRounds}
      />
      <div class="conditions" role="group" aria-label="Put on a condition">
        {table.conditions.map((each) => (
          <Button label={each} onClick={() => act(line(["affect", name, each], { rounds }))} />
        ))}
      </div>
      <Form onSubmit={() => act(line(["note", name, note], { rounds }))}>
        <TextField label="Or a reminder, which changes no roll" value={note} onChange={setNote} />
        <Button label="Note" disabled={!note.trim()} />
      </Form>
    </>
  );
}
