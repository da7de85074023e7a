import type { JSX } from "preact";

/** The library sets a heading flush left, and what follows from a line further in. */
function classOf(line: string): string | undefined {
  if (/^(Round \d|Surprised, |Order of turns)/.test(line)) return "bold";
  if (/^ +Turn: /.test(line)) return "faint";
  return line.startsWith("   ") ? "follows" : undefined;
}

export function Told({ text }: { text: string }): JSX.Element {
  const lines = text.split("\n").filter((line) => line.trim());
  return (
    <>
      {lines.map((line) => (
        <p class={classOf(line)}>{line.trim()}</p>
      ))}
    </>
  );
}
