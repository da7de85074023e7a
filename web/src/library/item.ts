// What the library holds. docs/reference/page-storage.md lists the fields, which later versions
// must read.
import { fileName } from "../store/files";

export const KINDS = ["party", "encounter", "journey", "monster", "rules"] as const;
export type Kind = (typeof KINDS)[number];

/** The result of an encounter or a journey, for a list. */
export interface Verdict {
  /** The fingerprint of what it was worked out from. */
  of: string;
  /** Such as "hard", with the classes of its badge. */
  badge?: [words: string, look: string];
  /** Such as "Party wins 61%", or what is wrong with the text. */
  text: string;
  wrong?: boolean;
  /** For tonight's list: an encounter's figures with their labels, and why they are uncertain. */
  figures?: [label: string, figure: string][];
  caveats?: string[];
}

export interface Item {
  /** Its file's name, which `include:` takes. It never changes. */
  id: string;
  kind: Kind;
  name: string;
  text: string;
  /** When it was made, last changed, and put in the bin, in milliseconds since 1970. */
  made: number;
  time: number;
  binned?: number;
  /** A line that is shown and searched in the list, such as a monster's figures and its book. */
  about?: string;
  baseline?: string;
  /** The items that the baseline includes, as they were when it was pinned. */
  baselineFiles?: Record<string, string>;
  /** As typed. */
  seed?: string;
  trials?: string;
  verdict?: Verdict;
  /** A monster's, unless its text has one. */
  edition?: "5e" | "old-school";
  /** What a monster is searched by. `of` is the fingerprint of the text that they came from. */
  figures?: { of: string; challenge: number | null; hitDice: number | null; tags?: string };
}

/** The kinds whose text has a `name`, which is then the item's name too. */
export const isNamedInText = (kind: Kind): boolean => kind !== "rules";

const randomTag = (): string => Math.random().toString(36).slice(2, 8);

/** The tag keeps apart the items of one name, wherever each was made. */
export const idFor = (name: string, tag = randomTag()): string =>
  fileName(name, "yaml").replace(/\.yaml$/, `-${tag}.yaml`);

/** A short hash (FNV-1a), with the length. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36) + text.length.toString(36);
}
