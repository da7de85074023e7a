// The party that was last used, with which whatever is new begins.
import { scalar, set } from "../document/edits";
import { outlineOf } from "../document/outline";
import { sidesOf } from "../fight/sides";
import { game, GAMES, type Game } from "../game/game";
import { usersOf } from "../library/includes";
import { itemsOf, latestFirst } from "../library/items";
import { presetOf, readParty } from "./read";

/** A party is used when it is changed, and when something that refers to it is. */
const latestParties = (): string[] =>
  itemsOf("party")
    .map(({ id, time }) => ({
      id,
      time: Math.max(time, ...usersOf([{ id }]).map((each) => each.time)),
    }))
    .sort(latestFirst)
    .map(({ id }) => id);

/** The user's game, unless none of the party's members is of its edition. */
function gameFor(preset = "naive"): Game {
  const theirs = GAMES.find((each) => each.preset === preset && preset !== "naive") ?? game.value;
  const { edition, year } = game.value;
  return theirs.edition === edition && theirs.year === year ? game.value : theirs;
}

/** A new encounter or journey, with the chosen party in place of its own, or else the last used. */
export async function withParty(blank: (game?: Game) => string, chosen?: string): Promise<string> {
  for (const id of chosen ? [chosen] : latestParties()) {
    const party = await readParty(id);
    if (party.problem) continue;
    const answer = await outlineOf(blank(gameFor(presetOf(party.value))));
    if (answer.problem) break;
    const path = sidesOf(answer.value)[0]?.path ?? ["party"];
    return set(path, `{include: ${scalar(id)}}`)(answer.value);
  }
  return blank();
}
