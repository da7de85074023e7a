// Finds monsters by the words of their names and tags, and by challenge or hit dice.
import { challengeText, type Known } from "./known";
import { slugOf } from "./own";

const NUMBER = String.raw`\d+(?:/\d+|\.\d+)?`;
/** "cr 1/4", "hd 2-5" or "3 hd". */
const RANGE = String.raw`(${NUMBER})(?:\s*(?:-|–|\.\.|to)\s*(${NUMBER}))?`;
const SIZE = new RegExp(String.raw`\b(cr|hd)\s*${RANGE}|\b${RANGE}\s*(hd)\b`, "gi");

function valueOf(text: string): number {
  const [top = 0, bottom = 1] = text.split("/").map(Number);
  return top / bottom;
}

function sizeTest(match: RegExpMatchArray): (monster: Known) => boolean {
  const [low = "", high = low] = match[1] ? match.slice(2, 4) : match.slice(4, 6);
  return ({ challenge, hitDice }) => {
    const size = match[1]?.toLowerCase() === "cr" ? challenge : hitDice;
    return size !== null && valueOf(low) <= size && size <= valueOf(high);
  };
}

/** Those that fit, with the closest names first and those that only a tag fits last.
 * A plural finds its singular. */
export function search<T extends Known>(all: T[], query: string): T[] {
  const tests = [...query.matchAll(SIZE)].map(sizeTest);
  const wanted = slugOf(query.replace(SIZE, " "));
  const sized = all.filter((each) => tests.every((test) => test(each)));
  if (!wanted) return sized;
  const stems = wanted.split("-").map((word) => word.replace(/(?<=...)(ies|ves|es|s)$/, ""));
  const fits = (words: string): boolean => stems.every((stem) => words.includes(stem));
  const slugs = sized.map((each) => ({ each, slug: slugOf(each.name) }));
  const byTag = slugs.filter(({ each, slug }) => !fits(slug) && fits(`${slug} ${each.tags ?? ""}`));
  return slugs
    .filter(({ slug }) => fits(slug))
    .map(({ each, slug }) => ({ each, rank: slug === wanted ? -1 : slug.indexOf(stems[0] ?? "") }))
    .sort((a, b) => a.rank - b.rank)
    .concat(byTag.map(({ each }) => ({ each, rank: Infinity })))
    .map(({ each }) => each);
}

/** The sizes that these have, as `search` takes them: challenges, and hit dice where there is none. */
export function sizesAmong(all: Known[]): string[] {
  const sorted = (sizes: (number | null)[]): number[] =>
    [...new Set(sizes)].filter((size) => size !== null).sort((a, b) => a - b);
  const unrated = all.filter(({ challenge }) => challenge === null);
  return [
    ...sorted(all.map(({ challenge }) => challenge)).map((size) => `CR ${challengeText(size)}`),
    ...sorted(unrated.map(({ hitDice }) => hitDice)).map((size) => `HD ${size}`),
  ];
}
