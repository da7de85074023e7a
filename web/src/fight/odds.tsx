import type { JSX } from "preact";
import { LuckForm } from "../document/luck-form";
import { Caveats, Mistake, Progress } from "../parts/outcome";
import { Report } from "../parts/report";
import { Baseline } from "./baseline";
import { luck } from "./state";
import { Verdict } from "./verdict";
import type { Odds, Weighing } from "./weighing";

const STAGES = {
  estimate: "A first estimate; more fights are on their way.",
  sampled: "Seeing whether more can be told…",
  exact: "",
};

export function OddsPanel({ weighing }: { weighing: Weighing }): JSX.Element {
  const { odds, fault, fresh, busy } = weighing;
  return (
    <div class="stack">
      <Baseline weighing={weighing} />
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
  const { sides } = odds.result;
  return (
    <>
      <span>
        {sides[odds.party]?.name} {odds.wins} <b>{odds.chance}</b>
      </span>
      <Verdict odds={odds} />
      <Caveats caveats={odds.result.caveats} />
    </>
  );
}
