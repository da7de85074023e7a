// How opening a journal, and adding to it, grow with its length.
import { copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { hitdice, race, report, run, timer, type Timer } from "./measure.js";

const ADDED = 10000;

function blows(count: number): string {
  return "damage Ogre 3\nheal Ogre 3\n".repeat(count / 2);
}

export function benchJournal(): void {
  // In memory where that can be had, so that the disk's delay does not hide any growth.
  const folder = mkdtempSync(`${existsSync("/dev/shm") ? "/dev/shm" : tmpdir()}/hitdice-`);
  const play = (name: string) => [hitdice, "play", `${folder}/${name}`, "--seed", "1"];
  const adding = (name: string): Timer => () => {
    copyFileSync(`${folder}/${name}`, `${folder}/copy`);
    return timer(play("copy"), blows(ADDED))();
  };
  try {
    run(play("short"), `add Ogre hp=19\n${blows(1e4)}`, "ignore");
    run(play("long"), `add Ogre hp=19\n${blows(1e5)}`, "ignore");
    const best = race({
      openShort: timer(play("short")),
      openLong: timer(play("long")),
      addShort: adding("short"),
      addLong: adding("long"),
    });
    // A fifth is allowed for noise.
    console.log("journal of 100,000 commands against one of 10,000");
    report("time to open, for each command in it", best.openLong / best.openShort / 10, "x", { atMost: 1.2 });
    report("time to add a command", (best.addLong - best.openLong) / (best.addShort - best.openShort), "x", { atMost: 1.2 });
    report("time to open the longer", best.openLong, " s");
  } finally {
    rmSync(folder, { recursive: true });
  }
  const asking = (file: string, more = "") => timer([hitdice, "play", "--seed", "1"], `load ${file}\n${more}odds\n`);
  const best = race(
    {
      ambush: asking("examples/ambush.yaml", "start\n"),
      borderline: asking("bench/fights/dinosaurs.yaml", "add Calf side=A hp=9 damage=1d4\n"),
      battle: asking("bench/fights/battle.yaml"),
    },
    3,
  );
  console.log("odds at the table");
  report("the slowest of three fights", Math.max(...Object.values(best)), " s", { atMost: 1 });
}
