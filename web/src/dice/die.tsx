// One die, drawn in its shape.
import type { Die } from "hitdice";
import type { JSX } from "preact";

const SQUARE = "M5 5h38v38H5z";
const OUTLINES: Record<number, string> = {
  4: "M24 2l23 39H1z",
  8: "M24 1l23 23-23 23L1 24z",
  10: "M24 1l22 19v9L24 47 2 29v-9z",
  12: "M24 2l22.5 16.5L38 45H10L1.5 18.5z",
  20: "M24 1l20 11.5v23L24 47 4 35.5v-23z",
  100: "M24 2a22 22 0 1 0 .01 0z",
};

export function Face({ sides, text }: { sides: number; text: string }): JSX.Element {
  return (
    <svg class="die-face" viewBox="0 0 48 48" aria-hidden>
      <path d={OUTLINES[sides] ?? SQUARE} />
      <text
        x="24"
        y={sides === 4 ? 30 : 25}
        font-size={Math.min(18, (sides === 4 ? 30 : 48) / text.length)}
      >
        {text}
      </text>
    </svg>
  );
}

function noteFor(die: Die): string {
  const fates = [
    die.value !== die.shown && `as ${die.value}`,
    die.exploded && "explodes",
    die.counted && "counts",
    !die.kept && (die.rerolled ? "rerolled" : "dropped"),
    die.label,
  ];
  return fates.filter(Boolean).join(", ");
}

export function RolledDie({ die }: { die: Die }): JSX.Element {
  const fate = noteFor(die);
  return (
    <span
      class={die.kept ? "die-thrown" : "die-thrown die-out"}
      role="img"
      aria-label={`${die.shown} ${fate}`.trim()}
    >
      <Face sides={die.sides} text={`${die.shown}`} />
      {fate && <small>{fate}</small>}
    </span>
  );
}
