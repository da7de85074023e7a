// Lets one step fall on several creatures.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import type { PageProps } from "../open-dialog";
import { isHere } from "../sides";
import { TargetKeys, toggled } from "./targets";

/** The creature's name with those of the others who are picked, and the control that picks them. */
export function useSeveral({ table, creature }: PageProps): [string[], JSX.Element | false] {
  const [picked, setPicked] = useState<string[]>([]);
  const others = table.creatures.filter((each) => each !== creature && isHere(each));
  const comrades = others.filter(({ side }) => side === creature.side);
  const chosen = others.map(({ name }) => name).filter((name) => picked.includes(name));
  const picker = others.length > 0 && (
    <details>
      <summary>Others too{chosen.length > 0 && `: ${chosen.join(", ")}`}</summary>
      <div class="stack close">
        {comrades.length > 1 && (
          <Button
            label={`All of ${table.sides[creature.side]}`}
            onClick={() => setPicked([...chosen, ...comrades.map(({ name }) => name)])}
          />
        )}
        <TargetKeys
          among={[...new Set([...comrades, ...others])]}
          chosen={chosen}
          onPick={(name) => setPicked(toggled(chosen, name))}
        />
      </div>
    </details>
  );
  return [[creature.name, ...chosen], picker];
}
