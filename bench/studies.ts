// What a sweep costs beside its fights, and a search for foes beside a sim.
import { hitdice, race, report, run, timer } from "./measure.js";

const FILE = "examples/ambush.yaml";
const POINTS = 100;

const partiesOf = (level: number): Record<string, string> => ({
  "5e": `fighter ${level}, cleric ${level}, rogue ${level}, wizard ${level}`,
  "old school": `classic fighter ${level}, cleric ${level}, thief ${level}, mage ${level}`,
});

function benchSuggest(): void {
  console.log("suggest against the mean sim of the fights that it proposes");
  const common = ["--seed", "1", "--threads", "1", "--json"];
  for (const level of [1, 5, 13])
    for (const [edition, party] of Object.entries(partiesOf(level))) {
      const search = [hitdice, "suggest", party, ...common];
      const { proposals } = JSON.parse(run(search).out) as {
        proposals: { foes: string }[];
      };
      const sims = proposals.map(({ foes }) => timer([hitdice, "sim", party, "vs", foes, ...common]));
      const best = race(
        {
          search: timer(search),
          sim: () => sims.reduce((sum, sim) => sum + sim(), 0) / sims.length,
        },
        1,
      );
      report(`time, ${edition} at level ${level}`, best.search / best.sim, "x", { atMost: 10 });
    }
}

export function benchStudies(): void {
  benchSuggest();
  console.log(`a sweep of ${POINTS} points against one sim of as many fights`);
  for (const trials of [20000, 1000]) {
    // The fighter never loses a million hit points, so every point plays the very same fights.
    const common = [FILE, "--seed", "1", "--json", "--trials"];
    const best = race({
      sweep: timer([hitdice, "sweep", ...common, `${trials}`, `Fighter.hp=${1e6 + 1}..${1e6 + POINTS}`]),
      fights: timer([hitdice, "sim", ...common, `${trials * POINTS}`, "--no-studies", "--set", `Fighter.hp=${1e6}`]),
    });
    report(`time, at ${trials.toLocaleString("en")} fights a point`, best.sweep / best.fights, "x", { atMost: 1.2 });
  }
}
