// The Odds, Costs and Diary tabs of a journey.
import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { SamplingForm } from "../document/sampling-form";
import type { Request } from "../engine/run";
import { Button, TextField } from "../parts/controls";
import { ResultPanel } from "../parts/result";
import { useRun, type Running } from "../engine/use-run";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { stored } from "../store/stored";
import { draft, sampling, journeyRequest } from "./state";

export function Odds({
  running,
  estimate,
}: {
  running: Running<{ html: string }>;
  estimate: boolean;
}): JSX.Element {
  const saving = { title: draft.title.value, request: journeyRequest("journey", draft.input) };
  const legs = journeyRequest("journey", { ...draft.input, table: "legs" });
  return (
    <div class="stack">
      <ResultPanel of={running}>
        <Report markup={running.output?.html ?? ""} />
        {estimate && <p class="stage">A first estimate; more journeys are on their way.</p>}
        <div class="row">
          <SaveButton label="Save the report" format="html" {...saving} />
          <SaveButton label="Legs as CSV" format="csv" {...saving} request={legs} />
        </div>
      </ResultPanel>
      <SamplingForm sampling={sampling} trials="Journeys" />
    </div>
  );
}

function TextReport({ request }: { request: Request }): JSX.Element {
  const running = useRun(request, ["fragment"]);
  return (
    <ResultPanel of={running}>
      {running.output && (
        <div class="card text-report titled">
          <Report markup={running.output.fragment} />
        </div>
      )}
    </ResultPanel>
  );
}

export function Costs(): JSX.Element {
  return (
    <div class="stack">
      <p class="small-print">
        The hit points that a day of each leg wears off each traveller, and what adds to that or
        takes from it.
      </p>
      <TextReport request={journeyRequest("journey_costs", { text: draft.text.value })} />
    </div>
  );
}

const diary = stored<string>("journey.diary", "1");

export function Diary(): JSX.Element {
  const number = diary.value;
  const setNumber = (to: string): void => void (diary.value = to);
  const { text, seed } = draft.input;
  const next = (): void => setNumber(`${(Number(number) || 0) + 1}`);
  return (
    <div class="stack diary">
      <div class="card fields">
        <TextField label="Journey" numeric value={number} onChange={setNumber} />
        <Button label="Another" icon={ChevronRight} onClick={next} />
      </div>
      <TextReport
        request={journeyRequest("journey_replay", { text, seed, replay: number.trim() || 1 })}
      />
    </div>
  );
}
