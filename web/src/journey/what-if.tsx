// The What if tab of a journey: sweeps and rankings.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { asRange, binder } from "../parts/bind";
import { Segments, TextField } from "../parts/controls";
import { ResultPanel, Warnings } from "../parts/result";
import { useRun } from "../engine/use-run";
import { Report } from "../parts/report";
import { SweepChart, type Measures } from "../parts/sweep-chart";
import { has } from "./inputs";
import { draft, journeyRequest, sampling } from "./state";

const TRIALS_PER_POINT = 1000;
const PATHS = [
  "rest_at",
  "Party.level",
  "legs.1.miles",
  "wandering.chance",
  "season",
  "footwear",
  "food_days",
];
const MEASURES: Measures = [
  ["win", "All arrive"],
  ["any_dead", "A death"],
];

const settings = signal({ study: "sweep", path: "rest_at", values: "25%, 50%, 75%, 90%" });
const bind = binder(settings);
const trials = (): string | number => sampling.value.trials.trim() || TRIALS_PER_POINT;

function SweepPanel(): JSX.Element {
  const range = `${settings.value.path.trim()}=${asRange(settings.value.values)}`;
  const options = { ...draft.input, trials: trials(), ranges: [range] };
  const running = useRun(journeyRequest("sweep", options), ["json", "html"]);
  const { output } = running;
  return (
    <>
      <div class="card fields">
        <TextField label="Vary" suggestions={PATHS} help="Such as Party.level" {...bind("path")} />
        <TextField label="Over" help="A list, or 1 to 5" {...bind("values")} />
      </div>
      <ResultPanel of={running}>
        <Warnings of={output} />
        {output && (
          <Report
            markup={output.html}
            picture={<SweepChart sweep={output.json} measures={MEASURES} />}
          />
        )}
      </ResultPanel>
    </>
  );
}

function RankPanel({ study }: { study: string }): JSX.Element {
  const options = { ...draft.input, worth: study === "worth", trials: trials() };
  const running = useRun(journeyRequest("compare", options), ["html"]);
  return (
    <ResultPanel of={running}>
      <Report markup={running.output?.html ?? ""} />
    </ResultPanel>
  );
}

export function WhatIf(): JSX.Element {
  const studies: [string, string][] = [
    ["sweep", "Sweep"],
    ["worth", "Worth of a point"],
  ];
  if (has("variants")) studies.push(["variants", "Variants"]);
  const study = studies.find(([each]) => each === settings.value.study)?.[0] ?? "sweep";
  return (
    <div class="stack">
      <Segments label="Study" class="minor" choices={studies} {...bind("study")} value={study} />
      {study === "sweep" ? <SweepPanel /> : <RankPanel study={study} />}
    </div>
  );
}
