// The Journey view.
import "../style/calculator.css";
import "./journey.css";

import type { Output } from "hitdice";
import type { JSX } from "preact";
import { SplitView } from "../document/split-view";
import { Caveats } from "../parts/result";
import { useRun, type Running } from "../engine/use-run";
import { Report } from "../parts/report";
import { Costs, Diary, Odds } from "./results";
import { ErrorContext } from "./inputs";
import { PartyForm } from "./party-form";
import { RoadForm } from "./road-form";
import { draft, journeyRequest } from "./state";
import { WhatIf } from "./what-if";

const ESTIMATE_TRIALS = 200;

/** The full run once it is there, and until then a short one. */
function useOdds(): [Running<Output<"journey", "json" | "html">>, boolean] {
  const few = { ...draft.input, trials: ESTIMATE_TRIALS };
  const short = useRun(journeyRequest("journey", few), ["json", "html"]);
  const full = useRun(journeyRequest("journey", draft.input), ["json", "html"]);
  const estimate = full.busy && !short.busy;
  return [estimate ? { ...short, busy: true, progress: full.progress } : full, estimate];
}

function asWritten(rules: Record<string, unknown> = {}): Record<string, string> {
  const word = (value: unknown): string =>
    value === true ? "yes" : value === false ? "no" : String(value ?? "");
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, word(value)]));
}

export function JourneyView(): JSX.Element {
  const [running, estimate] = useOdds();
  const result = running.output?.json;
  const key = draft.opened.value;
  return (
    <ErrorContext.Provider value={running.problem}>
      <SplitView
        draft={draft}
        problem={running.problem}
        rules={asWritten(result?.rules)}
        summary={
          <>
            <Report markup={running.output?.html ?? ""} only=".verdict > :first-child" />
            <Caveats caveats={result?.caveats ?? []} />
          </>
        }
        stale={running.busy && !estimate}
        forms={{ Road: <RoadForm key={key} />, Party: <PartyForm key={key} /> }}
        results={{
          Odds: <Odds running={running} estimate={estimate} />,
          "What if": <WhatIf />,
          Costs: <Costs />,
          Diary: <Diary />,
        }}
      />
    </ErrorContext.Provider>
  );
}
