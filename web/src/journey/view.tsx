import type { JSX } from "preact";

export function JourneyView(): JSX.Element {
  return <h1>Journey</h1>;
}
