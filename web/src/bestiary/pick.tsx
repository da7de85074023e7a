// A dialog for choosing one monster by name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MonsterList } from "../fight/monster-list";
import { EDITIONS, type Edition } from "../game/game";
import { Segments } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { knownMonsters } from "./known";

interface Props {
  /** The edition that is listed first. */
  edition: Edition;
  /** Gets the name with its edition, since a bare name follows the preset. */
  onPick: (name: string) => void;
  onClose: () => void;
}

export function PickMonster({ edition: first, onPick, onClose }: Props): JSX.Element {
  const [edition, setEdition] = useState(first);
  return (
    <Dialog title="Choose a monster" onClose={onClose}>
      <Segments
        label="Edition"
        value={edition}
        choices={EDITIONS}
        onChange={(each) => setEdition(each as Edition)}
      />
      <MonsterList
        all={knownMonsters(edition)}
        searches
        onPick={({ name }) => {
          onClose();
          onPick(`${edition} ${name}`);
        }}
      />
    </Dialog>
  );
}
