// Tonight's encounters side by side, each with the figures that the Fight view gives it.
import type { JSX } from "preact";
import { capitalised } from "../forms/labels";
import type { Item } from "../library/items";
import { openItem } from "../library/open";
import { verdictOf } from "../library/verdicts";
import { Button } from "../parts/controls";
import { Caveats } from "../parts/result";

function Card({ item }: { item: Item }): JSX.Element {
  const verdict = verdictOf(item);
  const [words, look] = verdict?.badge ?? [];
  return (
    <li
      class={verdict?.wrong ? "unread" : undefined}
      aria-label={item.name}
      aria-busy={!verdict || !!verdict.rough}
    >
      <Button label={item.name} look="quiet" onClick={() => openItem(item.id)} />
      {verdict?.wrong && <p class="callout bad">{capitalised(verdict.text)}</p>}
      {words && <span class={`badge ${look}`}>{words}</span>}
      <dl>
        {verdict?.figures?.map(([label, figure]) => (
          <div>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Caveats caveats={verdict?.caveats ?? []} />
      {!verdict && <small class="faint">Working it out…</small>}
      {verdict?.rough && <small class="faint">A first estimate.</small>}
    </li>
  );
}

export function SideBySide({ encounters }: { encounters: Item[] }): JSX.Element {
  return (
    <>
      <ul class="beside">
        {encounters.map((item) => (
          <Card key={item.id} item={item} />
        ))}
      </ul>
      <p class="small-print">
        Each is fought by itself, from the start. Rounds and what the party loses are means.
      </p>
    </>
  );
}
