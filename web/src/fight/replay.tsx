// The One fight tab.
import "./replay.css";

import { ChevronLeft, ChevronRight, Dices, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRun } from "../engine/use-run";
import { Button, Switch } from "../parts/controls";
import { ResultPanel } from "../parts/result";
import { Picture, Report } from "../parts/report";
import { draft, sampling } from "./state";

/** One of the sampled fights, a round at a time. */
export function Replay(): JSX.Element {
  const [fight, setFight] = useState(1);
  const [round, setRound] = useState(0);
  const [dice, setDice] = useState(false);
  const [large, setLarge] = useState(false);
  // Every step must be of the same fight, so the seed cannot be a fresh one.
  const seed = sampling.value.seed.trim() || 1;
  const options = { text: draft.text.value, seed, replay: fight, round };
  const running = useRun({ job: "round", options }, ["json"]);
  const step = running.output?.json;
  const last = step?.rounds ?? 0;
  if (!running.busy && step && round > last) setRound(last);
  const where = round ? `Round ${round} of ${last}` : "The start";
  const another = (): void => {
    setFight(fight + 1);
    setRound(0);
  };
  return (
    <div class={dice ? "card stack replay with-rolls" : "card stack replay"}>
      <div class="toolbar">
        <h2>
          Fight {fight} <span class="faint">· {where}</span>
        </h2>
        <Button label="Another fight" icon={Dices} look="quiet" onClick={another} />
      </div>
      <div class="stepper">
        <Button label="Back" icon={ChevronLeft} onClick={() => setRound(Math.max(0, round - 1))} />
        <input
          type="range"
          aria-label="Round"
          aria-valuetext={where}
          max={last}
          value={round}
          onInput={({ currentTarget }) => setRound(currentTarget.valueAsNumber)}
        />
        <Button
          label="Next round"
          icon={ChevronRight}
          look="primary"
          onClick={() => setRound(Math.min(last, round + 1))}
        />
      </div>
      <ResultPanel of={running}>
        {step?.field && (
          <div class={large ? "replay-field large" : "replay-field"}>
            <Picture svg={step.field} label={`The field. ${where}`} />
            <Button
              label={large ? "Smaller picture" : "Larger picture"}
              icon={large ? ZoomOut : ZoomIn}
              look="icon"
              onClick={() => setLarge(!large)}
            />
          </div>
        )}
        <Report markup={step?.narration ?? ""} />
        {step && !round && <p class="faint">Press Next round to see how this one goes.</p>}
      </ResultPanel>
      {step?.narration.includes("rolls") && (
        <Switch label="Show the dice" on={dice} onChange={setDice} />
      )}
    </div>
  );
}
