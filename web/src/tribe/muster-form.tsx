// The form of the Tribe view.
import type { MusterResult } from "hitdice";
import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PickMonster } from "../bestiary/pick";
import { pairsOf } from "../document/outline";
import { dataAt, namesOf } from "../document/data-files";
import type { Problem } from "../engine/run";
import { game } from "../game/game";
import { binder } from "../parts/bind";
import { Button, Segments, Select, TextField } from "../parts/controls";
import { chooseMonster, form, hasOwnFigures, isWholeTribe } from "./state";

const RULES = ["top 25%", "middle 50%", "best 12 of 60", "survived 9", "power 2"] as const;

function SelectionForm({ problem }: { problem?: Problem }): JSX.Element {
  const select = binder(form, problem)("select");
  const [byRule, setByRule] = useState(false);
  const roles = pairsOf(dataAt("roles")).map(
    ([name, rule]) => [name.text ?? "", `${name.text}s: ${rule.text}`] as const,
  );
  const named = [["none", "anyone"] as const, ...roles];
  const typed = byRule || (roles.length > 0 && !named.some(([name]) => name === select.value));
  const choose = (value: string): void => {
    setByRule(value === RULES[0]);
    select.onChange(value);
  };
  return (
    <>
      <Select
        label="Who is picked"
        choices={[...named, [RULES[0], "by a rule…"]]}
        value={typed ? RULES[0] : select.value}
        onChange={choose}
      />
      {typed && (
        <TextField
          label="Role or rule"
          suggestions={[...RULES]}
          placeholder="anyone"
          help="Such as top 25%, best 12 of 60, or survived 9 (attacks)."
          {...select}
          onChange={(rule) => (setByRule(true), select.onChange(rule))}
        />
      )}
    </>
  );
}

function KindField({ problem }: { problem?: Problem }): JSX.Element {
  const [picking, setPicking] = useState(false);
  const classes = namesOf(dataAt("people", "classes")).map((name) => `${name} 1`);
  return (
    <div class="stack close">
      <div class="fields tribe-kind">
        <TextField
          label="Kind"
          suggestions={[...namesOf(dataAt("people", "kinds")), ...classes]}
          {...binder(form, problem)("who")}
        />
        <Button label="Bestiary" icon={BookOpen} onClick={() => setPicking(true)} />
      </div>
      <p class="small-print">
        A monster (goblin), people (labourer), a class and level (mage 1), or hit dice (4+1).
      </p>
      {picking && (
        <PickMonster
          edition={game.value.edition}
          onPick={chooseMonster}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

/** The empty fields show what `muster` has for them. */
export function MusterForm(props: { problem?: Problem; muster?: MusterResult }): JSX.Element {
  const { problem, muster } = props;
  const bind = binder(form, problem);
  const whole = isWholeTribe();
  // Figures that were typed last week must not apply unseen.
  const [open, setOpen] = useState(hasOwnFigures);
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
      <KindField problem={problem} />
      <div class="fields">
        <TextField key={whole} label="How many" numeric {...bind(whole ? "tribe" : "band")} />
        <TextField label="Name" placeholder={muster?.name} {...bind("name")} />
      </div>
      {!whole && <SelectionForm problem={problem} />}
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>Arms, morale and more</summary>
        <div class="fields tribe-arms">
          <TextField
            label="Ascending AC"
            placeholder={`${muster?.kind.ac ?? ""}`}
            {...bind("ac")}
          />
          <TextField label="Descending AC" {...bind("dac")} />
          <TextField label="To hit" {...bind("bonus")} />
          <TextField label="Damage" placeholder={muster?.kind.damage ?? ""} {...bind("damage")} />
          <TextField
            label="Morale"
            numeric
            placeholder={`${muster?.kind.morale ?? "none"}`}
            {...bind("morale")}
          />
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
