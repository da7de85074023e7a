import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LuckForm } from "../document/luck-form";
import type { Request } from "../engine/messages";
import { Button, TextField } from "../parts/controls";
import { Outcome } from "../parts/outcome";
import { useReport, type Worded } from "../parts/page-words";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { draft, luck, onJourney } from "./state";

export function Odds({ running, estimate }: { running: Worded; estimate: boolean }): JSX.Element {
  const saving = { title: draft.title.value, request: onJourney("journey") };
  const legs = onJourney("journey", { table: "legs" });
  return (
    <div class="stack">
      <Outcome of={running}>
        <Report markup={running.markup} />
        {estimate && <p class="stage">A first estimate; more journeys are on their way.</p>}
        <div class="row">
          <SaveButton label="Save the report" form="html" {...saving} />
          <SaveButton label="Legs as CSV" form="csv" {...saving} request={legs} />
        </div>
      </Outcome>
      <LuckForm luck={luck} trials="Journeys" />
    </div>
  );
}

function Told({ request }: { request: Request }): JSX.Element {
  const running = useReport(request);
  return (
    <Outcome of={running}>
      {running.markup && (
        <div class="card text-report titled">
          <Report markup={running.markup} />
        </div>
      )}
    </Outcome>
  );
}

export function Costs(): JSX.Element {
  return <Told request={onJourney("journey", { explain: true, seed: "", trials: "" })} />;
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
      <Told request={onJourney("journey", { replay: number.trim() || 1, trials: "" })} />
    </div>
  );
}
