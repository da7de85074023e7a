// The small forms that a creature's More page leads to.
import type { ComponentChildren, JSX } from "preact";
import { fields } from "../../engine/fields";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { line, optional } from "../command";
import type { PageProps } from "../open-dialog";
import { useFields } from "../use-fields";
import { useSave } from "./use-save";
import { useSeveral } from "./use-several";

interface StepProps {
  label: string;
  act: PageProps["act"];
  /** Blank while the form lacks something. */
  command: string;
  children: ComponentChildren;
}

function Step({ label, act, command, children }: StepProps): JSX.Element {
  return (
    <Form onSubmit={() => act(command)}>
      {children}
      <Button label={label} look="primary" disabled={!command} />
    </Form>
  );
}

export function MoveForm({ table, creature, act }: PageProps): JSX.Element {
  const [{ place }, bind] = useFields({ place: "" });
  return (
    <Step label="Move" act={act} command={place.trim() && line(["move", creature.name, place])}>
      <TextField
        label="Move to"
        placeholder={table.on_a_map ? "a cell, as C4, or a name" : "feet, or a name"}
        suggestions={table.creatures.filter((each) => each !== creature).map(({ name }) => name)}
        {...bind("place")}
      />
    </Step>
  );
}

export function BindForm({ table, creature, act }: PageProps): JSX.Element {
  const able = table.creatures
    .filter(({ side, status }) => side === creature.side && status === "standing")
    .map(({ name }) => name);
  const first = able.includes(creature.name) ? creature.name : (able[0] ?? "");
  const [{ binder }, bind] = useFields({ binder: first });
  return (
    <Step label="Bind" act={act} command={binder && line(["bind", binder, creature.name])}>
      <Select label="Who binds its wounds" choices={able} {...bind("binder")} />
    </Step>
  );
}

export function SaveForm(props: PageProps): JSX.Element {
  const [names, picker] = useSeveral(props);
  const [words, saveFields] = useSave(props.table, "Saving throw");
  return (
    <>
      {picker}
      <Step label="Roll" act={props.act} command={line(["save", names, ...words])}>
        {saveFields}
      </Step>
    </>
  );
}

export function ReadyForm({ creature, act }: PageProps): JSX.Element {
  const [{ trigger }, bind] = useFields({ trigger: "" });
  return (
    <Step label="Ready" act={act} command={line(["ready", creature.name, optional(trigger)])}>
      <TextField label="For when" placeholder="the door opens" {...bind("trigger")} />
    </Step>
  );
}

const HARMS = [
  ["arm", "a broken arm"],
  ["leg", "a broken leg"],
  ["cold", "cold"],
] as const;

export function HarmForm({ creature: { name }, act }: PageProps): JSX.Element {
  const [{ harm, hours, units }, bind] = useFields({ harm: "arm", hours: "1", units: "1" });
  const cold = harm === "cold";
  return (
    <>
      <Step label="Harm" act={act} command={line(["injure", name, harm], { hours: cold && hours })}>
        <Select label="Lasting harm" choices={HARMS} {...bind("harm")} />
        {cold && <TextField label="Hours" numeric {...bind("hours")} />}
      </Step>
      <Step label="Poison" act={act} command={units.trim() && line(["poison", name, units])}>
        <TextField label="Poison, in body units" {...bind("units")} />
      </Step>
    </>
  );
}

export function TrainForm({ table, creature, act }: PageProps): JSX.Element {
  const [form, bind] = useFields({ weeks: "", trainer: "" });
  const trainers = table.creatures.filter(
    ({ level, side, status }) => level > 0 && side === creature.side && status === "standing",
  );
  return (
    <Step label="Train" act={act} command={line(["train", creature.name], form)}>
      <TextField label="Weeks" numeric placeholder="to the end" {...bind("weeks")} />
      <Select
        label="Trainer"
        choices={[["", "nobody"], ...trainers.map(({ name }) => name)]}
        {...bind("trainer")}
      />
    </Step>
  );
}

export function FirstLevelForm({ creature, act }: PageProps): JSX.Element {
  const classes = fields.value.classic_classes;
  const [{ calling }, bind] = useFields({ calling: classes[0] ?? "" });
  return (
    <Step
      label="Gain a level"
      act={act}
      command={line(["level", creature.name, optional(calling)])}
    >
      <Select label="Class" choices={[...classes, ["", "none"]]} {...bind("calling")} />
    </Step>
  );
}
