// A journey's variants: named sets of changes, each chosen from lists.
import type { WhatIfSubject } from "hitdice";
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { remove, rename } from "../document/edits";
import { unusedName } from "../fight/sides";
import { addEntry, change, entriesOf, ifValid, slotOf, write, type Slot } from "../forms/slot";
import { flow, isRecord, listOf, type Values } from "../forms/values";
import { Button, Form, Select, TextField } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { inWords, nearest, pathOf } from "./choices";
import { draft } from "./state";
import { Vary } from "./vary";

const variantsSlot = (): Slot => slotOf({ draft, path: ["variants"] });
const recordOf = ({ value }: Slot): Values => (isRecord(value) ? value : {});

export const hasVariants = (): boolean => Object.keys(recordOf(variantsSlot())).length > 0;

/** In one line, a semicolon parts them. */
const changesOf = ({ value }: Slot): string[] =>
  typeof value === "string"
    ? value.split(";").flatMap((each) => each.trim() || [])
    : listOf(value).map((each) => (typeof each === "string" ? each : flow(each)));

interface Props {
  subjects: WhatIfSubject[];
}

function ChangeDialog(props: Props & { onAdd: (change: string) => unknown; onClose: () => void }) {
  const { subjects, onAdd, onClose } = props;
  const [chosen, choose] = useState<{ owner: string; key: string; value?: string }>({
    owner: "",
    key: "",
  });
  const varied = nearest(subjects, chosen.owner, chosen.key);
  if (!varied) return null;
  const { named, values, help } = varied.field;
  const value = chosen.value ?? values[0] ?? "";
  const becomes = {
    label: "Becomes",
    value,
    onChange: (value: string) => choose({ ...chosen, value }),
  };
  return (
    <Dialog title="What is different?" byTaps onClose={onClose}>
      <Vary {...{ subjects, varied }} onChange={(owner, key) => choose({ owner, key })} />
      <Form onSubmit={() => (onClose(), onAdd(`${pathOf(varied)}=${value.trim()}`))}>
        {named ? (
          <Select {...becomes} choices={values} />
        ) : (
          <TextField {...becomes} suggestions={values} />
        )}
        <Button label="Add the change" look="primary" disabled={!value.trim()} />
      </Form>
      <p class="small-print">{help}</p>
    </Dialog>
  );
}

function Variant({ subjects, name, slot }: Props & { name: string; slot: Slot }): JSX.Element {
  const [adding, setAdding] = useState(false);
  const changes = changesOf(slot);
  const last = Object.keys(recordOf(variantsSlot())).length === 1;
  const drop = (): Promise<void> => draft.edit(remove(last ? ["variants"] : slot.path));
  const setChanges = (all: string[]): Promise<void> => (all.length ? write(slot, all) : drop());
  const others = (added: string): string[] =>
    changes.filter((each) => each.split("=")[0] !== added.split("=")[0]);
  return (
    <li class="stack close">
      <div class="entry">
        <TextField
          label="Variant"
          ariaLabel={`Name of variant ${Number(slot.path.at(-1)) + 1}`}
          value={name}
          onChange={(to) => change(slot, ifValid([rename(slot.path, to)]))}
        />
        <Button label={`Remove ${name}`} icon={X} look="icon" onClick={drop} />
      </div>
      <div class="chips">
        {changes.map((each, i) => (
          <button
            type="button"
            class="chip"
            aria-label={`Remove ${inWords(subjects, each)} from ${name}`}
            onClick={() => setChanges(changes.filter((_, j) => j !== i))}
          >
            <span>{inWords(subjects, each)}</span>
            <X size={14} aria-hidden />
          </button>
        ))}
        <Button
          label={`Add a change to ${name}`}
          icon={Plus}
          look="icon"
          onClick={() => setAdding(true)}
        />
      </div>
      {adding && (
        <ChangeDialog
          subjects={subjects}
          onAdd={(added) => setChanges([...others(added), added])}
          onClose={() => setAdding(false)}
        />
      )}
    </li>
  );
}

export function Variants({ subjects }: Props): JSX.Element {
  const [adding, setAdding] = useState(false);
  const slot = variantsSlot();
  const record = recordOf(slot);
  const add = (first: string): Promise<void> =>
    addEntry(slot, record, unusedName(inWords(subjects, first), Object.keys(record)), [first]);
  return (
    <section class="card" aria-label="Variants">
      <p class="small-print">
        A variant is the same journey with a few things changed. All are run side by side.
      </p>
      <ul class="rows">
        {entriesOf(slot, record).map(([name, each], i) => (
          <Variant key={i} subjects={subjects} name={name} slot={each} />
        ))}
      </ul>
      <Button
        label="New variant"
        icon={Plus}
        look="quiet"
        disabled={!subjects.length}
        onClick={() => setAdding(true)}
      />
      {adding && <ChangeDialog subjects={subjects} onAdd={add} onClose={() => setAdding(false)} />}
    </section>
  );
}
