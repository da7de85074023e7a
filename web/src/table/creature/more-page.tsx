// The More page of a creature's sheet.
import {
  ArrowBigUp,
  CopyPlus,
  Eye,
  Footprints,
  HeartPulse,
  Trash2,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { kindOf, line } from "../command";
import type { PageProps } from "../open-dialog";

function MoveForm({ table, creature, act }: PageProps): JSX.Element {
  const [place, setPlace] = useState("");
  return (
    <Form onSubmit={() => act(line(["move", creature.name, place]))}>
      <TextField
        label="Move to"
        placeholder={table.on_a_map ? "a cell, as C4, or a name" : "feet, or a name"}
        suggestions={table.creatures.filter((each) => each !== creature).map(({ name }) => name)}
        value={place}
        onChange={setPlace}
      />
      <Button label="Move" disabled={!place.trim()} />
    </Form>
  );
}

function BindForm({ table, creature, act }: PageProps): JSX.Element {
  const [binder, setBinder] = useState(creature.name);
  const able = table.creatures.filter(
    (each) => each === creature || (each.side === creature.side && each.status === "standing"),
  );
  return (
    <Form onSubmit={() => act(line(["bind", binder, creature.name]))}>
      <Select
        label="Who binds its wounds"
        value={binder}
        choices={able.map(({ name }) => name)}
        onChange={setBinder}
      />
      <Button label="Bind" />
    </Form>
  );
}

function SaveForm({ table, creature, act }: PageProps): JSX.Element {
  const [kind, setKind] = useState(table.saves[0] ?? "");
  const [dc, setDc] = useState("");
  return (
    <Form onSubmit={() => act(line(["save", creature.name, kind, ...(dc.trim() ? [dc] : [])]))}>
      <Select label="Saving throw" value={kind} choices={table.saves} onChange={setKind} />
      <TextField label="DC" numeric value={dc} onChange={setDc} />
      <Button label="Roll" />
    </Form>
  );
}

export function MorePage(props: PageProps): JSX.Element {
  const { name, status, hp, place, bleeding, can_level } = props.creature;
  const stands = status === "standing";
  const key = (label: string, icon: LucideIcon, ...words: string[]): JSX.Element => (
    <Button label={label} icon={icon} onClick={() => props.act(line(words))} />
  );
  return (
    <>
      {place && stands && <MoveForm {...props} />}
      {bleeding && <BindForm {...props} />}
      {(stands || status === "down") && <SaveForm {...props} />}
      <div class="choices">
        {stands && !hp && key("Size it up", Eye, "look", name)}
        {can_level && key("Gain a level", ArrowBigUp, "level", name)}
        {stands && key("It flees", Footprints, "flee", name)}
        {status === "dead" && key("Bring it back to life", HeartPulse, "revive", name)}
        {!props.table.on_a_map && (
          <Button
            label="Add another like it"
            icon={CopyPlus}
            onClick={() => props.act(line(["add", kindOf(name)], { like: name }))}
          />
        )}
        {key("Take it off the table", Trash2, "remove", name)}
      </div>
    </>
  );
}
