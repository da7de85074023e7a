// A character's armour, shield and items, which a file has in one list.
import type { CharacterSheet, SheetItem } from "hitdice";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { set } from "../document/edits";
import { flow, textAt } from "../forms/values";
import { Button, TextField } from "../parts/controls";
import {
  addTo,
  all,
  drop,
  has,
  nameOf,
  takeFrom,
  takeOne,
  typeInEntry,
  valueIn,
  writeOut,
  type Change,
} from "./changes";
import { Add, Choose, Figure, Section, sorted, type Props } from "./controls";

type Slot = "armour" | "shield";

export const PLUSES = ["+1", "+2", "+3"];
export const PLUS = /\s*\+\s*(\d+)/;

/** The "+1" of an entry, which a record may have under a key of its own. */
export function plusOf(source: SheetItem["source"], name: string): string {
  const plus = Number(textAt(source, "plus") || PLUS.exec(name)?.[1]);
  return plus > 0 ? `+${plus}` : "";
}

const wornAs = (sheet: CharacterSheet, slot: Slot): SheetItem | undefined =>
  sheet.items.entries.find(({ worn_as }) => worn_as === slot);

/** An empty list of items takes its class's armour away, so a longer one must say that. */
const keepBare: Change = (sheet, path) => {
  const isEmpty = Array.isArray(valueIn(sheet.record, "items")) && !sheet.items.entries.length;
  return isEmpty ? [set([...path, "items"], flow(sheet.armour.choices.slice(0, 1)))] : [];
};

/** Naming armour takes away the class's shield too, so that is named with it. */
const wear =
  (slot: Slot, name: string): Change =>
  (sheet, path) => {
    const place = sheet.items.entries.findIndex(({ worn_as }) => worn_as === slot);
    const first = slot === "shield" ? [drop("shield")] : [];
    const replace: Change = () => [set([...path, "items", place], flow(name))];
    const shield = slot === "armour" && !wornAs(sheet, "shield") ? (sheet.shield.usual ?? []) : [];
    const rest = !name
      ? [takeFrom("items", (_, i) => i === place)]
      : place >= 0
        ? [writeOut("items"), replace]
        : [...(slot === "shield" ? [keepBare] : []), addTo("items", ...[name, shield].flat())];
    return all(...first, ...rest)(sheet, path);
  };

/** The name and the plus of what it wears there. */
function wornNow(sheet: CharacterSheet, slot: Slot): [string, string] {
  const worn = wornAs(sheet, slot);
  if (!worn) return [sheet[slot].usual ?? "", ""];
  const written = nameOf(worn.source);
  return [written.replace(PLUS, "").trim(), plusOf(worn.source, written)];
}

/** Whatever is chosen keeps the magic of what was worn. */
const wearKind =
  (slot: Slot, name: string): Change =>
  (sheet, path) => {
    const plus = name && name !== sheet[slot].choices[0] ? wornNow(sheet, slot)[1] : "";
    return wear(slot, `${name} ${plus}`.trim())(sheet, path);
  };

const wearPlus =
  (slot: Slot, plus: string): Change =>
  (sheet, path) =>
    wear(slot, `${wornNow(sheet, slot)[0]} ${plus}`.trim())(sheet, path);

type ChoiceProps = Pick<Props, "sheet" | "change"> & {
  slot: Slot;
  label: string;
  ariaLabel?: string;
};

export function WornChoice({ sheet, change, slot, ...labels }: ChoiceProps): JSX.Element {
  const worn = wornAs(sheet, slot);
  const { choices, usual } = sheet[slot];
  return (
    <Choose
      {...labels}
      value={worn?.name ?? ""}
      usual={worn ? "the usual" : (usual ?? "none")}
      choices={choices}
      onChange={(each) => change(wearKind(slot, each))}
    />
  );
}

function Worn({ sheet, change, slot, label }: Props & { slot: Slot; label: string }): JSX.Element {
  const [name, plus] = wornNow(sheet, slot);
  const isNone = !name || wornAs(sheet, slot)?.name === sheet[slot].choices[0];
  return (
    <div class="worn">
      <WornChoice {...{ sheet, change, slot, label }} />
      {!isNone && (
        <Choose
          label="Magic"
          ariaLabel={`${label}: Magic`}
          value={plus}
          usual="no"
          choices={PLUSES}
          onChange={(each) => change(wearPlus(slot, each))}
        />
      )}
    </div>
  );
}

export function Defence(props: Props): JSX.Element {
  const { sheet } = props;
  const creature = sheet.figures?.creature;
  const acKey = has(sheet, "dac") ? "dac" : "ac";
  return (
    <Section title="Hit points and armour">
      <div class="fields">
        <Figure {...props} name="hp" label="Hit points" usual={creature?.hp.dice} />
        <Figure {...props} name={acKey} label="Armour class" usual={creature?.ac} />
      </div>
      <div class="fields">
        <Worn {...props} slot="armour" label="Armour" />
        <Worn {...props} slot="shield" label="Shield" />
      </div>
      {has(sheet, acKey) && (
        <p class="small-print">
          The armour class above is a total, so armour does not change it. Clear it to have it
          worked out.
        </p>
      )}
    </Section>
  );
}

export function Items({ sheet, change, isWrong }: Props): JSX.Element | null {
  const { choices, entries } = sheet.items;
  const worn = [wornAs(sheet, "armour"), wornAs(sheet, "shield")];
  if (!choices.length && entries.every((entry) => worn.includes(entry))) return null;
  return (
    <Section title="Items">
      {entries.map((entry, i) => {
        // A number at the front would be read as how many there are.
        const name = nameOf(entry.source).replace(/^\d+ /, "");
        return worn.includes(entry) ? null : (
          <div class="carried" key={`${i} of ${entries.length}`}>
            <b class={isWrong("items", i) ? "wrong" : undefined}>{name}</b>
            <TextField
              class="narrow"
              label="How many"
              ariaLabel={`${name}: How many`}
              numeric
              value={textAt(entry.source, "count") || (entry.count > 1 ? `${entry.count}` : "")}
              placeholder="1"
              onChange={(count) =>
                change((now, path) => [
                  ...typeInEntry("items", i, "item", "count", count)(now, path),
                  set([...path, "items", i, "item"], flow(name)),
                ])
              }
            />
            <Button
              label={`Remove ${name}`}
              icon={Trash2}
              look="icon"
              onClick={() => change(takeOne("items", entry))}
            />
          </div>
        );
      })}
      {choices.length > 0 && (
        <Add
          label="Add an item"
          choices={sorted(choices)}
          onAdd={(name) => change(all(keepBare, addTo("items", name)))}
        />
      )}
    </Section>
  );
}
