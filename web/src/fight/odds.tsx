import { Pin, PinOff, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { LuckForm } from "../document/luck-form";
import { useRun } from "../engine/use-run";
import { Button } from "../parts/controls";
import { Mistake, Outcome, Progress } from "../parts/outcome";
import { Report } from "../parts/report";
import { baseline, draft, luck, onFight } from "./state";
import type { Odds, Weighing } from "./weighing";

const STAGES = {
  estimate: "A first estimate; more fights are on their way.",
  sampled: "Seeing whether more can be told…",
  exact: "",
};

function Difference(): JSX.Element {
  const running = useRun({
    ...onFight("compare", { html: "report" }),
    operands: ["Baseline", "Now"],
    files: { Baseline: baseline.value, Now: draft.text.value },
  });
  return (
    <Outcome of={running}>
      <Report markup={running.reply?.files.report ?? ""} only=".variants, aside" />
    </Outcome>
  );
}

function Baseline({ ready }: { ready: boolean }): JSX.Element {
  const text = draft.text.value;
  const same = baseline.value === text;
  if (!baseline.value)
    return (
      <div class="row">
        <Button
          label="Pin as baseline"
          icon={Pin}
          disabled={!ready}
          onClick={() => (baseline.value = text)}
        />
        <span class="faint hint">to see what each change is worth</span>
      </div>
    );
  return (
    <section class="card baseline" aria-label="Against the baseline">
      <div class="toolbar">
        <h2>Against the baseline</h2>
        <div class="row">
          {!same && (
            <Button
              label="Go back"
              icon={Undo2}
              look="quiet"
              onClick={() => draft.open(baseline.value)}
            />
          )}
          <Button label="Unpin" icon={PinOff} look="quiet" onClick={() => (baseline.value = "")} />
        </div>
      </div>
      {same ? (
        <p class="faint">Pinned. Change anything, and the difference shows here.</p>
      ) : (
        ready && <Difference />
      )}
    </section>
  );
}

export function OddsPanel({ weighing }: { weighing: Weighing }): JSX.Element {
  const { odds, fault, fresh, busy } = weighing;
  return (
    <div class="stack">
      <Baseline ready={!fault} />
      <div class="outcome odds" aria-busy={busy} data-stage={fresh ? odds?.stage : undefined}>
        <Progress {...weighing} />
        {fault ? <Mistake fault={fault} /> : odds && <Report markup={odds.report} />}
        {fault?.message.includes("cannot read") && (
          <p class="callout">This page has no other files, so put what is included in its place.</p>
        )}
        {busy && fresh && odds && <p class="stage">{STAGES[odds.stage]}</p>}
      </div>
      <LuckForm luck={luck} trials="Fights" />
    </div>
  );
}

export function Glance({ odds }: { odds: Odds }): JSX.Element {
  const { verdict, sides } = odds.result;
  return (
    <>
      <span>
        {sides[odds.party]?.name} {odds.wins} <b>{odds.chance}</b>
      </span>
      {verdict && <span class={`badge v${odds.grade}`}>{verdict}</span>}
    </>
  );
}
