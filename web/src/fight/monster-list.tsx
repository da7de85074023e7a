// A searchable list of monsters to pick from.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Known } from "../bestiary/known";
import { search, sizesAmong } from "../bestiary/search";
import { Button, Select, TextField } from "../parts/controls";

const PAGE = 40;
const MIN_TO_SEARCH = 8;

interface Props {
  all: Known[];
  /** Whether it can be searched however short it is. */
  searches?: boolean;
  onPick: (monster: Known) => void;
}

function sizeLabel(sizes: string[]): string {
  const has = (kind: string): boolean => sizes.some((each) => each.startsWith(kind));
  return !has("HD") ? "Challenge" : has("CR") ? "Challenge or hit dice" : "Hit dice";
}

export function MonsterList({ all, searches, onPick }: Props): JSX.Element {
  const [words, setWords] = useState("");
  const [chosenSize, setSize] = useState("");
  const [most, setMost] = useState(PAGE);
  const searching = searches || all.length >= MIN_TO_SEARCH;
  const sizes = sizesAmong(all);
  const size = sizes.includes(chosenSize) ? chosenSize : "";
  const found = searching ? search(all, `${size}, ${words}`) : all;
  const mixed = all.some(({ edition }) => edition !== all[0]?.edition);
  return (
    <div class="stack">
      {searching && (
        <div class="fields">
          <TextField
            label="Search"
            placeholder="wolf, or undead"
            value={words}
            onChange={setWords}
          />
          <Select
            label={sizeLabel(sizes)}
            value={size}
            choices={[["", "any"], ...sizes]}
            onChange={setSize}
          />
        </div>
      )}
      <div class="monsters">
        {found.slice(0, most).map((each) => (
          <button type="button" onClick={() => onPick(each)}>
            <span>
              {each.name}{" "}
              <small>
                {[each.own && "yours", mixed && each.edition, each.summary]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <Plus size={18} aria-hidden />
          </button>
        ))}
      </div>
      {found.length > most && (
        <Button
          label={`And ${(found.length - most).toLocaleString("en")} more`}
          look="quiet"
          onClick={() => setMost(most + 5 * PAGE)}
        />
      )}
      {all.length > 0 && !found.length && <p class="faint">No monster fits.</p>}
    </div>
  );
}
