// The names in the library's own data files, so that no form keeps a list of its own.
import { signal, type Signal } from "@preact/signals";
import people from "../../../data/people.yaml?raw";
import roles from "../../../data/roles.yaml?raw";
import travel from "../../../data/travel.yaml?raw";
import { nodeAt, outlineOf, pairsOf, type Node, type Path } from "./outline";

const texts = { people, roles, travel };
type File = keyof typeof texts;
const roots: Partial<Record<File, Signal<Node | undefined>>> = {};

function read(file: File): Signal<Node | undefined> {
  const root = signal<Node>();
  void outlineOf(texts[file]).then((answer) => answer.problem || (root.value = answer.value.root));
  return root;
}

/** Each file is parsed on first use, and is undefined until that finishes. */
export function dataAt(file: File, ...path: Path): Node | undefined {
  return nodeAt((roots[file] ??= read(file)).value, path);
}

export const namesOf = (map: Node | undefined): string[] =>
  pairsOf(map).map(([key]) => key.text ?? "");
