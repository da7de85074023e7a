// The engine's narration of a command, as paragraphs.
import type { JSX } from "preact";

/** The engine writes headings flush left, and indents the consequences of a line. */
function classOf(line: string): string | undefined {
  if (/^(Round \d|Surprised, |Order of turns)/.test(line)) return "bold";
  if (/^ +Turn: /.test(line)) return "faint";
  return line.startsWith("   ") ? "follows" : undefined;
}

export function Narration({ text }: { text: string }): JSX.Element {
  const lines = text.split("\n").filter((line) => line.trim());
  return (
    <>
      {lines.map((line) => (
        <p class={classOf(line)}>{line.trim()}</p>
      ))}
    </>
  );
}
