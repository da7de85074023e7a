// The backup file: saved, restored, merged, and read by the command.
import { readFileSync, writeFileSync } from "node:fs";
import {
  button,
  drop,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  saved,
  tab,
  test,
  visit,
} from "./page";

const SAMPLE = readFileSync("../tests/samples/backup-1.json", "utf8");
const filesOf = (text) => JSON.parse(text).files;
const byId = (a, b) => a.id.localeCompare(b.id);

async function restore(page, text, says) {
  await drop(page, "backup.json", text);
  await expect(page.getByRole("dialog", { name: "Restore a backup" })).toContainText(says);
  await button(page, "Done").click();
}

async function backUp(page) {
  await visit(page, "library");
  const path = await saved(page, button(page, "Back up"));
  return { path, text: readFileSync(path, "utf8") };
}

test.describe(() => {
  test.use({ firstVisit: true });

  test(
    "a backup restores all that it holds, and the command reads it",
    { tag: "@main" },
    async ({ page }) => {
      await visit(page, "fight");
      await expect(page.getByRole("dialog")).toBeVisible();
      await drop(page, "backup.json", SAMPLE);
      await expect(page.getByRole("dialog")).toContainText(
        "Restored 1 encounter, 1 party, 1 journey, 2 monsters and 1 campaign.",
      );
      await expectUsable(page);
      await page.reload();
      await expect(button(page, "Your game: Old-school D&D")).toBeVisible();
      await restore(page, SAMPLE, "Nothing new was in it.");

      const { path, text } = await backUp(page);
      const given = filesOf(SAMPLE);
      given.at(-1).path = expect.stringMatching(/^campaigns\/tuesdays-\w+\.jsonl$/);
      expect(filesOf(text).sort(byId)).toMatchObject(given.sort(byId));

      await page.getByRole("button", { name: /^In the fen/ }).click();
      await field(page, "Fights").fill("500");
      await expect(page.locator(".odds")).toContainText("500 fights");
      await expect(page.locator(".odds")).toHaveAttribute("aria-busy", "false");
      const command =
        (await page.locator(".odds").getAttribute("data-stage")) === "exact"
          ? ["odds"]
          : ["sim", "--seed=7", "--trials=500"];
      expect(hitdice([...command, `${path}/In the fen`])).toContain(
        await page.locator(".glance b").textContent(),
      );
    },
  );
});

test("a restore keeps both versions of what differs, and only once", async ({ page }) => {
  await visit(page, "library");
  await restore(page, SAMPLE, "Restored");
  await tab(page, "Campaigns");
  await page.getByRole("button", { name: /^Tuesdays/ }).click();
  await expect(page.locator(".fighters")).toContainText("Ann");

  const other = JSON.parse(SAMPLE);
  const [party, encounter, , monster, , campaign] = other.files;
  Object.assign(party, { text: party.text.replace("hp: 14", "hp: 21"), time: party.time + 1 });
  Object.assign(encounter, { text: encounter.text.replace("3 bog", "9 bog"), time: 1 });
  Object.assign(monster, { text: monster.text.replace("hd: 1", "hd: 6"), id: "theirs.yaml" });
  const journal = test.info().outputPath("further.jsonl");
  writeFileSync(journal, campaign.text);
  hitdice(["play", journal], "add Bob ac=10 hp=3 side=Party\n");
  campaign.text = readFileSync(journal, "utf8");
  other.files.push({ kind: "spell", name: HOSTILE, path: "x.yaml", text: "" }, 7);

  await restore(
    page,
    JSON.stringify(other, null, 2),
    /another version of The Two, In the fen and Bog Lurker.*could not be read: <img.*file 8/s,
  );
  await restore(page, JSON.stringify(other), "Nothing new was in it.");
  await restore(page, SAMPLE, "Nothing new was in it.");
  const files = filesOf((await backUp(page)).text);
  const texts = (name) => files.filter((each) => each.name === name).map(({ text }) => text);
  expect(files).toHaveLength(9);
  expect(files.find(({ id }) => id === party.id).text).toContain("hp: 21");
  expect(files.find(({ id }) => id === encounter.id).text).toContain("3 bog");
  expect(texts("The Two").join()).toContain("hp: 14");
  expect(texts("In the fen").join()).toContain("9 bog");
  expect([...texts("Bog Lurker"), ...texts("Bog Lurker 2")].join()).toMatch(/hd: 1.*hd: 6/s);
  await visit(page, "table");
  await expect(page.locator(".fighters")).toContainText("Bob");

  await drop(page, "cut.json", SAMPLE.slice(0, 900));
  await expect(page.locator(".notice.bad")).toContainText(
    "cut.json was not restored: it is damaged",
  );
});
