// The form of the Tribe view.
import type { JSX } from "preact";
import { pairsOf } from "../document/outline";
import { dataAt, namesOf } from "../document/data-files";
import type { Problem } from "../engine/run";
import { binder } from "../parts/bind";
import { Segments, Select, TextField, type Choice } from "../parts/controls";
import { form, isWholeTribe } from "./state";

const RULES = ["top 25%", "middle 50%", "best 12 of 60", "survived 9", "power 2"];

function SelectionForm({ problem }: { problem?: Problem }): JSX.Element {
  const select = binder(form, problem)("select");
  const roles = pairsOf(dataAt("roles")).map(
    ([name, rule]) => [name.text ?? "", `${name.text}s: ${rule.text}`] as const,
  );
  const named = select.value === "none" || roles.some(([name]) => name === select.value);
  const choices: Choice[] = [["none", "anyone"], ...roles, ["top 25%", "by a rule…"]];
  return (
    <>
      <Select
        label="Who is picked"
        choices={choices}
        value={named ? select.value : "top 25%"}
        onChange={select.onChange}
      />
      <TextField
        label="Role or rule"
        suggestions={RULES}
        placeholder="anyone"
        help="Such as top 25%, best 12 of 60, or survived 9 (attacks)."
        {...select}
      />
    </>
  );
}

export function MusterForm({ problem }: { problem?: Problem }): JSX.Element {
  const bind = binder(form, problem);
  const whole = isWholeTribe();
  const classes = namesOf(dataAt("people", "classes")).map((name) => `${name} 1`);
  const hardships = namesOf(dataAt("people", "hardships"));
  return (
    <div class="card stack">
      <Segments
        label="Muster"
        choices={[
          ["band", "A picked band"],
          ["tribe", "A whole tribe"],
        ]}
        {...bind("gathering")}
      />
      <div class="fields">
        <TextField label="Name" {...bind("name")} />
        <TextField key={whole} label="How many" numeric {...bind(whole ? "tribe" : "band")} />
      </div>
      <TextField
        label="Kind"
        suggestions={[...namesOf(dataAt("people", "kinds")), ...classes]}
        help="Dice (1d8), hit dice (4+1), a kind (labourer), or a class and level (mage 1)."
        {...bind("who")}
      />
      {!whole && <SelectionForm problem={problem} />}
      <details>
        <summary>More about them</summary>
        <div class="fields">
          <TextField label="Armour class" {...bind("ac")} />
          <TextField label="Damage" {...bind("damage")} />
          <TextField label="Hit points now" placeholder="100%" {...bind("hp_now")} />
          <TextField label="Weight" placeholder="in pounds" {...bind("weight")} />
          <TextField label="Constitution" numeric {...bind("constitution")} />
          <Select label="Hardship" choices={[["", "none"], ...hardships]} {...bind("hardship")} />
          <TextField label="Seed" numeric placeholder="1" {...bind("seed")} />
        </div>
      </details>
    </div>
  );
}
