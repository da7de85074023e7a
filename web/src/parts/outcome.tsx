import type { ComponentChildren, JSX } from "preact";
import type { Fault } from "../engine/messages";
import type { Running } from "../engine/use-run";

/** The place is the editor's to show, where the file is one of the page's own making. */
export const causeOf = (message: string): string =>
  (message.split("\n")[0] ?? "").replace(/^\S*:\d+:\d+: /, "");

const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function Mistake(props: { fault: Fault; children?: ComponentChildren }): JSX.Element {
  const [, ...quoted] = props.fault.message.split("\n");
  return (
    <div class="callout bad" role="alert">
      <p>{sentence(causeOf(props.fault.message))}</p>
      {quoted.length > 0 && <pre tabIndex={0}>{quoted.join("\n")}</pre>}
      {props.children}
    </div>
  );
}

export function Said({ lines }: { lines: string[] }): JSX.Element {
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

/** An answer with its progress. After a mistake the old answer goes, so that nobody trusts it. */
export function Outcome(props: { of: Running; children: ComponentChildren }): JSX.Element {
  const { busy, fault } = props.of;
  return (
    <div class="outcome" aria-busy={busy}>
      <Progress {...props.of} />
      {fault ? <Mistake fault={fault} /> : props.children}
    </div>
  );
}

/** Why a verdict is unsure, in as much as there is room for. */
export function Caveats({ caveats }: { caveats: string[] }): JSX.Element | null {
  const text = caveats.join(" ");
  return text ? (
    <small class="caveats" title={text}>
      {text}
    </small>
  ) : null;
}
