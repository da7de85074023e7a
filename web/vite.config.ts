import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import license from "rollup-plugin-license";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const build = resolve(process.env.HD_BUILD ?? "../build");
const read = (path: string): string => readFileSync(resolve(build, path), "utf8");

const engine: Plugin = {
  name: "engine",
  resolveId: (id) => (id === "virtual:engine" ? "\0engine" : null),
  load(id) {
    if (id !== "\0engine") return null;
    const packed = gzipSync(readFileSync(resolve(build, "wasm/engine.wasm")), { level: 9 });
    return `export default "${packed.toString("base64")}"`;
  },
};

// The worker is bundled apart, and the C libraries are not in npm, so these are named by hand.
const notices = new Map([
  ["libyaml", read("sources/libyaml/License")],
  ["Jansson", read("sources/jansson/LICENSE")],
  ["utf8proc", read("sources/utf8proc/LICENSE.md")],
  ["uchardet", read("sources/uchardet/COPYING")],
  ["browser_wasi_shim", read(resolve("node_modules/@bjorn3/browser_wasi_shim/LICENSE-MIT"))],
  ["hitdice", read(resolve("../LICENSE"))],
]);

const gatherNotices = license({
  thirdParty(packages) {
    for (const each of packages)
      notices.set(each.name ?? "", each.licenseText ?? each.license ?? "");
  },
});

/** Only the page's own script may run, and nothing may be fetched. */
function policy(html: string): string {
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? "";
  const hash = createHash("sha256").update(script).digest("base64");
  return (
    `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; ` +
    "style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
  );
}

const seal: Plugin = {
  name: "seal",
  closeBundle() {
    const html = read("web/index.html");
    const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}" />`;
    const credits = [...notices].map(([name, text]) => `${name}\n\n${text}`).join("\n\n");
    writeFileSync(
      resolve(build, "hitdice.html"),
      html.replace('<meta charset="utf-8" />', (charset) => charset + meta) +
        `<!-- Licences\n\n${credits.replace(/--!?>/g, "")}\n-->\n`,
    );
  },
};

export default defineConfig({
  plugins: [engine, viteSingleFile(), gatherNotices, seal],
  logLevel: "warn",
  build: {
    outDir: resolve(build, "web"),
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
    reportCompressedSize: false,
  },
});
