// Writes the site: the page, with what a browser needs to install it and to open it offline.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

export const SITE_HEAD =
  '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-192.png" />';

export function writeSite(folder: string, page: string): void {
  rmSync(folder, { recursive: true, force: true });
  cpSync("site/files", folder, { recursive: true });
  writeFileSync(resolve(folder, "index.html"), page);
  // A change to any file changes the worker, which is how a browser learns of a new version.
  const files = readdirSync(folder).map((url) => ({
    url,
    revision: createHash("sha256")
      .update(readFileSync(resolve(folder, url)))
      .digest("hex"),
  }));
  const licence = readFileSync("node_modules/workbox-precaching/LICENSE", "utf8");
  buildSync({
    entryPoints: ["site/service-worker.ts"],
    outdir: folder,
    define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    footer: { js: `/* Workbox\n\n${licence}*/` },
    bundle: true,
    minify: true,
    target: "es2022",
  });
}
