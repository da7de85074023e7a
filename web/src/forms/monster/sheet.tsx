// A monster's sheet, for a row of an encounter or for the library.
import type { Diagnostic } from "hitdice";
import { ClipboardPaste, Library, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../document/draft";
import { namedAt, pinGuessedEditions } from "../../document/expand-names";
import { keyOf, type Path } from "../../document/outline";
import { useTask } from "../../engine/use-run";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { ErrorMessage, Warnings } from "../../parts/result";
import { useCheck } from "../check";
import { Fields } from "../record-form";
import { worthInFight } from "../rules/worth";
import { hasError, ifValid, slotOf, type Slot } from "../slot";
import { entryOf, isRecord, textAt, type Values } from "../values";
import { beforeAttacks, recordOf, replaceRecord, splitRow } from "./edits";
import { Keep, kindOf } from "./keep";
import { layoutFor, OF_THE_ROW } from "./layout";
import { openMonster } from "./open";
import { NotUnderstood, Paste } from "./paste";

interface Props {
  draft: Draft;
  path: Path;
}

/** `all` are its fields, with those of the monster that it names. */
function Tools({
  slot,
  all,
  onPaste,
}: {
  slot: Slot;
  all: Values;
  onPaste: () => void;
}): JSX.Element {
  const { draft } = slot.form;
  const inRow = draft.kind !== "monster";
  const [tool, setTool] = useState("");
  const [done, setDone] = useState<{ text: string; diagnostics?: Diagnostic[] }>();
  const toggle = (name: string) => () => (setDone(undefined), setTool(tool === name ? "" : name));
  const finish = (text: string, diagnostics?: Diagnostic[]): void => {
    setTool("");
    setDone({ text, diagnostics });
  };
  const fill = async (pasted: Values, diagnostics?: Diagnostic[]): Promise<void> => {
    const numbered = entryOf(pasted, "count") || Array.isArray(pasted.hp);
    const kept = Object.entries(all).filter(
      ([key]) =>
        OF_THE_ROW.includes(keyOf(key)) &&
        !entryOf(pasted, keyOf(key)) &&
        !(numbered && keyOf(key) === "count"),
    );
    const record = inRow ? { ...pasted, ...Object.fromEntries(kept) } : kindOf(pasted);
    await draft.edit(pinGuessedEditions, ifValid([replaceRecord(slot.path, record)]));
    onPaste();
    finish("The sheet is filled in.", diagnostics);
  };
  return (
    <>
      <div class="row">
        <Button label="Paste a stat block" icon={ClipboardPaste} onClick={toggle("paste")} />
        {inRow && <Button label="Keep in the library" icon={Library} onClick={toggle("keep")} />}
        {inRow && (
          <Button
            label="Undo"
            icon={Undo2}
            look="icon"
            disabled={!draft.past.value.length}
            onClick={() => (setDone(undefined), draft.undo())}
          />
        )}
      </div>
      {tool === "paste" && <Paste onRead={fill} />}
      {tool === "keep" && (
        <Keep
          draft={draft}
          monster={all}
          onKept={(name) => finish(`“${name}” is in the library, and under Bestiary.`)}
        />
      )}
      {done && <p role="status">{done.text}</p>}
      <Warnings of={done} />
      {tool !== "paste" && <NotUnderstood monster={all} />}
    </>
  );
}

export function MonsterSheet({ draft, path }: Props): JSX.Element {
  const outline = draft.outline.value;
  const check = useCheck(draft);
  const [pastes, setPastes] = useState(0);
  const { problem, switches } = check;
  const written = slotOf({ draft, path, problem, switches, underRule: worthInFight });
  const named = useTask(outline.text, async () => ({ value: await namedAt(outline, path) }));
  const { records = [], base, fields } = named.output ?? {};
  const words = typeof written.value === "string" ? written.value : undefined;
  if (!named.output) return <p aria-busy>Reading it…</p>;
  if (words && records.length > 1 && !records.some((each) => entryOf(each, "stats")))
    return (
      <div class="stack">
        <p>This row names several creatures: {words}.</p>
        <Button
          label="Give each a row of its own"
          look="primary"
          onClick={() => draft.edit(splitRow(path, records)).then(() => (openMonster.value = null))}
        />
      </div>
    );
  const slot = words
    ? { ...written, value: recordOf(words, records[0]) ?? { monster: words } }
    : written;
  const all = fields ?? (isRecord(slot.value) ? slot.value : {});
  const own = (check.diagnostics ?? []).filter((each) =>
    hasError({ ...slot, form: { ...slot.form, problem: each } }),
  );
  return (
    <div class="stack" aria-busy={check.busy || named.busy || draft.busy.value}>
      <Tools slot={slot} all={all} onPaste={() => setPastes(pastes + 1)} />
      {base && (
        <p class="faint hint">
          Grey figures are the {textAt(base, "name") || "monster"}’s own. Only what you change is
          written down.
        </p>
      )}
      <Fields
        key={pastes}
        slot={slot}
        table="creature"
        layout={layoutFor(all, draft.kind !== "monster")}
        implied={base}
        prepare={{ attacks: beforeAttacks(path, all), hd: [pinGuessedEditions] }}
      />
      {problem && !hasError(slot) && <ErrorMessage problem={{ ...problem, excerpt: "" }} />}
      <Warnings of={{ diagnostics: own }} />
    </div>
  );
}

/** A file of the command's library holds a list of one. */
export function MonsterEditor({ draft }: { draft: Draft }): JSX.Element {
  const path = draft.outline.value.root?.kind === "list" ? [0] : [];
  return (
    <div class="card">
      <MonsterSheet draft={draft} path={path} />
    </div>
  );
}

export function MonsterDialog(): JSX.Element | null {
  const row = openMonster.value;
  const close = (): unknown => (openMonster.value = null);
  return (
    row && (
      <Dialog title="Monster sheet" byTaps onClose={close}>
        <MonsterSheet {...row} />
        <div class="row">
          <Button label="Done" look="primary" onClick={close} />
        </div>
      </Dialog>
    )
  );
}
