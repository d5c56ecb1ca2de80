import assert from "node:assert/strict";
import { browserTest } from "./harness.js";

browserTest("the page's policy admits only styles that have its nonce", async (bench) => {
  const page = await bench.visit(
    await bench.serve({ "town.yaml": "format: 1\nname: Bare\nlevel: {size_m: [9, 9]}\n" }),
  );
  await page.getByRole("main").waitFor();
  const passes = (hasNonce: boolean) =>
    page.evaluate((isGiven) => {
      const style = document.createElement("style");
      if (isGiven) style.nonce = document.querySelector("script")?.nonce;
      style.textContent = "p { color: red }";
      return document.head.appendChild(style).sheet !== null;
    }, hasNonce);
  assert.equal(await passes(true), true);
  const refused = page.waitForEvent("console", (message) => message.text().includes("style-src"));
  assert.equal(await passes(false), false);
  await refused;
  assert.equal(bench.faults.splice(0).length, 1);
});
