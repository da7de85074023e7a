// What tonight's list says of an encounter.
import type { PreviewOdds } from "hitdice";

export function figuresOf({
  result,
  party,
  chance,
  down,
  death,
  wins,
}: PreviewOdds): [string, string][] {
  const side = result.sides[party]?.name;
  const members = result.creatures.filter((each) => each.side === side && !each.summoned);
  const total = (of: (member: (typeof members)[0]) => number): number =>
    members.reduce((sum, member) => sum + member.count * of(member), 0);
  const slots = total(({ spent }) =>
    spent.reduce((sum, each) => sum + (/^slot \d$/.test(each.name) ? each.mean : 0), 0),
  );
  return [
    [`${side} ${wins}`, chance],
    ["Someone drops", down],
    ["Someone dies", death],
    ["Rounds", result.rounds.mean.toFixed(1)],
    ["Hit points lost", total(({ taken }) => taken).toFixed(0)],
    ["Spell slots used", slots.toFixed(1)],
  ];
}
