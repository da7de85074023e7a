// A character's spells, ticked from a list by level.
import type { CharacterSheet, SheetSpell } from "hitdice";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, TextField } from "../parts/controls";
import { addTo, has, isSame, named, nameOf, takeFrom, takeOne, type Change } from "./changes";
import { Chips, Choose, Reset, Section, Tick, type Props } from "./controls";
import { isOld } from "./who";

const timesListed = ({ spells }: CharacterSheet, { name }: SheetSpell): number =>
  spells.entries.filter(named(name)).length;

/** From its species, a feat or a feature, whatever is ticked. */
const alwaysHas = (sheet: CharacterSheet, spell: SheetSpell): boolean =>
  !timesListed(sheet, spell) &&
  !!sheet.figures?.creature.actions.some(
    (action) => isSame(action.name, spell.name) && spell.standing === "played",
  );

const needsAUse = (spell: SheetSpell): boolean => spell.standing === "played" && !spell.has_a_slot;

/** An old-school spell is listed as often as it is memorised. */
const listTimes =
  (spell: SheetSpell, times: number): Change =>
  (sheet, path) => {
    const { name } = spell;
    const more = times - timesListed(sheet, spell);
    const source = needsAUse(spell) ? { spell: name, uses: "1" } : name;
    let seen = 0;
    const change =
      more > 0
        ? addTo("spells", ...Array<typeof source>(more).fill(source))
        : takeFrom("spells", (entry) => named(name)(entry) && ++seen > times);
    return change(sheet, path);
  };

function remarkOn(sheet: CharacterSheet, spell: SheetSpell): string | undefined {
  if (alwaysHas(sheet, spell)) return "always has it";
  if (spell.standing !== "played")
    return spell.standing === "no bearing" ? "no use in a fight" : "not modelled";
  if (spell.usual) return "usual";
  if (!needsAUse(spell)) return undefined;
  const isBare = sheet.spells.entries.some(
    (each) => named(spell.name)(each) && typeof each.source === "string",
  );
  return isBare ? "no slot for it" : "no slot, so once a day";
}

function Spell({ sheet, change, spell }: Props & { spell: SheetSpell }): JSX.Element {
  const times = timesListed(sheet, spell);
  const always = alwaysHas(sheet, spell);
  const slots = sheet.figures?.slots[spell.level - 1] ?? 0;
  return (
    <Tick
      name={spell.name}
      remark={remarkOn(sheet, spell)}
      on={always || times > 0}
      disabled={always}
      onChange={(on) => change(listTimes(spell, on ? 1 : 0))}
    >
      {isOld(sheet) && times > 0 && slots > 1 && (
        <Choose
          label="Times"
          ariaLabel={`${spell.name}: Times memorised`}
          value={`${times}`}
          choices={Array.from({ length: slots }, (_, i) => [`${i + 1}`, `× ${i + 1}`] as const)}
          onChange={(each) => change(listTimes(spell, Number(each)))}
        />
      )}
    </Tick>
  );
}

const playedFirst = (a: SheetSpell, b: SheetSpell): number =>
  Number(b.standing === "played") - Number(a.standing === "played") || a.name.localeCompare(b.name);

function Level(props: Props & { level: number; spells: SheetSpell[]; searching: boolean }) {
  const { sheet, level, searching } = props;
  const [open, setOpen] = useState(false);
  const spells = props.spells.toSorted(playedFirst);
  const had = spells.filter((spell) => timesListed(sheet, spell) || alwaysHas(sheet, spell));
  const title = level ? `Level ${level}` : "Cantrips";
  const ticks = (open || searching) && (
    <div class="ticks" role="group" aria-label={title}>
      {spells.map((spell) => (
        <Spell key={spell.name} {...props} spell={spell} />
      ))}
    </div>
  );
  return searching ? (
    <div>
      <h4>{title}</h4>
      {ticks}
    </div>
  ) : (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title}{" "}
        <span class={has(sheet, "spells") ? "" : "usual"}>
          {had.map(({ name }) => name).join(", ") || "none"}
        </span>
      </summary>
      {ticks}
    </details>
  );
}

export function Spells(props: Props): JSX.Element {
  const { sheet, change } = props;
  const [words, setWords] = useState("");
  const query = words.trim().toLowerCase();
  const { choices, entries } = sheet.spells;
  const found = choices.filter((spell) =>
    query
      ? spell.name.includes(query)
      : (spell.of_its_class && spell.has_a_slot) ||
        spell.usual ||
        timesListed(sheet, spell) ||
        alwaysHas(sheet, spell),
  );
  const levels = [...new Set(found.map(({ level }) => level))].sort((a, b) => a - b);
  const others = entries.filter((entry) => !choices.some(({ name }) => named(name)(entry)));
  const addUnknown = (): void => {
    void change(addTo("unmodelled", words.trim()));
    setWords("");
  };
  return (
    <Section title="Spells" tool={<Reset {...props} name="spells" />}>
      <TextField
        label="Find a spell"
        placeholder="of any class"
        value={words}
        onChange={setWords}
      />
      {levels.map((level) => (
        <Level
          key={level}
          {...props}
          level={level}
          spells={found.filter((spell) => spell.level === level)}
          searching={!!query}
        />
      ))}
      {query && !found.length && (
        <div class="row">
          <span class="faint">hitdice has no such spell.</span>
          <Button label="List it as not modelled" icon={Plus} onClick={addUnknown} />
        </div>
      )}
      {others.some(({ source }) => nameOf(source)) && (
        <>
          <h4>Not on these lists</h4>
          <Chips entries={others} onRemove={(entry) => change(takeOne("spells", entry))} />
        </>
      )}
      {isOld(sheet) && levels.length > 0 && (
        <p class="small-print">
          Spells that fit its slots are those memorised. With more than that, each slot holds
          whichever is wanted.
        </p>
      )}
    </Section>
  );
}
