// Uses the package as an installed one, and compares it with the command. scripts/check-npm runs it
// in a folder that has the examples, and then type-checks the real results that it writes.
// Usage: node consumer.js HITDICE
import * as hitdice from "hitdice";
import { HitdiceError, run, Session, simulate, type Diagnostic, type Encounter } from "hitdice";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const example = (name: string): string => readFileSync(`examples/${name}.yaml`, "utf8");
const [ambush, duel, wilds] = [example("ambush"), example("duel"), example("wilds")];

function command(words: string | string[], input = ""): string {
  const all = typeof words === "string" ? words.split(" ") : words;
  const options = { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 } as const;
  return execFileSync(process.argv[2] ?? "hitdice", all, options);
}

/** A key that its type lacks is an error too, since each is a fresh object literal. */
writeFileSync("real-results.ts", 'import type * as H from "hitdice";\n');
let written = 0;
function mustFit(type: string, value: unknown): void {
  const line = `export const result${++written}: H.${type} = ${JSON.stringify(value)};\n`;
  appendFileSync("real-results.ts", line);
}

function same(type: string, words: string, input: string, call: () => Promise<unknown>): void {
  test(words, async () => {
    const result = await call();
    assert.deepEqual(result, JSON.parse(command(`${words} --json`, input)));
    mustFit(type, result);
  });
}

const few = { seed: 7, trials: 60 };
const FEW = "--seed 7 --trials 60";

for (const file of readdirSync("examples").filter((name) => name.endsWith(".yaml"))) {
  const text = example(file.slice(0, -".yaml".length));
  if (/^legs:/m.test(text)) {
    same("JourneyResult", `journey examples/${file} ${FEW}`, "", () => hitdice.journey(text, few));
  } else if (/^sides:/m.test(text) && !/\binclude:/.test(text)) {
    const words = `sim examples/${file} --seed 7 --trials 5`;
    same("FightResult", words, "", () => simulate(text, { seed: 7, trials: 5 }));
    same("ShowResult", `show examples/${file}`, "", () => hitdice.show(text));
  }
}

const range = "Goblin.count=2..4";
same("FightResult", "odds -", duel, () => hitdice.odds(duel));
same("ReplayResult", "sim - --seed 7 --replay 2", duel, () => hitdice.replay(duel, 2, { seed: 7 }));
same("CompareResult", `compare - --tactics ${FEW}`, ambush, () =>
  hitdice.compare(ambush, { tactics: true, file: "<stdin>", ...few }),
);
same("CompareResult", `compare - --with rest_at=25% ${FEW}`, wilds, () =>
  hitdice.compare(wilds, { with: ["rest_at=25%"], file: "<stdin>", ...few }),
);
same("SweepResult", `sweep - ${range} ${FEW}`, ambush, () =>
  hitdice.sweep(ambush, { ranges: [range], ...few }),
);
same("SweepResult", `sweep - rest_at=25%,50% ${FEW}`, wilds, () =>
  hitdice.sweep(wilds, { ranges: ["rest_at=25%,50%"], ...few }),
);
same("BalanceResult", `balance - ${range} --win 0.9 ${FEW}`, ambush, () =>
  hitdice.balance(ambush, { range, win: 0.9, ...few }),
);
same("SuggestResult", `suggest - --kind goblin --verdict deadly ${FEW}`, ambush, () =>
  hitdice.suggest(ambush, { kind: "goblin", verdict: "deadly", ...few }),
);
same("RollResult", "roll 8d6!kh3 --times 3 --seed 18446744073709551615", "", () =>
  hitdice.roll("8d6!kh3", { times: 3, seed: 2n ** 64n - 1n }),
);
same("DistResult", "dist 3d6 d6! --at-least 9", "", () =>
  hitdice.dist(["3d6", "d6!"], { at_least: 9 }),
);
same("AttritionResult", "attrition --hit 35% --damage 1d6 --hp 1d8 --attacks 3 --stun", "", () =>
  hitdice.attrition({ hit: "35%", damage: "1d6", hp: "1d8", attacks: 3, stun: true }),
);
same("KillTableResult", "table 1", "", () => hitdice.killTables({ hit_dice: ["1"] }));
same("BodyResult", "body --hp 17 --bu 6", "", () => hitdice.body({ hp: 17, bu: 6 }));
same("MusterResult", "muster 1d8 name=Orc --roles --seed 7", "", () =>
  hitdice.muster(["1d8", "name=Orc"], { roles: true, seed: 7 }),
);
same("MonsterResult", "monster ogre", "", () => hitdice.monster("ogre"));
same("RulesResult", "rules gritty", "", () => hitdice.rules("gritty"));
same("HouseRuleResult", "rules cleave", "", () => hitdice.houseRule("cleave"));

const housed = `rules: {house: [splintered shields, {rule: cleave, uses: 1}]}
sides:
  Party: [{name: Ann, level: 7, hp: 30, shield: yes, attacks: 3/2, damage: 1d8}]
  Foes: [{name: Orc, count: 2d4, hp: 4, damage: 1d6}]`;
same("ShowResult", "show -", housed, () => hitdice.show(housed, { file: "<stdin>" }));
// Choices rest on floating point, which must come out the same in WebAssembly.
const casters = "sides: {Party: [paladin 5, cleric 5, wizard 5], Foes: [priest, 2 trolls]}";
same("FightResult", `sim - ${FEW}`, casters, () => simulate(casters, { file: "<stdin>", ...few }));
same("FightResult", `sim - ${FEW}`, housed, () => simulate(housed, { file: "<stdin>", ...few }));

test("an encounter may be a typed object, and may include other files", async () => {
  const encounter: Encounter = {
    name: "Bridge",
    rules: { preset: "classic", morale: false, house: ["fumbles", { rule: "cleave", uses: 1 }] },
    sides: { Party: [{ character: "fighter 3" }], Foes: { include: "foes.yaml" } },
  };
  const files = { "foes.yaml": "- {name: Troll, count: 2, hp: 9, damage: 1d4}" };
  const { creatures } = await simulate(encounter, { ...few, files });
  assert.deepEqual([creatures[1]?.name, creatures[1]?.count], ["Troll", 2]);
  // @ts-expect-error: the fields are typed
  const typo: Encounter = { sides: { Party: [{ hp: 3, bonsu: 1 }] } };
  await assert.rejects(simulate(typo), /bonsu/);
});

test("one run gives several formats", async () => {
  const output = await run("sim", { text: duel, ...few }, { formats: ["csv", "html"] });
  assert.equal(output.csv, command(`sim - --csv ${FEW}`, duel));
  assert.match(output.html, /^<!doctype html>/i);
});

test("fresh seeds differ", async () => {
  const rolls = await Promise.all([1, 2, 3].map(() => hitdice.roll("d6")));
  assert.equal(new Set(rolls.map(({ seed }) => seed)).size, 3);
});

async function failure(call: Promise<unknown>): Promise<Diagnostic> {
  const error = await call.catch((thrown: unknown) => thrown);
  assert.ok(error instanceof HitdiceError);
  return error.diagnostic;
}

test("an error has its place or its option, and names no flag", async () => {
  const { line, column, cause } = await failure(simulate("sides:\n  A: [{hp: 3, bonsu: 1}]\n"));
  assert.deepEqual([line, column], [2, 15]);
  assert.match(cause, /bonsu.*bonus/);
  const optionNames = { trials: "Fights" };
  const bad = await failure(simulate(duel, { trials: "many", optionNames }));
  assert.equal(bad.option, "trials");
  assert.match(bad.cause, /^Fights /);
  assert.equal((await failure(simulate(wilds))).code, "is_journey");
});

test("a run reports progress, and can be cancelled", async () => {
  const stop = new AbortController();
  const onProgress = ({ done, planned }: hitdice.Progress): void => {
    if (done > 0 && done < planned) stop.abort();
  };
  const long = simulate(ambush, { trials: 5e6, signal: stop.signal, onProgress });
  await assert.rejects(long, { name: "AbortError" });
  await assert.rejects(simulate(duel, { signal: stop.signal }), { name: "AbortError" });
  assert.equal((await simulate(duel, few)).trials, few.trials);
});

test("a session plays as the command does, and its journal opens in both", async () => {
  const lines = ["add ogre", "add fighter 5 side=Party", "start", "auto", "auto", "odds"];
  const printed = command("play --json --seed 7", `${lines.join("\n")}\n`)
    .trim()
    .split("\n");
  const session = await Session.open({ seed: 7 });
  const replies = await Promise.all(lines.map((line) => session.command(line)));
  assert.deepEqual(
    replies.map(({ result }) => result),
    printed.map((line) => JSON.parse(line)),
  );
  mustFit("Reply", replies.at(-1));
  assert.equal(replies.map(({ added }) => added).join(""), session.journal);
  assert.match((await session.command("damage Nobody 1")).error?.cause ?? "", /Nobody/);
  session.close();
  assert.equal((await failure(session.command("next"))).code, "closed");

  writeFileSync("campaign.jsonl", session.journal);
  command("play campaign.jsonl", "add Latecomer hp=77 damage=1\n");
  const journal = readFileSync("campaign.jsonl", "utf8");
  const again = await Session.open({ journal: `${journal}{"n":` });
  assert.deepEqual([again.journal, again.torn], [journal, '{"n":']);
  assert.equal(again.table.creatures.find(({ name }) => name === "Latecomer")?.hp?.now, 77);
  again.close();
  const altered = journal.replace("add ogre", "add orc");
  assert.equal((await failure(Session.open({ journal: altered }))).line, 2);
});

test("a session asks for the player's dice", async () => {
  const session = await Session.open();
  mustFit("Reply", await session.load(example("doorway")));
  await session.command("dice mine");
  const name = session.table.creatures.find(({ hp }) => hp && hp.now > 6)?.name;
  const { die, added } = await session.command(`damage "${name}" 1d6`);
  assert.deepEqual([die?.low, die?.high, added], [1, 6, ""]);
  const refused = await session.answer(7);
  assert.deepEqual([!!refused.error, refused.die], [true, die]);
  const { table } = await session.answer(5);
  assert.equal(table.creatures.find((each) => each.name === name)?.taken, 5);
  session.close();
});

test("the editor's jobs fit their types", async () => {
  const stages: string[] = [];
  const onPreview = (update: hitdice.PreviewUpdate): void => {
    stages.push(update.stage);
    mustFit("PreviewUpdate", update);
  };
  await run("preview", { text: duel, ...few }, { formats: [], onPreview });
  assert.deepEqual(stages, ["parsed", "estimate", "sampled", "exact"]);
  const json = { formats: ["json" as const] };
  const text = "sides: {A: 2 ogres, B: [{monster: owlbear}]}";
  for (const job of ["outline", "names", "identify"] as const)
    mustFit(`JobResult<"${job}">`, (await run(job, { text }, json)).json);
  const sheet = { text: "[wizard 5 / cleric 1]", character: "/0" };
  mustFit("CharacterSheet", (await run("sheet", sheet, json)).json);
  mustFit("FieldsResult", (await run("fields", {}, json)).json);
  const round = { text: example("doorway"), seed: 1, replay: 1, round: 1 };
  mustFit("RoundResult", (await run("round", round, json)).json);
});
