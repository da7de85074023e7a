// The backup file: one JSON document of named files. docs/page/backup.md describes it, and
// src/document/backup.c reads it for the command.
import { ownMonsters } from "../bestiary/own";
import { fingerprint, KINDS, type Item } from "../library/item";
import type { Campaign } from "../store/database";
import { fileName } from "../store/files";

const FORMAT = "hitdice backup";
const VERSION = 1;

export type SavedCampaign = Campaign & { text: string };

export interface Backup {
  game?: string;
  items: Item[];
  campaigns: SavedCampaign[];
}

/** A backup may be larger than the engine reads, so the page knows its own by their start. */
export const startsAsBackup = (start: string): boolean => start.startsWith(`{"format":"${FORMAT}"`);

/** In ASCII, which no editor or mail program recodes. The command takes no NUL or half a character. */
const asJson = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) =>
    typeof each === "string" ? each.replace(/[\0\p{Cs}]/gu, "\ufffd") : each,
  ).replace(/\P{ASCII}/gu, (c) => c.split("").map(escaped).join(""));

const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function backupText({ game, items, campaigns }: Backup): string {
  const paths = new Map([...ownMonsters.peek()].map(([path, { id }]) => [id, path]));
  const files = [
    ...items.map((item) => ({ path: paths.get(item.id) ?? item.id, ...item, verdict: undefined })),
    ...campaigns.map((each) => {
      const name = each.name ?? each.title;
      const file = fileName(name, "jsonl").replace(".", `-${fingerprint(each.id)}.`);
      return { path: `campaigns/${file}`, kind: "campaign", ...each, name };
    }),
  ];
  const head = asJson({ format: FORMAT, version: VERSION, saved: Date.now(), game });
  return `${head.slice(0, -1)},"files":[\n${files.map(asJson).join(",\n")}\n]}\n`;
}

type Fields = Record<string, unknown>;
type Test = (value: unknown) => boolean;

const isText = (value: unknown): value is string => typeof value === "string";
const isTime: Test = (value) => typeof value === "number" && value > 0 && value < 1e15;
const isRecord = (value: unknown): value is Fields => typeof value === "object" && value !== null;
const isFigure: Test = (value) => value === null || typeof value === "number";

/** A field that fails its test is left out, so that a damaged file cannot break a view. */
const OPTIONAL: Record<Exclude<keyof Item, "id" | "kind" | "name" | "text" | "verdict">, Test> = {
  made: isTime,
  time: isTime,
  binned: isTime,
  about: isText,
  baseline: isText,
  baselineFiles: (value) => isRecord(value) && Object.values(value).every(isText),
  seed: isText,
  trials: isText,
  edition: (value) => value === "5e" || value === "old-school",
  figures: (value) => isRecord(value) && isFigure(value.challenge) && isFigure(value.hitDice),
};

const ITEM_ID = /^[\p{L}\p{N}][\p{L}\p{N}_.-]*\.yaml$/u;

/** False if it is damaged, or of a kind that this version does not know. */
function addFile(backup: Backup, file: Fields, saved: number): boolean {
  const { path, name, text, title, id = path } = file;
  if (!isText(id) || !isText(name) || !isText(text)) return false;
  const sound = Object.entries(OPTIONAL).filter(([key, test]) => test(file[key]));
  const optional: Partial<Item> = Object.fromEntries(sound.map(([key]) => [key, file[key]]));
  const { time = saved, made = time, binned } = optional;
  if (file.kind === "campaign") {
    const names = !isText(title) || title === name ? { title: name } : { title, name };
    backup.campaigns.push({ id, ...names, time, binned, text });
    return true;
  }
  const kind = KINDS.find((each) => each === file.kind);
  const usable = ITEM_ID.test(id) ? id : `${kind}-${fingerprint(id)}.yaml`;
  if (kind) backup.items.push({ ...optional, id: usable, kind, name, text, time, made });
  return !!kind;
}

function parsed(text: string): Fields {
  try {
    return JSON.parse(text) as Fields;
  } catch {
    return {};
  }
}

/** The backup, with the names of the files in it that cannot be read; or why none can be. */
export function readBackup(text: string): (Backup & { unread: string[] }) | string {
  const { version, files, saved, game } = parsed(text);
  if (typeof version === "number" && version > VERSION)
    return "it needs a later version of hitdice";
  if (version !== VERSION || !Array.isArray(files)) return "it is damaged or cut short";
  const backup: Backup = { game: isText(game) ? game : undefined, items: [], campaigns: [] };
  const unread: string[] = [];
  files.forEach((given: unknown, i) => {
    const file = isRecord(given) ? given : {};
    if (!addFile(backup, file, isTime(saved) ? Number(saved) : Date.now()))
      unread.push([file.name, file.path].find(isText) ?? `file ${i + 1}`);
  });
  return { ...backup, unread };
}
