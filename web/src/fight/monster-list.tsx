// A searchable list of monsters to pick from.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../parts/controls";
import type { Creature } from "./preview";

const MAX_SHOWN = 40;
const MIN_TO_SEARCH = 8;

interface Props {
  all?: Creature[];
  searches?: boolean;
  onPick: (creature: Creature, index: number, count: number) => void;
}

function summary({ count, ac, hp, challenge, damage_per_round, unmodelled }: Creature): string {
  const rating = challenge && challenge < 1 ? `1/${1 / challenge}` : challenge;
  return [
    count > 1 && `×${count}`,
    challenge !== null && `CR ${rating}`,
    `AC ${ac}`,
    `${hp.dice} hp`,
    `${Number(damage_per_round.toFixed(1))} damage if all hit`,
    unmodelled.length > 0 && `${unmodelled.length} not modelled`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function MonsterList({ all = [], searches, onPick }: Props): JSX.Element {
  const [words, setWords] = useState("");
  const searching = searches || all.length >= MIN_TO_SEARCH;
  const query = searching ? words.trim().toLowerCase() : "";
  const rank = ({ name }: Creature): number => name.toLowerCase().indexOf(query);
  const found = all.filter((each) => rank(each) >= 0).sort((a, b) => rank(a) - rank(b));
  return (
    <div class="stack">
      {searching && <TextField label="Search" value={words} onChange={setWords} />}
      <div class="monsters">
        {found.slice(0, MAX_SHOWN).map((each) => (
          <button type="button" onClick={() => onPick(each, all.indexOf(each), all.length)}>
            <span>
              {each.name} <small>{summary(each)}</small>
            </span>
            <Plus size={18} aria-hidden />
          </button>
        ))}
      </div>
      {found.length > MAX_SHOWN && <p class="faint">And {found.length - MAX_SHOWN} more.</p>}
      {all.length > 0 && !found.length && <p class="faint">None has that in its name.</p>}
    </div>
  );
}
