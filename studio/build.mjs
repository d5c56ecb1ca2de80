// node build.mjs FOLDER: bundles the page into the folder, and writes page_files.cpp there, which holds it.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const studio = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2] ?? join(studio, "dist"));

/** @param {Buffer} bytes */
function literal(bytes) {
  /** @param {string} byte */
  const octal = (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
  const lines = bytes.toString("latin1").match(/[^]{1,2000}/g) ?? [""];
  return lines.map((line) => `"${line.replace(/[^ -~]|["\\?]/g, octal)}"`).join("\n");
}

await mkdir(folder, { recursive: true });
await build({
  absWorkingDir: studio,
  entryPoints: { studio: "src/main.tsx" },
  outdir: folder,
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".svg": "dataurl" },
  target: ["es2022", "chrome111", "firefox113", "safari16.4"],
  logLevel: "warning",
}).catch(() => process.exit(1));

const files = {
  html: join(studio, "src/index.html"),
  icon: join(studio, "src/icon.svg"),
  script: join(folder, "studio.js"),
  styles: join(folder, "studio.css"),
};
let source = '#include "server/studio/page_files.hpp"\n\nconst burgh::server::PageFiles burgh::server::kPageFiles{\n';
for (const [name, file] of Object.entries(files)) {
  const bytes = await readFile(file);
  source += `.${name} = {${literal(bytes)}, ${String(bytes.length)}},\n`;
}
await writeFile(join(folder, "page_files.cpp"), `${source}};\n`);
