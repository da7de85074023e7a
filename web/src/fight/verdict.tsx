import type { JSX } from "preact";
import type { Odds } from "./weighing";

/** One that is unsure is only outlined, and one that is unknown has no grade's colour. */
export function Verdict({ odds }: { odds: Odds }): JSX.Element {
  const { verdict, verdict_text } = odds.result;
  const look =
    verdict === "unknown"
      ? "unsure unknown"
      : `v${odds.grade}${verdict === verdict_text ? "" : " unsure"}`;
  return <span class={`badge ${look}`}>{verdict_text}</span>;
}
