// The Compare tool: the exact chances of several dice expressions.
import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { concerns } from "../parts/bind";
import { Button, TextField } from "../parts/controls";
import { ResultPanel } from "../parts/result";
import { useRun } from "../engine/use-run";
import { seriesColour } from "../parts/plot";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { stored } from "../store/stored";
import { Notation } from "./notation";

/** As many as a chart has colours for. */
const MAX_SERIES = 8;

const form = stored("dice.compare", { dice: ["3d6", "4d6kh3"], atLeast: "15" });
const setDice = (dice: string[]): void => void (form.value = { ...form.value, dice });

/** The summary's first column: the chance that was asked for, or else the mean. */
function Headline({ markup }: { markup: string }): JSX.Element {
  const [head, ...rows] = useMemo(() => {
    const table = new DOMParser().parseFromString(markup, "text/html").querySelector("table");
    return [...(table?.rows ?? [])].map(({ cells }) => [...cells].map((c) => c.textContent));
  }, [markup]);
  return (
    <>
      <h2>{head?.[1] === "mean" ? "On average" : `The chance of ${head?.[1]}`}</h2>
      <dl class="dice-headline">
        {rows.map(([name, figure], i) => (
          <div>
            <dt>{name}</dt>
            <dd style={{ color: seriesColour(i) }}>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Distributions(): JSX.Element {
  const { dice, atLeast } = form.value;
  const filled = dice.filter((each) => each.trim());
  const request = { job: "dist", options: { dice: filled, at_least: atLeast.trim() } } as const;
  const running = useRun(request, ["fragment"], filled.length > 0);
  const { problem } = running;
  const markup = running.output?.fragment;
  return (
    <div class="split calculator">
      <div class="card stack">
        {dice.map((each, i) => (
          <div class="dice-entry" key={`${i} of ${dice.length}`}>
            <TextField
              label={`Dice ${i + 1}`}
              value={each}
              invalid={concerns(problem, each)}
              onChange={(value) => setDice(dice.with(i, value))}
            />
            <Button
              label={`Remove dice ${i + 1}`}
              icon={X}
              look="icon"
              disabled={dice.length < 2}
              onClick={() => setDice(dice.toSpliced(i, 1))}
            />
          </div>
        ))}
        <div class="dice-entry">
          <TextField
            label="At least"
            value={atLeast}
            placeholder="a total to reach"
            invalid={concerns(problem, atLeast)}
            onChange={(value) => (form.value = { ...form.value, atLeast: value })}
          />
          <Button
            label="Add dice"
            icon={Plus}
            disabled={dice.length >= MAX_SERIES}
            onClick={() => setDice([...dice, "2d10"])}
          />
        </div>
        <Notation />
      </div>
      <ResultPanel of={running}>
        {!filled.length && <p class="callout">Write some dice, such as 2d6+1.</p>}
        {markup && (
          <>
            <section class="card stack">
              <Headline markup={markup} />
              <Report markup={markup} only="figure, body > :first-child" />
            </section>
            <section class="card stack text-report">
              <div class="toolbar">
                <h2>Every total</h2>
                <SaveButton label="Save as CSV" title="dice" format="csv" request={request} />
              </div>
              <Report markup={markup} only="figure ~ *" />
            </section>
          </>
        )}
      </ResultPanel>
    </div>
  );
}
