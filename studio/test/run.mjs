// node test/run.mjs [NAME...]: runs test/NAME.test.ts, or all of them, in one process and so in one browser.

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const folder = fileURLToPath(new URL(".", import.meta.url));
const named = process.argv.slice(2).map((name) => `${name}.test.ts`);
const files = named.length > 0 ? named : (await readdir(folder)).filter((name) => name.endsWith(".test.ts"));
const outfile = join(folder, "../dist/tests.mjs");
await build({
  stdin: { contents: files.map((name) => `import "./${name}";`).join("\n"), resolveDir: folder },
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["playwright-core", "yaml"],
  sourcemap: "inline",
});
process.setSourceMapsEnabled(true);
await import(pathToFileURL(outfile).href);
