// The built page in Chromium, from a keystroke to the answer's being in the document.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { chromium, type Browser, type Page } from "playwright-core";
import { build, report, run, timer } from "./measure.js";
import { fightFile, sim } from "./sampling.js";

const REPEATS = 5;
const file = resolve(build, "hitdice.html");
export const address = pathToFileURL(file).href;
const trials: Record<string, number> = { duel: 4e6, skirmish: 8e5, battle: 4e4, gritty: 2e5, dragon: 8e4 };

interface Times {
  estimate: number;
  full: number;
}

/** Types a seed, and gives the seconds until each stage is shown. With `brief`, it waits for the first only. */
function typeSeed(page: Page, seed: number, brief = false): Promise<Times> {
  return page.getByLabel("Seed").evaluate(
    (input: HTMLInputElement, { seed, brief }) =>
      new Promise<Times>((done) => {
        const odds = document.querySelector(".odds") as HTMLElement;
        const start = performance.now();
        let estimate = 0;
        const watcher = new MutationObserver(() => {
          if (!odds.dataset.stage) return;
          const full = (performance.now() - start) / 1000;
          estimate ||= full;
          if (odds.dataset.stage === "estimate" && !brief) return;
          watcher.disconnect();
          done({ estimate, full });
        });
        watcher.observe(odds, { attributeFilter: ["data-stage"] });
        input.value = String(seed);
        input.dispatchEvent(new Event("input"));
      }),
    { seed, brief },
  );
}

async function calm(page: Page): Promise<void> {
  await page.waitForTimeout(400);
  await page.waitForSelector(".odds[aria-busy=false]");
}

async function open(page: Page, fight: string, count: number | ""): Promise<void> {
  await page.goto(`${address}#fight=${deflateRawSync(readFileSync(fightFile(fight))).toString("base64url")}`);
  await calm(page);
  await page.getByLabel("Fights", { exact: true }).fill(String(count));
}

/** The best of each, with `between` run in turn. */
async function best(page: Page, between: () => void = () => undefined): Promise<Times> {
  const times = { estimate: Infinity, full: Infinity };
  for (let i = 0; i < REPEATS; i++) {
    await calm(page);
    between();
    const { estimate, full } = await typeSeed(page, i + 2);
    Object.assign(times, { estimate: Math.min(times.estimate, estimate), full: Math.min(times.full, full) });
  }
  return times;
}

async function benchFight(page: Page, fight: string, count: number): Promise<void> {
  const command = timer(sim(fight, "--trials", count, "--threads", 1));
  let native = Infinity;
  await open(page, fight, count);
  const long = await best(page, () => (native = Math.min(native, command())));
  await open(page, fight, "");
  const usual = await best(page);
  console.log(`page: ${fight}`);
  report("speed, against one native thread", native / long.full, "×", { atLeast: 0.4 });
  report("first estimate, against that run", long.estimate / long.full, "×", { atMost: 0.1 });
  report("first estimate, against a run of the default size", usual.estimate / usual.full, "×", { atMost: 0.1 });
  report("  which is", 1000 * usual.estimate, " ms");
}

/** Each keystroke comes while the run of the one before has far to go. */
async function benchTyping(page: Page): Promise<void> {
  await open(page, "battle", "");
  const idle = await best(page);
  const pauses = await page.evaluateHandle(() => {
    const seen = { longest: 0, last: performance.now() };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    });
    return seen;
  });
  let busy = Infinity;
  for (let i = 0; i <= REPEATS; i++) {
    const { estimate } = await typeSeed(page, 100 + i, true);
    if (i) busy = Math.min(busy, estimate);
    await page.waitForTimeout(250);
  }
  const longest = await pauses.evaluate((seen) => seen.longest);
  console.log("page: typing during a run of the battle");
  report("the page's longest pause, against the run", longest / 1000 / idle.full, "×", { atMost: 0.1 });
  report("  which is", longest, " ms");
  report("first estimate, against that with nothing to cancel", busy / idle.estimate, "×", { atMost: 2 });
}

export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? run(["sh", "-c", "command -v chromium"]).out.trim();
  return chromium.launch({ executablePath });
}

export async function benchPage(): Promise<void> {
  const browser = await launch();
  const page = await browser.newPage();
  for (const [fight, count] of Object.entries(trials)) await benchFight(page, fight, count);
  await benchTyping(page);
  report("the file", statSync(file).size / 1e6, " MB", { atMost: 4 });
  await browser.close();
}
