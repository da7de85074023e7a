// The journey being edited.
import { Draft } from "../document/draft";
import { examples } from "../document/examples";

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

/** A command on the journey as it stands. */
export const onJourney = draft.request.bind(draft);
