// The levels of a party's members.
import type { CreatureInfo } from "hitdice";
import { edited, shown, type AsyncEdit } from "../document/edits";
import { game, GAMES } from "../game/game";
import { changed, has, hasTotals, highestLevel, setClasses } from "../sheet/changes";
import { sheetAt } from "../sheet/read";
import { membersOf } from "./group";

export const LEVELS = Array.from({ length: 20 }, (_, i) => `${i + 1}`);

const KEEPS_TOTALS =
  "still has the hit points, attacks, saves and slots of its exported file. " +
  "Import a new one, or choose “Work them out instead” on its sheet";

/** Of those that have one. Blank if they differ. */
export function commonLevel(members: Pick<CreatureInfo, "level">[]): string {
  const [level, other] = new Set(members.flatMap((each) => each.level || []));
  return level && !other ? `${level}` : "";
}

/** `report` is given a sentence for each member who cannot follow. */
export const setEveryLevel =
  (wanted: number, report: (notes: string[]) => void): AsyncEdit =>
  async (outline) => {
    const edits: AsyncEdit[] = [];
    const notes: string[] = [];
    for (const path of membersOf(outline.root).entries) {
      const own = (key: string): string => shown(outline, [...path, key]);
      const answer = await sheetAt(outline, path);
      const sheet = answer.problem ? null : answer.value;
      const name = own("name") || own("character") || own("monster") || shown(outline, path);
      const note = (words: string): unknown => notes.push(`${name} ${words}.`);
      const [taken, another] = sheet?.classes ?? [];
      const now = sheet?.classes.reduce((sum, each) => sum + each.level, 0);
      if (now === wanted) continue;
      if (!sheet || !taken) note("is left as it was");
      else if (another) note(`is still level ${now}. Choose which class changes, on its sheet`);
      else {
        const level = Math.min(wanted, highestLevel(sheet, taken));
        edits.push(changed(path, setClasses([{ ...taken, level }])));
        if (level < wanted) note(`stops at level ${level}`);
        if (hasTotals(sheet)) note(KEEPS_TOTALS);
        else if (has(sheet, "hp")) note(`still has ${own("hp")} hit points, as typed on its sheet`);
        if (level > taken.level && has(sheet, "spells") && sheet.spells.entries.length)
          note("has no new spells until you tick them");
      }
    }
    report(notes);
    return edited(outline, edits);
  };

/** A character of the party's game and level, and of the next of the usual classes. */
export function newMember(members: Pick<CreatureInfo, "level">[], preset?: string): string {
  const { party, year, edition } =
    GAMES.find((each) => each.preset === preset && preset !== "naive") ?? game.value;
  const usual = party[members.length % party.length]?.replace(/ \d+$/, "");
  return `{character: ${year ? "" : `${edition} `}${usual} ${commonLevel(members) || 1}}`;
}
