import type { Request } from "../engine/messages";
import { stored } from "../store/stored";

/** The fields of a creature that the form has room for. */
const FIELDS = ["name", "ac", "damage", "hp_now", "weight", "constitution", "hardship"] as const;

export const form = stored("tribe", {
  /** `band` or `tribe`. */
  gathering: "band",
  who: "1d8",
  select: "ambusher",
  band: "12",
  tribe: "300",
  seed: "1",
  name: "Orc",
  ac: "",
  damage: "",
  hp_now: "",
  weight: "",
  constitution: "",
  hardship: "",
});

export const isWholeTribe = (): boolean => form.value.gathering === "tribe";

export function musterRequest(options: Request["options"] = {}): Request {
  const asked = form.value;
  const roles = isWholeTribe();
  const given = FIELDS.filter((key) => asked[key].trim());
  return {
    command: "muster",
    operands: [asked.who.trim(), ...given.map((key) => `${key}=${asked[key].trim()}`)],
    options: {
      roles,
      select: !roles && asked.select.trim(),
      count: (roles ? asked.tribe : asked.band).trim(),
      // The chart, the roster and the saved files are separate runs, of the same creatures.
      seed: asked.seed.trim() || 1,
      ...options,
    },
  };
}

/** From `hitdice muster --json`. */
export interface Individual {
  hp: number;
  hp_now: number;
  bu: number | null;
  cue: string;
  parleys: boolean;
  role: string | null;
}

export interface Muster {
  name: string;
  creatures: Individual[];
  roles: { name: string }[];
}

export type Alike = Individual & { count: number };

/** Those who cannot be told apart, in the order that the first of each comes. */
export function groupAlike(creatures: Individual[]): Alike[] {
  const groups = new Map<string, Alike>();
  for (const each of creatures) {
    const key = JSON.stringify(each);
    groups.set(key, { ...each, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()];
}
