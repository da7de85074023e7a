// The levels of a party's members.
import { edited, scalar, set, shown, type AsyncEdit, type Edit } from "../document/edits";
import { nodeAt, type Outline, type Path } from "../document/outline";
import { fields } from "../engine/fields";
import { game, GAMES } from "../game/game";
import { notify } from "../store/notice";
import { membersOf } from "./group";

export const LEVELS = Array.from({ length: 20 }, (_, i) => `${i + 1}`);
const LEVEL_IN_TITLE = /\s+(\d{1,2})\s*$/;

/** Where the class and level of a ready-made character with one class are written. */
function titleAt(outline: Outline, member: Path): Path | undefined {
  const path = nodeAt(outline.root, member)?.kind === "map" ? [...member, "character"] : member;
  const title = shown(outline, path);
  const { fifth_classes, classic_classes } = fields.value;
  const isCharacter =
    path !== member ||
    LEVEL_IN_TITLE.test(title) ||
    [...fifth_classes, ...classic_classes].some((name) => title.toLowerCase().endsWith(name));
  return title && isCharacter && !/[/,;+]| and /.test(title) ? path : undefined;
}

/** Blank if they differ. */
export function commonLevel(outline: Outline): string {
  const levels = membersOf(outline.root).entries.flatMap((member) => {
    const title = titleAt(outline, member);
    if (!title) return [];
    const inTitle = LEVEL_IN_TITLE.exec(shown(outline, title))?.[1];
    return shown(outline, [...member, "level"]) || (inTitle ?? "1");
  });
  return new Set(levels).size === 1 ? (levels[0] ?? "") : "";
}

/** It says whose figures cannot follow. */
export const setEveryLevel =
  (level: string): AsyncEdit =>
  (outline) => {
    const edits: Edit[] = [];
    const notes: string[] = [];
    for (const member of membersOf(outline.root).entries) {
      const own = (key: string): string => shown(outline, [...member, key]);
      const title = titleAt(outline, member);
      const name = own("name") || own("character") || own("monster") || shown(outline, member);
      if (!title) notes.push(`${name} is left as it was`);
      if (!title) continue;
      edits.push(
        set(title, scalar(`${shown(outline, title).replace(LEVEL_IN_TITLE, "")} ${level}`)),
      );
      if (own("level")) edits.push(set([...member, "level"], level));
      if (own("hp")) notes.push(`${name} keeps the hit points on its sheet`);
    }
    if (notes.length) notify(`${notes.join("; ")}.`);
    return edited(outline, edits);
  };

/** A character of the party's game and level, and of the next of the usual classes. */
export function newMember(outline: Outline, preset?: string): string {
  const { party, year, edition } =
    GAMES.find((each) => each.preset === preset && preset !== "naive") ?? game.value;
  const usual = party[membersOf(outline.root).entries.length % party.length] ?? "";
  const title = `${year ? "" : `${edition} `}${usual.replace(LEVEL_IN_TITLE, "")}`;
  return `{character: ${title} ${commonLevel(outline) || 1}}`;
}
