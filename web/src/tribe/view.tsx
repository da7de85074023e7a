import type { JSX } from "preact";

export function TribeView(): JSX.Element {
  return <h1>Tribe</h1>;
}
