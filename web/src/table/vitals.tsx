// A creature's hit points, status and conditions.
import type { TableCreature as Creature } from "hitdice";
import { EyeOff } from "lucide-preact";
import type { JSX } from "preact";

export const sideClass = ({ side }: Creature): string => `c${side % 8}`;

function notesOn({ troubles, notes, mood, heat, can_level }: Creature): string[] {
  const noted = notes.map(({ text, rounds }) =>
    rounds ? `${text}, ${rounds} round${rounds === 1 ? "" : "s"}` : text,
  );
  const all = [...troubles.split("; "), mood, heat && `heat ${heat}`, ...noted];
  return [...all, can_level && "can gain a level"].filter((each): each is string => !!each);
}

/** All that the player may know of a creature, as cells for the grid that holds it. */
export function Vitals({ creature, side }: { creature: Creature; side?: string }): JSX.Element {
  const { hp, dice, taken, cue, ac, place, status, xp } = creature;
  const facts = [side, `AC ${ac}`, dice, place, xp && `${xp.toLocaleString("en")} xp`];
  const remarks = notesOn(creature);
  return (
    <>
      <span class="points">
        {hp ? (
          <>
            <b>{hp.now}</b> of {hp.full}
          </>
        ) : (
          <>
            <EyeOff size={14} role="img" aria-label="hidden," /> <b>{taken}</b> taken
          </>
        )}
      </span>{" "}
      <span class="facts">{facts.filter(Boolean).join(" · ")}</span>{" "}
      {hp && status === "standing" ? (
        <span class={`bar ${sideClass(creature)}`} title={cue}>
          <span style={{ width: `${(100 * Math.max(0, hp.now)) / hp.full}%` }} />
        </span>
      ) : (
        <span class="cue">{cue}</span>
      )}{" "}
      {remarks.length > 0 && (
        <span class="remarks">
          {remarks.map((each) => (
            <span>{each} </span>
          ))}
        </span>
      )}
    </>
  );
}
