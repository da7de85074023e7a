// The Tribe view's stored form, and the request that it makes.
import type { Individual } from "hitdice";
import type { Request } from "../engine/run";
import { game } from "../game/game";
import { stored } from "../store/stored";

/** The fields of a creature that the form has room for. */
const FIELDS = [
  "name",
  "ac",
  "dac",
  "damage",
  "bonus",
  "morale",
  "hp_now",
  "weight",
  "constitution",
  "hardship",
] as const;

export const form = stored("tribe", {
  /** `band` or `tribe`. */
  gathering: "band",
  who: "orc",
  select: "ambusher",
  band: "12",
  tribe: "300",
  seed: "1",
  name: "",
  ac: "",
  dac: "",
  damage: "",
  bonus: "",
  morale: "",
  hp_now: "",
  weight: "",
  constitution: "",
  hardship: "",
});

/** What was typed of the last kind would override a monster's own figures. */
export function chooseMonster(who: string): void {
  form.value = { ...form.value, ...Object.fromEntries(FIELDS.map((key) => [key, ""])), who };
}

/** Whether any figure of the kind is overridden. */
export const hasOwnFigures = (): boolean =>
  FIELDS.some((key) => key !== "name" && form.value[key].trim());

export const isWholeTribe = (): boolean => form.value.gathering === "tribe";

export function musterRequest(): Request<"muster"> {
  const values = form.value;
  const roles = isWholeTribe();
  const given = FIELDS.filter((key) => values[key].trim());
  return {
    job: "muster",
    options: {
      who: [values.who.trim(), ...given.map((key) => `${key}=${values[key].trim()}`)],
      edition: game.value.edition,
      roles,
      select: roles ? undefined : values.select.trim(),
      count: (roles ? values.tribe : values.band).trim(),
      // Saving runs it again, and must give the same creatures.
      seed: values.seed.trim() || 1,
    },
  };
}

export type Group = Individual & { count: number };

/** Groups identical creatures, in order of first appearance. */
export function groupIdentical(creatures: Individual[]): Group[] {
  const groups = new Map<string, Group>();
  for (const each of creatures) {
    const key = JSON.stringify(each);
    groups.set(key, { ...each, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()];
}
