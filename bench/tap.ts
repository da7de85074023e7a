// A tap at the page's table, from the click to the next turn's being in the document.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Browser, Page } from "playwright-core";
import { hitdice, report, run } from "./measure.js";
import { address, launch } from "./page.js";

const COMMANDS = 20000;
const TAPS = 41;
const SET_UP = "add Bram side=Party ac=16 hp=40 damage=1d8\nadd Ogre side=Foes ac=14 hp=30 damage=1d10\nstart\n";
const WINDOWS = { "a phone": { width: 360, height: 640 }, "a desktop, with the odds": { width: 1280, height: 900 } };

/** Milliseconds. With odds in sight, until they too are shown. */
function tap(page: Page): Promise<number> {
  return page.getByRole("button", { name: "Next turn" }).evaluate(
    (key: HTMLElement) =>
      new Promise<number>((done) => {
        const turn = () => document.querySelector(".fighters [aria-current] .name")?.textContent;
        const [before, start] = [turn(), performance.now()];
        const watcher = new MutationObserver(() => {
          if (turn() === before || document.querySelector("[aria-busy=true]")) return;
          watcher.disconnect();
          done(performance.now() - start);
        });
        watcher.observe(document.body, { subtree: true, attributes: true });
        key.click();
      }),
  );
}

async function openCampaign(browser: Browser, journal: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${address}#table`);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click(); // the question of a first visit
  await page.locator("input[type=file]").setInputFiles(journal);
  await page.getByRole("button", { name: "Next turn" }).waitFor({ timeout: 120_000 });
  return page;
}

const median = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? NaN;

export async function benchTap(): Promise<void> {
  const folder = mkdtempSync(`${tmpdir()}/hitdice-`);
  const browser = await launch();
  try {
    run([hitdice, "play", `${folder}/new`, "--seed", "1"], SET_UP, "ignore");
    run([hitdice, "play", `${folder}/long`, "--seed", "1"], SET_UP + "damage Ogre 3\nheal Ogre 3\n".repeat(COMMANDS / 2), "ignore");
    const [fresh, long] = [await openCampaign(browser, `${folder}/new`), await openCampaign(browser, `${folder}/long`)];
    console.log("page: a tap after 20,000 commands, against one in a new campaign");
    for (const [name, size] of Object.entries(WINDOWS)) {
      const times = new Map<Page, number[]>([[fresh, []], [long, []]]);
      for (const page of times.keys()) await page.setViewportSize(size);
      for (let i = 0; i < TAPS; i++)
        for (const [page, each] of times) {
          // A quicker tap would count as typing, and the odds would wait for a pause.
          await page.waitForTimeout(150);
          each.push(await tap(page));
        }
      const [before = NaN, after = NaN] = [...times.values()].map(median);
      report(`on ${name}`, after / before, "×", { atMost: 2 });
      report("  which is", after, " ms");
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
