// Adds a creature to the table: by its name, its figures or a stat line.
import type { Table } from "hitdice";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chosenGame, editionOf, EDITIONS } from "../../game/game";
import { Button, Form, Segments, Select, Switch, TextField } from "../../parts/controls";
import { kindOf, line, type Options } from "../command";
import type { SheetProps } from "../open-dialog";
import { foesOf, partyOf } from "../sides";
import { act as actAtOnce } from "../state";
import { PlaceField } from "../tappable-map";
import { useFields } from "../use-fields";
import { Attacks, attacksOption, type Attack } from "./attacks";
import { customCreature, inEdition, isCharacter, KnownName } from "./by-name";

const FIGURES = [
  ["ac", "Armour class", "16"],
  ["hp", "Hit points", "17, or 2d8"],
  ["hd", "Or hit dice", "4+1"],
  ["level", "Level", "none"],
  ["morale", "Morale", "none"],
] as const;

const BLANK = {
  by: "Name",
  edition: "",
  known: "",
  name: "",
  stats: "",
  ac: "",
  hp: "",
  hd: "",
  level: "",
  morale: "",
  side: "",
  count: "",
  cell: "",
};

type Typed = typeof BLANK;

/** What follows `add`: a word, and the options that say what it is. */
async function subjectOf(table: Table, form: Typed, attacks: Attack[]): Promise<[string, Options]> {
  const { by, known, name } = form;
  if (by === "Stat line") return [form.stats, {}];
  if (by === "Figures") {
    const figures = Object.fromEntries(FIGURES.map(([key]) => [key, form[key]]));
    return [name, { ...figures, ...attacksOption(attacks) }];
  }
  const like = await customCreature(table, known.trim());
  if (like) return [name.trim() || kindOf(like), { like }];
  const revised = form.edition === "5e" && presetOf(table) === "2024" && isCharacter(known.trim());
  return [inEdition(revised ? "2024" : form.edition, known.trim()), { name }];
}

/** A new campaign is in the user's game. With none, the first creature decides. */
const startingPreset = (table: Table): string | undefined =>
  table.commands ? undefined : chosenGame.value?.preset;

const presetOf = (table: Table): string => startingPreset(table) ?? table.preset;

export function AddSheet({ table, act }: SheetProps): JSX.Element {
  const edition = editionOf(presetOf(table) === "naive" ? undefined : presetOf(table));
  const [form, bind] = useFields({ ...BLANK, edition });
  const [attacks, setAttacks] = useState<Attack[]>([{}]);
  const [hides, setHides] = useState<boolean>();
  const { by, count, cell } = form;
  const what = (by === "Name" ? form.known : by === "Figures" ? form.name : form.stats).trim();
  const [party, foes] = [partyOf(table), foesOf(table)];
  const ours = by === "Name" ? isCharacter(what) : by === "Figures" && Number(form.level) > 0;
  const side = form.side || (ours ? party : foes);
  const hidden = hides ?? side !== party;

  const command = async (): Promise<string> => {
    const [subject, options] = await subjectOf(table, form, attacks);
    const preset = startingPreset(table);
    if (preset && preset !== table.preset) await actAtOnce(line(["rules", preset]));
    const where = { side, count, cell, hidden: hidden ? table.hiding : "none" };
    return line(["add", subject], { ...options, ...where });
  };

  return (
    <>
      <Segments label="Add by" choices={["Name", "Figures", "Stat line"]} {...bind("by")} />
      <Form class="stack" onSubmit={() => act(command())}>
        {by === "Name" && (
          <div class="fields">
            <KnownName edition={form.edition} {...bind("known")} />
            <Select label="Edition" choices={EDITIONS} {...bind("edition")} />
            <TextField label="Called" placeholder="any name" {...bind("name")} />
          </div>
        )}
        {by === "Figures" && (
          <>
            <div class="figures">
              <TextField label="Its name" {...bind("name")} />
              {FIGURES.map(([key, label, placeholder]) => (
                <TextField label={label} placeholder={placeholder} {...bind(key)} />
              ))}
            </div>
            <Attacks attacks={attacks} onChange={setAttacks} />
          </>
        )}
        {by === "Stat line" && (
          <textarea
            rows={4}
            aria-label="Stat line or block"
            placeholder="Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), ML 10"
            value={form.stats}
            onInput={({ currentTarget }) => bind("stats").onChange(currentTarget.value)}
          />
        )}
        <div class="fields">
          <Select
            label="Side"
            choices={[...new Set([party, foes, ...table.sides])]}
            {...bind("side")}
            value={side}
          />
          <TextField label="How many" numeric placeholder="1" {...bind("count")} />
        </div>
        {table.on_a_map && <PlaceField table={table} label="Cell" {...bind("cell")} />}
        <Switch
          label="Hide its hit points"
          help="They are never rolled. After each hit, a check says whether it falls."
          on={hidden}
          onChange={setHides}
        />
        <div class="big-keys">
          <Button label="Add" icon={Plus} look="primary" disabled={!what} />
        </div>
      </Form>
    </>
  );
}
