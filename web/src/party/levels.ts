// The levels of a party's members.
import type { CreatureInfo } from "hitdice";
import { edited, shown, type AsyncEdit } from "../document/edits";
import { game, GAMES } from "../game/game";
import { changed, has, highestLevel, setClasses } from "../sheet/changes";
import { sheetAt } from "../sheet/read";
import { notify } from "../store/notice";
import { membersOf } from "./group";

export const LEVELS = Array.from({ length: 20 }, (_, i) => `${i + 1}`);

/** Of those that have one. Blank if they differ. */
export function commonLevel(members: Pick<CreatureInfo, "level">[]): string {
  const [level, other] = new Set(members.flatMap((each) => each.level || []));
  return level && !other ? `${level}` : "";
}

/** A notice names those who cannot follow. */
export const setEveryLevel =
  (wanted: number): AsyncEdit =>
  async (outline) => {
    const edits: AsyncEdit[] = [];
    const notes: string[] = [];
    for (const path of membersOf(outline.root).entries) {
      const own = (key: string): string => shown(outline, [...path, key]);
      const answer = await sheetAt(outline, path);
      const sheet = answer.problem ? null : answer.value;
      const name = own("name") || own("character") || own("monster") || shown(outline, path);
      const [taken, another] = sheet?.classes ?? [];
      if (!sheet || !taken || another) {
        notes.push(
          another ? `choose the classes of ${name} on its sheet` : `${name} is left as it was`,
        );
        continue;
      }
      const level = Math.min(wanted, highestLevel(sheet, taken));
      edits.push(changed(path, setClasses([{ ...taken, level }])));
      if (level < wanted) notes.push(`${name} stops at level ${level}`);
      if (has(sheet, "hp")) notes.push(`${name} keeps the hit points on its sheet`);
    }
    if (notes.length) notify(`Level ${wanted} is set, but ${notes.join("; ")}.`);
    return edited(outline, edits);
  };

/** A character of the party's game and level, and of the next of the usual classes. */
export function newMember(members: Pick<CreatureInfo, "level">[], preset?: string): string {
  const { party, year, edition } =
    GAMES.find((each) => each.preset === preset && preset !== "naive") ?? game.value;
  const usual = party[members.length % party.length]?.replace(/ \d+$/, "");
  return `{character: ${year ? "" : `${edition} `}${usual} ${commonLevel(members) || 1}}`;
}
