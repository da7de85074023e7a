// Puts a band in a fight: the open one, or a new one against the party.
import type { MusterResult } from "hitdice";
import { Plus, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { append, scalar, set, type Edit } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { nodeAt, type Outline } from "../document/outline";
import { sidesOf, unusedName, type Side } from "../fight/sides";
import { draft } from "../fight/state";
import { game } from "../game/game";
import { freeName, itemsOf } from "../library/items";
import { Button } from "../parts/controls";
import { copyOf } from "../party/copy";
import { withParty } from "../party/last";
import { notify } from "../store/notice";
import { go } from "../store/route";

const titleOf = ({ name, creatures }: MusterResult): string =>
  `${name} ×${creatures.length.toLocaleString("en")}`;

/** The side that refers to a party, or is called that, or else the first. */
function partyIn(outline: Outline): Side | undefined {
  const sides = sidesOf(outline);
  const isParty = ({ name, path }: Side): boolean =>
    /\bparty\b/i.test(name) || !!nodeAt(outline.root, [...path, "include"]);
  return sides.find(isParty) ?? sides[0];
}

const foesIn = (outline: Outline): Side | undefined =>
  sidesOf(outline).findLast(({ id }) => id !== partyIn(outline)?.id);

const joinFoes =
  (entry: string): Edit =>
  (outline) => {
    const foes = foesIn(outline);
    if (foes) return append(foes.list, entry)(outline);
    const name = unusedName("Foes", [partyIn(outline)?.name ?? ""]);
    return nodeAt(outline.root, ["sides"])?.kind === "list"
      ? append(["sides"], `{name: ${name}, creatures: [${entry}]}`)(outline)
      : set(["sides", name], `[${entry}]`)(outline);
  };

async function addToOpen(muster: MusterResult): Promise<void> {
  await draft.edit(pinGuessedEditions, ...muster.entries.map(joinFoes));
  const foes = !draft.broken.peek() && foesIn(draft.outline.peek());
  if (foes) notify(`${titleOf(muster)} joined ${foes.name}.`);
  else notify("They were not added, since this encounter has a mistake to mend first.", true);
  go("fight");
}

const listed = (entries: string[]): string => entries.map((each) => `\n    - ${each}`).join("");

/** The party is the library's; or else that of the user's open encounter; or else ready-made. */
async function startFight(muster: MusterResult): Promise<void> {
  const title = scalar(freeName("encounter", titleOf(muster)));
  const text = (rules: string, party: string): string =>
    `name: ${title}\nrules: ${rules}\nsides:\n  Party:${party}\n  Foes:${listed(muster.entries)}\n`;
  await draft.settled();
  const outline = draft.outline.peek();
  const own = draft.item.peek() && !itemsOf("party").length && partyIn(outline);
  const rules = nodeAt(outline.root, ["rules"]);
  await draft.open(
    own
      ? text(
          rules ? copyOf(outline, rules) : game.value.preset,
          ` ${copyOf(outline, nodeAt(outline.root, own.list))}`,
        )
      : await withParty(({ preset, party } = game.value) => text(preset, listed(party))),
  );
  go("fight");
}

/** Until `ready`, the band on the screen is not the one that the form describes. */
export function ToFight({ muster, ready }: { muster: MusterResult; ready: boolean }): JSX.Element {
  return (
    <div class="row">
      <Button
        label="Fight the party"
        icon={Swords}
        look="primary"
        disabled={!ready}
        onClick={() => startFight(muster)}
      />
      <Button
        label={`Add to “${draft.title.value}”`}
        icon={Plus}
        disabled={!ready}
        onClick={() => addToOpen(muster)}
      />
    </div>
  );
}
