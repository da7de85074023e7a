// The badge that shows a verdict.
import type { Verdict as Words } from "hitdice";
import type { JSX } from "preact";
import type { Odds } from "./preview";

/** An uncertain verdict is outlined, and an unknown one has no colour. */
export function lookOf({ verdict, verdict_text }: Words, grade: number): string {
  if (verdict === "unknown") return "unsure unknown";
  return `v${grade}${verdict === verdict_text ? "" : " unsure"}`;
}

export function Verdict({ odds: { result, grade } }: { odds: Odds }): JSX.Element {
  return <span class={`badge ${lookOf(result, grade)}`}>{result.verdict_text}</span>;
}
