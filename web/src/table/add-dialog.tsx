// The dialog that adds a creature to the table.
import type { Table } from "hitdice";
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { fields } from "../engine/fields";
import { useRun } from "../engine/use-run";
import { Button, Form, Segments, Select, Switch, TextField } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { tryMove } from "./session";
import { kindOf, line } from "./command";
import { closeDialog } from "./open-dialog";
import { useAct } from "./use-act";

const FIGURES = [
  ["ac", "Armour class", "16"],
  ["hp", "Hit points", "17, or 2d8"],
  ["hd", "Or hit dice", "4+1"],
  ["bonus", "To hit", "+2"],
  ["damage", "Damage", "1d8+1"],
  ["level", "Level", "if it has one"],
] as const;

interface NameProps {
  edition: string;
  value: string;
  onChange: (name: string) => void;
}

function KnownName({ edition, ...field }: NameProps): JSX.Element {
  const { output } = useRun({ job: "monster", options: { edition } }, ["json"]);
  const monsters = output?.json.creatures ?? [];
  const classes = fields.value[edition === "5e" ? "fifth_classes" : "classic_classes"];
  return (
    <TextField
      class="wide"
      label="Monster or character"
      placeholder="ogre, or fighter 3"
      suggestions={[...monsters.map(({ name }) => name), ...classes.map((each) => `${each} 1`)]}
      {...field}
    />
  );
}

const EDITIONS = ["old-school", "5e"];

/** Inserts the edition after any count, unless the name has one. */
const inEdition = (edition: string, name: string): string =>
  /^(\d+ +)?(5e|2014|2024|old-school|classic) /i.test(name)
    ? name
    : name.replace(/^(\d+ +)?/, `$&${edition} `);

/** The latest of a kind that is at the table and in no bestiary, such as one added by its figures. */
async function customCreature(table: Table, kind: string): Promise<string | undefined> {
  const here = table.creatures.findLast(
    ({ name }) => kindOf(name).toLowerCase() === kind.toLowerCase(),
  );
  for (const edition of here ? EDITIONS : []) {
    const trial = await tryMove("", line(["add", inEdition(edition, kind)]));
    if (trial.problem || !trial.value.error) return undefined;
  }
  return here?.name;
}

export function AddDialog({ table }: { table: Table }): JSX.Element {
  const { act, errorMessage } = useAct(closeDialog);
  const party = table.sides[table.party] ?? "Party";
  const foes = table.sides.find((each) => each !== party) ?? "Foes";
  const usual = table.preset === "5e" || table.preset === "2024" ? "5e" : "old-school";
  const [form, setForm] = useState<Record<string, string>>({
    by: "Name",
    side: foes,
    edition: usual,
  });
  const [hides, setHides] = useState<boolean>();
  const get = (key: string): string => form[key] ?? "";
  const bind = (key: string): Omit<NameProps, "edition"> => ({
    value: get(key),
    onChange: (value) => setForm((old) => ({ ...old, [key]: value })),
  });
  const by = get("by");
  const what = get(by).trim();
  const hidden = hides ?? get("side") !== party;

  const adding = useRef(false);
  const add = async (): Promise<void> => {
    if (adding.current) return;
    adding.current = true;
    const like = by === "Name" && (await customCreature(table, what));
    const own = by === "Figures" ? FIGURES.map(([key]) => [key, get(key)] as const) : [];
    const named = like ? kindOf(like) : by === "Name" ? inEdition(get("edition"), what) : what;
    await act(
      line(["add", named], {
        like: like ?? false,
        ...Object.fromEntries(own),
        side: get("side"),
        count: get("count"),
        cell: get("cell"),
        hidden: hidden ? table.hiding : "none",
      }),
    );
    adding.current = false;
  };

  return (
    <Dialog title="Add to the table" onClose={closeDialog}>
      <Segments label="Add by" choices={["Name", "Figures", "Stat line"]} {...bind("by")} />
      <Form class="stack" onSubmit={add}>
        {by === "Name" && (
          <div class="fields">
            <KnownName edition={get("edition")} {...bind(by)} />
            <Select label="Edition" choices={EDITIONS} {...bind("edition")} />
          </div>
        )}
        {by === "Figures" && (
          <div class="figures">
            <TextField label="Its name" {...bind(by)} />
            {FIGURES.map(([key, label, placeholder]) => (
              <TextField label={label} placeholder={placeholder} {...bind(key)} />
            ))}
          </div>
        )}
        {by === "Stat line" && (
          <textarea
            rows={4}
            aria-label="Stat line or block"
            placeholder="Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), ML 10"
            value={get(by)}
            onInput={({ currentTarget }) => bind(by).onChange(currentTarget.value)}
          />
        )}
        <div class="fields">
          <Select
            label="Side"
            choices={[...new Set([party, foes, ...table.sides])]}
            {...bind("side")}
          />
          <TextField label="How many" numeric placeholder="1" {...bind("count")} />
          {table.on_a_map && <TextField label="Cell" placeholder="C4" {...bind("cell")} />}
        </div>
        <Switch
          label="Hide its hit points"
          help="They are never rolled. After each hit, a check says whether it falls."
          on={hidden}
          onChange={setHides}
        />
        {errorMessage}
        <div class="big-keys">
          <Button label="Add" icon={Plus} look="primary" disabled={!what} />
        </div>
      </Form>
    </Dialog>
  );
}
