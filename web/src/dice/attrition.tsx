// The Attrition tool: how many attacks it takes to kill.
import type { JSX } from "preact";
import { fields } from "../engine/fields";
import { binder } from "../parts/bind";
import { Select, Switch, TextField } from "../parts/controls";
import { ResultPanel, Warnings } from "../parts/result";
import { useRun } from "../engine/use-run";
import { Report } from "../parts/report";
import { stored } from "../store/stored";

const form = stored("dice.attrition", {
  hit: "35%",
  damage: "1d6",
  victim: "1d8",
  given: "hp",
  attacks: "3, 9",
  hidden: "none",
  stun: "",
});

export function Attrition(): JSX.Element {
  const { hit, damage, victim, given, attacks, hidden, stun } = form.value;
  const complete = [hit, damage, victim].every((each) => each.trim());
  const options = {
    // A bare 35 can only mean per cent.
    hit: Number(hit) > 1 ? `${hit.trim()}%` : hit,
    damage,
    [given]: victim,
    attacks: attacks.match(/[^\s,]+/g)?.join(),
    hidden: hidden === "none" ? undefined : hidden,
    stun: !!stun,
  };
  const running = useRun({ job: "attrition", options }, ["fragment"], complete);
  const bind = binder(form, running.problem);
  const methods = fields.value.rules.find(({ name }) => name === "hidden")?.choices ?? [];
  return (
    <div class="split calculator">
      <div class="card stack">
        <p class="small-print">
          How many attacks does it take to kill, and who lives through them?
        </p>
        <div class="fields">
          <TextField label="Chance to hit" {...bind("hit")} />
          <TextField label="Damage" {...bind("damage")} />
        </div>
        <div class="fields">
          <TextField label="The victim has" {...bind("victim")} />
          <Select
            label="Counted in"
            choices={[
              ["hp", "hit points"],
              ["hd", "hit dice"],
            ]}
            {...bind("given")}
          />
        </div>
        <div class="fields">
          <TextField label="After attacks" placeholder="such as 3, 9" {...bind("attacks")} />
          <Select label="Hidden by" choices={methods} {...bind("hidden")} />
        </div>
        <Switch
          label="Tell who is stunned"
          on={!!stun}
          onChange={(on) => bind("stun").onChange(on ? "yes" : "")}
        />
      </div>
      <ResultPanel of={running}>
        {!complete && <p class="callout">Fill in the chance to hit, the damage and the victim.</p>}
        <Warnings of={running.output} />
        {running.output && (
          <div class="card text-report titled led">
            <Report markup={running.output.fragment} />
          </div>
        )}
      </ResultPanel>
    </div>
  );
}
