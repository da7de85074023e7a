// The site of `make site`, served from a folder of a static host.
import { chromium, expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, extname, resolve } from "node:path";
import { writeSite } from "../site/write";
import { pageFile } from "./page";

const site = resolve(dirname(pageFile), "site");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

async function serve(host) {
  const server = createServer((request, response) => {
    const name = /^\/games\/([\w.-]*)(\?|$)/.exec(request.url)?.[1];
    if (name === undefined) return response.writeHead(404).end();
    const file = resolve(host.folder, name || "index.html");
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "image/png",
      "Cache-Control": "max-age=600",
    });
    response.end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

test("installs, updates without losing work, and opens after a restart with no network", async ({
  launchOptions,
}) => {
  const host = { folder: site };
  const server = await serve(host);
  const address = `http://127.0.0.1:${server.address().port}/games/`;
  const start = () =>
    chromium.launchPersistentContext(test.info().outputPath("profile"), launchOptions);

  let browser = await start();
  let page = await browser.newPage();
  await page.goto(address);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(page.getByText("now works on this device")).toBeVisible();
  const tools = await browser.newCDPSession(page);
  expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await page.getByLabel("Title").fill("Tonight");
  await expect(page.locator("h1")).toHaveText("Tonight");

  host.folder = test.info().outputPath("next");
  const html = readFileSync(resolve(site, "index.html"), "utf8");
  writeSite(host.folder, html.replace('<html lang="en"', '<html data-version="next" lang="en"'));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("A new version of hitdice")).toBeVisible();
  await page.getByLabel("Goblin: Count").fill("7");
  await expect(page.locator(".roster").last()).toContainText("×7");
  await browser.close();
  server.closeAllConnections();
  server.close();

  browser = await start();
  await browser.setOffline(true);
  page = await browser.newPage();
  await page.goto(`${address}?from=a-message#fight`);
  await expect(page.locator("html")).toHaveAttribute("data-version", "next");
  await expect(page.locator("h1")).toHaveText("Tonight");
  await expect(page.locator(".roster").last()).toContainText("×7");
  await browser.close();
});
