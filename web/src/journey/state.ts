import { Draft } from "../document/draft";
import { examples } from "../document/examples";
import type { Request } from "../engine/messages";
import { stored } from "../store/stored";

const BLANK = `name: A new journey
rules: classic
party:
  - {character: fighter 2}
  - {character: cleric 2}
legs:
  - {miles: 60, terrain: forest, route: trail}
`;

export const draft = new Draft("journey", [...examples("wilds", "dungeon"), BLANK]);

export const luck = stored("journey.luck", { seed: "1", trials: "" });

const FILE = "journey.yaml";

/** A command on the journey as it stands. */
export function onJourney(
  command: string,
  options: Request["options"] = {},
  ...operands: string[]
): Request {
  return {
    command,
    operands: [FILE, ...operands],
    options: { seed: luck.value.seed.trim(), trials: luck.value.trials.trim(), ...options },
    files: { [FILE]: draft.text.value },
  };
}
