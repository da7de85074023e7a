// The journey being edited.
import type { Job, JobOptions } from "hitdice";
import { Draft } from "../document/draft";
import { examples } from "../document/examples";
import type { Request } from "../engine/run";
import { GAME_JOURNEYS } from "../game/examples";

export const draft = new Draft("journey", [...examples("wilds", "dungeon"), ...GAME_JOURNEYS]);

export const sampling = draft.sampling;

/** A request whose messages call the trials "Journeys". */
export const journeyRequest = <J extends Job>(job: J, options: JobOptions<J>): Request<J> => ({
  job,
  options,
  labels: { trials: "Journeys" },
});
