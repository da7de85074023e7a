// Chooses a number of the encounter, and the values to try for it.
import type { JSX } from "preact";
import { fields } from "../engine/fields";
import { Select, TextField, type Choice } from "../parts/controls";
import { asRange } from "../parts/bind";
import type { Creature, Parsed } from "./preview";

/** A number of the encounter, and the values to try for it. */
export interface Range {
  who: string;
  what: string;
  values: string;
}

export const rangeText = ({ who, what, values }: Range): string =>
  `${who}.${what}=${asRange(values)}`;

const FIGURES: [string, string][] = [
  ["count", "how many"],
  ["hp", "hit points"],
  ["ac", "armour class"],
  ["bonus", "bonus to hit"],
  ["damage", "damage"],
  ["morale", "morale"],
  ["level", "level"],
];

/** A path such as `Orc.ac` in the words of the form. */
export function labelOf(path: string): string {
  const dot = path.lastIndexOf(".");
  const [who, what] = [path.slice(0, dot), path.slice(dot + 1)];
  const label = FIGURES.find(([key]) => key === what)?.[1] ?? what.replaceAll("_", " ");
  return who === "rules" ? label : `${who}, ${label}`;
}

/** A change goes to every entry of a name, in any letter case. */
export const creaturesNamed = ({ entries }: Parsed, who: string): Creature[] =>
  entries.map(([, each]) => each).filter(({ name }) => name.toLowerCase() === who.toLowerCase());

/** Values around what the creature has now. */
export function rangeFor(parsed: Parsed, who: string, what: string): Range {
  const [known] = creaturesNamed(parsed, who);
  const upToTwice = (now = 5): string => {
    const step = Math.ceil(now / 12);
    return `${step} to ${Math.max(8, 2 * Math.round(now))}${step > 1 ? `:${step}` : ""}`;
  };
  const guesses: Record<string, string> = {
    count: upToTwice(known?.count),
    hp: upToTwice(known?.hp.mean),
    ac: "10 to 20",
    bonus: "0 to 10",
    damage: "1d4, 1d6, 1d8, 1d10, 2d6, 2d8",
    morale: "2 to 12",
  };
  return { who, what, values: guesses[what] ?? "1 to 10" };
}

interface Props {
  parsed: Parsed;
  range: Range;
  onChange: (range: Range) => void;
}

export function RangeForm({ parsed, range, onChange }: Props): JSX.Element {
  const names = [...new Set(parsed.entries.map(([, { name }]) => name))];
  const rules = fields.value.rules.filter(({ kind }) => kind === "text").map(({ name }) => name);
  const whom: Choice[] = [...names, ["rules", "the rules"]];
  const rows = creaturesNamed(parsed, range.who).length;
  const setWho = (who: string): void => {
    const stays = (who === "rules") === (range.who === "rules");
    const what = stays ? range.what : who === "rules" ? (rules[0] ?? "") : "count";
    onChange(rangeFor(parsed, who, what));
  };
  return (
    <>
      <div class="fields">
        <Select label="Of" value={range.who} choices={whom} onChange={setWho} />
        <Select
          class="wide"
          label="Vary"
          value={range.what}
          choices={
            range.who === "rules"
              ? rules.map((key) => [key, labelOf(`rules.${key}`)] as const)
              : FIGURES
          }
          onChange={(what) => onChange(rangeFor(parsed, range.who, what))}
        />
        <TextField
          label="Over"
          value={range.values}
          onChange={(values) => onChange({ ...range, values })}
        />
      </div>
      {rows > 1 && (
        <p class="callout">
          {rows} rows are called {range.who}, and each gets every value. To vary one alone, give it
          a name of its own under Sides.
        </p>
      )}
    </>
  );
}
