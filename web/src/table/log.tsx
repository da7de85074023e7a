// The log of commands, and a field to type one.
import type { Table } from "hitdice";
import { CornerDownLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { draft } from "../fight/state";
import { Button, Form, TextField } from "../parts/controls";
import { tableState } from "./state";
import { Narration } from "./narration";
import { useAct } from "./use-act";

/** `load` is the page's own command here, so the page gives its line of the help. */
const withOwnLoad = (help = ""): string =>
  help.replace(
    /^(\s*)(load FILE(?: \[\S+)* +).*$/m,
    (_, indent: string, usage: string) =>
      `${indent}${"load".padEnd(usage.length)}add the Fight view's creatures, and its map`,
  );

function CommandLine(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [answer, setAnswer] = useState<{ text?: string; journal?: string }>({});
  const { act, errorMessage } = useAct(() => undefined);
  const send = async (): Promise<void> => {
    // The page has no files, so `load` brings the Fight view's encounter.
    const loads = /^\s*load(\s+(encounter|fight\.yaml))?\s*$/i.test(typed);
    const reply = await act(loads ? { encounter: draft.text.value } : typed, { typed: true });
    if (reply) setTyped((now) => (now === typed ? "" : now));
    // What changes the table is in the log.
    setAnswer({
      text: reply?.added ? "" : withOwnLoad(reply?.text),
      journal: tableState.peek()?.journal,
    });
  };
  return (
    <>
      <Form onSubmit={send}>
        <TextField
          label="Any command"
          placeholder="help lists them all"
          value={typed}
          onChange={setTyped}
        />
        <Button label="Run" icon={CornerDownLeft} />
      </Form>
      {errorMessage}
      {answer.text && answer.journal === tableState.value?.journal && (
        <pre class="answer" role="status" tabIndex={0}>
          {answer.text}
        </pre>
      )}
    </>
  );
}

export function Log({ table }: { table: Table }): JSX.Element {
  const { log, commands } = table;
  return (
    <section class="card stack" aria-label="Log">
      <h2>Log</h2>
      <CommandLine />
      {log.length > 0 && (
        <ol class="log" aria-label="Latest first" tabIndex={0}>
          {log.map(({ command, told }, i) => (
            <li key={commands - i} class="narration">
              <code>{command}</code>
              <Narration text={told} />
            </li>
          ))}
        </ol>
      )}
      {commands > log.length && (
        <p class="faint">The exported journal has {commands - log.length} earlier commands too.</p>
      )}
    </section>
  );
}
