// Usage: make bestiaries FROM=folder. Reads each bestiary in the folder, fights every creature of it,
// and tells how much was understood. docs/reference/monsters.md gives the method.
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hitdice, report, run } from "./measure.js";

interface Creature {
  name: string;
  edition: string | null;
  ac: number;
  hp: { mean: number };
  hd: object | null;
  attacks_per_round: number;
  actions: object[];
  unmodelled: string[];
}

/** What the numeric fields of a set say of a creature. */
interface Known {
  name: string;
  ac: number | undefined;
  hp: number | undefined;
  attacks: boolean;
}

type Entry = Record<string, unknown>;

const entry = (value: unknown): Entry => (typeof value === "object" && value !== null ? (value as Entry) : {});
const entries = (value: unknown): Entry[] => (Array.isArray(value) ? value.map(entry) : []);
const number = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);
const text = (value: unknown): string => (typeof value === "string" ? value : "");

function load(folder: string, file: string): unknown {
  const path = join(folder, file);
  return statSync(path, { throwIfNoEntry: false }) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

/** Dice that can come to less than 1 are raised to it, so their plain mean says nothing. */
function meanOf(count: number | undefined, sides: number | undefined, plus: number | undefined): number | undefined {
  if (!count || !sides || plus === undefined || count + plus < 1) return undefined;
  return (count * (sides + 1)) / 2 + plus;
}

/** A list also has its armour class under a spell, or while prone. */
function wornArmour(list: Entry[]): number {
  return Math.max(...list.filter((a) => a.type !== "spell" && a.type !== "condition").map((a) => number(a.value) ?? 0));
}

function knownOf(m: Entry): Known {
  const name = text(m.name);
  if ("hit_points_roll" in m)
    return { name, ac: wornArmour(entries(m.armor_class)), hp: number(m.hit_points), attacks: entries(m.actions).some((a) => "attack_bonus" in a) };
  if ("ac_ascending" in m) {
    const dice = entry(m.hit_dice);
    const blows = entries(m.attacks).flatMap((routine) => entries(routine.attacks));
    const hp = number(dice.fixed_hp) ?? meanOf(number(dice.count), number(dice.die), number(dice.modifier));
    return { name, ac: number(m.ac_ascending), hp, attacks: blows.some((a) => Boolean(a.damage ?? a.fixed_damage) || a.by_weapon === true) };
  }
  const [count, sides, plus] = Array.isArray(m.hitdiceroll) ? m.hitdiceroll.map(number) : [];
  const ac = /\d+/.exec(text(m.armorclass));
  return { name, ac: ac ? Number(ac[0]) : undefined, hp: meanOf(count, sides, plus), attacks: /\d|weapon/i.test(text(m.damage)) };
}

function knownIn(folder: string): { file: string; known: Known[] } | undefined {
  const tables = entries(load(folder, "Creature.json"));
  const attackers = new Set(entries(load(folder, "CreatureAction.json")).map((a) => entry(a.fields)).filter((a) => /Attack Roll|to hit,/.test(text(a.desc))).map((a) => a.parent));
  if (tables.length)
    return {
      file: "Creature.json",
      known: tables.map(({ pk, fields }) => ({ name: text(entry(fields).name), ac: number(entry(fields).armor_class), hp: number(entry(fields).hit_points), attacks: attackers.has(pk) })),
    };
  const all = load(folder, "monsters.json");
  return all === undefined ? undefined : { file: "monsters.json", known: entries(Array.isArray(all) ? all : entry(all).monsters).map(knownOf) };
}

function fights(path: string, creatures: Creature[]): number {
  process.env.XDG_DATA_HOME = mkdtempSync(join(tmpdir(), "hitdice-"));
  run([hitdice, "import", path]);
  const fought = creatures.filter(({ name, edition }) => {
    const file = { rules: edition === "5e" ? "5e" : "classic", sides: { Party: "fighter 5, cleric 5", Foes: [{ monster: name }] } };
    try {
      for (const ground of [{}, { distance: 60 }]) run([hitdice, "sim", "-", "--trials", "20", "--threads", "1", "--no-studies", "--json"], JSON.stringify({ ...file, ...ground }));
      return true;
    } catch (error) {
      console.log(`    ${name}: ${String(error)}`);
      return false;
    }
  });
  rmSync(process.env.XDG_DATA_HOME, { recursive: true });
  return fought.length;
}

function share(what: string, pairs: [Known, Creature | undefined][], has: (k: Known) => boolean, right: (k: Known, c: Creature) => boolean): void {
  const having = pairs.filter(([k]) => has(k));
  const wrong = having.filter(([k, c]) => !c || !right(k, c)).map(([k]) => k.name);
  report(`${what}, of ${having.length}`, 100 * (1 - wrong.length / having.length), "%", { atLeast: 98 });
  if (wrong.length) console.log(`    not: ${wrong.join("; ")}`);
}

function measure(folder: string, name: string): void {
  const set = knownIn(folder);
  if (!set) return;
  const path = join(folder, set.file);
  const { creatures } = JSON.parse(run([hitdice, "monster", path, "--json"]).out) as { creatures: Creature[] };
  const left = [...creatures];
  const pairs = set.known.map((k): [Known, Creature | undefined] => {
    const at = left.findIndex((c) => c.name === k.name.replace("*", "").trim());
    return [k, at < 0 ? undefined : left.splice(at, 1)[0]];
  });
  console.log(`${name}: ${set.known.length} creatures`);
  report("load", creatures.length, "", { atLeast: set.known.length });
  report("fight, with no field and on a line", fights(path, creatures), "", { atLeast: set.known.length });
  share("armour as the set gives it", pairs, (k) => k.ac !== undefined, (k, c) => k.ac === c.ac);
  share("hit points likewise", pairs, (k) => k.hp !== undefined, (k, c) => Math.abs((k.hp ?? 0) - c.hp.mean) <= 0.5);
  share("a routine is read", pairs, (k) => k.attacks, (_, c) => c.attacks_per_round > 0);
  const whole = creatures.filter((c) => !c.unmodelled.length).length;
  report(`nothing unmodelled: ${whole}`, (100 * whole) / set.known.length, "%");
}

const root = process.argv[3];
if (!root) throw new Error("name a folder of bestiaries, as in: make bestiaries FROM=folder");
for (const name of readdirSync(root)) if (statSync(join(root, name)).isDirectory()) measure(join(root, name), name);
