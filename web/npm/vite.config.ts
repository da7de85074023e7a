// Builds the package into npm/ of the build folder. It is run from web/.
// The engine and its worker are inside index.js, so that any bundler can take it as it is.
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { fileTypes } from "./file-types";
import { engineLicenses } from "./licenses";

const build = resolve(process.env.HD_BUILD ?? "../build");
const outDir = resolve(build, "npm");
const schema = resolve(build, "hitdice.schema.json");
const read = (path: string): string => readFileSync(path, "utf8");

const texts: Record<string, () => string | undefined> = {
  // The engine has a copy of the kernel for each driver. xz sees far enough back to find them, and
  // so packs it to half of what gzip does.
  "virtual:engine": () =>
    execFileSync("xz", ["--stdout", "--check=crc32", resolve(build, "wasm/engine.wasm")], {
      encoding: "base64",
      maxBuffer: Infinity,
    }),
  "virtual:worker": () =>
    buildSync({
      entryPoints: ["npm/src/engine/worker.ts"],
      bundle: true,
      minify: true,
      target: "es2022",
      write: false,
    }).outputFiles[0]?.text,
};

const embed: Plugin = {
  name: "embed",
  resolveId: (id) => (id in texts ? id : null),
  load: (id) => (id in texts ? `export default ${JSON.stringify(texts[id]?.())}` : null),
};

const types: Plugin = {
  name: "types",
  async buildStart() {
    mkdirSync("npm/src/generated", { recursive: true });
    writeFileSync("npm/src/generated/files.ts", await fileTypes(JSON.parse(read(schema))));
  },
  writeBundle() {
    execFileSync("tsc", ["--project", "npm", "--outDir", outDir], { stdio: "inherit" });
  },
};

const otherFiles: Plugin = {
  name: "other files",
  writeBundle() {
    const version = /HD_VERSION ([\d.]+)/.exec(read("../cmake/settings.cmake"))?.[1];
    const manifest = { ...JSON.parse(read("npm/package.json")), version };
    const licenses = engineLicenses(build).map(([name, text]) => `# ${name}\n\n${text.trim()}\n`);
    writeFileSync(resolve(outDir, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    writeFileSync(resolve(outDir, "LICENSES.md"), licenses.join("\n"));
    copyFileSync("npm/README.md", resolve(outDir, "README.md"));
    copyFileSync(schema, resolve(outDir, "schema.json"));
  },
};

export default defineConfig({
  plugins: [embed, types, otherFiles],
  logLevel: "warn",
  build: {
    lib: { entry: "npm/src/index.ts", formats: ["es"], fileName: "index" },
    outDir,
    emptyOutDir: true,
    target: "es2022",
    minify: false,
    reportCompressedSize: false,
  },
});
