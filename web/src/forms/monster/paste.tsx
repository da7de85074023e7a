// Fills a monster's sheet from a pasted stat block, and names what was not understood.
import type { Diagnostic } from "hitdice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { outlineOf } from "../../document/outline";
import { runRequest, type Answer } from "../../engine/run";
import { useTask } from "../../engine/use-run";
import { Button } from "../../parts/controls";
import { ResultPanel, Warnings } from "../../parts/result";
import { entryOf, flow, isRecord, listOf, textAt, valueOf, type Values } from "../values";

interface Read {
  monsters: Values[];
  diagnostics?: Diagnostic[];
}

async function read(text: string, signal?: AbortSignal): Promise<Answer<Read>> {
  const answer = await runRequest({ job: "monster", options: { text } }, ["yaml"], { signal });
  if (answer.problem) return answer;
  const outline = await outlineOf(answer.value.yaml);
  if (outline.problem) return outline;
  const monsters = listOf(valueOf(outline.value, outline.value.root)).filter(isRecord);
  return { value: { monsters, diagnostics: answer.value.diagnostics } };
}

/** What the fight will leave out, and what was guessed. */
export function NotUnderstood({ monster }: { monster: Values }): JSX.Element | null {
  const left = listOf(entryOf(monster, "unmodelled", "unmodeled")?.[1]);
  const assumed = textAt(monster, "assumed");
  if (!left.length && !assumed) return null;
  return (
    <div class="callout" role="status">
      {left.length > 0 && (
        <p>
          <b>Not understood, so the odds leave it out:</b>{" "}
          {left.map((each) => (typeof each === "string" ? each : flow(each))).join("; ")}.
        </p>
      )}
      {assumed && (
        <p>
          <b>Assumed:</b> {assumed}
        </p>
      )}
    </div>
  );
}

/** A bestiary is for the library's import. */
const MOST_OFFERED = 12;

export function Paste(props: {
  onRead: (monster: Values, diagnostics?: Diagnostic[]) => void;
}): JSX.Element {
  const [text, setText] = useState("");
  const running = useTask(text.trim() ? text : null, ({ signal }) => read(text, signal));
  const { monsters = [], diagnostics } = (!running.busy && running.output) || {};
  return (
    <div class="stack">
      <textarea
        rows={5}
        aria-label="Stat block"
        placeholder="Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), ML 10"
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {!running.busy && <Warnings of={running.problem ?? running.output} />}
      <ResultPanel of={running}>
        <div class="stack">
          {monsters.slice(0, MOST_OFFERED).map((monster) => (
            <>
              <NotUnderstood monster={monster} />
              <Button
                label={`Fill the sheet with ${textAt(monster, "name") || "it"}`}
                look="primary"
                onClick={() => props.onRead(monster, diagnostics)}
              />
            </>
          ))}
          {monsters.length > MOST_OFFERED && (
            <p class="faint">There are {monsters.length} here. The Library can import them all.</p>
          )}
        </div>
      </ResultPanel>
    </div>
  );
}
