// The Tribe view.
import "../style/calculator.css";
import "./tribe.css";

import { Dices } from "lucide-preact";
import type { MusterResult } from "hitdice";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useRun } from "../engine/use-run";
import { Button } from "../parts/controls";
import { ResultPanel, Warnings } from "../parts/result";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { MusterForm } from "./muster-form";
import { RolesChart } from "./roles-chart";
import { Roster } from "./roster";
import { form, musterRequest } from "./state";
import { ToFight } from "./to-fight";

function rollAgain(): void {
  form.value = { ...form.value, seed: `${Math.floor(Math.random() * 1e9)}` };
}

interface Props {
  muster: MusterResult;
  markup: string;
  busy: boolean;
}

function MusterReport({ muster, markup, busy }: Props): JSX.Element {
  const whole = muster.roles.length > 0;
  const saving = { title: muster.name, request: musterRequest() };
  // There may be 100,000 of them, which is too many to go through at every keystroke.
  const roster = useMemo(() => <Roster muster={muster} />, [muster]);
  return (
    <>
      <section class="card stack text-report titled led" key={whole}>
        <Report markup={markup} only="body > p:not(figure ~ *)" />
        {!muster.armed && (
          <p class="small-print">
            They have no arms of their own, so they would{" "}
            {muster.kind.damage ? `fight with ${muster.kind.damage} damage` : "never attack"}, and
            have AC {muster.kind.ac}. Choose a monster, or give them some under Arms.
          </p>
        )}
        <ToFight muster={muster} ready={!busy} />
        {whole ? <RolesChart muster={muster} /> : <Report markup={markup} only="figure" />}
      </section>
      {whole && (
        <section class="card stack">
          <h2>Roles</h2>
          <Report markup={markup} only=".table" />
        </section>
      )}
      <section class="card stack">
        <div class="toolbar">
          <h2>Roster</h2>
          <Button label="Roll again" icon={Dices} onClick={rollAgain} />
        </div>
        {roster}
        <div class="row">
          <SaveButton label="Save as CSV" format="csv" {...saving} />
          <SaveButton label="Save as YAML" format="yaml" {...saving} />
        </div>
      </section>
      <div class="small-print">
        <Report markup={markup} only=".table ~ p" />
      </div>
    </>
  );
}

export function TribeView(): JSX.Element {
  const named = !!form.value.who.trim();
  const running = useRun(musterRequest(), ["json", "fragment"], named);
  const { output, problem } = running;
  return (
    <>
      <div>
        <h1>Tribe</h1>
        <p class="faint">The strong go to the ambush, and the weak to the chores.</p>
      </div>
      <div class="split calculator">
        <MusterForm problem={problem} muster={problem ? undefined : output?.json} />
        <ResultPanel of={running}>
          {!named && <p class="callout">Say what kind they are, such as goblin or 1d8.</p>}
          <Warnings of={output} />
          {output && (
            <MusterReport muster={output.json} markup={output.fragment} busy={running.busy} />
          )}
        </ResultPanel>
      </div>
    </>
  );
}
