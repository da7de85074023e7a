// How the commands of play grow with the creatures, and with the length of the journal.
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { hitdice, race, report, run, timer, type Timer } from "./measure.js";

const ADDED = 10000;

function blows(count: number): string {
  return "damage Ogre 3\nheal Ogre 3\n".repeat(count / 2);
}

const REPEATED = 200;

/** The time of one command, among that many creatures, each with figures of its own. */
function commandTimes(creatures: number): Record<string, number> {
  const orcs = Array.from({ length: creatures }, (_, i) => `{name: Orc ${i + 1}, hp: ${9 + i}, ac: ${10 + (i % 9)}, damage: 1d8}`);
  const folder = mkdtempSync(`${tmpdir()}/hitdice-`);
  const playing = (lines: string) => timer([hitdice, "play", "--seed", "1"], `load ${folder}/orcs.yaml\nstart\n${lines.repeat(REPEATED / 2)}`);
  try {
    writeFileSync(`${folder}/orcs.yaml`, `sides: {Party: [fighter 5], Foes: [${orcs.join(", ")}]}`);
    const { none, ...commands } = race(
      {
        none: playing(""),
        "add and undo": playing("add goblin\nundo\n"),
        "damage and heal": playing("damage Fighter 3\nheal Fighter 3\n"),
        next: playing("next\nnext\n"),
      },
      3,
    );
    return Object.fromEntries(Object.entries(commands).map(([name, time]) => [name, (time - none) / REPEATED]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function benchCrowd(): void {
  const [few, many] = [commandTimes(100), commandTimes(400)];
  const adding = (count: number) => timer([hitdice, "play", "--seed", "1"], "add goblin\n".repeat(count));
  const adds = race({ few: adding(100), many: adding(400) }, 3);
  // In proportion would be 4 and 16. A fifth is allowed for noise.
  console.log("a command among 400 creatures against one among 100");
  for (const [name, time] of Object.entries(many)) report(name, time / (few[name] ?? NaN), "x", { atMost: 4.8 });
  report("400 adds against 100", adds.many / adds.few, "x", { atMost: 16 });
}

export function benchJournal(): void {
  benchCrowd();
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
