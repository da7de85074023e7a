// The badge that shows a verdict.
import type { JSX } from "preact";
import type { Odds } from "./preview";

/** An uncertain verdict is outlined, and an unknown one has no colour. */
export function Verdict({ odds }: { odds: Odds }): JSX.Element {
  const { verdict, verdict_text } = odds.result;
  const look =
    verdict === "unknown"
      ? "unsure unknown"
      : `v${odds.grade}${verdict === verdict_text ? "" : " unsure"}`;
  return <span class={`badge ${look}`}>{verdict_text}</span>;
}
