// The encounter being edited.
import { Draft } from "../document/draft";
import { examples } from "../document/examples";

export const BLANK = `name: A new fight
rules: classic
sides:
  Party:
    - {name: Fighter, ac: 16, hp: 12, bonus: 1, damage: 1d8}
  Foes:
    - {name: Bandit, count: 2, ac: 13, hp: 1d8, bonus: 0, damage: 1d6}
`;

export const draft = new Draft("encounter", [
  ...examples("ambush", "duel", "skirmish-5e", "dragon", "doorway", "stun", "hillside", "fort"),
  BLANK,
]);

export const sampling = draft.sampling;
