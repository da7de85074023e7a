// The What if tab of a journey: sweeps and rankings.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { binder } from "../parts/bind";
import { Segments, TextField } from "../parts/controls";
import { ResultPanel, Warnings } from "../parts/result";
import { asRange, useJson, useReport } from "../parts/page-words";
import { Report } from "../parts/report";
import { SweepChart, type Measures, type Sweep } from "../parts/sweep-chart";
import { has } from "./inputs";
import { sampling, onJourney } from "./state";

const TRIALS_PER_POINT = 1000;
const PATHS = ["rest_at", "Party.level", "legs.1.miles", "wandering.chance", "season", "footwear"];
const MEASURES: Measures = [
  ["win", "All arrive"],
  ["any_dead", "A death"],
];

const settings = signal({ study: "sweep", path: "rest_at", values: "25%, 50%, 75%, 90%" });
const bind = binder(settings);
const trials = (): string | number => sampling.value.trials.trim() || TRIALS_PER_POINT;

function SweepPanel(): JSX.Element {
  const range = `${settings.value.path.trim()}=${asRange(settings.value.values)}`;
  const options = { json: true, html: "report", trials: trials() };
  const running = useReport(onJourney("sweep", options, range));
  const sweep = useJson<Sweep>(running.reply);
  return (
    <>
      <div class="card fields">
        <TextField label="Vary" suggestions={PATHS} help="Such as Party.level" {...bind("path")} />
        <TextField label="Over" help="A list, or 1 to 5" {...bind("values")} />
      </div>
      <ResultPanel of={running}>
        <Warnings lines={running.warnings} />
        {sweep && (
          <Report
            markup={running.markup}
            picture={<SweepChart sweep={sweep} measures={MEASURES} />}
          />
        )}
      </ResultPanel>
    </>
  );
}

function RankPanel({ study }: { study: string }): JSX.Element {
  const options = { worth: study === "worth", html: "report", trials: trials() };
  const running = useReport(onJourney("compare", options));
  return (
    <ResultPanel of={running}>
      <Report markup={running.markup} />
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
