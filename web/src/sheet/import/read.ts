// The characters, or other creatures, in exported files or pasted text.
import type { CreatureInfo, Diagnostic } from "hitdice";
import { inline } from "../../document/edits";
import { nodeAt, outlineOf } from "../../document/outline";
import { runRequest, type Answer } from "../../engine/run";

export interface Imported {
  name: string;
  creature: CreatureInfo;
  /** Its class and level; blank for a plain stat block. */
  character: string;
  /** Its record on one line, and as an item of a block list. */
  source: string;
  block: string;
}

export interface Found {
  all: Imported[];
  diagnostics: Diagnostic[];
}

export async function creaturesIn(text: string): Promise<Answer<Found>> {
  const read = await runRequest({ job: "monster", options: { text } }, ["json", "yaml"]);
  if (read.problem) return read;
  const written = await outlineOf(read.value.yaml);
  if (written.problem) return written;
  const { root, text: yaml } = written.value;
  const all = (root?.items ?? []).flatMap((item) => {
    const name = nodeAt(item, ["name"])?.text;
    const { creatures } = read.value.json;
    const creature =
      creatures.length === root?.items?.length
        ? creatures[root.items.indexOf(item)]
        : creatures.find((each) => each.name.startsWith(name ?? ""));
    const character = nodeAt(item, ["character"])?.text ?? "";
    const block = yaml.slice(item.from, item.to).replaceAll("\n  ", "\n");
    return creature
      ? [{ name: name ?? creature.name, creature, character, source: inline(item, yaml), block }]
      : [];
  });
  return { value: { all, diagnostics: read.value.diagnostics } };
}

/** A bestiary with a few characters in it is not. */
export async function areCharacters(text: string): Promise<boolean> {
  const answer = await creaturesIn(text);
  const all = answer.problem ? [] : answer.value.all;
  return 2 * all.filter(({ character }) => character).length > all.length;
}
