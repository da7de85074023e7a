// The members of a party in the library. Whichever view shows them, a change is made to the party.
import "./party.css";

import type { CreatureInfo } from "hitdice";
import { Pencil, Trash2, UserPlus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { append, remove, set, shown } from "../document/edits";
import { nodeAt, offsetOf, type Path } from "../document/outline";
import type { Problem } from "../engine/run";
import { useTask } from "../engine/use-run";
import { Button, Select } from "../parts/controls";
import { ErrorMessage, Warnings } from "../parts/result";
import { openSheet } from "../sheet/dialog";
import { ImportCharactersButton } from "../sheet/import/dialog";
import { membersOf } from "./group";
import { commonLevel, LEVELS, newMember, setEveryLevel } from "./levels";
import { presetOf, readParty } from "./read";

interface RowProps {
  draft: Draft;
  path: Path;
  /** What the entry was understood as. */
  known: CreatureInfo[];
  wrong: boolean;
}

function figuresOf({ ac, hp, attacks }: CreatureInfo): string[] {
  const weapons = [...new Set(attacks.map(({ name }) => name))].join(", ");
  return [`AC ${ac}`, `${hp.dice} hp`, weapons];
}

function Row({ draft, path, known, wrong }: RowProps): JSX.Element {
  const outline = draft.outline.value;
  const own = (key: string): string => shown(outline, [...path, key]);
  const kind = own("character") || own("monster") || nodeAt(outline.root, path)?.text;
  const name = own("name").trim() || known.map((each) => each.name).join(", ") || kind || "Member";
  const [first] = known;
  const count = first && first.count > 1 && `${first.count} of them`;
  const about = [count, kind, ...(first && known.length === 1 ? figuresOf(first) : [])];
  const removal = path.every((step) => typeof step === "string") ? set(path, "[]") : remove(path);
  return (
    <li aria-label={name}>
      <div>
        <button
          type="button"
          aria-label={`Sheet of ${name}`}
          onClick={() => openSheet(draft, path)}
        >
          {name}
          <Pencil size={14} aria-hidden />
        </button>
        <small class={wrong ? "wrong" : "faint"}>
          {wrong ? "Something here needs mending." : about.filter(Boolean).join(" · ")}
        </small>
      </div>
      <Button
        label={`Remove ${name}`}
        icon={Trash2}
        look="icon"
        onClick={() => draft.remove(path, [removal])}
      />
    </li>
  );
}

/** Those who could not follow stay listed while their sheets are mended, unless it is undone. */
function EveryLevel({ draft, level }: { draft: Draft; level: string }): JSX.Element {
  const [left, setLeft] = useState<{ notes: string[]; before: string }>();
  const choose = (chosen: string): Promise<unknown> =>
    draft.edit((outline) =>
      setEveryLevel(Number(chosen), (notes) => setLeft({ notes, before: outline.text }))(outline),
    );
  const undone = draft.future.value.length > 0 && draft.outline.value.text === left?.before;
  return (
    <>
      <Select
        class="every-level"
        label="Everyone’s level"
        value={level}
        choices={[...(level ? [] : [["", "–"] as const]), ...LEVELS]}
        onChange={(chosen) => chosen && choose(chosen)}
      />
      {!!left?.notes.length && !undone && (
        <div class="callout left-behind" role="alert">
          {left.notes.map((note) => (
            <p>{note}</p>
          ))}
          <Button label="Got it" onClick={() => setLeft(undefined)} />
        </div>
      )}
    </>
  );
}

interface Props {
  draft: Draft;
  /** Of the encounter or journey that they are shown in. */
  preset?: string;
  /** More buttons, beside the one that adds a member. */
  children?: ComponentChildren;
}

export function Members({ draft, preset, children }: Props): JSX.Element {
  const id = draft.item.value?.id ?? "";
  const outline = draft.outline.value;
  const { entries } = membersOf(outline.root);
  const key = entries.length || draft.broken.value ? `${preset} ${id}` : null;
  const { output, problem, busy } = useTask(key, (control) => readParty(id, preset, control));
  const holds = (path: Path, { line, column }: { line: number; column: number }): boolean => {
    const [node, at] = [nodeAt(outline.root, path), offsetOf(outline.text, line, column)];
    return !!node && node.from <= at && at <= node.to;
  };
  const read = output?.text === outline.source ? output.entries : [];
  // Beside the members, a message need not name their party.
  const unplaced = (each: Problem): Problem => (each.file === id ? { ...each, file: null } : each);
  const members = output?.entries.map(([, creature]) => creature) ?? [];
  const add = async (): Promise<void> => {
    const member = newMember(members, preset ?? (output && presetOf(output)));
    await draft.edit((now) => append(membersOf(now.root).list, member)(now));
    const added = membersOf(draft.outline.peek().root).entries.at(-1);
    if (added) await openSheet(draft, added);
  };
  return (
    <div class="stack members" aria-busy={busy || draft.busy.value}>
      <ul aria-label="Members">
        {entries.map((path) => (
          <Row
            key={nodeAt(outline.root, path)?.id}
            {...{ draft, path }}
            known={read.filter(([at]) => holds(path, at)).map(([, creature]) => creature)}
            wrong={!busy && problem?.file === id && holds(path, problem)}
          />
        ))}
      </ul>
      {problem ? (
        <ErrorMessage
          problem={{ ...unplaced(problem), excerpt: draft.broken.value ? problem.excerpt : "" }}
        />
      ) : (
        <Warnings of={{ diagnostics: output?.warnings.map(unplaced) }} />
      )}
      <div class="row">
        <Button label="Add a member" icon={UserPlus} onClick={add} />
        <ImportCharactersButton party={id} />
        {children}
        {entries.length > 0 && <EveryLevel key={id} draft={draft} level={commonLevel(members)} />}
      </div>
    </div>
  );
}
