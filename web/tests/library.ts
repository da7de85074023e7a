// What the tests of the library share.
import { button } from "./page";

export const entry = (page, name) =>
  page.locator(".entries li", { has: page.getByText(name, { exact: true }) });

export const showLibrary = (page) => page.getByRole("link", { name: "Library" }).click();

export async function rename(page, name, to) {
  await button(page, `Rename ${name}`).click();
  await page.getByRole("dialog").getByLabel("Name").fill(to);
  await page.keyboard.press("Enter");
}

export const localKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).map((key) => key.replace("hitdice.1.", "")));

/** The database's items, after `added` have been put there behind the page's back. */
export const storedItems = (page, added = []) =>
  page.evaluate(async (added) => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("hitdice"));
    const store = database.transaction("items", "readwrite").objectStore("items");
    for (const item of added) store.put({ made: 1, time: 1, ...item });
    return result(store.getAll()).finally(() => database.close());
  }, added);

/** As in a full store, each write of an item fails, for as long as `window.refusing` is set. */
export const refuseWrites = (page) =>
  page.addInitScript(() => {
    window.refusing = true;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      if (window.refusing && this.name === "items") this.transaction.abort();
      return request;
    };
  });
