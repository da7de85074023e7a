// The Journey view.
import "../style/calculator.css";
import "./journey.css";

import type { Output } from "hitdice";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { SplitView } from "../document/split-view";
import { Caveats } from "../parts/result";
import { useRun, type Running } from "../engine/use-run";
import { lookOf } from "../fight/verdict";
import { stored } from "../store/stored";
import { Costs, Diary, Odds } from "./results";
import { ChoicesContext } from "./choices";
import { ErrorContext } from "./fields";
import { PartyForm } from "./party-form";
import { RoadForm } from "./road-form";
import { draft, journeyRequest } from "./state";
import { WhatIf } from "./what-if";

const ESTIMATE_TRIALS = 200;
const resultTab = stored<string>("journey.tab", "");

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

function Summary({ json, html }: Output<"journey", "json" | "html">): JSX.Element {
  const report = useMemo(() => new DOMParser().parseFromString(html, "text/html"), [html]);
  // The engine's own figure, which is never rounded to a certainty.
  const chance = report.querySelector(".winners td.r")?.textContent;
  const grade = [...report.querySelectorAll(".scale li")].findIndex((each) =>
    each.matches(".this"),
  );
  return (
    <>
      <span>
        All arrive <b>{chance}</b>
      </span>
      <span class={`badge ${lookOf(json, grade)}`}>{json.verdict_text}</span>
      <Caveats caveats={json.caveats} />
    </>
  );
}

export function JourneyView(): JSX.Element {
  const [running, estimate] = useOdds();
  const result = running.output?.json;
  const choices = useRun(journeyRequest("what_if", { text: draft.text.value }), ["json"]);
  const key = draft.opened.value;
  return (
    <ErrorContext.Provider value={running.problem}>
      <ChoicesContext.Provider value={choices.output?.json}>
        <SplitView
          draft={draft}
          problem={running.problem}
          rules={asWritten(result?.rules)}
          summary={running.output && <Summary {...running.output} />}
          stale={running.busy && !estimate}
          forms={{ Road: <RoadForm key={key} />, Party: <PartyForm key={key} /> }}
          resultTab={resultTab}
          results={{
            Odds: <Odds running={running} estimate={estimate} />,
            "What if": <WhatIf />,
            Costs: <Costs />,
            Diary: <Diary />,
          }}
        />
      </ChoicesContext.Provider>
    </ErrorContext.Provider>
  );
}
