// The encounter being edited.
import { Draft } from "../document/draft";
import { examples } from "../document/examples";
import { GAME_FIGHTS } from "../game/examples";
import { withLegendInStep } from "../map/follow";

export const draft = new Draft("encounter", [
  ...examples("ambush", "duel", "skirmish-5e", "dragon", "doorway", "stun", "hillside", "fort"),
  ...GAME_FIGHTS,
]);
draft.afterEdit = withLegendInStep;

export const sampling = draft.sampling;
