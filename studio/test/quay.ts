// A small town whose day lasts a day, so that little changes during a test, and ways to use its page.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

export const AT_NINE = ["--start-ms", String(9 * 3_600_000)];
export const MARKUP = "<img src=x onerror=alert(1)><b>";

export const TALK = `== @hello
- Good morning. The [bread] is warm.
- You again.
  if: met

== bread
listed: true
- Rye today.

== recipe
- That goes with me to the grave.
  refuse: true

== cellar
if: trusted
- It is damp.

== story
listed: true
- In the beginning there was flour.
${"+ And then there was more flour, and water, and a long wait by the oven.\n".repeat(14)}
== friend
- So you are {player}.
  do: learn_name

== name
- I am Odile, {player}.

== eggs
- Three eggs for a loaf?
  do: exchange 3 egg for 1 loaf
  goto: @thanks

== @thanks
- A pleasure.
`;

export const QUAY = {
  "town.yaml": `format: 1
name: Quay
clock: {day_length_s: 86400}
facts: {rain: 0}
flags: {trusted: {game: true}}
level:
  size_m: [200, 200]
  boxes: [{kind: house, min: [94, 88], max: [104, 96]}]
places:
  square: {at: [100, 102], tags: [square], slots: 0}
  bakery: [108, 100]
  cottage: [70, 100]
  inn: [100, 130]
  market: [140, 70]
lots: {croft: {min: [60, 60], max: [80, 80]}}
roster: [sentry]
`,
  "npcs/people.yaml": `- id: odile
  tags: ["shop:bread"]
  schedules:
    - {if: rain, entries: [{at: "06:00", place: inn, do: sit}]}
    - entries: [{at: "06:00", place: bakery, do: work}, {at: "22:00", place: cottage, do: sleep}]
- {id: spy, place: [106, 102], hidden: true, talk: odile}
- {id: statue, place: [106, 98]}
- {id: crier, name: "${MARKUP}", place: market, category: crier}
`,
  "talk/odile.talk": TALK,
  "talk/crier.talk": `== @hello\n- Oyez.\n\n== @hail news\n- Hear this: ${MARKUP}${" Oyez!".repeat(40)}\n`,
};

export async function eventually(what: string, holds: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `it never came about that ${what}`);
    await setTimeout(100);
  }
}

export const button = (page: Page | Locator, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });
export const replies = (page: Page): Locator => page.getByRole("log", { name: "What has been said" });

/** Brings a person or a place into the middle of the map, which is left with the focus. */
export async function find(page: Page, name: string): Promise<void> {
  await page.getByRole("combobox", { name: "Find" }).fill(name);
  await page.getByRole("listbox").getByRole("option", { selected: true }).waitFor();
  await page.keyboard.press("Enter");
}

/** So many pixels from the middle of the map. */
export async function pixel(page: Page, right = 0, down = 0): Promise<[number, number]> {
  const box = await page.getByRole("application").boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2 + right, box.y + box.height / 2 + down];
}

/** Whether a figure is painted with her feet in the middle of the map. */
export const isSomeoneInTheMiddle = (page: Page): Promise<boolean> =>
  page.locator("canvas.people").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")?.getImageData(canvas.width / 2 - 3, canvas.height / 2 - 8, 6, 8) ?? {
      data: [],
    };
    return [...data].filter((alpha, i) => i % 4 === 3 && alpha === 255).length > 12;
  });

export async function greet(page: Page, name: string): Promise<void> {
  await find(page, name);
  await button(page, /talk$/i).click();
  await replies(page).locator(".reply").waitFor();
}

/** Types a line, and gives the reply. */
export async function say(page: Page, line: string): Promise<Locator> {
  const count = await replies(page).locator(".reply").count();
  await page.getByRole("textbox", { name: "Say something" }).fill(line);
  await page.keyboard.press("Enter");
  const reply = replies(page).locator(".reply").nth(count);
  await reply.waitFor();
  return reply;
}
