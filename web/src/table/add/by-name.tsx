// A monster or a character, by its name.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { knownMonsters } from "../../bestiary/known";
import { fields } from "../../engine/fields";
import { EDITIONS } from "../../game/game";
import { TextField } from "../../parts/controls";
import { kindOf, line } from "../command";
import { tryMove } from "../session";

interface Props {
  edition: string;
  value: string;
  onChange: (name: string) => void;
}

export function KnownName({ edition, ...field }: Props): JSX.Element {
  const monsters = knownMonsters(edition === "5e" ? "5e" : "old-school");
  const classes = fields.value[edition === "5e" ? "fifth_classes" : "classic_classes"];
  return (
    <TextField
      class="wide"
      label="Monster or character"
      placeholder="3 goblins, or fighter 3"
      suggestions={[...monsters.map(({ name }) => name), ...classes.map((each) => `${each} 1`)]}
      {...field}
    />
  );
}

/** Whether it has a class and then a level, as in "fighter 3". */
export function isCharacter(name: string): boolean {
  const before = / \d+$/.test(name) ? ` ${kindOf(name).toLowerCase()}` : "";
  const { fifth_classes, classic_classes } = fields.value;
  return [...fifth_classes, ...classic_classes].some((each) => before.endsWith(` ${each}`));
}

/** Inserts the edition after any count, unless the name has one. */
export const inEdition = (edition: string, name: string): string =>
  /^(\d\S* +)?(5e|2014|2024|old-school|classic) /i.test(name)
    ? name
    : name.replace(/^(\d\S* +)?/, `$&${edition} `);

/** The latest of a kind that is at the table and in no bestiary, such as one added by its figures. */
export async function customCreature(table: Table, kind: string): Promise<string | undefined> {
  const here = table.creatures.findLast(
    ({ name }) => kindOf(name).toLowerCase() === kind.toLowerCase(),
  );
  for (const edition of here ? EDITIONS : []) {
    const trial = await tryMove("", line(["add", inEdition(edition, kind)]));
    if (trial.problem || !trial.value.error) return undefined;
  }
  return here?.name;
}
