import type { MapResult } from "hitdice";
import { ask } from "../engine/run";

/** Undefined if the text is not even YAML. */
export async function mapOf(text: string): Promise<MapResult | undefined> {
  const answer = await ask("map", { text });
  return answer.problem ? undefined : answer.value;
}
