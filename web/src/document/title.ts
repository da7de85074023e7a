// A document's title.
import { nodeAt, outlineOf, type Outline } from "./outline";

export const UNTITLED = "Untitled";

export const titleIn = ({ root }: Outline): string =>
  nodeAt(root, ["name"])?.text?.trim() || UNTITLED;

/** Invalid YAML may still have a usable `name:` line. */
export async function titleOf(text: string): Promise<string> {
  const whole = await outlineOf(text);
  const answer = whole.problem ? await outlineOf(/^name:.*/im.exec(text)?.[0] ?? "") : whole;
  return titleIn(answer.problem ? { source: "", text: "" } : answer.value);
}
