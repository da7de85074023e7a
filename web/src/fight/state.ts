// The encounter being edited.
import { Draft } from "../document/draft";
import { examples } from "../document/examples";
import { GAME_FIGHTS } from "../game/examples";

export const draft = new Draft("encounter", [
  ...examples("ambush", "duel", "skirmish-5e", "dragon", "doorway", "stun", "hillside", "fort"),
  ...GAME_FIGHTS,
]);

export const sampling = draft.sampling;
