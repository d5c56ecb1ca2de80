import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../src/journal/search.js";
import { JournalStore, type Turn } from "../src/journal/store.js";
import { browserTest } from "./harness.js";
import { AT_NINE, MARKUP, QUAY, button, greet, say } from "./quay.js";

const NOON = new Date(2030, 2, 31, 12).getTime();
const DAY_MS = 86_400_000;

/** The first version of the stored form, which every later release reads. */
const FIRST_FORMAT = {
  "burgh.1.journal.ana/2030-03-31": `[{"ms":${String(NOON)},"npcId":"odile","npcName":"Odile","kind":"answer","lines":[
    {"pieces":[{"text":"Your bread"}]},{"speaker":"Odile","pieces":[{"text":"Crème buns and "},
    {"text":"rye flour","topic":"rye flour"},{"text":", from "},{"text":"that man","topic":"miller"},
    {"text":". ライ麦パンはおいしい。"}]}]}]`,
};

function storageOf(items: Record<string, string>, room = Infinity): Storage {
  const setItem = (key: string, text: string) => {
    if (Object.values({ ...storage, [key]: text }).join("").length > room) throw new Error("full");
    storage[key] = text;
  };
  const methods = {
    setItem,
    getItem: (key: string) => storage[key],
    removeItem: (key: string) => Reflect.deleteProperty(storage, key),
  };
  const storage = Object.assign(Object.create(methods) as Record<string, string>, items);
  return storage as unknown as Storage;
}

const turnAt = (ms: number): Turn => ({ ms, npcId: "tom", npcName: "Tom", kind: "greeting", lines: [] });

void test("the journal is searched by the starts of words, in any script", () => {
  const turns = new JournalStore(storageOf(FIRST_FORMAT), "ana").read(NOON);
  const finds = (words: string) =>
    search(turns, words).flatMap(({ lines }) =>
      lines.flatMap(({ pieces }) => pieces.filter(({ found }) => found).map(({ text }) => text)),
    );
  assert.deepEqual(finds("CREME flo brea"), ["bread", "Crème", "flour"]);
  assert.deepEqual(finds("mill"), ["that man"]);
  assert.deepEqual(finds("ﾊﾟﾝ"), ["パン"]);
  for (const words of ["read", "creme morning", "ンパ", "?"]) assert.deepEqual(search(turns, words), [], words);
});

void test("the journal keeps thirty days of its own player's, and makes room when it must", () => {
  const storage = storageOf({
    ...FIRST_FORMAT,
    "burgh.1.journal.ana/2030-04-01": "[{",
    "burgh.1.journal.ana/2030-04-02": "[null]",
  });
  assert.deepEqual(new JournalStore(storage, "an").read(NOON), []);
  assert.equal(new JournalStore(storage, "ana").read(NOON + 29 * DAY_MS).length, 1);
  assert.deepEqual(new JournalStore(storage, "ana").read(NOON + 30 * DAY_MS), []);
  assert.ok(!JSON.stringify(storage).includes("Odile"));

  const small = new JournalStore(storageOf({}, 200), "ana");
  for (const day of [0, 1, 2]) small.add(turnAt(NOON + day * DAY_MS));
  assert.deepEqual(small.read(NOON), [turnAt(NOON + DAY_MS), turnAt(NOON + 2 * DAY_MS)]);
});

browserTest(
  "the journal outlasts the page, is searched and browsed as text, and asks the server nothing",
  async (bench) => {
    const page = await bench.visit(await bench.serve(QUAY, ...AT_NINE));
    await greet(page, "odile");
    await say(page, "any bread left?");
    await say(page, MARKUP);
    await page.reload();
    const sent: string[] = [];
    page.on("request", (request) => sent.push(request.url() + (request.postData() ?? "")));
    await button(page, "Journal").press("Enter");
    const journal = page.getByRole("complementary", { name: "Journal" });
    await journal.getByText(`You: ${MARKUP}`).waitFor();
    await journal.getByLabel("Character").selectOption({ label: "Odile" });
    await journal.getByLabel("Date").selectOption({ index: 1 });
    await journal.getByRole("link", { name: "bread" }).press("Enter");
    await journal.getByText(`You: ${MARKUP}`).waitFor({ state: "detached" });
    assert.deepEqual(await journal.locator("mark").allInnerTexts(), ["bread", "bread"]);
    await journal.getByRole("searchbox").fill("RYE");
    await journal.locator("mark", { hasText: "Rye" }).waitFor();
    assert.deepEqual(await journal.locator("article p").allTextContents(), [
      "You: any bread left?",
      "Odile: Rye today.",
    ]);
    assert.doesNotMatch(sent.join(), /bread|rye/i);
    await button(journal, "Erase").press("Enter");
    await page.keyboard.press("Enter");
    await journal.getByText("Walk up to someone").waitFor();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Rye/);
  },
);
