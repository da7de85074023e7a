// The frame of a result: progress, errors and warnings.
import type { ComponentChildren, JSX } from "preact";
import type { Problem } from "../engine/messages";
import type { Running } from "../engine/use-run";

/** The place is the editor's to show, where the file is one of the page's own making. */
export const causeOf = (message: string): string =>
  (message.split("\n")[0] ?? "").replace(/^\S*:\d+:\d+: /, "");

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function ErrorMessage(props: {
  problem: Problem;
  children?: ComponentChildren;
}): JSX.Element {
  const [, ...quoted] = props.problem.message.split("\n");
  return (
    <div class="callout bad" role="alert">
      <p>{sentence(causeOf(props.problem.message))}</p>
      {quoted.length > 0 && <pre tabIndex={0}>{quoted.join("\n")}</pre>}
      {props.children}
    </div>
  );
}

export function Warnings({ lines }: { lines: string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p class="callout">{sentence(causeOf(line))}</p>
      ))}
    </>
  );
}

export function Progress({ busy, progress }: Pick<Running, "busy" | "progress">): JSX.Element {
  return (
    <div class={busy ? "progress busy" : "progress"} aria-hidden>
      <span style={{ width: `${busy ? Math.max(6, 100 * progress) : 0}%` }} />
    </div>
  );
}

/** A result with its progress bar. An error hides the old result, so that nobody trusts it. */
export function ResultPanel(props: { of: Running; children: ComponentChildren }): JSX.Element {
  const { busy, problem } = props.of;
  return (
    <div class="outcome" aria-busy={busy}>
      <Progress {...props.of} />
      {problem ? <ErrorMessage problem={problem} /> : props.children}
    </div>
  );
}

/** Why a verdict is uncertain, truncated to fit. */
export function Caveats({ caveats }: { caveats: string[] }): JSX.Element | null {
  const text = caveats.join(" ");
  return text ? (
    <small class="caveats" title={text}>
      {text}
    </small>
  ) : null;
}
