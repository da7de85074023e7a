// A character's fighting styles, feats and class options, and what it has that is not modelled.
import type { CharacterSheet } from "hitdice";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, TextField } from "../parts/controls";
import { counted } from "../parts/counted";
import { addTo, entriesOf, has, named, takeFrom, takeOne, type Change } from "./changes";
import { Add, Chips, Section, sorted, Tick, type Props } from "./controls";

type ListProps = Props & { name: "style" | "feats"; title: string; adding: string };

export function Chosen({ sheet, change, name, title, adding }: ListProps): JSX.Element | null {
  const { choices, entries } = sheet[name];
  if (!choices.length && !entries.length) return null;
  return (
    <Section title={title}>
      <Chips
        entries={entries}
        usual={!has(sheet, name)}
        onRemove={(entry) => change(takeOne(name, entry))}
      >
        <Add
          label={adding}
          choices={sorted(choices.filter((each) => !entries.some(named(each))))}
          onAdd={(each) => change(addTo(name, each))}
        />
      </Chips>
    </Section>
  );
}

const chooseOption =
  ({ name, usual }: CharacterSheet["options"][0], on: boolean): Change =>
  (sheet, path) => {
    const isListed = entriesOf(sheet, "features").some(named(name));
    const take = usual || isListed ? takeFrom("without", named(name)) : addTo("features", name);
    const leave = isListed && !usual ? takeFrom("features", named(name)) : addTo("without", name);
    return (on ? take : leave)(sheet, path);
  };

/** Beside the options, whatever else is written, so that a mistake there can be taken away. */
export function Options({ sheet, change }: Props): JSX.Element | null {
  const others = (key: "features" | "without") =>
    entriesOf(sheet, key).filter((entry) => !sheet.options.some(({ name }) => named(name)(entry)));
  const [features, without] = [others("features"), others("without")];
  if (!sheet.options.length && !features.length && !without.length) return null;
  return (
    <Section title="Class features">
      <div class="ticks">
        {sheet.options.map((option) => (
          <Tick
            key={option.name}
            name={option.name}
            remark={option.usual ? "usual" : undefined}
            on={option.chosen}
            onChange={(on) => change(chooseOption(option, on))}
          />
        ))}
      </div>
      {features.length > 0 && (
        <details open={!has(sheet, "from_a_sheet")}>
          <summary>{counted(features.length, "other feature")}</summary>
          <Chips entries={features} onRemove={(entry) => change(takeOne("features", entry))} />
        </details>
      )}
      {without.length > 0 && <h4>It goes without</h4>}
      <Chips entries={without} onRemove={(entry) => change(takeOne("without", entry))} />
    </Section>
  );
}

export function Unmodelled({ sheet, change }: Props): JSX.Element {
  const [words, setWords] = useState("");
  const add = (): void => {
    const name = words.trim();
    const once: Change = (now, path) =>
      entriesOf(now, "unmodelled").some(named(name)) ? [] : addTo("unmodelled", name)(now, path);
    if (name) void change(once);
    setWords("");
  };
  return (
    <Section title="Missing from the lists">
      <p class="small-print">
        Name a subclass, feat, item or spell that hitdice lacks. Each report then says that it is
        not modelled.
      </p>
      <Chips
        entries={entriesOf(sheet, "unmodelled")}
        onRemove={(entry) => change(takeOne("unmodelled", entry))}
      />
      {/* Leaving the field adds it too, since nothing else on the sheet waits for a button. */}
      <div onChange={add}>
        <Form onSubmit={add}>
          <TextField label="What else it has" value={words} onChange={setWords} />
          <Button label="Add" icon={Plus} />
        </Form>
      </div>
    </Section>
  );
}
