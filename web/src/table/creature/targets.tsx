// Buttons for choosing targets.
import type { TableCreature as Creature } from "hitdice";
import type { JSX } from "preact";
import { sideClass } from "../vitals";

interface Props {
  label: string;
  among: Creature[];
  /** The likely targets. The others are collapsed. */
  first: (creature: Creature) => boolean;
  /** Makes each a toggle. */
  chosen?: string[];
  onPick: (name: string) => void;
}

export function Targets({ label, among, first, chosen, onPick }: Props): JSX.Element {
  const living = among.filter(({ status }) => status === "standing" || status === "down");
  const others = living.filter((each) => !first(each));
  const keys = (creatures: Creature[]): JSX.Element => (
    <div class="targets">
      {creatures.map((each) => (
        <button
          type="button"
          aria-pressed={chosen?.includes(each.name)}
          onClick={() => onPick(each.name)}
        >
          <span class={sideClass(each)}>{each.name}</span>{" "}
          <small>
            {each.hp ? `${each.hp.now} of ${each.hp.full}` : each.cue}
            {each.place && ` · ${each.place}`}
          </small>
        </button>
      ))}
    </div>
  );
  return (
    <div role="group" aria-label="Targets" class="stack close">
      <h3>{living.length ? label : "There is nobody to aim at."}</h3>
      {keys(living.filter(first))}
      {others.length > 0 && (
        <details open={others.length === living.length}>
          <summary>Others</summary>
          {keys(others)}
        </details>
      )}
    </div>
  );
}
