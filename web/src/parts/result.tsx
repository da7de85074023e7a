// The frame of a result: progress, errors and warnings.
import type { Diagnostic } from "hitdice";
import type { ComponentChildren, JSX } from "preact";
import type { Problem } from "../engine/run";
import type { Running } from "../engine/use-run";
import { OpenOrigin, placed } from "../party/origin";

/** A large bestiary may give hundreds, so the rest are collapsed. */
const MAX_WARNINGS = 5;

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function ErrorMessage(props: {
  problem: Problem;
  children?: ComponentChildren;
}): JSX.Element {
  const { excerpt } = props.problem;
  return (
    <div class="callout bad" role="alert">
      <p>{sentence(placed(props.problem))}</p>
      {excerpt && <pre tabIndex={0}>{excerpt}</pre>}
      <OpenOrigin of={props.problem} />
      {props.children}
    </div>
  );
}

/** The other notices are about formats that the page does not show. */
export const isWarning = ({ severity, code }: Diagnostic): boolean =>
  severity === "warning" || code === "skipped";

export function Warnings({ of }: { of?: { diagnostics?: Diagnostic[] } }): JSX.Element {
  const all = [...new Map(of?.diagnostics?.filter(isWarning).map((each) => [placed(each), each]))];
  return (
    <>
      {all.slice(0, MAX_WARNINGS).map(([words, warning]) => (
        <div class="callout">
          <p>{sentence(words)}</p>
          <OpenOrigin of={warning} />
        </div>
      ))}
      {all.length > MAX_WARNINGS && (
        <details>
          <summary>{all.length - MAX_WARNINGS} more warnings</summary>
          {all.slice(MAX_WARNINGS).map(([words]) => (
            <p class="small-print">{sentence(words)}</p>
          ))}
        </details>
      )}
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
