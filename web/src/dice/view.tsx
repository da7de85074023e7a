import type { JSX } from "preact";

export function DiceView(): JSX.Element {
  return <h1>Dice</h1>;
}
