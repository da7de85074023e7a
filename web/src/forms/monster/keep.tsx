// Keeps a row's monster in the library.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { knownMonsters } from "../../bestiary/known";
import { slugOf } from "../../bestiary/own";
import type { Draft } from "../../document/draft";
import { presetIn } from "../../document/expand-names";
import { keyOf } from "../../document/outline";
import { editionOf, EDITIONS } from "../../game/game";
import { addItem } from "../../library/items";
import { Button, Form, TextField } from "../../parts/controls";
import { block, entryOf, textAt, type Values } from "../values";
import { OF_THE_ROW } from "./layout";

/** The kind of monster, without its number, its place or the hit points of each. */
export function kindOf(monster: Values): Values {
  const dice = entryOf(monster, "hd");
  return Object.fromEntries(
    Object.entries(monster).flatMap(([key, value]) => {
      if (keyOf(key) === "hp" && Array.isArray(value)) return dice ? [] : [[key, value[0] ?? ""]];
      return OF_THE_ROW.includes(keyOf(key)) ? [] : [[key, value]];
    }),
  );
}

interface Props {
  draft: Draft;
  /** All its fields. */
  monster: Values;
  onKept: (name: string) => void;
}

export function Keep({ draft, monster, onKept }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const edition =
    EDITIONS.find((each) => each === textAt(monster, "edition")) ??
    editionOf(presetIn(draft.outline.value));
  // Under a name that is taken, it would change every encounter that has that monster.
  const isTaken = (name: string): boolean =>
    knownMonsters(edition).some((each) => slugOf(each.name) === slugOf(name));
  const own = textAt(monster, "name") || "Monster";
  const shown = typed ?? (isTaken(own) ? `My ${own}` : own);
  const name = shown.trim();
  const keep = (): void => {
    const rest = Object.entries(kindOf(monster)).filter(([key]) => keyOf(key) !== "name");
    const text = `${block({ name, ...Object.fromEntries(rest) })}\n`;
    addItem({ kind: "monster", name, text, edition });
    onKept(name);
  };
  return (
    <Form onSubmit={keep}>
      <TextField
        class="wide"
        label="Name in the library"
        value={shown}
        invalid={isTaken(name)}
        onChange={setTyped}
      />
      <Button label="Keep" look="primary" disabled={!slugOf(name) || isTaken(name)} />
      {isTaken(name) && <p class="mistake">The bestiary has a monster of that name already.</p>}
    </Form>
  );
}
