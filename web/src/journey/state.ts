// The journey being edited.
import type { Job, JobOptions } from "hitdice";
import { Draft } from "../document/draft";
import { examples } from "../document/examples";
import type { Request } from "../engine/run";

const BLANK = `name: A new journey
rules: classic
party:
  - {character: fighter 2}
  - {character: cleric 2}
legs:
  - {miles: 60, terrain: forest, route: trail}
`;

export const draft = new Draft("journey", [...examples("wilds", "dungeon"), BLANK]);

export const sampling = draft.sampling;

/** A request whose messages call the trials "Journeys". */
export const journeyRequest = <J extends Job>(job: J, options: JobOptions<J>): Request<J> => ({
  job,
  options,
  labels: { trials: "Journeys" },
});
