// Brings a saved encounter to the table: its foes, or everyone.
import type { Table } from "hitdice";
import { FileUp, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titles, useTitles } from "../../document/titles";
import { useTask } from "../../engine/use-run";
import { Button, FileButton } from "../../parts/controls";
import { ResultPanel } from "../../parts/result";
import { identify } from "../../store/route";
import { kindOf } from "../command";
import type { SheetProps } from "../open-dialog";
import { encounterHiding, preview, savedEncounters } from "./encounter";
import { HideHitPoints, hidingOf } from "./hiding";

/** "Goblin ×12, Ogre". */
function membersOf({ creatures }: Table, side: number): string {
  const kinds = creatures.filter((each) => each.side === side).map(({ name }) => kindOf(name));
  const counted = (kind: string): string =>
    `${kind} ×${kinds.filter((each) => each === kind).length}`.replace(/ ×1$/, "");
  return [...new Set(kinds)].map(counted).join(", ");
}

function Chosen({ table, act, text }: SheetProps & { text: string }): JSX.Element {
  const running = useTask(text, ({ signal }) => preview(text, signal));
  const theirs = running.output;
  const bring = (only?: string) => (): unknown =>
    act(encounterHiding(text, hidingOf(table)).then((encounter) => ({ encounter, only })));
  const joins = table.creatures.length > 0 && (theirs?.sides.length ?? 0) > 1;
  return (
    <ResultPanel of={running}>
      {theirs && (
        <div class="stack">
          {theirs.sides.map((name, i) => (
            <p>
              <b class={`c${i % 8}`}>{name}</b>: {membersOf(theirs, i)}
            </p>
          ))}
          <HideHitPoints />
          <div class="big-keys">
            <Button label="Bring everyone" look={joins ? undefined : "primary"} onClick={bring()} />
            {joins && (
              <Button label="Bring the foes" icon={Swords} look="primary" onClick={bring("foes")} />
            )}
          </div>
        </div>
      )}
    </ResultPanel>
  );
}

export function EncounterSheet(props: SheetProps): JSX.Element {
  const [chosen, setChosen] = useState<{ title: string; text: string }>();
  const saved = savedEncounters().filter(([, list]) => list.length);
  useTitles(saved.flatMap(([, list]) => list.filter(({ name }) => !name).map(({ text }) => text)));
  const take = async (file: File): Promise<void> => {
    const found = await identify(file);
    if (found) setChosen({ title: file.name, text: found.text });
  };
  if (chosen)
    return (
      <>
        <div class="toolbar">
          <h3>{chosen.title}</h3>
          <Button label="Choose another" look="quiet" onClick={() => setChosen(undefined)} />
        </div>
        <Chosen {...props} text={chosen.text} />
      </>
    );
  const key = (text: string, title = titles.get(text) ?? "…"): JSX.Element => (
    <Button label={title} onClick={() => setChosen({ title, text })} />
  );
  return (
    <>
      {saved.map(([heading, list]) => (
        <section class="menu" aria-label={heading}>
          <h3>{heading}</h3>
          {list.map(({ text, name }) => key(text, name))}
        </section>
      ))}
      <FileButton label="Choose a file" icon={FileUp} onFile={take} />
    </>
  );
}
