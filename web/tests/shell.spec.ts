// Links, files and storage, which every view shares.
import { deflateRawSync } from "node:zlib";
import { statSync } from "node:fs";
import { address, button, drop, expect, HOSTILE, pageFile, test, visit } from "./page";

const count = (page) => page.getByLabel("Goblin: Count");
const link = (text) => `${address}#fight=${deflateRawSync(text).toString("base64url")}`;

test("is one file of under 4 MB", () => expect(statSync(pageFile).size).toBeLessThan(4e6));

test(
  "a link carries the encounter to another browser",
  { tag: "@main" },
  async ({ page, browser }) => {
    await visit(page, "fight");
    await count(page).fill("7");
    await expect(page.locator(".roster").last()).toContainText("×7");
    await button(page, "Share").click();
    const other = await browser.newPage();
    await other.goto(await page.getByLabel("Link", { exact: true }).inputValue());
    await expect(count(other)).toHaveValue("7");
    await other.close();
  },
);

test("a hostile link is text, and what it replaces is kept", async ({ page }) => {
  await visit(page, "fight");
  await page.getByLabel("Title").fill("Tonight");
  await expect(page.locator("h1")).toHaveText("Tonight");
  const name = JSON.stringify(HOSTILE);
  await page.goto(link(`name: ${name}\nsides: {${name}: {hp: 3, damage: 1, ac: ${name}}}`));
  await expect(page.getByRole("alert")).toContainText("<img src=x");
  await page.reload();
  await button(page, "Open").click();
  await button(page, "Tonight").click();
  await expect(count(page)).toHaveValue("12");
});

test("a damaged or swollen link opens nothing", async ({ page }) => {
  const whole = link(`name: Cut\nsides: {A: 2 ogres, B: 3 trolls}\n`);
  for (const bad of [`${address}#fight=%%%`, whole.slice(0, -9), link("#".repeat(5e7))]) {
    await page.goto(bad);
    await expect(page.getByText("This link is damaged")).toBeVisible();
    await expect(count(page)).toHaveValue("12");
    await button(page, "Dismiss").click();
  }
});

test("a file that is no text gets an error, and changes nothing", async ({ page }) => {
  await visit(page, "fight");
  await drop(page, "map.png", Buffer.from("89504e470d0a1a0a0000000d49484452000001", "hex"));
  await expect(page.locator(".notice.bad")).toContainText("map.png");
  await expect(count(page)).toHaveValue("12");
});

test("work survives a reload, shows in a second tab, and can be undone", async ({ page }) => {
  await visit(page, "fight");
  const second = await page.context().newPage();
  await visit(second, "fight");
  await count(page).fill("5");
  await expect(count(second)).toHaveValue("5");
  await second.reload();
  await expect(count(second)).toHaveValue("5");
  await button(page, "Undo").click();
  await expect(count(page)).toHaveValue("12");
});

test("opens what the first version stored, and shrugs off nonsense", async ({ page }) => {
  const fight = (hp) =>
    `name: Kept ${hp}\nsides: {A: {hp: ${hp}, damage: 1}, B: {hp: 3, damage: 1}}`;
  await page.addInitScript(
    (all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)),
    {
      "hitdice.1.fight": JSON.stringify(fight(5)),
      "hitdice.1.fight.earlier": JSON.stringify([fight(4)]),
      "hitdice.1.fight.baseline": JSON.stringify(fight(2)),
      "hitdice.1.fight.luck": '{"seed":"77","trials":"900"}',
      "hitdice.1.theme": '"dark"',
      "hitdice.1.journey": "{not JSON",
    },
  );
  await visit(page, "fight");
  await expect(page.locator("h1")).toHaveText("Kept 5");
  await expect(page.locator(".baseline table")).toContainText("Now");
  await expect(page.getByLabel("Seed")).toHaveValue("77");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await button(page, "Open").click();
  await expect(button(page, "Kept 4")).toBeVisible();
});

test("says loudly when the browser will not store", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit(page, "fight");
  await count(page).fill("1");
  await expect(page.getByRole("alert")).toContainText("not storing your work");
  await expect(page.locator(".verdict")).toContainText("risky");
});
