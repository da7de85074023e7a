// What every test of the built page shares. Each fails on any request to a network, and on any error.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const build = resolve(process.env.HD_BUILD ?? "../build");
export const pageFile = resolve(build, "hitdice.html");
export const address = pathToFileURL(pageFile).href;
export const PHONE = { width: 360, height: 740 };
export const HOSTILE = `<img src=x onerror=alert(1)></svg><b id=planted>"'&amp;`;

/** Makes each test roll the same dice. A count would not do: axe draws too, before or after the table. */
function fixSeeds() {
  crypto.getRandomValues = (words) => words.fill(1);
}

/** As if the question of a first visit had been closed unanswered. It waits for the page's first
 * read: if a file's storage is touched this early, Chromium sometimes loses it at a reload. */
function skipFirstVisit() {
  const { getItem, setItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    if (this === localStorage && !getItem.call(this, "hitdice.1.game"))
      setItem.call(this, "hitdice.1.game", '"none"');
    return getItem.call(this, key);
  };
}

/** The list that will hold its requests to a network, and its errors. */
export function watch(context) {
  const trouble = [];
  context.on("request", (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && url.split("#")[0] !== address) trouble.push(url);
  });
  context.on("weberror", (error) => trouble.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  context.on("dialog", (dialog) => trouble.push(dialog.message()));
  return trouble;
}

export const test = base.extend({
  firstVisit: [false, { option: true }],
  context: async ({ context, firstVisit }, use) => {
    const trouble = watch(context);
    await context.addInitScript(fixSeeds);
    if (!firstVisit) await context.addInitScript(skipFirstVisit);
    await use(context);
    for (const page of context.pages()) await expect(page.locator("#planted")).toHaveCount(0);
    expect(trouble).toEqual([]);
  },
});

export { expect };

export const visit = (page, view) => page.goto(`${address}#${view}`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const tab = (page, name) => page.getByRole("radio", { name, exact: true }).check();
/** Rounded as the engine does, which takes an exact half to the even digit. */
export const percent = (chance, digits) =>
  execFileSync("printf", [`%.${digits}f%%`, (100 * chance).toFixed(40)], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
export const example = (name) => readFileSync(`../examples/${name}`, "utf8");

/** The native command, with no library or settings of the user's. */
export function hitdice(words, input = "") {
  const env = { XDG_DATA_HOME: `${build}/none`, XDG_CONFIG_HOME: `${build}/none` };
  return execFileSync(resolve(build, "hitdice"), words, {
    input,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export async function settled(page) {
  await expect(page.locator("main > *").first()).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Firefox does not tell Playwright of downloads, so the file is taken as the page hands it over. */
async function savedInFirefox(page, button) {
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    let blob;
    URL.createObjectURL = (given) => createObjectURL((blob = given));
    window.handedOver = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = async function () {
        resolve([this.download, await blob.text()]);
      };
    });
  });
  await button.click();
  const [name, text] = await page.evaluate(() => window.handedOver);
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

/** The path of the file that a click saves. */
export async function saved(page, button) {
  if (test.info().project.name === "firefox") return savedInFirefox(page, button);
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Opens a fight or a journey, in its view. A notice of an earlier one would not do, so each has its own name. */
let dropped = 0;
export async function open(page, text) {
  const name = `file-${++dropped}.yaml`;
  await drop(page, name, text);
  await expect(page.getByText(`Opened ${name}`)).toBeVisible();
  // On a busy machine the notice may time out first, and a plain click would wait for it for ever.
  await button(page, "Dismiss").evaluateAll((buttons) => buttons[0]?.click());
}

export const savedText = async (page) =>
  readFileSync(await saved(page, button(page, "Save")), "utf8");

/** The creatures of a fight, as the command understands them. */
export const creaturesOf = (text) => JSON.parse(hitdice(["show", "-", "--json"], text)).creatures;

/** Delays every call to the engine until the returned function is called. */
export async function holdAnswers(page) {
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      held.push([this, message]);
    };
    window.release = () => {
      Worker.prototype.postMessage = send;
      for (const [worker, message] of held) worker.postMessage(message);
    };
  });
  return () => page.evaluate(() => window.release());
}

/** As the page stands: light and wide, then dark on a phone. It must not scroll sideways either. */
export async function expectUsable(page) {
  const wide = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [colorScheme, size] of [
    ["light", wide],
    ["dark", PHONE],
  ]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(size);
    await settled(page);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
      .toBeLessThanOrEqual(size.width);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(wide);
}
