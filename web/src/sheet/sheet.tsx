// The character sheet.
import "./sheet.css";

import type { CharacterSheet } from "hitdice";
import { Calculator } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { remove } from "../document/edits";
import { capitalised } from "../forms/labels";
import { RecordForm } from "../forms/record-form";
import { Button } from "../parts/controls";
import { Defence, Items } from "./armour";
import { drop, hasTotals, valueIn, type Change } from "./changes";
import { Figure, Section, type Props } from "./controls";
import { Chosen, Options, Unmodelled } from "./features";
import { Figures, Glance } from "./figures";
import { Spells } from "./spells";
import { Weapons } from "./weapons";
import { isOld, Who } from "./who";

/** What an exported sheet gives as totals. */
const TOTALS = ["hp", "ac", "saves", "initiative", "slots", "spell_dc", "spell_bonus", "spell_mod"];

const dropTotals: Change = (sheet, path) => [
  ...drop(...TOTALS)(sheet, path),
  ...sheet.weapons.entries.flatMap(({ source }, i) =>
    (valueIn(source, "weapon") ? ["bonus", "damage"] : []).map((key) =>
      remove([...path, "weapons", i, key]),
    ),
  ),
];

function Totals({ sheet, change }: Props): JSX.Element | null {
  if (!hasTotals(sheet)) return null;
  return (
    <div class="callout">
      <p>
        Its figures are the totals of its exported sheet, so a new level, score or item does not
        change them.
      </p>
      <Button label="Work them out instead" icon={Calculator} onClick={() => change(dropTotals)} />
    </div>
  );
}

/** The keys that have a place of their own on the sheet. */
const keysOnTheSheet = (sheet: CharacterSheet): string[] => [
  ...["name", "character", "subclass", "species", "hp", "ac", "weapons", "items", "spells"],
  ...["feats", "style", "unmodelled", ...sheet.scores, ...(isOld(sheet) ? [] : ["race"])],
];

function OtherFields({ draft, path, sheet, change }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const creature = sheet.figures?.creature;
  const toggle = async (opened: boolean): Promise<void> => {
    // That form needs a record, which this makes of a phrase.
    if (opened) await change(() => []);
    setOpen(opened);
  };
  return (
    <details class="other" onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
      <summary>Every other field</summary>
      {open && (
        <RecordForm
          draft={draft}
          path={path}
          table="creature"
          common={["initiative", "speed"]}
          implied={creature && { initiative: `${creature.initiative}`, speed: `${creature.speed}` }}
          omit={keysOnTheSheet(sheet)}
        />
      )}
    </details>
  );
}

export function Sheet(props: Props): JSX.Element {
  const { sheet } = props;
  return (
    <>
      <Glance sheet={sheet} />
      <div class="entries">
        <Who {...props} />
        <Totals {...props} />
        <Section title="Scores">
          <div class="scores">
            {sheet.scores.map((key) => (
              <Figure
                {...props}
                name={key}
                label={capitalised(key)}
                usual={sheet.figures?.scores[key]}
              />
            ))}
          </div>
        </Section>
        <Defence {...props} />
        <Weapons {...props} />
        <Spells {...props} />
        <Chosen {...props} name="style" title="Fighting style" adding="Add a style" />
        <Chosen {...props} name="feats" title="Feats" adding="Add a feat" />
        <Options {...props} />
        <Items {...props} />
        <Unmodelled {...props} />
        <OtherFields {...props} />
      </div>
      <Figures sheet={sheet} />
    </>
  );
}
