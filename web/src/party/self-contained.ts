// Writing the library's items into a text that refers to them, so that it can be read anywhere.
import { withOwnMonsters } from "../bestiary/inline";
import { edited, remove, replace, set } from "../document/edits";
import type { AsyncEdit, Edit } from "../document/edits";
import { keyOf, nodeAt, outlineOf, pairsOf } from "../document/outline";
import type { Node, Outline, Path } from "../document/outline";
import { itemOf, type Item } from "../library/items";
import { copiesOf, copyOf, replaceWithItems, setList } from "./copy";
import { groupAt, membersOf } from "./group";

/** The map at `path` names the item under `key`. */
interface Reference {
  path: Path;
  key: "include" | "encounter";
  item: Item;
}

function referencesIn(node: Node | undefined, path: Path = []): Reference[] {
  const own = (["include", "encounter"] as const).flatMap((key) => {
    const item = itemOf(nodeAt(node, [key])?.text ?? "");
    return item ? [{ path, key, item }] : [];
  });
  const children = node?.kind === "map" ? pairsOf(node).map(([, value]) => value) : node?.items;
  return [...own, ...(children ?? []).flatMap((child, i) => referencesIn(child, [...path, i]))];
}

function rulesOf(included: Outline): string[] {
  let list = included.root;
  while (list?.items?.length === 2 && (nodeAt(list, ["rules"]) ?? nodeAt(list, ["house"])))
    list = list.items[1];
  const rules = list?.kind === "list" ? (list.items ?? []) : list ? [list] : [];
  return rules.map((rule) => copyOf(included, rule));
}

/** A side keeps its own options and creatures, and gains those of the file. */
function creatureEdits(outline: Outline, path: Path, included: Outline): Edit[] {
  const [side, theirs] = [nodeAt(outline.root, path), membersOf(included.root)];
  const own = groupAt(outline.root, path);
  const all = [...copiesOf(included, theirs.entries), ...copiesOf(outline, own.entries)];
  const options = pairsOf(theirs.full ? nodeAt(included.root, theirs.path) : undefined).filter(
    ([{ text }]) => !["name", "creatures"].includes(keyOf(text)) && !nodeAt(side, [keyOf(text)]),
  );
  if (!options.length && side?.items?.length === 2) return [replaceWithItems(path, all)];
  return [
    ...options.map(([key, value]) => set([...path, keyOf(key.text)], copyOf(included, value))),
    set(own.list, "[]"),
    setList(own.list, all),
    remove([...path, "include"]),
  ];
}

/** `within` has the items that are being written in already, so that a loop ends. */
async function writeIn(outline: Outline, reference: Reference, within: string[]): Promise<string> {
  const { path, key, item } = reference;
  const answer = await outlineOf(await withItems(item.text, [...within, item.id]));
  if (answer.problem) throw new Error(`“${item.name}” has a mistake: ${answer.problem.cause}`);
  const included = answer.value;
  const name = nodeAt(outline.root, [...path, key]);
  if (key === "encounter" && name)
    return replace(outline.text, name, copyOf(included, included.root));
  if (item.kind === "rules") return replaceWithItems(path, rulesOf(included))(outline);
  return edited(outline, creatureEdits(outline, path, included));
}

async function withItems(text: string, within: string[]): Promise<string> {
  const answer = await outlineOf(text);
  if (answer.problem) return text;
  const references = referencesIn(answer.value.root);
  const looped = references.find(({ item }) => within.includes(item.id));
  if (looped) throw new Error(`“${looped.item.name}” includes itself.`);
  // From the last, so that the paths of the others stay as they are.
  const edits = references.reverse().map(
    (each): AsyncEdit =>
      (outline) =>
        writeIn(outline, each, within),
  );
  return edits.length ? edited(answer.value, edits) : text;
}

/** The text with all that it uses of the library. It rejects with a sentence if one of those cannot be read. */
export const selfContained = async (text: string): Promise<string> =>
  withOwnMonsters(await withItems(text, []));

/** Gives a side its own copy of the party that it refers to. */
export const detach =
  (path: Path): AsyncEdit =>
  (outline) => {
    const item = itemOf(groupAt(outline.root, path).include ?? "");
    return item ? writeIn(outline, { path, key: "include", item }, []) : outline.text;
  };
