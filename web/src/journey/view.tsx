import "../style/inquiry.css";
import "./journey.css";

import type { JSX } from "preact";
import { Workbench } from "../document/workbench";
import { Caveats } from "../parts/outcome";
import { useJson, useReport, type Worded } from "../parts/page-words";
import { Report } from "../parts/report";
import { Costs, Diary, Odds } from "./answers";
import { Blamed } from "./inputs";
import { PartyForm } from "./party-form";
import { RoadForm } from "./road-form";
import { draft, onJourney } from "./state";
import { WhatIf } from "./what-if";

const TRIALS_TO_AN_ESTIMATE = 200;

/** The full run once it is there, and until then a short one. */
function useOdds(): [Worded, boolean] {
  const options = { json: true, html: "report" };
  const short = useReport(onJourney("journey", { ...options, trials: TRIALS_TO_AN_ESTIMATE }));
  const full = useReport(onJourney("journey", options));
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
  const result = useJson<{ rules: Record<string, unknown>; caveats: string[] }>(running.reply);
  const key = draft.opened.value;
  return (
    <Blamed.Provider value={running.fault}>
      <Workbench
        draft={draft}
        fault={running.fault}
        rules={asWritten(result?.rules)}
        glance={
          <>
            <Report markup={running.markup} only=".verdict > :first-child" />
            <Caveats caveats={result?.caveats ?? []} />
          </>
        }
        stale={running.busy && !estimate}
        forms={{ Road: <RoadForm key={key} />, Party: <PartyForm key={key} /> }}
        answers={{
          Odds: <Odds running={running} estimate={estimate} />,
          "What if": <WhatIf />,
          Costs: <Costs />,
          Diary: <Diary />,
        }}
      />
    </Blamed.Provider>
  );
}
