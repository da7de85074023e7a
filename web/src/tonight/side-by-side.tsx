// Tonight's encounters side by side, each with the figures that the Fight view gives it.
import type { PreviewOdds } from "hitdice";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { runRequest } from "../engine/run";
import { useTask } from "../engine/use-run";
import { Verdict } from "../fight/verdict";
import type { Item } from "../library/items";
import { openItem } from "../library/open";
import { Button } from "../parts/controls";
import { Caveats, ResultPanel } from "../parts/result";

/** Each needs a worker of its own, and a phone has few cores. */
const AT_ONCE = 3;

function figuresOf({ result, party, chance, down, death, wins }: PreviewOdds): [string, string][] {
  const side = result.sides[party]?.name;
  const members = result.creatures.filter((each) => each.side === side && !each.summoned);
  const total = (of: (member: (typeof members)[0]) => number): number =>
    members.reduce((sum, member) => sum + member.count * of(member), 0);
  const slots = total(({ spent }) =>
    spent.reduce((sum, each) => sum + (/^slot \d$/.test(each.name) ? each.mean : 0), 0),
  );
  return [
    [`${side} ${wins}`, chance],
    ["Someone drops", down],
    ["Someone dies", death],
    ["Rounds", result.rounds.mean.toFixed(1)],
    ["Hit points lost", total(({ taken }) => taken).toFixed(0)],
    ["Spell slots used", slots.toFixed(1)],
  ];
}

function Card(props: { item: Item; waits: boolean; onDone: () => void }): JSX.Element {
  const { id, name, text, seed = "1", trials = "" } = props.item;
  const options = { text, seed: seed.trim(), trials: trials.trim() };
  const [odds, setOdds] = useState<PreviewOdds>();
  const running = useTask(props.waits ? null : JSON.stringify(options), (control) =>
    runRequest({ job: "preview", options }, [], {
      ...control,
      onPreview: (update) => update.stage !== "parsed" && setOdds(update),
    }),
  );
  const busy = running.busy || props.waits;
  useEffect(() => void (busy || props.onDone()), [busy]);
  return (
    <li aria-label={name}>
      <Button label={name} look="quiet" onClick={() => openItem(id)} />
      <ResultPanel of={{ ...running, busy }}>
        {odds && (
          <div class="stack">
            <Verdict odds={odds} />
            <dl>
              {figuresOf(odds).map(([label, figure]) => (
                <div>
                  <dt>{label}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
            <Caveats caveats={odds.result.caveats} />
          </div>
        )}
      </ResultPanel>
    </li>
  );
}

export function SideBySide({ encounters }: { encounters: Item[] }): JSX.Element {
  const [done, setDone] = useState<string[]>([]);
  const waiting = encounters.filter(({ id }) => !done.includes(id)).slice(AT_ONCE);
  return (
    <>
      <ul class="beside">
        {encounters.map((item) => (
          <Card
            key={item.id}
            item={item}
            waits={waiting.includes(item)}
            onDone={() => setDone((old) => [...old, item.id])}
          />
        ))}
      </ul>
      <p class="small-print">
        Each is fought by itself, from the start. Rounds and what the party loses are means.
      </p>
    </>
  );
}
