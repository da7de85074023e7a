// Copies node ids from one outline to the next, so that a row stays with its creature.
import { pairsOf, type Node, type Outline } from "./outline";

/** Pairs items with equal text, and then the rest in order if the lists are the same length. */
function matched<T>(old: [string, T][], fresh: [string, T][]): [T, T][] {
  const same = (i: number): boolean => old.at(i)?.[0] === fresh.at(i)?.[0];
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && same(head)) head++;
  while (head + tail < shorter && same(-1 - tail)) tail++;
  const waiting = new Map(old.slice(head, old.length - tail).map((each) => [each[0], each]));
  const partners = fresh.map(([words], i) => {
    if (i < head) return old[i];
    if (i >= fresh.length - tail) return old.at(i - fresh.length);
    const moved = waiting.get(words);
    waiting.delete(words);
    return moved;
  });
  const taken = new Set(partners);
  const changed = old.length === fresh.length ? old.filter((each) => !taken.has(each)) : [];
  return fresh.flatMap(([, each], i) => {
    const partner = partners[i] ?? changed.shift();
    return partner ? [[partner[1], each] as [T, T]] : [];
  });
}

/** `removed` says which node was deleted, which is ambiguous if its neighbour has the same text. */
export function copyIds(before: Outline, after: Outline, removed?: Node): void {
  const partsOf = (node: Node, text: string): [string, Node[]][] =>
    node.kind === "map"
      ? pairsOf(node).map((pair) => [pair[0].text ?? "", pair])
      : (node.items ?? []).map((item) => [text.slice(item.from, item.to), [item]]);
  const carry = (old?: Node, fresh?: Node): void => {
    if (!old || !fresh) return;
    // A phrase that has become a record is still the same creature.
    fresh.id = old.id;
    if (old.kind !== fresh.kind) return;
    const kept = partsOf(old, before.text).filter(([, nodes]) => nodes.at(-1) !== removed);
    for (const [from, to] of matched(kept, partsOf(fresh, after.text)))
      from.forEach((node, i) => carry(node, to[i]));
  };
  carry(before.root, after.root);
}
