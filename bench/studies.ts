// What a sweep costs beside its fights.
import { hitdice, race, report, timer } from "./measure.js";

const FILE = "examples/ambush.yaml";
const POINTS = 100;

export function benchStudies(): void {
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
