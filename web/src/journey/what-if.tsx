import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { binder } from "../parts/bound";
import { Segments, TextField } from "../parts/controls";
import { Outcome, Said } from "../parts/outcome";
import { asRange, useJson, useReport } from "../parts/page-words";
import { Report } from "../parts/report";
import { SweepChart, type Measures, type Sweep } from "../parts/sweep-chart";
import { has } from "./inputs";
import { luck, onJourney } from "./state";

const TRIALS_TO_A_POINT = 1000;
const PATHS = ["rest_at", "Party.level", "legs.1.miles", "wandering.chance", "season", "footwear"];
const MEASURES: Measures = [
  ["win", "All arrive"],
  ["any_dead", "A death"],
];

const asked = signal({ study: "sweep", path: "rest_at", values: "25%, 50%, 75%, 90%" });
const bind = binder(asked);
const trials = (): string | number => luck.value.trials.trim() || TRIALS_TO_A_POINT;

function Sweeping(): JSX.Element {
  const range = `${asked.value.path.trim()}=${asRange(asked.value.values)}`;
  const options = { json: true, html: "report", trials: trials() };
  const running = useReport(onJourney("sweep", options, range));
  const sweep = useJson<Sweep>(running.reply);
  return (
    <>
      <div class="card fields">
        <TextField label="Vary" suggestions={PATHS} help="Such as Party.level" {...bind("path")} />
        <TextField label="Over" help="A list, or 1 to 5" {...bind("values")} />
      </div>
      <Outcome of={running}>
        <Said lines={running.warnings} />
        {sweep && (
          <Report
            markup={running.markup}
            picture={<SweepChart sweep={sweep} measures={MEASURES} />}
          />
        )}
      </Outcome>
    </>
  );
}

function Ranking({ study }: { study: string }): JSX.Element {
  const options = { worth: study === "worth", html: "report", trials: trials() };
  const running = useReport(onJourney("compare", options));
  return (
    <Outcome of={running}>
      <Report markup={running.markup} />
    </Outcome>
  );
}

export function WhatIf(): JSX.Element {
  const studies: [string, string][] = [
    ["sweep", "Sweep"],
    ["worth", "Worth of a point"],
  ];
  if (has("variants")) studies.push(["variants", "Variants"]);
  const study = studies.find(([each]) => each === asked.value.study)?.[0] ?? "sweep";
  return (
    <div class="stack">
      <Segments label="Study" class="minor" choices={studies} {...bind("study")} value={study} />
      {study === "sweep" ? <Sweeping /> : <Ranking study={study} />}
    </div>
  );
}
