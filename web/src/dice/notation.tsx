// A short reference to dice notation.
import type { JSX } from "preact";

const FORMS = [
  ["2d6+1", "add or take away"],
  ["4d6kh3", "keep the highest 3; kl keeps the lowest"],
  ["d20adv", "advantage; dis is disadvantage"],
  ["2d6r1", "reroll 1s; ro1 rerolls just once"],
  ["3d6!", "roll another die for each 6"],
  ["6d10cs>=8", "count the dice of 8 or more"],
  ["d%", "percentile; 4dF is four Fudge dice"],
];

export function Notation(): JSX.Element {
  return (
    <details class="dice-notation">
      <summary>How to write dice</summary>
      <dl>
        {FORMS.map(([dice, meaning]) => (
          <>
            <dt>
              <code>{dice}</code>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}
