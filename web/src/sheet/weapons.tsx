// A character's weapons.
import type { CharacterSheet, SheetEntry, Written } from "hitdice";
import { ArrowUp, Calculator, ChevronDown, ChevronUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { remove, set } from "../document/edits";
import { signed } from "../fight/creature-fields";
import { flow, textAt } from "../forms/values";
import { Button, TextField } from "../parts/controls";
import { PLUS, PLUSES, plusOf } from "./armour";
import {
  addTo,
  drop,
  has,
  isSame,
  nameOf,
  takeOne,
  typeIn,
  typeInEntry,
  valueIn,
  writeOut,
  type Change,
} from "./changes";
import { Add, Choose, Reset, Section, sorted, type Props } from "./controls";

const QUALITIES = ["magical", "silvered"];
const QUALITY = /\b(magic(al)?|silver(ed)?)\s+/gi;

/** Where its kind and its magic are written. */
const kindKey = (source: Written): string => (valueIn(source, "weapon") ? "weapon" : "name");
const kindOf = (source: Written): string =>
  typeof source === "string" ? source : textAt(source, kindKey(source));

const namedMagic = ({ weapons }: CharacterSheet, kind: string): string | undefined =>
  weapons.magic.find((name) => kind.toLowerCase().startsWith(`${name} `));

function magicOf(sheet: CharacterSheet, source: Written): string {
  const kind = kindOf(source);
  const quality = /silver/i.test(kind) ? "silvered" : "";
  const magical = /magic/i.test(kind) || textAt(source, "magical") === "yes";
  return namedMagic(sheet, kind) ?? (plusOf(source, kind) || (magical ? "magical" : quality));
}

const setMagic =
  (index: number, magic: string): Change =>
  (sheet, path) => {
    const source = sheet.weapons.entries[index]?.source ?? "";
    const own = [...path, "weapons", index];
    const kind = kindOf(source);
    const plain = kind
      .slice(namedMagic(sheet, kind)?.length)
      .replace(PLUS, "")
      .replace(QUALITY, "")
      .trim();
    const [, count = "", bare] = /^(\d+ )?(.*)/.exec(plain) ?? [];
    const text = flow(PLUS.test(magic) ? `${plain} ${magic}` : count + `${magic} ${bare}`.trim());
    const rest =
      typeof source === "string"
        ? [set(own, text)]
        : [
            set([...own, kindKey(source)], text),
            remove([...own, "plus"]),
            remove([...own, "magical"]),
          ];
    return [...writeOut("weapons")(sheet, path), ...rest];
  };

const makeMain =
  (index: number): Change =>
  (sheet, path) => {
    const sources = sheet.weapons.entries.map(({ source }) => source);
    return [set([...path, "weapons"], flow([...sources.splice(index, 1), ...sources]))];
  };

/** The character's own `bonus` and `damage` are its main weapon's. */
const dropTotals =
  (index: number): Change =>
  (_, path) =>
    ["bonus", "damage"].flatMap((key) => [
      remove([...path, "weapons", index, key]),
      ...(index ? [] : [remove([...path, key])]),
    ]);

type RowProps = Props & { entry: SheetEntry; index: number };

function Details({ sheet, change, entry, index }: RowProps): JSX.Element {
  const name = nameOf(entry.source);
  const attack = sheet.figures?.creature.attacks.find((each) => isSame(each.name, name));
  const bound = (key: string, label: string) => {
    // The character's own `bonus` and `damage` are its main weapon's.
    const outer = !index && key !== "name" && has(sheet, key);
    return {
      label,
      ariaLabel: `Weapon ${index + 1}: ${label}`,
      value: textAt(outer ? sheet.record : entry.source, key),
      onChange: (value: string) =>
        change(outer ? typeIn(key, value) : typeInEntry("weapons", index, "weapon", key, value)),
    };
  };
  return (
    <div class="fields details">
      <TextField {...bound("name", "Called")} placeholder={name} />
      <TextField {...bound("bonus", "To hit")} placeholder={signed(attack?.bonus)} />
      <TextField {...bound("damage", "Damage")} placeholder={attack?.damage?.dice} />
      <Choose {...bound("hands", "Hands")} usual="as suits" choices={["1", "2"]} />
      {index > 0 && (
        <Button
          label="Main weapon"
          icon={ArrowUp}
          look="quiet"
          onClick={() => change(makeMain(index))}
        />
      )}
      <p class="small-print">
        To hit and damage that you type are totals, to which nothing is added.
      </p>
    </div>
  );
}

function Weapon(props: RowProps): JSX.Element {
  const { sheet, change, entry, index } = props;
  const [open, setOpen] = useState(false);
  const name = nameOf(entry.source);
  const totals = ["bonus", "damage"].flatMap(
    (key) => (!index && textAt(sheet.record, key)) || textAt(entry.source, key) || [],
  );
  const magic = magicOf(sheet, entry.source);
  const look = props.isWrong("weapons", index) ? "wrong" : has(sheet, "weapons") ? "" : "usual";
  return (
    <>
      <div class="carried">
        <b class={look}>
          {name}
          {totals.length > 0 && (
            <small>as typed: {totals.join(", ").replace(/^\d+,/, "+$&")}</small>
          )}
        </b>
        <Choose
          label="Magic"
          ariaLabel={`Weapon ${index + 1}: Magic`}
          value={magic}
          usual="plain"
          choices={[...PLUSES, ...QUALITIES, ...sorted(sheet.weapons.magic)]}
          onChange={(chosen) => change(setMagic(index, chosen))}
        />
        <Button
          label={`${open ? "Less" : "More"} of ${name}`}
          icon={open ? ChevronUp : ChevronDown}
          look="icon"
          onClick={() => setOpen(!open)}
        />
        <Button
          label={`Remove ${name}`}
          icon={Trash2}
          look="icon"
          onClick={() => change(takeOne("weapons", entry))}
        />
      </div>
      {totals.length > 0 && PLUS.test(magic) && (
        <div class="row">
          <span class="small-print">Those totals must include its {magic}.</span>
          <Button
            label="Work out this weapon"
            icon={Calculator}
            look="quiet"
            onClick={() => change(dropTotals(index))}
          />
        </div>
      )}
      {open && <Details {...props} />}
    </>
  );
}

export function Weapons(props: Props): JSX.Element {
  const { sheet, change } = props;
  const { choices, entries } = sheet.weapons;
  const attacks = valueIn(sheet.record, "attacks");
  if (attacks && Number.isNaN(Number(flow(attacks))))
    return (
      <Section title="Weapons">
        <p class="small-print">
          Its attacks are written out in full, under “Every other field”, and take the place of
          weapons.
        </p>
        <div class="row">
          <Button label="Drop those, and choose weapons" onClick={() => change(drop("attacks"))} />
        </div>
      </Section>
    );
  return (
    <Section title="Weapons" tool={<Reset {...props} name="weapons" />}>
      {entries.map((entry, index) => (
        <Weapon key={`${index} of ${entries.length}`} {...props} entry={entry} index={index} />
      ))}
      <Add
        label="Add a weapon"
        choices={sorted(choices)}
        onAdd={(name) => change(addTo("weapons", name))}
      />
      {entries.length > 1 && <p class="small-print">The first is its main weapon.</p>}
    </Section>
  );
}
