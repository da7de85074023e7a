// What the library calls each kind of thing, and the text of a new one.
import { blankFight, blankJourney, game } from "../game/game";
import { withParty } from "../party/last";
import type { Kind } from "./item";

interface KindInfo {
  one: string;
  many: string;
  /** Shown while there are none. */
  hint: string;
  /** `party` is the id of one to begin with, where not the last used. */
  blank: (party?: string) => string | Promise<string>;
}

export const KIND_INFO: Record<Kind | "campaign", KindInfo> = {
  encounter: {
    one: "encounter",
    many: "Encounters",
    hint: "Make one, or change an example. Each is kept here after every change.",
    blank: (party) => withParty(blankFight, party),
  },
  party: {
    one: "party",
    many: "Parties",
    hint: "Enter your characters once, and every encounter that uses them follows.",
    blank: () => "name: A new party\nparty: []\n",
  },
  journey: {
    one: "journey",
    many: "Journeys",
    hint: "Make one, or change an example. Each is kept here after every change.",
    blank: (party) => withParty(blankJourney, party),
  },
  monster: {
    one: "monster",
    many: "Monsters",
    hint: "Your own monsters are kept here, beside the built-in ones of the bestiary.",
    blank: () =>
      `name: A new monster\nedition: ${game.value.edition}\nac: 12\nhd: 1\ndamage: 1d6\n`,
  },
  rules: {
    one: "house rules",
    many: "House rules",
    hint: "Write your table’s rules once, for any encounter to use.",
    blank: () => "house: []\n",
  },
  campaign: {
    one: "campaign",
    many: "Campaigns",
    hint: "What you play in the Table view is kept here.",
    blank: () => "",
  },
};
