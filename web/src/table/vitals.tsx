// A creature's hit points, status, conditions and resources.
import type { TableCreature as Creature } from "hitdice";
import { EyeOff } from "lucide-preact";
import type { JSX } from "preact";

export const sideClass = ({ side }: Creature): string => `c${side % 8}`;

function notesOn(creature: Creature): string[] {
  const { troubles, notes, mood, heat, can_level, delaying, readied } = creature;
  const noted = notes.map(({ text, rounds }) =>
    rounds ? `${text}, ${rounds} round${rounds === 1 ? "" : "s"}` : text,
  );
  const waits = [delaying && "delaying", readied !== null && `ready${readied && `: ${readied}`}`];
  // The resources are shown by themselves.
  const repeats = (text: string): boolean =>
    creature.resources.some(({ name }) => text === `${name} spent` || text.startsWith(`${name}: `));
  const ails = troubles.split("; ").filter((each) => !repeats(each));
  const all = [...ails, mood, heat && `heat ${heat}`, ...waits, ...noted];
  return [...all, can_level && "can gain a level"].filter((each): each is string => !!each);
}

const ORDINALS = ["", "1st", "2nd", "3rd"];

/** Its slots, and then its other uses, each as what is left of the whole. */
function Resources({ creature: { resources } }: { creature: Creature }): JSX.Element {
  const slotsFirst = resources.toSorted((a, b) => Number(!a.slot) - Number(!b.slot));
  return (
    <span class="resources">
      {slotsFirst.map(({ name, left, size, slot }) => (
        <>
          <span class={left ? undefined : "spent"}>
            {slot ? (ORDINALS[slot] ?? `${slot}th`) : name}&nbsp;
            <b>
              {left}/{size}
            </b>
          </span>{" "}
        </>
      ))}
    </span>
  );
}

/** All that the player may know of a creature, as cells for the grid that holds it. */
export function Vitals({ creature, side }: { creature: Creature; side?: string }): JSX.Element {
  const { hp, dice, taken, cue, ac_text, place, status, xp, initiative, temp_hp } = creature;
  const joined = (...facts: unknown[]): string =>
    facts.map((each) => (each ? ` · ${each}` : "")).join("");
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
        {temp_hp > 0 && ` +${temp_hp}`}
      </span>{" "}
      <span class="details">
        <span class="facts">
          <span class="lesser">{side} · </span>AC {ac_text}
          {joined(place)}
          <span class="initiative">{joined(initiative !== null && `init ${initiative}`)}</span>
          <span class="lesser">
            {dice && (
              <>
                {" "}
                · <span class="hit-dice">{dice}</span>
              </>
            )}
            {joined(xp && `${xp.toLocaleString("en")}\u00a0xp`)}
          </span>
        </span>{" "}
        {hp && status === "standing" ? (
          <span class={`bar ${sideClass(creature)}`} title={cue}>
            <span style={{ width: `${(100 * Math.max(0, hp.now)) / hp.full}%` }} />
          </span>
        ) : (
          <span class="cue">{cue}</span>
        )}{" "}
        {status !== "dead" && creature.resources.length > 0 && <Resources creature={creature} />}
        {remarks.length > 0 && (
          <span class="remarks">
            {remarks.map((each) => (
              <span>{each} </span>
            ))}
          </span>
        )}
      </span>
    </>
  );
}
