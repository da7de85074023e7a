// Imports bestiaries into the library, through the engine's `import`.
import type { Files, Output } from "hitdice";
import { runRequest } from "../engine/run";
import {
  addItems,
  binItems,
  freeName,
  renameItem,
  type Item,
  type NewItem,
} from "../library/items";
import { bytesOf } from "../store/files";
import { figuresOf } from "./known";
import { ownMonsters, pathOf } from "./own";

/** A monster that was not imported, because the library has a different one of its name. */
export interface Clash {
  mine: Item;
  theirs: NewItem;
}

export interface Imported {
  added: number;
  same: number;
  clashes: Clash[];
  /** Each file or entry that was left out, and why. */
  unread: string[];
  warnings: string[];
}

/** The engine writes a list of one, under a comment. The forms edit a plain record. */
const asRecord = (text: string): string => text.replace(/^#.*\n/gm, "").replace(/^[- ] /gm, "");

function monstersOf({ json, written }: Output<"import", "json">): NewItem[] {
  return Object.entries(written).flatMap(([path, list]) => {
    const creature = json.creatures[json.paths.indexOf(path)];
    if (!creature) return [];
    const text = asRecord(list);
    const edition = path.startsWith("monsters/5e/") ? "5e" : "old-school";
    return { kind: "monster", name: creature.name, text, edition, ...figuresOf(text, creature) };
  });
}

/** Adds those whose names are new. It replaces nothing. */
export async function importMonsters(given: File[], signal: AbortSignal): Promise<Imported> {
  const result: Imported = { added: 0, same: 0, clashes: [], unread: [], warnings: [] };
  const files: Files = {};
  for (const [i, file] of given.entries()) {
    const bytes = await bytesOf(file);
    if (bytes) files[Object.hasOwn(files, file.name) ? `${i}/${file.name}` : file.name] = bytes;
    else result.unread.push(`${file.name} could not be read.`);
  }
  const paths = Object.keys(files);
  if (!paths.length) return result;
  // With `force` it writes them all, and the choice is left to the user.
  const options = { files: paths, force: true };
  const answer = await runRequest({ job: "import", options }, ["json"], { files, signal });
  for (const { code, message } of (answer.problem ?? answer.value).diagnostics ?? [])
    (code === "skipped" ? result.unread : result.warnings).push(message);
  if (answer.problem) {
    const { cause } = answer.problem;
    result.unread.push(paths.length === 1 ? `${paths[0]}: ${cause}` : cause);
    return result;
  }
  const fresh: NewItem[] = [];
  for (const theirs of monstersOf(answer.value)) {
    const mine = ownMonsters.peek().get(pathOf(theirs));
    if (!mine) fresh.push(theirs);
    else if (mine.text === theirs.text) result.same++;
    else result.clashes.push({ mine, theirs });
  }
  return { ...result, added: fresh.length && addItems(fresh).length };
}

/** The old ones go to the bin. */
export function replaceMine(clashes: Clash[]): void {
  addItems(clashes.map(({ theirs }) => theirs));
  binItems(clashes.map(({ mine }) => mine.id));
}

/** The new ones get a number after their names. */
export async function keepBoth(clashes: Clash[]): Promise<void> {
  for (const { id, name } of addItems(clashes.map(({ theirs }) => theirs)))
    await renameItem(id, freeName("monster", name));
}
