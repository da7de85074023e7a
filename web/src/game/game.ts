// The game that the user plays, which sets the defaults of whatever is new.
import { computed } from "@preact/signals";
import { stored } from "../store/stored";

export const EDITIONS = ["old-school", "5e"] as const;
export type Edition = (typeof EDITIONS)[number];

export interface Game {
  preset: string;
  name: string;
  about: string;
  edition: Edition;
  /** What comes before a character's class, where the edition does not say enough. */
  year?: "2024";
  /** Four ready-made characters. */
  party: string[];
}

const FIFTH = ["fighter 3", "cleric 3", "rogue 3", "wizard 3"];
const OLD = ["fighter 3", "cleric 3", "thief 3", "mage 3"];

const CLASSIC: Game = {
  preset: "classic",
  name: "Old-school D&D",
  about: "B/X, Old-School Essentials, Basic Fantasy, AD&D and their kin",
  edition: "old-school",
  party: OLD,
};

export const GAMES: Game[] = [
  {
    preset: "5e",
    name: "D&D 5e",
    about: "The fifth edition, by the rules of 2014",
    edition: "5e",
    party: FIFTH,
  },
  {
    preset: "2024",
    name: "D&D 2024",
    about: "The revised fifth edition, or 5.5, with weapon masteries",
    edition: "5e",
    year: "2024",
    party: FIFTH.map((each) => `2024 ${each}`),
  },
  CLASSIC,
  {
    preset: "gritty",
    name: "Gritty old-school",
    about: "With stuns, bleeding wounds and lasting injuries",
    edition: "old-school",
    party: OLD,
  },
  {
    preset: "mass",
    name: "Old-school battles",
    about: "Dozens on a side, who tire, waver and rout",
    edition: "old-school",
    party: OLD,
  },
  {
    preset: "naive",
    name: "Another game",
    about: "Roll to hit, roll damage, and add the rules that you use",
    edition: "5e",
    party: FIFTH,
  },
];

export const NO_GAME = "none";

/** A preset; `NO_GAME` if the user would not say; or blank if they have not been asked. */
export const answer = stored<string>("game", "");

/** What was last chosen when adding a creature. A blank edition follows the rules. */
export const addChoices = stored("add", { edition: "", level: "3" });

const gameOf = (preset?: string): Game | undefined =>
  GAMES.find((each) => each.preset === preset?.toLowerCase());

export const chosenGame = computed(() => gameOf(answer.value));
export const game = computed(() => chosenGame.value ?? CLASSIC);

/** The edition whose creatures suit a preset; with none, that of the user's game. */
export const editionOf = (preset?: string): Edition => (gameOf(preset) ?? game.value).edition;

export function blankFight({ preset, edition } = game.value): string {
  const [fighter, bandit] =
    edition === "5e"
      ? ["ac: 16, hp: 12, bonus: 5, damage: 1d8+3", "ac: 12, hp: 2d8+2, bonus: 3, damage: 1d6+1"]
      : ["ac: 16, hp: 12, bonus: 1, damage: 1d8", "ac: 13, hp: 1d8, bonus: 0, damage: 1d6"];
  return `name: A new fight
rules: ${preset}
sides:
  Party:
    - {name: Fighter, ${fighter}}
  Foes:
    - {name: Bandit, count: 2, ${bandit}}
`;
}

export function blankJourney({ preset, year } = game.value): string {
  const before = year ? `${year} ` : "";
  return `name: A new journey
rules: ${preset}
party:
  - {character: ${before}fighter 2}
  - {character: ${before}cleric 2}
legs:
  - {miles: 60, terrain: forest, route: trail}
`;
}
