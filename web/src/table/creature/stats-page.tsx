// A creature's stat block, and the form that edits it.
import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { line } from "../command";
import { opens, type PageProps } from "../open-dialog";

/** Each entry starts a line, and goes on in lines that are indented further. */
const entriesOf = (block: string): string[] =>
  block
    .trim()
    .replace(/\n {4,}/g, " ")
    .split("\n");

function Entry({ text }: { text: string }): JSX.Element {
  const [, title = "", rest] = /^\s*([^:,;]+:)?(.*)/.exec(text) ?? [];
  return (
    <p>
      <b>{title}</b>
      {rest}
    </p>
  );
}

export function StatsPage({ creature: { name, block } }: PageProps): JSX.Element {
  return (
    <>
      <div class="stat-block">
        {entriesOf(block).map((text) => (
          <Entry text={text} />
        ))}
      </div>
      <div class="big-keys">
        <Button label="Edit" icon={Pencil} onClick={opens({ name, page: "Edit" })} />
      </div>
    </>
  );
}

const LABELS: Record<string, string> = {
  name: "Name",
  ac: "Armour class",
  hp: "Full hit points",
  morale: "Morale",
  initiative: "Initiative bonus",
  speed: "Speed",
};

/** Sends only what was changed, and a field that was emptied is taken away. */
export function EditPage({ table, creature, act }: PageProps): JSX.Element {
  const [changes, setChanges] = useState<Record<string, string>>({});
  const bind = (key: string, was: string) => ({
    value: changes[key] ?? was,
    onChange: (value: string) =>
      setChanges((old) =>
        Object.fromEntries(
          Object.entries({ ...old, [key]: value }).filter(([k, v]) => k !== key || v !== was),
        ),
      ),
  });
  const fields: Record<string, string | undefined> = { ...creature.fields };
  const given = Object.entries(changes).map(([key, value]) => [key, value.trim() || "none"]);
  return (
    <Form
      class="stack"
      onSubmit={() => act(line(["set", creature.name], Object.fromEntries(given)))}
    >
      <div class="figures roomy">
        {Object.entries(LABELS).map(([key, label]) => (
          <TextField label={label} {...bind(key, fields[key] ?? "")} />
        ))}
        {creature.weapons.flatMap(({ name, bonus = "", damage }) => [
          <TextField label={`${name}: to hit`} {...bind(`${name}.bonus`, bonus)} />,
          <TextField label={`${name}: damage`} {...bind(`${name}.damage`, damage)} />,
        ])}
        {!creature.weapons.length && <TextField label="Damage" {...bind("damage", "")} />}
        <Select
          label="Side"
          choices={table.sides}
          {...bind("side", table.sides[creature.side] ?? "")}
        />
      </div>
      <div class="big-keys">
        <Button label="Change it" look="primary" disabled={!given.length} />
      </div>
    </Form>
  );
}
