// The encounter and the journey that each game opens on: a fight that the party should win, at a price.
import { blankFight, blankJourney, game as played, GAMES, type Game } from "./game";

const list = (entries: string[], indent: string): string =>
  entries.map((each) => `${indent}- ${each}`).join("\n");

const characters = ({ party }: Game): string[] => party.map((each) => `{character: ${each}}`);

const monsters = (edition: string, counts: Record<string, number>): string[] =>
  Object.entries(counts).map(([name, count]) => `{monster: ${edition} ${name}, count: ${count}}`);

/** By preset: the title, the foes, and the party if it is not the game's own. */
const FIGHTS: Record<string, [string, string[], string[]?]> = {
  "5e": ["The ogres' toll", monsters("5e", { ogre: 2, goblin: 4 })],
  2024: ["Raiders at the mill", monsters("5e", { bugbear: 3, goblin: 4 })],
  classic: ["Goblins in the cellar", monsters("old-school", { goblin: 6 })],
  gritty: ["Blood on the moor", monsters("old-school", { ogre: 1, goblin: 4 })],
  mass: [
    "Holding the ford",
    monsters("old-school", { goblin: 18 }),
    [
      "{character: fighter 5, name: Captain, leader: yes}",
      "{name: Spearman, count: 20, ac: 14, hd: 1, damage: 1d6, morale: 8}",
    ],
  ],
  naive: [
    "Bandits on the road",
    ["{name: Bandit, count: 5, ac: 12, hp: 7, bonus: 1, damage: 1d6}"],
    [
      "{name: Knight, ac: 17, hp: 22, bonus: 4, damage: 1d8+2}",
      "{name: Scout, ac: 14, hp: 16, bonus: 4, damage: 1d6+2}",
      "{name: Squire, ac: 15, hp: 14, bonus: 2, damage: 1d6+1}",
    ],
  ],
};

export function exampleFight(game: Game): string {
  const [title, foes = [], party = characters(game)] = FIGHTS[game.preset] ?? [];
  return `name: ${title}
rules: ${game.preset}
sides:
  Party:
${list(party, "    ")}
  Foes:
${list(foes, "    ")}
`;
}

export const exampleJourney = (game: Game): string => `name: The road to the mines
rules: ${game.preset}
season: autumn
party:
${list(characters(game), "  ")}
wandering:
  - {name: Wolves, chance: 1/20, fight: [{monster: ${game.edition} wolf, count: 2}]}
legs:
  - {miles: 60, terrain: forest, route: trail}
  - {inn: 2}
  - {name: The pass, miles: 20, terrain: hills}
  - {name: Goblins at the gate, fight: [{monster: ${game.edition} goblin, count: 4}]}
`;

const ofEachGame = (...makers: ((game: Game) => string)[]): string[] =>
  makers.flatMap((make) => GAMES.map((each) => make(each)));

export const GAME_FIGHTS = ofEachGame(exampleFight, blankFight);
export const GAME_JOURNEYS = ofEachGame(exampleJourney, blankJourney);

/** Without the blank ones, and those that are made for another game than the user's. */
export function offered(examples: string[]): string[] {
  const own = [exampleFight, exampleJourney].map((make) => make(played.value));
  const made = [...GAME_FIGHTS, ...GAME_JOURNEYS];
  return examples.filter((text) => own.includes(text) || !made.includes(text));
}
