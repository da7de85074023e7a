// Asks which game the user plays: on a first visit, and whenever they want to change it.
import "./choose.css";

import { signal } from "@preact/signals";
import { BookMarked } from "lucide-preact";
import type { JSX } from "preact";
import { draft as fight } from "../fight/state";
import { draft as journey } from "../journey/state";
import { items } from "../library/items";
import { Dialog } from "../parts/dialog";
import { notify } from "../store/notice";
import { storedNames } from "../store/stored";
import { readCampaigns } from "../table/campaign/library";
import { exampleFight, exampleJourney } from "./examples";
import { addChoices, answer, chosenGame, GAMES, NO_GAME, type Game } from "./game";

const asking = signal(false);

/** Call it before a link is followed, which takes its document out of the address. */
export async function askOnFirstVisit(): Promise<void> {
  const known = storedNames("").some((name) => name !== "theme") || items.peek().size > 0;
  if (known || location.hash.includes("=")) return;
  asking.value = !(await readCampaigns().catch(() => [])).length;
}

function choose(game: Game): void {
  const first = !chosenGame.peek();
  answer.value = game.preset;
  addChoices.value = { ...addChoices.peek(), edition: "" };
  asking.value = false;
  // Only an example gives way: the user's own work stays open.
  if (!fight.item.peek()) fight.resume({ text: exampleFight(game) });
  if (!journey.item.peek()) journey.resume({ text: exampleJourney(game) });
  if (!first) notify(`Your game is now ${game.name}. What you have made keeps its own rules.`);
}

/** Answers for someone who has not, as with the game of a backup that they restore. */
export function adoptGame(preset?: string): void {
  const game = GAMES.find((each) => each.preset === preset);
  if (game && !chosenGame.peek()) choose(game);
  else close();
}

function close(): void {
  answer.value ||= NO_GAME;
  asking.value = false;
}

function GameDialog(): JSX.Element {
  return (
    <Dialog title="Which game do you play?" onClose={close}>
      <p>
        hitdice plays out a fight thousands of times, and tells you how it will go. Your game sets
        the rules and monsters of whatever is new. You can change it at the top of the page.
      </p>
      <div class="games">
        {GAMES.map((each) => (
          <button
            type="button"
            autofocus={each === (chosenGame.value ?? GAMES[0])}
            aria-current={each === chosenGame.value}
            onClick={() => choose(each)}
          >
            <b>{each.name}</b> <small>{each.about}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export function GameButton(): JSX.Element {
  const name = chosenGame.value?.name;
  return (
    <>
      <button
        type="button"
        class="quiet game"
        aria-label={name ? `Your game: ${name}` : "Your game"}
        title="Your game"
        onClick={() => (asking.value = true)}
      >
        <BookMarked size={18} aria-hidden />
        <span>{name ?? "Your game"}</span>
      </button>
      {asking.value && <GameDialog />}
    </>
  );
}
