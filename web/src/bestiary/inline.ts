// Writes the user's own monsters into a text that names them, so that it can be read anywhere.
import type { Library, NameInfo } from "hitdice";
import { edited, replace, type Edit } from "../document/edits";
import {
  nodeAt,
  offsetOf,
  outlineOf,
  pairsOf,
  type Node,
  type Outline,
  type Path,
} from "../document/outline";
import { ask } from "../engine/run";
import { flow } from "../forms/values";
import { replaceWithItems } from "../party/copy";
import { ownLibrary } from "./own";

/** A monster may summon another, which summons a third. */
const DEEPEST = 4;

async function namesIn({ text }: Outline, library: Library): Promise<NameInfo[]> {
  const answer = await ask("names", { text }, { library });
  return answer.problem ? [] : answer.value;
}

/** The innermost node that starts at or holds the place, of those that pass the test. */
function pathTo(node: Node, at: number, test: (node: Node) => boolean): Path | undefined {
  if (at < node.from || at >= node.to) return undefined;
  const children = node.kind === "map" ? pairsOf(node).map(([, value]) => value) : node.items;
  for (const [i, child] of (children ?? []).entries()) {
    const rest = pathTo(child, at, test);
    if (rest) return [i, ...rest];
  }
  return test(node) ? [] : undefined;
}

/** From the last, so that the paths of the others stay as they are. */
function placed(
  outline: Outline,
  names: NameInfo[],
  test: (node: Node) => boolean,
): [Path, NameInfo][] {
  const { text, root } = outline;
  return names.toReversed().flatMap((each): [Path, NameInfo][] => {
    const path = root && pathTo(root, offsetOf(text, each.line, each.column), test);
    return path ? [[path, each]] : [];
  });
}

/** Makes "3 lurkers, an ogre" a record for each. */
async function asRecords(outline: Outline): Promise<string> {
  const phrases = (await namesIn(outline, ownLibrary.peek())).filter(({ records }) => records);
  const edits = placed(outline, phrases, ({ kind }) => kind === "scalar").map(
    ([path, { records = [] }]) => replaceWithItems(path, records.map(flow)),
  );
  return edited(outline, edits);
}

/** A name is the user's own if it means something else, or nothing, without their library. */
async function ownInFull(outline: Outline): Promise<string> {
  const without = new Set((await namesIn(outline, {})).map((each) => JSON.stringify(each)));
  const own = (await namesIn(outline, ownLibrary.peek())).filter(
    (each) => each.fields && !without.has(JSON.stringify(each)),
  );
  const edits = placed(outline, own, ({ kind }) => kind === "map").map(
    ([path, { fields = {} }]): Edit =>
      ({ text, root }) => {
        const node = nodeAt(root, path);
        return node ? replace(text, node, flow(fields)) : text;
      },
  );
  return edited(outline, edits);
}

async function rewritten(
  text: string,
  step: (outline: Outline) => Promise<string>,
): Promise<string> {
  const answer = await outlineOf(text);
  return answer.problem ? text : step(answer.value);
}

/** A text that names none stays as it is. */
export async function withOwnMonsters(text: string, depth = 0): Promise<string> {
  if (depth === DEEPEST || !Object.keys(ownLibrary.peek()).length) return text;
  const records = await rewritten(text, asRecords);
  const whole = await rewritten(records, ownInFull);
  return whole === records ? text : withOwnMonsters(whole, depth + 1);
}
