// Buttons for choosing targets.
import type { TableCreature as Creature } from "hitdice";
import type { JSX } from "preact";
import { sideClass } from "../vitals";

interface KeysProps {
  among: Creature[];
  /** Makes each a toggle. A name that is there more than once shows how often. */
  chosen?: string[];
  onPick: (name: string) => void;
}

export const toggled = (names: string[], name: string): string[] =>
  names.includes(name) ? names.filter((each) => each !== name) : [...names, name];

export function TargetKeys({ among, chosen, onPick }: KeysProps): JSX.Element {
  return (
    <div class="targets">
      {among.map((each) => {
        const times = chosen?.filter((name) => name === each.name).length ?? 0;
        return (
          <button
            type="button"
            aria-pressed={chosen && times > 0}
            onClick={() => onPick(each.name)}
          >
            <span class={sideClass(each)}>{each.name}</span>{" "}
            <small>
              {each.hp ? `${each.hp.now} of ${each.hp.full}` : each.cue}
              {each.place && ` · ${each.place}`}
              {times > 1 && <b> ×{times}</b>}
            </small>
          </button>
        );
      })}
    </div>
  );
}

interface Props extends KeysProps {
  label: string;
  /** The likely targets. The others are collapsed. */
  first: (creature: Creature) => boolean;
}

export function Targets({ label, among, first, ...keys }: Props): JSX.Element {
  const others = among.filter((each) => !first(each));
  return (
    <div role="group" aria-label="Targets" class="stack close">
      <h3>{among.length ? label : "There is nobody to aim at."}</h3>
      <TargetKeys among={among.filter(first)} {...keys} />
      {others.length > 0 && (
        <details open={others.length === among.length}>
          <summary>Others</summary>
          <TargetKeys among={others} {...keys} />
        </details>
      )}
    </div>
  );
}
