// What a traveller's day costs, against an attack in the skirmish.
import { hitdice, race, report, run, timer } from "./measure.js";
import { attacksInAFight, fightFile } from "./sampling.js";

const FIGHTS = 5e5;
const JOURNEYS = 2e4;

interface Journeys {
  under_way: number[];
  creatures: { count: number; alive_by_day: number[] }[];
}

function journey(threads: number, ...changes: string[]): string[] {
  const sets = changes.flatMap((change) => ["--set", change]);
  return [hitdice, "journey", "examples/wilds.yaml", "--seed", "1", "--json", "--trials", String(JOURNEYS), "--threads", String(threads), ...sets];
}

/** Those of the living, on the road or in camp. Day 0 is the setting out. */
function travellerDays(command: string[]): number {
  const result = JSON.parse(run(command).out) as Journeys;
  const living = (day: number): number => result.creatures.reduce((sum, { count, alive_by_day }) => sum + count * (alive_by_day[day] ?? 0), 0);
  return JOURNEYS * result.under_way.reduce((sum, share, day) => sum + (day ? share * living(day) : 0), 0);
}

export function benchJourney(): void {
  console.log("journeys, against an attack in the skirmish");
  const first = journey(1, "wandering=none");
  const seventh = journey(1, "wandering=none", "Party.level=7");
  const best = race({
    skirmish: timer([hitdice, "sim", fightFile("skirmish"), "--json", "--no-studies", "--threads", "1", "--trials", String(FIGHTS)]),
    first: timer(first),
    seventh: timer(seventh),
    one: timer(journey(1)),
    two: timer(journey(2)),
  });
  const attack = best.skirmish / FIGHTS / attacksInAFight("skirmish", 200);
  report("a traveller's day, at first level", best.first / travellerDays(first) / attack, "x", { atMost: 10 });
  report("at seventh, with a healer casting", best.seventh / travellerDays(seventh) / attack, "x", { atMost: 10 });
  report("two threads against one", best.one / best.two, "x");
}
