import { readFileSync } from "node:fs";
import {
  button,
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

test.beforeEach(({ page }) => visit(page, "tribe"));

test("a picked band is the command's, and can be saved for a fight", async ({ page }) => {
  const words = [
    "muster",
    "3d8",
    "name=Orc",
    "--select",
    "ambusher",
    "--count",
    "12",
    "--seed",
    "1",
  ];
  await field(page, "Kind").fill("3d8");
  const { creatures } = JSON.parse(hitdice([...words, "--json"]));
  await expect(page.locator(".tribe-roster td.bold")).toHaveText(
    creatures.map(({ hp }) => `${hp}`),
  );
  await expect(page.locator(".plot svg")).toBeVisible();
  const yaml = readFileSync(await saved(page, button(page, "Save as YAML")), "utf8");
  expect(yaml).toBe(hitdice([...words, "--yaml"]));
  await expectUsable(page);
});

test("a whole tribe is posted to its roles", async ({ page }) => {
  await tab(page, "A whole tribe");
  await field(page, "Name").fill(HOSTILE);
  await expect(page.locator(".outcome")).toContainText(HOSTILE);
  await expect(page.getByRole("row", { name: /^raider top 10% 30 / })).toBeVisible();
  await expect(page.locator(".plot svg")).toBeVisible();
  await expectUsable(page);
});

test("a mistake names its field, and hides the old answer", async ({ page }) => {
  await field(page, "How many").fill("lots");
  await expect(page.getByRole("alert")).toContainText("How many");
  await expect(field(page, "How many")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".tribe-roster")).toHaveCount(0);
});
