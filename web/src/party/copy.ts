// Moving nodes from one document to another.
import { lineStart, remove, set, splice, type Edit } from "../document/edits";
import { nodeAt, type Node, type Outline, type Path } from "../document/outline";
import { flow, valueOf } from "../forms/values";

/** The node on one line, with its aliases written out, since their anchors stay behind. */
export const copyOf = (outline: Outline, node?: Node): string => flow(valueOf(outline, node));

export const copiesOf = (outline: Outline, paths: Path[]): string[] =>
  paths.map((path) => copyOf(outline, nodeAt(outline.root, path)));

/** Puts a list in place of a value, with a line for each item where the layout allows. */
export function setList(path: Path, items: string[]): Edit {
  return (outline) => {
    const { text, root } = outline;
    const [parent, node] = [nodeAt(root, path.slice(0, -1)), nodeAt(root, path)];
    const first = parent?.kind === "map" && !parent.flow ? parent.items?.[0] : undefined;
    const before = text.slice(0, node?.from).trimEnd();
    if (!first || !node || !items.length || !/^[^#]*:$/.test(before.split("\n").at(-1) ?? ""))
      return set(path, `[${items.join(", ")}]`)(outline);
    const indent = " ".repeat(first.from - lineStart(text, first.from) + 2);
    return splice(
      text,
      before.length,
      node.to,
      items.map((each) => `\n${indent}- ${each}`).join(""),
    );
  };
}

/** Several items in place of one item of a list, or a list of them in place of any other value. */
export const replaceWithItems =
  (path: Path, items: string[]): Edit =>
  (outline) => {
    const { text, root } = outline;
    const [parent, node] = [nodeAt(root, path.slice(0, -1)), nodeAt(root, path)];
    if (!node || parent?.kind !== "list") return setList(path, items)(outline);
    if (!items.length) return remove(path)(outline);
    const dash = text.lastIndexOf("-", node.from - 1);
    const between = parent.flow ? ", " : `\n${" ".repeat(dash - lineStart(text, dash))}- `;
    return splice(text, node.from, node.to, items.join(between));
  };
