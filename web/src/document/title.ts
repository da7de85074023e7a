import { nodeAt, outlineOf, type Outline } from "./outline";

export const titleIn = ({ root }: Outline): string =>
  nodeAt(root, ["name"])?.text?.trim() || "Untitled";

/** A text that is not YAML as a whole may still have a line that names it. */
export async function titleOf(text: string): Promise<string> {
  const whole = await outlineOf(text);
  const answer = whole.fault ? await outlineOf(/^name:.*/im.exec(text)?.[0] ?? "") : whole;
  return titleIn(answer.fault ? { source: "", text: "" } : answer.value);
}
