import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { browserTest } from "./harness.js";
import { AT_NINE, button, eventually, find, isSomeoneInTheMiddle, pixel, QUAY } from "./quay.js";

const brightness = (page: Page) =>
  page
    .locator("canvas.backdrop")
    .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("2d")?.getImageData(200, 200, 1, 1).data[1] ?? 0);

browserTest("the clock shows any hour of any day, and a fact changes the town", async (bench) => {
  const page = await bench.visit(await bench.serve(QUAY, ...AT_NINE));
  await find(page, "bakery");
  await eventually("the baker is drawn at her bakery", () => isSomeoneInTheMiddle(page));
  const byDay = await brightness(page);

  await page.getByLabel("Time of day").fill(String(23 * 60));
  await eventually("she has left it", async () => !(await isSomeoneInTheMiddle(page)));
  await eventually("it is dark", async () => (await brightness(page)) < byDay * 0.6);
  await find(page, "cottage");
  await eventually("she is drawn at her cottage", () => isSomeoneInTheMiddle(page));

  await page.mouse.click(...(await pixel(page, 0, -4)));
  const panel = page.getByRole("complementary", { name: "People" });
  await panel.getByText("The schedule says: be at cottage by 22:00, to sleep.").waitFor();
  assert.equal(await panel.getByRole("meter").count(), 5);
  await page.getByRole("spinbutton", { name: "Day" }).fill("36502");
  await page.keyboard.press("Enter");
  await page.getByText("Friday, Winter 19").waitFor();
  await button(panel, "06:00 Work, at bakery").click();
  await panel.getByText("be at bakery by 06:00, to work").waitFor();
  await page.getByRole("region", { name: "Clock" }).locator("time", { hasText: "06:00" }).waitFor();

  await button(page, "Make it rain").click();
  await panel.getByText("Walking to inn").first().waitFor();
  await page.getByLabel("Time of day").fill("720");
  await button(page, "Pause").click();
  await panel.locator(".doing", { hasText: "Sit, at inn" }).waitFor();

  const framesInHalfASecond = () =>
    page.evaluate(async () => {
      let frames = 0;
      const usual = window.requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (call) => (frames++, usual(call));
      await new Promise((resolve) => setTimeout(resolve, 500));
      return frames;
    });
  await eventually("a paused page asks for no frames", async () => (await framesInHalfASecond()) === 0);
});

browserTest("a level with two floors shows one at a time", async (bench) => {
  const corners = [
    "0 0 0",
    "0 0 120",
    "120 0 120",
    "120 0 0",
    "50 4 50",
    "50 4 70",
    "70 4 70",
    "70 4 50",
    "38 0 52",
    "38 0 56",
    "50 4 56",
    "50 4 52",
  ];
  const page = await bench.visit(
    await bench.serve({
      "hall.obj": `${corners.map((corner) => `v ${corner}\n`).join("")}f 1 2 3 4\nf 5 6 7 8\nf 9 10 11 12\n`,
      "town.yaml":
        "format: 1\nlevel: {file: hall.obj}\nplaces: {loft: [60, 4, 60], yard: {at: [40, 70], tags: [square]}}\n",
      "npcs/lodger.yaml": "place: loft\n",
    }),
  );
  await find(page, "loft");
  await eventually("finding the loft shows its floor", () => isSomeoneInTheMiddle(page));
  assert.equal(await page.getByLabel("Floor").inputValue(), "1");
  await page.getByLabel("Floor").selectOption("0");
  await eventually("the lodger is hidden from the ground floor", async () => !(await isSomeoneInTheMiddle(page)));
});

browserTest("a lot's owner places someone and lays her route, and a cart is dropped", async (bench) => {
  const server = await bench.serve(QUAY, ...AT_NINE);
  const page = await bench.visit(server);
  const placed = async () => {
    const { lots } = (await (await fetch(`${server.url}/lots`)).json()) as {
      lots: { people: { position: number[]; route: number[][] }[] }[];
    };
    return lots[0]?.people
      .flatMap(({ position, route }) => [position, ...route].map((point) => point.map(Math.round)))
      .join(" ");
  };
  await button(page, "Lots").click();
  await button(page, "Make it mine").click();
  await button(page, /^Corporal Hale/).click();
  await page.keyboard.press("Enter");
  await button(page, "Lay a route").click();
  await page.mouse.click(...(await pixel(page, 65, 0)));
  await button(page, "Corporal Hale, waypoint 1").waitFor();
  assert.equal(await placed(), "70,0,70 75,0,70");
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 65, -52)));
  await page.mouse.up();
  await eventually("the waypoint has moved", async () => (await placed()) === "70,0,70 75,0,66");
  await page.mouse.click(...(await pixel(page, 200, 0)));
  await page
    .getByRole("alert")
    .getByText(/waypoint 2/i)
    .waitFor();
  await button(page, "Remove").click();
  await eventually("she has gone", async () => (await placed()) === "");

  await button(page, "Town").click();
  await button(page, "Drop a cart").click();
  const stepped = page.waitForResponse((response) => response.request().postData()?.includes('"carts":[{') ?? false);
  await page.keyboard.press("Enter");
  assert.equal((await stepped).status(), 200);
  await button(page, "Drop a pile").click();
  await page.keyboard.press("Enter");
  await page.getByText("No wayfarer passes there").waitFor();
});
