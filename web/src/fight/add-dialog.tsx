// Adding creatures to a side: from the bestiary, as ready-made characters, or from pasted text.
import { signal } from "@preact/signals";
import { BookPlus, FileUp, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { importBestiaries, ImportMonstersButton } from "../bestiary/import-dialog";
import { describe, isStillReading, knownMonsters, type Known } from "../bestiary/known";
import { editionOfMonster, ownMonsters } from "../bestiary/own";
import { append, scalar } from "../document/edits";
import { pinGuessedEditions, presetIn } from "../document/expand-names";
import { fields } from "../engine/fields";
import { useRun } from "../engine/use-run";
import { addChoices, editionOf, EDITIONS, type Edition } from "../game/game";
import { binder } from "../parts/bind";
import { Button, FileButton, Segments, Select, TextField } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { ResultPanel, Warnings } from "../parts/result";
import { creaturesIn } from "../sheet/import/read";
import { notify } from "../store/notice";
import { onOpen, openFile } from "../store/route";
import { MonsterList } from "./monster-list";
import { sidesOf } from "./sides";
import { draft } from "./state";

/** A negative `side` counts from the last. */
export const addDialog = signal<{ side: number; from: string } | null>(null);
const pasted = signal("");

/** More than this is a bestiary, which a text box would choke on. */
const MAX_SHOWN_LENGTH = 20_000;

onOpen("monsters", (text) => {
  pasted.value = text;
  addDialog.value = { side: addDialog.peek()?.side ?? -1, from: "paste" };
});

/** Closes the dialog at once, so that nothing is picked twice. */
function chosenSide(): number {
  const side = addDialog.peek()?.side ?? -1;
  addDialog.value = null;
  return side;
}

function addToSide(index: number, name: string, source: string, block = source): Promise<void> {
  return draft.edit(pinGuessedEditions, (outline) => {
    const side = sidesOf(outline).at(index);
    notify(side ? `${name} has joined ${side.name}.` : "There is no side to add it to.", !side);
    return side ? append(side.list, source, block)(outline) : outline.text;
  });
}

// Each is written with its edition, since a bare name follows the preset.

function Bestiary({ editions }: { editions: readonly Edition[] }): JSX.Element {
  const pick = ({ name, edition }: Known): Promise<void> =>
    addToSide(chosenSide(), name, `{monster: ${scalar(`${edition} ${name}`)}}`);
  const hidden = [...ownMonsters.value.values()].filter(
    (item) => !editions.includes(editionOfMonster(item)),
  );
  return (
    <div class="stack" aria-busy={editions.some(isStillReading)}>
      <div class="row">
        <ImportMonstersButton look="quiet" />
        {hidden.length > 0 && (
          <Button
            label={`Show your ${hidden.length} of the other edition`}
            look="quiet"
            onClick={() => binder(addChoices)("edition").onChange("both")}
          />
        )}
      </div>
      <MonsterList all={editions.flatMap(knownMonsters)} searches onPick={pick} />
    </div>
  );
}

function Characters({ edition }: { edition: string }): JSX.Element {
  const { level } = addChoices.value;
  const { fifth_classes, classic_classes } = fields.value;
  const pick = (name: string): Promise<void> =>
    addToSide(
      chosenSide(),
      `A ${name}`,
      `{character: ${scalar(`${edition} ${name} ${level}`.trim())}}`,
    );
  return (
    <>
      <TextField label="Level" numeric {...binder(addChoices)("level")} />
      <div class="choices">
        {(edition === "old-school" ? classic_classes : fifth_classes).map((name) => (
          <Button label={name} icon={Plus} onClick={() => pick(name)} />
        ))}
      </div>
    </>
  );
}

/** Adds it in full. A stat line that lists each one's hit points parses as several creatures. */
async function addPasted({ name }: Known, index: number, count: number): Promise<void> {
  const side = chosenSide();
  const answer = await creaturesIn(pasted.peek());
  if (answer.problem) return notify(answer.problem.cause, true);
  const { all } = answer.value;
  const found =
    all.length === count ? all[index] : all.findLast((each) => name.startsWith(each.name));
  if (!found) return notify(`${name} could not be added.`, true);
  await addToSide(side, found.name, found.source, found.block);
}

function Paste(): JSX.Element {
  const text = pasted.value;
  const running = useRun({ job: "monster", options: { text } }, ["json"], !!text.trim());
  const creatures = running.busy || running.problem ? undefined : running.output?.json.creatures;
  const all = useMemo(() => creatures?.map(describe) ?? [], [creatures]);
  const keep = (): void => {
    addDialog.value = { side: chosenSide(), from: "bestiary" };
    void importBestiaries([new File([text], "What was pasted")]);
  };
  return (
    <>
      <textarea
        rows={6}
        aria-label="Stat block"
        placeholder="Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), ML 10"
        value={text.length > MAX_SHOWN_LENGTH ? "" : text}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <div class="row">
        <FileButton label="Choose a file" icon={FileUp} onFile={openFile} />
        <span class="faint">Old-school or 5e text, or an export from another tool.</span>
      </div>
      {!running.busy && <Warnings of={running.problem ?? running.output} />}
      <ResultPanel of={running}>
        {all.length > 0 && (
          <div class="row">
            <Button
              label={`Import ${all.length > 1 ? `all ${all.length}` : "it"} into the library`}
              icon={BookPlus}
              onClick={keep}
            />
          </div>
        )}
        <MonsterList all={all} onPick={(each) => addPasted(each, all.indexOf(each), all.length)} />
      </ResultPanel>
    </>
  );
}

/** The one that was chosen, or else that of the rules. The monsters of 2024 are those of 5e. */
function editionAmong(offered: string[], preset: string): string {
  const { edition } = addChoices.value;
  const wanted = [edition, edition === "2024" ? "5e" : preset];
  return wanted.find((each) => offered.includes(each)) ?? editionOf(preset);
}

export function AddDialog({ preset }: { preset?: string }): JSX.Element | null {
  const state = addDialog.value;
  if (!state) return null;
  const offered = [...EDITIONS, state.from === "bestiary" ? "both" : "2024"];
  const edition = editionAmong(offered, presetIn(draft.outline.value) ?? preset ?? "naive");
  const sides = sidesOf(draft.outline.value);
  return (
    <Dialog title="Add to the fight" onClose={() => (addDialog.value = null)}>
      <Segments
        label="From"
        value={state.from}
        choices={[
          ["bestiary", "Monsters"],
          ["characters", "Characters"],
          ["paste", "Paste or file"],
        ]}
        onChange={(from) => (addDialog.value = { ...state, from })}
      />
      <div class="fields">
        <Select
          label="Side"
          value={`${(state.side + sides.length) % sides.length}`}
          choices={sides.map(({ name }, i) => [`${i}`, name] as const)}
          onChange={(side) => (addDialog.value = { ...state, side: Number(side) })}
        />
        {state.from !== "paste" && (
          <Select
            label="Edition"
            value={edition}
            choices={offered}
            onChange={binder(addChoices)("edition").onChange}
          />
        )}
      </div>
      {state.from === "bestiary" && (
        <Bestiary editions={EDITIONS.filter((each) => [each, "both"].includes(edition))} />
      )}
      {state.from === "characters" && <Characters edition={edition} />}
      {state.from === "paste" && <Paste />}
    </Dialog>
  );
}
