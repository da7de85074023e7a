// The table of mustered creatures.
import type { Individual, MusterResult } from "hitdice";
import type { JSX } from "preact";
import { groupIdentical } from "./state";

/** Past this many, those that are alike share a row; and past this many rows, the list is cut. */
const MAX_LISTED = 30;
const MAX_ROWS = 100;

const pointsOf = ({ hp, hp_now }: Individual): string =>
  hp_now < hp ? `${hp_now} of ${hp}` : `${hp}`;

export function Roster({ muster }: { muster: MusterResult }): JSX.Element {
  const { creatures, roles } = muster;
  const grouped = creatures.length > MAX_LISTED;
  const rows = grouped
    ? groupIdentical(creatures)
    : creatures.map((c, i) => ({ ...c, count: i + 1 }));
  const massed = rows.some(({ bu }) => bu !== null);
  const most = rows.reduce((highest, { hp }) => Math.max(highest, hp), 1);
  return (
    <div class="report">
      <div class="table" tabIndex={0}>
        <table class="tribe-roster">
          <thead>
            <tr>
              <th>{grouped ? "how many" : "no."}</th>
              {roles.length > 0 && <th>role</th>}
              <th colSpan={2}>hit points</th>
              {massed && <th>body units</th>}
              <th>looks</th>
              <th>would</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MAX_ROWS).map((row) => (
              <tr>
                <td class="faint">{row.count.toLocaleString("en")}</td>
                {roles.length > 0 && <td>{row.role ?? "none"}</td>}
                <td class="r bold">{pointsOf(row)}</td>
                <td>
                  <span class="bar c0">
                    <span style={{ width: `${(100 * Math.max(0, row.hp_now)) / most}%` }} />
                  </span>
                </td>
                {massed && <td>{row.bu}</td>}
                <td>{row.cue}</td>
                <td>{row.parleys ? "parley" : "fight"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > MAX_ROWS && (
        <p class="small-print">The saved files have the weaker ones too.</p>
      )}
    </div>
  );
}
