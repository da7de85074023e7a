import type { JSX } from "preact";
import type { Odds } from "./weighing";

export function Verdict({ odds }: { odds: Odds }): JSX.Element | null {
  const { verdict } = odds.result;
  return verdict ? <span class={`badge v${odds.grade}`}>{verdict}</span> : null;
}
