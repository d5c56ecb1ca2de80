import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { browserTest, type Server } from "./harness.js";
import { button, eventually } from "./quay.js";

/** It is longer than the editor draws at once. */
const TALK =
  "# A note.\n".repeat(200) +
  "== @hello\n- The [bread] is warm.\n\n== bread\n- Rye.\n  if: time 21:00-05:00\n- Wheat.\n  do: set told\n";
const TOWN = {
  "town.yaml":
    "name: Testing\nlevel: {size_m: [20, 20]}\nplaces:\n  bakery: {at: [10, 10]}  # by the quay\nfacts: {rain: 0}\n",
  "npcs/odile.yaml": "name: Odile\nplace: bakery\n",
  "talk/odile.talk": TALK,
};

const onDisk = (server: Server, file: string) => readFileSync(join(server.folder, file), "utf8");
const press = (page: Page, name: string) => button(page, name).press("Enter");
const told = (page: Page, text: string | RegExp) => page.getByRole("status").filter({ hasText: text }).waitFor();

async function call(server: Server, path: string, body?: object): Promise<Record<string, unknown>> {
  const reply = await fetch(server.url + path, body && { method: "POST", body: JSON.stringify(body) });
  return (await reply.json()) as Record<string, unknown>;
}

/** Her answer to a stranger. */
async function ask(server: Server, text: string): Promise<unknown> {
  const turn = { player: String(Math.random()), position: [10, 10] };
  const { seq } = await call(server, "/story/dialogue/start", { ...turn, npc_id: "odile" });
  return (await call(server, "/story/dialogue/say", { ...turn, seq, text })).text;
}

browserTest("a writer drags a place and edits by keyboard, and the town has each change", async (bench) => {
  const server = await bench.serve(TOWN, "--start-ms", "720000");
  const page = await bench.visit(server);
  await press(page, "Write");
  await page.getByRole("textbox", { name: "Text of town.yaml" }).press("Control+End");
  await page.keyboard.insertText("# Unsaved");
  const handle = button(page, "bakery");
  await handle.hover();
  await page.mouse.down();
  const { x, y } = (await handle.boundingBox()) ?? assert.fail("the place has no handle");
  await page.mouse.move(x - 40, y + 40);
  await page.mouse.up();
  await told(page, "Moved bakery, and the town is running it");
  const [, east = "", south = ""] = /at: \[(.*), (.*)\]/.exec(onDisk(server, "town.yaml")) ?? [];
  assert.ok(Number(east) < 10 && Number(south) > 10);
  assert.equal(onDisk(server, "town.yaml"), TOWN["town.yaml"].replace("10, 10", `${east}, ${south}`));
  assert.match(await page.locator(".cm-content").innerText(), new RegExp(`${east}, ${south}[^]*# Unsaved`));

  await page.getByLabel("File", { exact: true }).selectOption("talk/odile.talk");
  const editor = page.getByRole("textbox", { name: "Text of talk/odile.talk" });
  await editor.press("Control+End");
  await page.keyboard.insertText("== <b>ale</b>\n- Ale.\n  do: emo");
  await page.getByRole("button", { name: /error.*talk\/odile.talk:211/ }).waitFor();
  await page.keyboard.press("Control+Space");
  // A list that is being asked for again stays in view, and takes no click.
  await eventually("the verb is completed", async () => {
    await page.getByRole("option", { name: /^emote/, selected: true }).click();
    return (await editor.innerText()).includes("do: emote");
  });
  await page.keyboard.insertText(" nod\n");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("region", { name: "Help" }).getByText("emote NAME").waitFor();
  for (let line = 11; line > 6; line--) await page.keyboard.press("ArrowUp");
  await page.getByText("8 h, past midnight").waitFor();
  await page.getByLabel("until").fill("06:30");

  server.write("talk/odile.talk", `# Theirs\n${TALK}`);
  await editor.press("Control+s");
  await told(page, "Not saved");
  assert.equal(onDisk(server, "talk/odile.talk"), `# Theirs\n${TALK}`);
  await press(page, "Merge both");
  await page.keyboard.press("Control+s");
  await told(page, "the town is running it");
  const wanted = `# Theirs\n${TALK.replace("05:00", "06:30")}== <b>ale</b>\n- Ale.\n  do: emote nod\n`;
  assert.equal(onDisk(server, "talk/odile.talk"), wanted);
  assert.equal(await ask(server, "b ale b"), "Ale.");
});

browserTest("a miss becomes a topic, and flags are set, at the width of a phone", async (bench) => {
  const server = await bench.serve(TOWN);
  await ask(server, "any swords");
  const page = await bench.visit(server, { viewport: { width: 360, height: 640 } });
  await press(page, "Reports");
  await page.getByRole("img", { name: /1 not understood/ }).waitFor();
  await press(page, "Start the topic swords for Odile");
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.insertText("Only knives.");
  await page.keyboard.press("Control+s");
  await told(page, "the town is running it");
  assert.equal(onDisk(server, "talk/odile.talk"), `${TALK}\n== swords\ntest: any swords\n- Only knives.\n`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await press(page, "Flags");
  const flags = async () => {
    const player = await page.locator(".flags code").innerText();
    return (await call(server, `/story/flags?player=${player}`)).flags;
  };
  await page.getByRole("checkbox", { name: "told" }).press("Space");
  await told(page, "told is 1");
  assert.deepEqual(await flags(), { told: 1 });
  await page.getByLabel("Value of rain").fill("2.5");
  await page.keyboard.press("Enter");
  await told(page, "rain is 2.5");
  assert.deepEqual((await call(server, "/story/facts")).facts, { rain: 2.5 });
  await press(page, "Be a stranger again");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "told", checked: false }).waitFor();
  assert.deepEqual(await flags(), {});
});
