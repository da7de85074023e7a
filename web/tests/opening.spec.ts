// Nothing that the user made is dropped by Open, Undo or Go back.
import { button, expect, field, open, tab, test, visit } from "./page";

const TEXTS = {
  fight: (name) =>
    `name: ${name}\nsides: {A: {name: Ann, hp: 5, damage: 1}, B: {hp: 3, damage: 1}}\n`,
  journey: (name) => `name: ${name}\nparty: [fighter 1]\nlegs: [{days: 1}]\n`,
};
const title = (page) => page.locator("h1");
const kept = (page, name) => button(page.locator(".entries"), name);

async function reopen(page, name) {
  await button(page, "Open").click();
  await kept(page, name).click();
  await expect(title(page)).toHaveText(name);
}

async function expectKept(page, ...names) {
  await page.reload();
  await button(page, "Open").click();
  for (const name of names) await expect(kept(page, name)).toHaveCount(1);
}

for (const [view, text] of Object.entries(TEXTS)) {
  test(`to undo opening a ${view} leaves both in the library`, async ({ page }) => {
    await visit(page, view);
    await open(page, text("Crypt"));
    await open(page, text("Bridge"));
    await reopen(page, "Crypt");
    await button(page, "Undo").click();
    await expect(title(page)).toHaveText("Bridge");
    await expectKept(page, "Crypt", "Bridge");
  });

  test(`a ${view}'s title comes back as it was typed`, async ({ page }) => {
    await visit(page, view);
    await open(page, text("Crypt"));
    for (const name of ["Room #3", "[Draft]", 'a: "b" \\ c', "'Tis", "yes", "123", " a b ", "~"]) {
      await field(page, "Title").fill(name);
      await expect(title(page)).toHaveText(name.trim());
      await page.reload();
      await expect(field(page, "Title")).toHaveValue(name);
    }
    await field(page, "Title").fill("Room #3");
    await open(page, text("Bridge"));
    await expectKept(page, "Room #3");
  });
}

test.describe(() => {
  const fight = TEXTS.fight;
  test.beforeEach(({ page }) => visit(page, "fight"));

  test("Go back keeps what it leaves in the bin", async ({ page }) => {
    await open(page, fight("Crypt"));
    await open(page, fight("Bridge"));
    await button(page, "Pin as baseline").click();
    for (const hp of ["6", "7"]) {
      await field(page, "Ann: Hit points").fill(hp);
      await button(page, "Go back").click();
      await expect(field(page, "Ann: Hit points")).toHaveValue("5");
    }
    await expectKept(page, "Crypt", "Bridge");
    await tab(page, "Bin");
    await expect(button(page, "Restore Bridge")).toHaveCount(2);
    await button(page, "Restore Bridge").last().click();
    await tab(page, "Encounters");
    await button(page.locator(".entries li", { hasText: "Left by Go back" }), "Bridge").click();
    await expect(field(page, "Ann: Hit points")).toHaveValue("6");
  });

  test("what is undone can be redone", async ({ page }) => {
    await open(page, fight("Crypt"));
    await field(page, "Ann: Hit points").fill("9");
    for (const key of ["Undo", "Undo"]) await button(page, key).click();
    await expect(title(page)).toHaveText("Ambush at the tree line");
    for (const key of ["Redo", "Redo"]) await button(page, key).click();
    await expect(field(page, "Ann: Hit points")).toHaveValue("9");
  });

  test("the editor's own undo stops at what was opened", async ({ page }) => {
    await tab(page, "YAML");
    await open(page, fight("Crypt"));
    const editor = page.getByRole("textbox", { name: "The encounter as YAML" });
    await editor.press("Control+z");
    await expect(editor).toContainText("Crypt");
  });

  test("Undo does not write over another tab's work", async ({ page, context }) => {
    await open(page, fight("Crypt"));
    const other = await context.newPage();
    await visit(other, "fight");
    await open(other, fight("Bridge"));
    await expect(title(page)).toHaveText("Bridge");
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a baseline goes away with its encounter, and comes back with it", async ({ page }) => {
    await open(page, fight("Crypt"));
    await button(page, "Pin as baseline").click();
    await field(page, "Ann: Hit points").fill("9");
    await open(page, fight("Bridge"));
    await expect(page.locator(".baseline")).toHaveCount(0);
    await page.reload();
    await reopen(page, "Crypt");
    await button(page, "Go back").click();
    await expect(field(page, "Ann: Hit points")).toHaveValue("5");
    for (const key of ["Undo", "Undo"]) await button(page, key).click();
    await expect(title(page)).toHaveText("Bridge");
    await expect(page.locator(".baseline")).toHaveCount(0);
  });
});
