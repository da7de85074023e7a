// The What if tab of a journey: sweeps and rankings.
import type { WhatIfField, WhatIfSubject } from "hitdice";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRun } from "../engine/use-run";
import { asRange, binder } from "../parts/bind";
import { Segments, TextField } from "../parts/controls";
import { Report } from "../parts/report";
import { ErrorMessage, ResultPanel, Warnings } from "../parts/result";
import { SweepReport, type Measures } from "../parts/sweep-chart";
import { stored } from "../store/stored";
import { ChoicesContext, nearest, pathOf, type Varied } from "./choices";
import { ErrorContext } from "./fields";
import { draft, journeyRequest, sampling } from "./state";
import { hasVariants, Variants } from "./variants";
import { Vary } from "./vary";

const TRIALS_PER_POINT = 1000;
const MEASURES: Measures = [
  ["win", "All arrive"],
  ["any_dead", "A death"],
];

/** `values` are the user's own for the path `of`. Any other path has those that are ready for it. */
const settings = stored("journey.what-if", {
  study: "sweep",
  owner: "",
  key: "",
  of: "",
  values: "",
});
const bind = binder(settings);
const trials = (): string | number => sampling.value.trials.trim() || TRIALS_PER_POINT;

function Ticks(props: { field: WhatIfField; values: string; onChange: (values: string) => void }) {
  const all = props.field.values;
  const ticked = props.values.split(", ");
  const tick = (value: string, on: boolean): void =>
    props.onChange(all.filter((each) => (each === value ? on : ticked.includes(each))).join(", "));
  return (
    <div class="ticks" role="group" aria-label="Over">
      {all.map((value) => (
        <label key={value}>
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ currentTarget }) => tick(value, currentTarget.checked)}
          />
          {value}
        </label>
      ))}
    </div>
  );
}

function SweepPanel({ subjects, varied }: { subjects: WhatIfSubject[]; varied: Varied }) {
  const { field } = varied;
  const path = pathOf(varied);
  const values = settings.value.of === path ? settings.value.values : field.values.join(", ");
  const setValues = (values: string): unknown =>
    (settings.value = { ...settings.value, of: path, values });
  const options = { ...draft.input, trials: trials(), ranges: [`${path}=${asRange(values)}`] };
  const running = useRun(journeyRequest("sweep", options), ["json", "html"], !!values.trim());
  const { output } = running;
  const labelOf = (path: string): string =>
    subjects
      .flatMap((subject) => subject.fields.map((field) => ({ subject, field })))
      .find((each) => pathOf(each) === path)?.field.label ?? path;
  return (
    <>
      <div class="card stack">
        <Vary
          {...{ subjects, varied }}
          onChange={(owner, key) => (settings.value = { ...settings.value, owner, key })}
        />
        {field.named ? (
          <Ticks field={field} values={values} onChange={setValues} />
        ) : (
          <TextField
            label="Over"
            help="A list, or a range such as 1 to 5."
            value={values}
            onChange={setValues}
          />
        )}
        <p class="small-print">{field.help}</p>
      </div>
      <ResultPanel of={running}>
        {!values.trim() && <p class="callout">Choose some values to try.</p>}
        <Warnings of={output} />
        {output && (
          <SweepReport {...{ output, labelOf }} measures={MEASURES} ranges={options.ranges} />
        )}
      </ResultPanel>
    </>
  );
}

function Ranking({ worth }: { worth: boolean }): JSX.Element {
  const options = { ...draft.input, worth, trials: trials() };
  const running = useRun(journeyRequest("compare", options), ["html"]);
  return (
    <ResultPanel of={running}>
      <Report markup={running.output?.html ?? ""} />
    </ResultPanel>
  );
}

function Study({ study }: { study: string }): JSX.Element {
  const subjects = useContext(ChoicesContext)?.subjects ?? [];
  const problem = useContext(ErrorContext);
  if (study === "worth") return <Ranking key={study} worth />;
  if (study === "variants")
    return (
      <>
        <Variants subjects={subjects} />
        {hasVariants() && <Ranking worth={false} />}
      </>
    );
  const varied = nearest(subjects, settings.value.owner, settings.value.key);
  if (varied) return <SweepPanel {...{ subjects, varied }} />;
  return problem ? <ErrorMessage problem={problem} /> : <div aria-busy />;
}

export function WhatIf(): JSX.Element {
  const studies = [
    ["sweep", "One thing"],
    ["variants", "Variants"],
    ["worth", "Worth of a point"],
  ] as const;
  return (
    <div class="stack">
      <Segments label="Study" class="minor" choices={studies} {...bind("study")} />
      <Study study={settings.value.study} />
    </div>
  );
}
