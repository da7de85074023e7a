// Importing characters from exported files or pasted text: into a party, or over an open sheet.
import { signal } from "@preact/signals";
import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../engine/run";
import { useTask } from "../../engine/use-run";
import { Button, FileButton, Select } from "../../parts/controls";
import { counted } from "../../parts/counted";
import { Dialog } from "../../parts/dialog";
import { ErrorMessage, Progress, Warnings } from "../../parts/result";
import { notify } from "../../store/notice";
import { identify } from "../../store/route";
import { Tick } from "../controls";
import { addTo, places } from "./places";
import { creaturesIn, type Found, type Imported } from "./read";

export interface Source {
  name: string;
  text: string;
}

interface Importing {
  sources: Source[];
  /** The id of the party that they are for. */
  party?: string;
  /** Takes one, in place of adding any. */
  onPick?: (picked: Imported) => void;
}

export const importing = signal<Importing | undefined>(undefined);

export function ImportCharactersButton({ party }: { party?: string }): JSX.Element {
  return (
    <Button
      label="Import sheets"
      icon={FileUp}
      onClick={() => (importing.value = { sources: [], party })}
    />
  );
}

async function choose(files: File[]): Promise<void> {
  for (const file of files) {
    const [found, now] = [await identify(file), importing.peek()];
    if (found && now)
      importing.value = {
        ...now,
        sources: [...now.sources, { name: file.name, text: found.text }],
      };
  }
}

const close = (): void => (importing.value = undefined);

function About({ of: { creature, character } }: { of: Imported }): JSX.Element {
  return (
    <p class="small-print">
      {character || "No class, so it is a plain stat block"} · AC {creature.ac} · {creature.hp.dice}{" "}
      hp
      {creature.unmodelled.length > 0 && (
        <span class="callout">Not modelled: {creature.unmodelled.join("; ")}.</span>
      )}
    </p>
  );
}

function Adding({ all, party }: { all: Imported[]; party?: string }): JSX.Element {
  const [left, setLeft] = useState<string[]>([]);
  const [key, setKey] = useState(party);
  const offered = places();
  const place = offered.find((each) => each.key === key) ?? offered[0];
  const chosen = all.filter(({ source }) => !left.includes(source));
  const names = (some: Imported[]): string => some.map(({ creature }) => creature.name).join(", ");
  const add = async (): Promise<void> => {
    close();
    const again = place ? await addTo(place, chosen) : [];
    const replaced = again.length
      ? ` What was there as ${names(again)} is replaced; Undo brings it back.`
      : "";
    notify(`Imported ${names(chosen)}.${replaced}`);
  };
  return (
    <>
      {all.map((each) => (
        <div key={each.source}>
          <Tick
            name={each.creature.name}
            on={chosen.includes(each)}
            onChange={async (on) =>
              setLeft(on ? left.filter((one) => one !== each.source) : [...left, each.source])
            }
          />
          <About of={each} />
        </div>
      ))}
      <div class="fields">
        <Select
          class="wide"
          label="Add to"
          value={place?.key ?? ""}
          choices={offered.map((each) => [each.key, each.label] as const)}
          onChange={setKey}
        />
        <Button
          label={`Add ${counted(chosen.length, "character")}`}
          look="primary"
          disabled={!chosen.length}
          onClick={add}
        />
      </div>
    </>
  );
}

function Picking({ all, onPick }: { all: Imported[]; onPick: (picked: Imported) => void }) {
  return all.map((each) => (
    <div key={each.source}>
      <Button
        label={`Put ${each.creature.name} on this sheet`}
        look="primary"
        onClick={() => (close(), onPick(each))}
      />
      <About of={each} />
    </div>
  ));
}

async function readAll(sources: Source[]): Promise<Answer<[string, Answer<Found>][]>> {
  const value: [string, Answer<Found>][] = [];
  for (const { name, text } of sources) value.push([name, await creaturesIn(text)]);
  return { value };
}

function Importer({ sources, party, onPick }: Importing): JSX.Element {
  const [pasted, setPasted] = useState("");
  const given = pasted.trim() ? [...sources, { name: "", text: pasted }] : sources;
  const running = useTask(JSON.stringify([sources.length, pasted]), () => readAll(given));
  const read = running.busy ? [] : (running.output ?? []);
  const found = read.flatMap(([, answer]) => (answer.problem ? [] : answer.value.all));
  const all = found.filter(
    ({ source }, i) => found.findIndex((each) => each.source === source) === i,
  );
  const diagnostics = read.flatMap(
    ([, answer]) => (answer.problem ?? answer.value).diagnostics ?? [],
  );
  return (
    <Dialog title="Import characters" byTaps onClose={close}>
      <div class="stack importing" aria-busy={running.busy}>
        <div class="row">
          <FileButton label="Choose files" icon={FileUp} onFiles={choose} />
          <span class="faint">Exported from Foundry VTT, D&D Beyond or Improved Initiative.</span>
        </div>
        <textarea
          rows={2}
          aria-label="Or paste its text"
          placeholder="Or paste its text here"
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
        <Progress {...running} />
        {read.map(
          ([name, { problem }]) =>
            problem && (
              <ErrorMessage
                problem={{
                  ...problem,
                  cause: name ? `In ${name}: ${problem.cause}` : problem.cause,
                }}
              />
            ),
        )}
        <Warnings of={{ diagnostics }} />
        {all.length > 0 &&
          (onPick ? <Picking all={all} onPick={onPick} /> : <Adding all={all} party={party} />)}
      </div>
    </Dialog>
  );
}

export const CharacterImport = (): JSX.Element | null =>
  importing.value ? <Importer {...importing.value} /> : null;
