import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { browserTest, BURGH } from "./harness.js";
import { AT_NINE, button, eventually, find, greet, MARKUP, pixel, QUAY, replies, say, TALK } from "./quay.js";

browserTest("by keyboard alone a visitor walks up and talks, and after a reload is remembered", async (bench) => {
  const page = await bench.visit(await bench.serve(QUAY, ...AT_NINE));
  const nearby = page.getByRole("group", { name: "Nearby" });
  const spot = () =>
    page.evaluate(
      () =>
        (
          JSON.parse((JSON.parse(localStorage.getItem("burgh.1.spot") ?? "") as string) || "[0,0,[]]") as [
            0,
            0,
            number[],
          ]
        )[2],
    );
  await eventually("he has set off", async () => {
    await page.keyboard.press("ArrowUp");
    return ((await spot())[2] ?? 100) < 100;
  });
  for (let taps = 0; taps < 14; taps++) await page.keyboard.press("w");
  const [, , z = 0] = await spot();
  assert.ok(z > 96 && z < 97, `the house stops him, and he is at ${String(z)}`);
  while (((await spot())[0] ?? 0) < 104) await page.keyboard.press("ArrowRight");

  await button(nearby, "Not met: Talk to Odile").waitFor();
  assert.equal(await nearby.getByRole("button").count(), 1, "neither the spy nor the statue is marked");
  await page.keyboard.press("Enter");
  await replies(page).getByText("Good morning.").waitFor();
  assert.equal(await replies(page).getAttribute("aria-live"), "polite");
  await page.getByRole("note").waitFor();
  await page.keyboard.type("any bread left?");
  await page.keyboard.press("Enter");
  await replies(page).getByText("Rye today.").waitFor();
  const options = page.getByRole("group", { name: "Options" }).getByRole("button");
  assert.deepEqual(
    (await options.allInnerTexts()).map((text) => text.trim()),
    ["story", "bread"],
  );
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  const first = replies(page).getByText("In the beginning");
  const [log, reply] = [await replies(page).boundingBox(), await first.boundingBox()];
  assert.ok(log && reply && reply.height > log.height && reply.y >= log.y, "a long reply opens at its first line");
  await page.keyboard.press("Escape");
  await replies(page).waitFor({ state: "detached" });

  await page.reload();
  await button(page, "Play").waitFor();
  await page.keyboard.press("Space");
  await button(nearby, "Talk to Odile").waitFor();
  await page.keyboard.press("Enter");
  await replies(page).getByText("You again.").waitFor();
  assert.equal(await page.getByRole("note").count(), 0, "the help appears once");
});

browserTest("misses look unlike answers, markup stays text, and the street can be muted", async (bench) => {
  const server = await bench.serve(QUAY, ...AT_NINE);
  const page = await bench.visit(server);
  await button(page, "You").click();
  await page.getByLabel("Your name").fill("<i>Ann</i>");
  await greet(page, "odile");
  await button(replies(page), "bread").click();
  await replies(page).getByText("Rye today.").waitFor();
  const rules = [];
  for (const line of ["bread", "recipe", "cellar", "<script>zzz</script>"]) {
    rules.push(await (await say(page, line)).evaluate((reply) => getComputedStyle(reply).borderLeftStyle));
  }
  assert.deepEqual(rules, ["none", "solid", "dashed", "dotted"]);
  await replies(page).getByText("<script>zzz</script>").waitFor();
  await say(page, "friend");
  assert.match(await (await say(page, "name")).innerText(), /I am Odile, <i>Ann<\/i>/);
  await button(await say(page, "eggs"), "Accept").click();
  await replies(page).getByText("A pleasure.").waitFor();
  await button(page, "Trade").click();
  await page.getByText("Deals in bread").waitFor();
  await button(page, "Goodbye").click();
  await page.getByText("The conversation is over.").waitFor();
  await button(page, "Close").click();

  await find(page, "market");
  await page.mouse.click(...(await pixel(page, 0, 30)));
  const street = page.getByRole("log", { name: "Overheard" });
  await street.getByText(`Hear this: ${MARKUP}`).waitFor({ state: "attached" });
  await page.keyboard.press("Space");
  assert.equal(await page.locator("img, .reply i").count(), 0);
  await button(street, "Mute…").click();
  await button(street, "Mute every crier").click();
  await page.getByRole("switch", { name: "Every crier", checked: true }).waitFor();
});

browserTest("a conversation outlasts an edit and a lost server, and changes language and voice", async (bench) => {
  const server = await bench.serve(QUAY, ...AT_NINE);
  const page = await bench.visit(server, { reducedMotion: "no-preference" });
  await greet(page, "odile");
  server.write("talk/odile.talk", TALK.replace("Rye today.", "Spelt today."));
  server.write("town.yaml", QUAY["town.yaml"].replace("Quay", "Newquay"));
  await page.getByRole("heading", { name: "Newquay" }).waitFor();
  assert.equal(await (await say(page, "bread")).innerText(), "Spelt today.");

  await server.stop();
  await page.getByRole("alert").getByText("The server is not answering").waitFor();
  await page.getByRole("textbox", { name: "Say something" }).fill("bread");
  await page.keyboard.press("Enter");
  await page.getByText("Try again in a moment").waitFor();
  assert.equal(
    await page.getByRole("textbox", { name: "Say something" }).inputValue(),
    "bread",
    "his line is not lost",
  );

  execFileSync(BURGH, ["lang", server.folder, "--add", "de"], { stdio: "pipe" });
  const po = readFileSync(join(server.folder, "lang/de.po"), "utf8");
  server.write("lang/de.po", po.replace(/(msgid "Spelt today."\nmsgstr )""/, '$1"Heute Dinkel."'));
  execFileSync(BURGH, ["voice", server.folder, "--lang", "de"], { stdio: "pipe" });
  await server.start();
  await page.getByText("The server is not answering").waitFor({ state: "detached" });
  await button(page, "You").click();
  await page.getByLabel("Language").selectOption("Deutsch");
  const played = page.waitForResponse(/^blob:/);
  assert.equal(await (await say(page, "bread")).locator("[lang=de]").innerText(), "Heute Dinkel.");
  await played;
});

browserTest("on a dark phone, a token can play and only the key can see other times", async (bench) => {
  const key = "a-key-of-sixteen-or-more";
  const server = await bench.serve({ ...QUAY, key }, ...AT_NINE, "--key-file", "key");
  const minted = await fetch(`${server.url}/tokens`, {
    method: "POST",
    headers: { Authorization: `Bearer ${key}` },
    body: '{"player": "ann"}',
  });
  const page = await bench.visit(server, {
    viewport: { width: 360, height: 640 },
    colorScheme: "dark",
    hasTouch: true,
  });
  const enter = async (secret: string) => {
    await page.getByLabel("Key or token").fill(secret);
    await page.keyboard.press("Enter");
  };
  await enter("wrong");
  await page.getByText("That was refused").waitFor();
  await enter(((await minted.json()) as { token: string }).token);
  await find(page, "bakery");
  assert.equal(await page.getByRole("slider").count(), 0);
  await eventually("a tap on her begins a conversation", async () => {
    if ((await replies(page).count()) === 0) await page.touchscreen.tap(...(await pixel(page, 0, -12)));
    return replies(page)
      .waitFor({ timeout: 5000 })
      .then(
        () => true,
        () => false,
      );
  });
  assert.equal(await (await say(page, "bread")).innerText(), "Rye today.");

  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll(".card, .card button, .card input, .rail")]
        .filter((element) => element.getBoundingClientRect().right > innerWidth)
        .map((element) => element.outerHTML.slice(0, 80)),
    );
  assert.deepEqual(await overflowing(), []);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(26, 30, 37)");

  await page.evaluate(() => {
    sessionStorage.clear();
  });
  await page.reload();
  await enter(key);
  await page.getByLabel("Time of day").fill("60");
  assert.deepEqual(await overflowing(), []);
  await button(page, "Back to now").click();
  await page.locator("time", { hasText: "09:0" }).waitFor();
});
