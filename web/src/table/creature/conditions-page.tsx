// The Conditions page of a creature's sheet.
import { Minus, Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { line } from "../command";
import type { PageProps } from "../open-dialog";
import { useFields } from "../use-fields";
import { useSeveral } from "./use-several";

/** The engine lists the common conditions first. */
const USUAL = 15;

const LASTS = [
  ["", "until it is ended"],
  ["round", "until the round ends"],
  ["rounds", "for some rounds"],
] as const;

function Endings({ creature, act }: PageProps): JSX.Element {
  const { name, effects, notes } = creature;
  const key = (label: string, ...words: string[]): JSX.Element => (
    <Button label={label} icon={X} onClick={() => act(line(words))} />
  );
  return (
    <div class="row">
      {[...new Set(effects)].map((effect) => key(`End ${effect}`, "cure", name, effect))}
      {notes.length > 0 && key("Clear its notes", "note", name)}
    </div>
  );
}

function Exhaustion({ table, creature, act, names }: PageProps & { names: string[] }): JSX.Element {
  const by = (change: string) => (): unknown => act(line(["exhaust", names, change]));
  return (
    <div class="toolbar">
      <b>Exhaustion: {creature.exhaustion || "none"}</b>
      <div class="row">
        <Button
          label="Less exhausted"
          icon={Minus}
          look="icon"
          disabled={!creature.exhaustion}
          onClick={by("-1")}
        />
        <Button
          label="More exhausted"
          icon={Plus}
          look="icon"
          disabled={creature.exhaustion >= table.max_exhaustion}
          onClick={by("+1")}
        />
      </div>
    </div>
  );
}

export function ConditionsPage(props: PageProps): JSX.Element {
  const { table, creature, act } = props;
  const { name } = creature;
  const [form, bind] = useFields({ lasts: "", rounds: "1", by: "", note: "", spell: "" });
  const [names, picker] = useSeveral(props);
  const { lasts, by, note, spell } = form;
  const rounds = lasts === "rounds" && form.rounds;
  const how = { rounds, until: lasts === "round" && lasts, by, concentration: !!by };
  const conditions = table.conditions.filter((each) => !each.startsWith("exhaustion"));
  const keys = (some: string[]): JSX.Element => (
    <div class="conditions" role="group" aria-label="Put on a condition">
      {some.map((each) => (
        <Button label={each} onClick={() => act(line(["affect", names, each], how))} />
      ))}
    </div>
  );
  const holders = table.creatures.filter(({ concentrating }) => concentrating);
  return (
    <>
      {creature.effects.length + creature.notes.length > 0 && <Endings {...props} />}
      <div class="fields">
        <Select label="It lasts" choices={LASTS} {...bind("lasts")} />
        {lasts === "rounds" && <TextField label="Rounds" numeric {...bind("rounds")} />}
        {holders.length > 0 && (
          <Select
            label="It is part of"
            choices={[
              ["", "no spell"],
              ...holders.map(
                (each) => [each.name, `${each.name}’s ${each.concentrating}`] as const,
              ),
            ]}
            {...bind("by")}
          />
        )}
      </div>
      {picker}
      {keys(conditions.slice(0, USUAL))}
      <details>
        <summary>Other conditions</summary>
        {keys(conditions.slice(USUAL))}
      </details>
      <Exhaustion {...props} names={names} />
      <Form onSubmit={() => act(line(["concentrate", name, spell]))}>
        <TextField label="It concentrates on" placeholder="a spell" {...bind("spell")} />
        <Button label="Begin" disabled={!spell.trim()} />
      </Form>
      <Form onSubmit={() => act(line(["note", name, note], { rounds }))}>
        <TextField label="Or a reminder, which changes no roll" {...bind("note")} />
        <Button label="Note" disabled={!note.trim()} />
      </Form>
    </>
  );
}
