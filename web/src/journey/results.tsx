// The Odds, Costs and Diary tabs of a journey.
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SamplingForm } from "../document/sampling-form";
import type { Request } from "../engine/messages";
import { Button, TextField } from "../parts/controls";
import { ResultPanel } from "../parts/result";
import { useReport, type Worded } from "../parts/page-words";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { draft, sampling, onJourney } from "./state";

export function Odds({ running, estimate }: { running: Worded; estimate: boolean }): JSX.Element {
  const saving = { title: draft.title.value, request: onJourney("journey") };
  const legs = onJourney("journey", { table: "legs" });
  return (
    <div class="stack">
      <ResultPanel of={running}>
        <Report markup={running.markup} />
        {estimate && <p class="stage">A first estimate; more journeys are on their way.</p>}
        <div class="row">
          <SaveButton label="Save the report" form="html" {...saving} />
          <SaveButton label="Legs as CSV" form="csv" {...saving} request={legs} />
        </div>
      </ResultPanel>
      <SamplingForm sampling={sampling} trials="Journeys" />
    </div>
  );
}

function TextReport({ request }: { request: Request }): JSX.Element {
  const running = useReport(request);
  return (
    <ResultPanel of={running}>
      {running.markup && (
        <div class="card text-report titled">
          <Report markup={running.markup} />
        </div>
      )}
    </ResultPanel>
  );
}

export function Costs(): JSX.Element {
  return <TextReport request={onJourney("journey", { explain: true, seed: "", trials: "" })} />;
}

export function Diary(): JSX.Element {
  const [number, setNumber] = useState("1");
  const next = (): void => setNumber(`${(Number(number) || 0) + 1}`);
  return (
    <div class="stack diary">
      <div class="card fields">
        <TextField label="Journey" numeric value={number} onChange={setNumber} />
        <Button label="Another" icon={ChevronRight} onClick={next} />
      </div>
      <TextReport request={onJourney("journey", { replay: number.trim() || 1, trials: "" })} />
    </div>
  );
}
