// A side, or a journey's party: its own creatures, and the party in the library that it refers to.
import { itemsAt, nodeAt, type Node, type Path } from "../document/outline";

export interface Group {
  path: Path;
  /** Its list of creatures, or the one creature or phrase that stands for a list. */
  list: Path;
  entries: Path[];
  /** Whether it is written with `creatures` or `include`, and so has room for fields of its own. */
  full: boolean;
  /** The file that has the rest of its creatures. */
  include?: string;
}

export function groupAt(root: Node | undefined, path: Path): Group {
  const include = nodeAt(root, [...path, "include"])?.text;
  const full = include !== undefined || !!nodeAt(root, [...path, "creatures"]);
  const list = full ? [...path, "creatures"] : path;
  return { path, list, entries: itemsAt(root, list), full, include: include || undefined };
}

/** The creatures of a file that is included. A party has them under `party`. */
export const membersOf = (root: Node | undefined): Group =>
  groupAt(root, nodeAt(root, ["party"]) ? ["party"] : []);
