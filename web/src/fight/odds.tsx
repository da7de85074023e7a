// The Odds tab.
import type { JSX } from "preact";
import { SamplingForm } from "../document/sampling-form";
import { includedBy } from "../engine/files";
import type { Problem } from "../engine/run";
import { Caveats, ErrorMessage, Progress } from "../parts/result";
import { Report } from "../parts/report";
import { Baseline } from "./baseline";
import { sampling } from "./state";
import { Verdict } from "./verdict";
import type { Odds, Preview } from "./preview";

const STAGES = {
  estimate: "A first estimate; more fights are on their way.",
  sampled: "Looking for more exact figures…",
  exact: "",
};

const includesAFile = ({ excerpt }: Problem): boolean =>
  excerpt.includes("include:") && !Object.keys(includedBy(excerpt)).length;

export function OddsPanel({ preview }: { preview: Preview }): JSX.Element {
  const { odds, problem, fresh, busy } = preview;
  return (
    <div class="stack">
      <Baseline preview={preview} />
      <div class="outcome odds" aria-busy={busy} data-stage={fresh ? odds?.stage : undefined}>
        <Progress {...preview} />
        {problem ? <ErrorMessage problem={problem} /> : odds && <Report markup={odds.report} />}
        {problem && includesAFile(problem) && (
          <p class="callout">
            This page can include only what is in its library. Open that file here, and then choose
            it under Sides or Rules.
          </p>
        )}
        {busy && fresh && odds && <p class="stage">{STAGES[odds.stage]}</p>}
      </div>
      <SamplingForm sampling={sampling} trials="Fights" />
    </div>
  );
}

export function Summary({ odds }: { odds: Odds }): JSX.Element {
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
