// tests/server/client_test.py starts the server that this talks to.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import WebSocket from "ws";

import { Client, TownView } from "../dist/index.js";

const { BURGH_URL: url, BURGH_KEY: key, BURGH_TOWN: folder } = process.env;
const game = new Client({ url, key });

async function until(condition) {
  for (const endMs = Date.now() + 20_000; !condition(); await setTimeout(10)) {
    assert.ok(Date.now() < endMs, `still not so: ${condition}`);
  }
}

/** Once it is given, any socket is open and has been asked through. */
async function viewOf(t, player, { hasSocket = false, onSpeech, ...options } = {}) {
  const { token } = await game.request("POST", "/tokens", { player });
  let messages = 0;
  const open = (address, headers) => new WebSocket(address, { headers }).on("message", () => messages++);
  const client = new Client({ url, ...(options.key ? {} : { token }), openSocket: hasSocket && open, ...options });
  const pushes = [];
  const hooks = { onPush: (push) => pushes.push(push), onError: assert.ifError, onSpeech };
  const view = new TownView(client, { position: [12, 0, 41] }, hooks);
  t.after(() => view.close());
  await view.ready;
  await until(() => !hasSocket || messages > 0);
  return { client, view, pushes };
}

test("follows the server's clock, and has people where the server has them", async (t) => {
  const { client, view } = await viewOf(t, "ana");
  await setTimeout(300);
  const before = (await game.request("GET", "/healthz")).server_time_ms;
  const nowMs = client.clock.now();
  const { position, gait, animation } = view.character("guard");
  const after = await game.objects({ position: [12, 41] });
  assert.ok(nowMs > before - 1000 && nowMs < after.server_time_ms + 1000);
  const [x] = after.npcs.find(({ id }) => id === "guard").position;
  assert.ok(Math.abs(x - position[0]) <= Math.abs(after.server_time_ms - nowMs) / 1000 + 0.1);
  assert.deepEqual([gait, animation], ["Walk", "Walk"]);
});

test("talks to someone, whom an onlooker is pushed as stopping and going on", async (t) => {
  const { view } = await viewOf(t, "bo");
  const onlooker = await viewOf(t, "cy", { hasSocket: true });
  await assert.rejects(view.talkTo("odile"), { status: 403, code: "out-of-reach" });
  const talk = await view.talkTo("guard");
  assert.equal(view.character("guard").gait, "Idle");
  await until(() => onlooker.view.character("guard").npc.talking);
  assert.equal(onlooker.view.character("guard").gait, "Idle");
  assert.equal((await talk.choose("bread")).text, "Rye, from the mill.");

  const { seq } = await talk.say("eggs");
  await game.request("POST", "/story/dialogue/exchange", { player: "bo", confirmed: true, seq });
  await assert.rejects(talk.say("bread"), { code: "wrong-seq" });
  assert.equal((await talk.catchUp()).seq, seq + 1);
  assert.equal((await talk.say("bye")).open, false);
  await until(() => [view, onlooker.view].every((each) => each.character("guard").gait === "Walk"));
  assert.deepEqual([view, onlooker.view].map((each) => each.character("guard").npc.met), [true, false]);
});

test("drops a pile once though the reply is lost, and sees it come, go and reach a shop", async (t) => {
  const { client, view } = await viewOf(t, "ed", { hasSocket: true });
  let sends = 0;
  const lossy = async (...request) => {
    const response = await fetch(...request);
    if (++sends === 1) throw new Error("the reply was lost");
    return response;
  };
  const items = [{ id: "rope", price: 2, count: 3 }];
  const pile = await new Client({ url, key, fetch: lossy }).dropPile({ position: [12, 45], items });
  await until(() => view.piles().length > 0);
  assert.deepEqual([sends, view.piles()], [2, [pile]]);
  await assert.rejects(client.takePile(pile.id), { status: 403 });
  assert.deepEqual(await game.takePile(pile.id), items);
  await until(() => view.piles().length === 0);

  const { delivered_ms } = await game.dropPile({ position: [62, 51], items });
  await until(() => client.clock.now() > delivered_ms + 200);
  assert.deepEqual(view.piles(), []);
  assert.deepEqual(await game.takeStock("grocer", { id: "rope" }), [{ id: "rope", price: 4, count: 1 }]);
  assert.deepEqual(await client.stock(), [{ shop: "grocer", items: [{ id: "rope", price: 4, count: 2 }] }]);
});

test("hears the street, by pushes and by asking, but not what it has muted", async (t) => {
  const heard = { eve: [], flo: [], gus: [] };
  const views = {};
  for (const [player, texts] of Object.entries(heard)) {
    views[player] = await viewOf(t, player, { hasSocket: player !== "flo", onSpeech: ({ text }) => texts.push(text) });
  }
  await views.gus.client.mute({ npc_id: "lookout" });
  assert.deepEqual(await views.gus.client.mutes(), { npc_ids: ["lookout"], categories: [] });
  await game.announce("fire", { position: [12, 41], radius_m: 10 });
  await until(() => heard.eve.length > 0 && heard.flo.length > 0);
  assert.deepEqual(heard, { eve: ["Fire!"], flo: ["Fire!"], gus: [] });
});

test("keeps a lot, whose people are pushed, as is a reload", async (t) => {
  const { client, view, pushes } = await viewOf(t, "di", { hasSocket: true, key, player: "di" });
  await client.setLotOwner("croft", "di");
  const [persona] = await client.personas();
  const id = await client.placePersona("croft", persona.id, { position: [2, 22] });
  await until(() => view.character(id)?.npc.name === persona.name);
  const [{ people }] = await client.lots("di");
  await client.movePersona(id, { ...people[0], position: [9, 22] });
  await until(() => view.character(id).position[0] === 9);
  await client.removePersona(id);
  await until(() => !view.character(id));
  await client.setLotOwner("croft", null);
  assert.deepEqual(await client.lots("di"), []);

  await writeFile(`${folder}/npcs/late.yaml`, "place: stall");
  await until(() => view.character("late") && pushes.some(({ type }) => type === "reloaded"));
});
