// Builds the page as one file, from the built npm package, and the site that installs it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import license from "rollup-plugin-license";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { engineLicenses } from "./npm/licenses";
import { SITE_HEAD, writeSite } from "./site/write";

const build = resolve(process.env.HD_BUILD ?? "../build");
const read = (path: string): string => readFileSync(resolve(build, path), "utf8");

const notices = new Map(engineLicenses(build));

const gatherNotices = license({
  thirdParty(packages) {
    for (const each of packages.filter(({ name }) => name !== "hitdice"))
      notices.set(each.name ?? "", each.licenseText ?? each.license ?? "");
  },
});

/** Only the page's own script may run, and nothing may be fetched but from `own`. */
function policy(html: string, own: string): string {
  const script = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html)?.[1] ?? "";
  const hash = createHash("sha256").update(script).digest("base64");
  return (
    `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; ` +
    `worker-src blob: ${own}; img-src data: ${own}; manifest-src ${own || "'none'"}; ` +
    "style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
  );
}

function finished(own = "", head = ""): string {
  const html = read("web/index.html");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(html, own)}" />`;
  const credits = [...notices].map(([name, text]) => `${name}\n\n${text}`).join("\n\n");
  return (
    html.replace('<meta charset="utf-8" />', (charset) => charset + meta + head) +
    `<!-- Licences\n\n${credits.replace(/--!?>/g, "")}\n-->\n`
  );
}

const finish: Plugin = {
  name: "finish",
  closeBundle() {
    writeFileSync(resolve(build, "hitdice.html"), finished());
    writeSite(resolve(build, "site"), finished("'self'", SITE_HEAD));
  },
};

export default defineConfig({
  plugins: [viteSingleFile(), gatherNotices, finish],
  resolve: { alias: { hitdice: resolve(build, "npm/index.js") } },
  logLevel: "warn",
  build: {
    outDir: resolve(build, "web"),
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
    reportCompressedSize: false,
  },
});
