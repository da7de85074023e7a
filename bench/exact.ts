// dist beside Debian's dicelab, and odds beside sim.
import { hitdice, mebibytes, race, report, timer } from "./measure.js";
import { fightFile, sim } from "./sampling.js";

const SHORT_RUNS = 25;

function benchDist(): void {
  const dicelab = (dice: string) => timer(["dicelab", "-c"], `${dice}\n`);
  // Both print the chance of every total.
  const dist = (dice: string) => timer([hitdice, "dist", dice, "--csv"]);
  const best = race(
    {
      theirSixes: dicelab("sum(1000#d6)"),
      theirHundreds: dicelab("sum(100#d100)"),
      sixes: dist("1000d6"),
      hundreds: dist("100d100"),
      kept: dist("100d10kh50"),
      product: dist("d100*d100*d100"),
      nothing: timer([hitdice, "--version"]),
    },
    SHORT_RUNS,
  );
  console.log("dist");
  report("1000d6 against dicelab", best.theirSixes / best.sixes, "x", { atLeast: 20 });
  report("100d100 against dicelab", best.theirHundreds / best.hundreds, "x", { atLeast: 20 });
  report("100d10kh50, in dicelab's time for 1000d6", best.kept / best.theirSixes, "x", { atMost: 0.1 });
  report("d100*d100*d100, likewise", best.product / best.theirSixes, "x", { atMost: 0.1 });
  report("starting the program, likewise", best.nothing / best.theirSixes, "x");
}

function benchOdds(): void {
  const odds = [hitdice, "odds", fightFile("duel"), "--json"];
  const tenfold = [...odds, "--set", "Red.hp=200", "--set", "Blue.hp=200"];
  const best = race(
    { odds: timer(odds), sim: timer(sim("duel", "--trials", 1e5, "--threads", 1)) },
    SHORT_RUNS,
  );
  const alone = (command: string[]) => [...command, "--no-studies"];
  const growth = race({ plain: timer(alone(odds)), tenfold: timer(alone(tenfold)) }, 3);
  console.log("odds");
  report("duel, in the time of 100,000 sampled fights", best.odds / best.sim, "x", { atMost: 1 });
  report("memory, dinosaurs", mebibytes([hitdice, "odds", "bench/fights/dinosaurs.yaml"]), " MiB", { atMost: 256 });
  report("time of the duel with ten times the hit points", growth.tenfold / growth.plain, "x");
  report("memory of the duel with ten times the hit points", mebibytes(alone(tenfold)) / mebibytes(alone(odds)), "x");
  const five = alone([hitdice, "odds", fightFile("skirmish"), "--set", "Fighter.count=2", "--set", "Orc.count=3", "--set", "rules.initiative=side"]);
  const { solved } = race({ solved: timer(five) }, 1);
  report("2 fighters against 3 orcs, in duels, default budget", solved / growth.plain, "x");
  report("memory of that", mebibytes(five), " MiB");
}

export function benchExact(): void {
  benchDist();
  benchOdds();
}
