// The figures that follow from a character's sheet, to check against the player's.
import type { CharacterSheet, SheetFigures } from "hitdice";
import type { JSX } from "preact";
import { signed } from "../fight/creature-fields";
import { capitalised } from "../forms/labels";
import { Report } from "../parts/report";

const armourClass = ({ creature, descending_ac }: SheetFigures): string =>
  descending_ac === null ? `${creature.ac}` : `${descending_ac} [${creature.ac}]`;

/** One line, which stays in sight on a phone. */
export function Glance({ sheet: { figures, problem } }: { sheet: CharacterSheet }): JSX.Element {
  const lacking = figures?.creature.unmodelled.length ?? 0;
  return (
    <p class={problem ? "at-a-glance wrong" : "at-a-glance"} aria-hidden>
      {figures ? (
        <>
          AC <b>{armourClass(figures)}</b> · hp <b>{figures.creature.hp.dice}</b> ·{" "}
          {lacking > 0 && `${lacking} not modelled · `}
          {figures.attacks[0]}
        </>
      ) : (
        capitalised(problem?.cause ?? "")
      )}
    </p>
  );
}

function List({ figures }: { figures: SheetFigures }): JSX.Element {
  const { creature, saves, slots, spell_dc, spell_bonus, descending_ac } = figures;
  const save = (number: number): string => (descending_ac === null ? signed(number) : `${number}`);
  const levels = slots.flatMap((count, i) => (count ? `${count} of level\u00a0${i + 1}` : []));
  const rows: [string, string[]][] = [
    ["Attacks", figures.attacks],
    [
      "Saves",
      [
        Object.entries(saves)
          .map(([name, number]) => `${capitalised(name)}\u00a0${save(number)}`)
          .join(", "),
      ],
    ],
    [
      "Spellcasting",
      spell_dc === null ? [] : [`save DC ${spell_dc}, ${signed(spell_bonus)} to hit`],
    ],
    ["Slots", levels.length ? [levels.join(", ")] : []],
    ["Not modelled", creature.unmodelled],
  ];
  const main = [
    ["Armour class", armourClass(figures)],
    ["Hit points", creature.hp.dice],
    ["Initiative", signed(creature.initiative)],
  ];
  return (
    <>
      <dl class="main">
        {main.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <dl>
        {rows.map(
          ([name, lines]) =>
            lines.length > 0 && (
              <div key={name} class={lines === creature.unmodelled ? "callout" : undefined}>
                <dt>{name}</dt>
                {lines.map((line) => (
                  <dd>{line}</dd>
                ))}
              </div>
            ),
        )}
      </dl>
    </>
  );
}

export function Figures({ sheet }: { sheet: CharacterSheet }): JSX.Element {
  const { figures, problem, warnings, assumptions } = sheet;
  return (
    <section class="figures" aria-label="As it fights" tabIndex={0}>
      <h3>As it fights</h3>
      {problem && (
        <p class="callout bad" role="alert">
          {capitalised(problem.cause)}
        </p>
      )}
      {figures && <List figures={figures} />}
      {warnings.map((warning) => (
        <p class="callout">{capitalised(warning)}</p>
      ))}
      {figures && (
        <details>
          <summary>All that it can do</summary>
          <Report markup={figures.report} />
          {assumptions.map((each) => (
            <p class="small-print">{each}</p>
          ))}
        </details>
      )}
    </section>
  );
}
