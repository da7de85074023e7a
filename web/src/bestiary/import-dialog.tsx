// Shows how an import went, and asks what to do with monsters whose names are taken.
import "./bestiary.css";

import { signal } from "@preact/signals";
import { BookPlus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, FileButton } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { counted } from "../parts/counted";
import { importMonsters, keepBoth, replaceMine, type Clash, type Imported } from "./import";

/** It has no result while the files are being read. */
const importing = signal<{ stop: AbortController; result?: Imported } | null>(null);

export async function importBestiaries(files: File[]): Promise<void> {
  close();
  const stop = new AbortController();
  importing.value = { stop };
  try {
    importing.value = { stop, result: await importMonsters(files, stop.signal) };
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  }
}

function close(): void {
  importing.peek()?.stop.abort();
  importing.value = null;
}

function Lines(props: { title: string; lines: string[]; open?: boolean }): JSX.Element | null {
  if (!props.lines.length) return null;
  return (
    <details open={props.open}>
      <summary>{props.title}</summary>
      <ul class="import-lines" tabIndex={0} aria-label={props.title}>
        {props.lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}

function Clashes({ clashes }: { clashes: Clash[] }): JSX.Element | null {
  const [unticked, setUnticked] = useState<Clash[]>([]);
  const [settled, setSettled] = useState<[Clash[], string][]>([]);
  const open = clashes.filter((each) => !settled.some(([done]) => done.includes(each)));
  const ticked = open.filter((each) => !unticked.includes(each));
  const choice = (label: string, outcome: string, act?: (chosen: Clash[]) => unknown) => (
    <Button
      label={label}
      disabled={!ticked.length}
      onClick={() => {
        setSettled([...settled, [ticked, outcome]]);
        setUnticked([]);
        void act?.(ticked);
      }}
    />
  );
  const toggle = (clash: Clash): void =>
    setUnticked(
      unticked.includes(clash) ? unticked.filter((each) => each !== clash) : [...unticked, clash],
    );
  return (
    <>
      {settled.map(([done, outcome]) => (
        <p>
          {counted(done.length, "monster")}: {outcome}.
        </p>
      ))}
      {open.length > 0 && (
        <section class="stack" aria-label="Names that are taken">
          <h3>
            {counted(open.length, "name is", "names are")} taken by a different monster of yours
          </h3>
          <div class="import-lines">
            {open.map((each) => (
              <label key={each.mine.id}>
                <input
                  type="checkbox"
                  checked={!unticked.includes(each)}
                  onChange={() => toggle(each)}
                />
                <span>
                  {each.mine.name}
                  <small>Yours: {each.mine.about}</small>
                  <small>New: {each.theirs.about}</small>
                </span>
              </label>
            ))}
          </div>
          <div class="row">
            {choice("Keep mine", "yours kept")}
            {choice("Keep both", "both kept, with a number after the new name", keepBoth)}
            {choice("Replace mine", "replaced, and yours put in the bin", replaceMine)}
          </div>
        </section>
      )}
    </>
  );
}

function Result({ added, same, clashes, unread, warnings }: Imported): JSX.Element {
  return (
    <>
      <p role="status">
        <b>{added ? counted(added, "monster") : "No monster"} added to your library.</b>
        {same > 0 && ` It had ${same.toLocaleString("en")} already.`}
        {added > 0 && " Find them under Bestiary, or type their names."}
      </p>
      <Clashes clashes={clashes} />
      <Lines title="What was left out" lines={unread} open />
      <Lines title={counted(warnings.length, "warning")} lines={warnings} />
      <div class="row">
        <Button label="Done" look="primary" onClick={close} />
      </div>
    </>
  );
}

export function ImportDialog(): JSX.Element | null {
  if (!importing.value) return null;
  const { result } = importing.value;
  return (
    <Dialog title="Import monsters" onClose={close}>
      {result ? <Result {...result} /> : <p aria-busy>Reading the monsters…</p>}
    </Dialog>
  );
}

export function ImportMonstersButton({ look }: { look?: "quiet" }): JSX.Element {
  return (
    <FileButton label="Import monsters" icon={BookPlus} look={look} onFiles={importBestiaries} />
  );
}
