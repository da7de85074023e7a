// Tonight's encounters in a row, as one adventuring day.
import { ArrowDown, ArrowUp, Route } from "lucide-preact";
import type { JSX } from "preact";
import { useRun } from "../engine/use-run";
import { addItem, freeName, type Item } from "../library/items";
import { openItem } from "../library/open";
import { Button, Select } from "../parts/controls";
import { Report } from "../parts/report";
import { ResultPanel } from "../parts/result";
import { change, dayText, swap, tonight } from "./state";

const TITLE = "An adventuring day";
const RESTS = [
  ["", "no rest"],
  ["short", "a short rest"],
  ["long", "a long rest"],
] as const;

function Step(props: { item: Item; before?: Item; after?: Item }): JSX.Element {
  const { item, before, after } = props;
  const { rests } = tonight.value;
  return (
    <li>
      <div class="step">
        <b>{item.name}</b>
        <Button
          label={`Move ${item.name} earlier`}
          icon={ArrowUp}
          look="icon"
          disabled={!before}
          onClick={() => before && swap(item.id, before.id)}
        />
        <Button
          label={`Move ${item.name} later`}
          icon={ArrowDown}
          look="icon"
          disabled={!after}
          onClick={() => after && swap(item.id, after.id)}
        />
      </div>
      {after && (
        <Select
          label="Then"
          ariaLabel={`Then, after ${item.name}`}
          value={rests[item.id] ?? ""}
          choices={RESTS}
          onChange={(rest) => change({ rests: { ...rests, [item.id]: rest } })}
        />
      )}
    </li>
  );
}

function keep(): void {
  const name = freeName("journey", TITLE);
  openItem(addItem({ kind: "journey", name, text: dayText(name) }).id);
}

export function Day({ encounters }: { encounters: Item[] }): JSX.Element {
  const options = { text: dayText(TITLE), seed: 1, trials: 2000 };
  const running = useRun({ job: "journey", options }, ["html"]);
  return (
    <div class="day">
      <div class="stack">
        <ol aria-label="The order of the day">
          {encounters.map((item, i) => (
            <Step key={item.id} item={item} before={encounters[i - 1]} after={encounters[i + 1]} />
          ))}
        </ol>
        <p class="small-print">
          The party of the first encounter fights them all, with the hit points and spells that it
          has left. To arrive is to live through the day.
        </p>
        <div class="row">
          <Button label="Keep as a journey" icon={Route} onClick={keep} />
        </div>
      </div>
      <ResultPanel of={running}>
        <Report markup={running.output?.html ?? ""} />
      </ResultPanel>
    </div>
  );
}
