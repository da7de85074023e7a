// The library's monsters, as the files in which the command keeps its own.
import { computed } from "@preact/signals";
import type { Library } from "hitdice";
import type { Edition } from "../game/game";
import { itemsOf, type Item } from "../library/items";

type Monster = Pick<Item, "name" | "text" | "edition">;

/** An edit of the text outranks what was found when it was imported. */
export function editionOfMonster({ text, edition }: Monster): Edition {
  const written = /^edition: *["']?([\w-]+)/m.exec(text)?.[1]?.toLowerCase();
  if (!written) return edition ?? "5e";
  return written === "5e" ? "5e" : "old-school";
}

const encoder = new TextEncoder();
const longestSlug = new Uint8Array(120);
const shortened = (slug: string): string =>
  slug.slice(0, encoder.encodeInto(slug, longestSlug).read);

/** As `hd_monster_slug` has it. Names with one slug are one name. */
export const slugOf = (name: string): string =>
  shortened(
    name
      .normalize()
      .toUpperCase()
      .toLowerCase()
      .replaceAll("ς", "σ")
      .replace(/['‘’]/g, "")
      .replace(/([^a-z0-9\P{ASCII}]|[\p{Z}\p{Pd}\p{Cc}])+/gu, "-")
      .replace(/^-/, ""),
  ).replace(/-$/, "");

/** An edit of one monster must not go through the texts of thousands. */
const paths = new WeakMap<Monster, string>();

export function pathOf(monster: Monster): string {
  const path =
    paths.get(monster) ?? `monsters/${editionOfMonster(monster)}/${slugOf(monster.name)}.yaml`;
  paths.set(monster, path);
  return path;
}

/** By their paths. Of two with one name, the name means the older. */
export const ownMonsters = computed(() => {
  const byPath = new Map<string, Item>();
  for (const item of itemsOf("monster").toSorted((a, b) => b.made - a.made))
    if (!pathOf(item).endsWith("/.yaml")) byPath.set(pathOf(item), item);
  return byPath;
});

let last: Library = {};

/** It is the same object until a name or a text changes, so workers are seldom sent it. */
export const ownLibrary = computed(() => {
  const texts = [...ownMonsters.value].map(([path, { text }]) => [path, text] as const);
  if (
    texts.length !== Object.keys(last).length ||
    texts.some(([path, text]) => last[path] !== text)
  )
    last = Object.fromEntries(texts);
  return last;
});
