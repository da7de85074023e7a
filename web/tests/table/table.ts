// What the tests of the Table view share.
import { button, expect, field, settled } from "../page";

/** The journals in the database, with that of the open campaign first. */
export const storedJournals = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("hitdice"));
    const store = (name) => database.transaction(name).objectStore(name);
    const { id } = await result(store("table").get("open"));
    const ids = new Set([id, ...(await result(store("campaigns").getAllKeys()))]);
    const parts = (each) => IDBKeyRange.bound([each, 0], [each, Infinity]);
    const read = async (each) => (await result(store("journals").getAll(parts(each)))).join("");
    return Promise.all([...ids].map(read)).finally(() => database.close());
  });

export const journalOf = async (page) => (await storedJournals(page))[0];

/** Taps each in turn: a button or a tab by its name, or else a control. */
export async function tap(page, ...controls) {
  for (const each of controls) {
    const within = (await page.getByRole("dialog").count())
      ? page.getByRole("dialog").last()
      : page;
    const named = () =>
      button(within, each).or(within.getByRole("radio", { name: each, exact: true }));
    await (typeof each === "string" ? named() : each).tap();
    await settled(page);
  }
}

export const row = (page, name) =>
  page.locator(".fighters li", { has: page.getByText(name, { exact: true }) });

export async function command(page, ...lines) {
  for (const line of lines) {
    await field(page, "Any command").fill(line);
    await button(page, "Run").click();
    await expect(field(page, "Any command")).toHaveValue("");
  }
}

export const seat = (page) =>
  command(
    page,
    "add Bram side=Party ac=16 hp=40 bonus=2 damage=1d8",
    "add Ogre side=Foes ac=14 hd=4+1 damage=1d10 hidden=fair",
  );
