import assert from "node:assert/strict";
import { test } from "node:test";

import { splitLinks } from "../dist/index.js";
import { FakeServer, START_MS, npc } from "./fakes.mjs";

const EAST = Math.PI / 2;
/** She walks east at 1 m/s. */
const eastward = () => npc([[0, 0, 3], [200, 200, 3]]);
const standing = (x) => npc([[0, x, 3], [900, x, 3]], { talking: true });

function serverOf(...npcs) {
  return Object.assign(new FakeServer(), { npcs });
}

function poseIn(view) {
  const { position, yaw, gait } = view.character("odile");
  return [Math.round(position[0] * 1000) / 1000, position[2], yaw, gait];
}

test("follows the server's time, allowing for the way there and back", async () => {
  const server = Object.assign(serverOf(eastward()), { latencyMs: 400 });
  const view = await server.view();
  await server.timing.pass(1200);
  assert.equal(poseIn(view)[0], 2);
});

test("spreads out a small correction of the clock, and makes a large one at once", async () => {
  const server = serverOf(eastward());
  const view = await server.view();
  await server.timing.pass(10_000);
  server.aheadMs = -500;
  await view.refresh();
  assert.equal(poseIn(view)[0], 10);
  await server.timing.pass(1000);
  assert.equal(poseIn(view)[0], 10.9);
  await server.timing.pass(9000);
  assert.equal(poseIn(view)[0], 19.5);
  server.aheadMs = 60_000;
  await view.refresh();
  assert.equal(poseIn(view)[0], 80);
});

test("does not trust an answer that was slow in one direction", async () => {
  const server = serverOf(eastward());
  const view = await server.view();
  Object.assign(server, { latencyMs: 900, aheadMs: 800 });
  void view.refresh();
  await server.timing.pass(20_000);
  assert.equal(poseIn(view)[0], 20);
});

test("walks a route facing the way it goes, and says Walk or Idle", async () => {
  const route = [[-5, 0, 0], [2, 0, 0], [6, 4, 0], [8, 4, 0], [10, 4, -2], [10.001, 50, 50], [99, 50, 50]];
  const server = serverOf(npc(route));
  const view = await server.view();
  const seen = [];
  for (const spanMs of [1000, 2000, 4000, 2000, 1000.5, 1000]) {
    await server.timing.pass(spanMs);
    seen.push([...poseIn(view), view.characters()[0].animation]);
  }
  assert.deepEqual(seen, [
    [0, 0, 0.5, "Idle", "Idle"],
    [1, 0, EAST, "Walk", "stroll"],
    [4, 0, EAST, "Idle", "Idle"],
    [4, -1, Math.PI, "Walk", "stroll"],
    [4, -2, Math.PI, "Idle", "Idle"],
    [50, 50, Math.PI, "Idle", "Idle"],
  ]);
});

test("shows those who arrive, and hides those who leave, on time", async () => {
  const server = serverOf(npc([[0, 0, 0], [5, 5, 0]], { leaves_ms: START_MS + 5000 }));
  server.arriving = [npc([[3, 9, 9], [99, 9, 9]], { id: "tobias" })];
  const view = await server.view();
  const seen = [];
  for (let i = 0; i < 3; i++) {
    await server.timing.pass(2000);
    seen.push(view.characters().map(({ id }) => id));
  }
  assert.deepEqual(seen, [["odile"], ["odile", "tobias"], ["tobias"]]);
});

test("asks again every 30 s, until it is closed", async () => {
  const server = serverOf(eastward());
  const view = await server.view();
  server.npcs = [];
  await server.timing.pass(95_000);
  assert.deepEqual(view.characters(), []);
  view.close();
  assert.equal(server.timing.timers.size, 0);
  assert.deepEqual(server.asked(), [0, 30_000, 60_000, 90_000]);
  assert.equal(server.requests[0].path, "/world/objects?x=0&y=0&z=0&player=ana");
});

test("asks sooner when a route runs out, or the player goes far or to another map", async () => {
  const server = serverOf(npc([[0, 0, 0], [12, 9, 0]]));
  const view = await server.view();
  server.npcs = [eastward()];
  await server.timing.pass(9000);
  view.moveTo([20, 0]);
  await server.timing.pass(1000);
  view.moveTo([30, 0]);
  await server.timing.pass(1000);
  view.moveTo([30, 0], "the inn");
  assert.deepEqual(view.characters(), []);
  await server.timing.pass(0);
  assert.deepEqual(server.asked(), [0, 8000, 10_000, 11_000]);
  assert.equal(server.requests.at(-1).path, "/world/objects?x=30&z=0&map=the%20inn&player=ana");
});

test("keeps its routes while the server is away, and tries again more and more slowly", async () => {
  const server = serverOf(eastward());
  const view = await server.view();
  server.instead = () => [502, "<html>Bad Gateway</html>"];
  await server.timing.pass(34_000);
  assert.deepEqual(poseIn(view), [34, 3, EAST, "Walk"]);
  server.instead = () => undefined;
  await server.timing.pass(34_000);
  assert.deepEqual(server.asked(), [0, 30_000, 31_000, 33_000, 37_000, 67_000]);
  assert.deepEqual(server.errors, ["bad-reply", "bad-reply", "bad-reply"]);
});

async function talking(clientOptions) {
  const server = serverOf(eastward());
  const view = await server.view(clientOptions);
  await server.timing.pass(2000);
  view.moveTo([2, 0, 0]);
  const talk = await view.talkTo("odile");
  server.npcs = [standing(2)];
  return { server, view, talk };
}

test("holds a character in conversation, and turns her to the player", async () => {
  const { server, view } = await talking();
  await server.timing.pass(5000);
  assert.deepEqual(poseIn(view), [2, 3, Math.PI, "Idle"]);
  assert.equal(view.character("odile").npc.met, true);
  view.moveTo([0, 0, 3]);
  await server.timing.pass(60_000);
  assert.deepEqual(poseIn(view), [2, 3, -EAST, "Idle"]);
});

for (const [how, end] of Object.entries({
  "the player leaves": ({ talk }) => talk.leave(),
  "she says goodbye": ({ talk }) => talk.say("bye"),
  "the player walks off": ({ view }) => view.moveTo([2, 0, -23]),
  "the server says that she is out of reach": async ({ server, talk }) => {
    server.instead = ({ body }) => body && [403, { error: { code: "out-of-reach", message: "too far" } }];
    await assert.rejects(talk.say("bread"), { name: "BurghError", status: 403, code: "out-of-reach" });
  },
})) {
  test(`asks again when ${how}`, async () => {
    const scene = await talking();
    const { server, view, talk } = scene;
    await server.timing.pass(8000);
    server.npcs = [npc([[10, 2, 3], [110, 2, 103]])];
    await end(scene);
    await server.timing.pass(5000);
    assert.equal(talk.isOpen, false);
    assert.deepEqual(server.asked(), [0, 10_000]);
    assert.deepEqual(poseIn(view), [2, 8, 0, "Walk"]);
  });
}

test("falls back on her old route after 4 s without an answer", async () => {
  const { server, view, talk } = await talking();
  await server.timing.pass(38_000);
  server.instead = () => "silent";
  const left = assert.rejects(talk.leave(), { code: "timeout" });
  await server.timing.pass(3999);
  assert.deepEqual(poseIn(view).slice(0, 2), [2, 3]);
  await server.timing.pass(1001);
  assert.deepEqual(poseIn(view), [3, 3, EAST, "Walk"]);

  server.instead = () => undefined;
  server.npcs = [npc([[0, 7, 7], [900, 7, 7]])];
  await server.timing.pass(5000);
  await left;
  assert.deepEqual(poseIn(view).slice(0, 2), [7, 7]);
});

test("lets her go when the server's lease has run out", async () => {
  const { server, view } = await talking();
  server.npcs = [eastward()];
  await server.timing.pass(29_000);
  assert.deepEqual(poseIn(view), [31, 3, EAST, "Walk"]);
});

test("sends lines in order, and a lost one again with the same seq", async () => {
  const { server, talk } = await talking();
  let losses = 2;
  server.instead = () => (losses-- > 0 ? [503, { error: { code: "unavailable", message: "" } }] : undefined);
  const replies = Promise.all([talk.say("bread"), talk.choose("loaf? yes")]);
  await server.timing.pass(2000);
  assert.deepEqual((await replies).map(({ seq }) => seq), [2, 3]);
  const bread = { text: "bread", position: [2, 0, 0], player: "ana", seq: 1 };
  const loaf = { choice: "loaf? yes", position: [2, 0, 0], player: "ana", seq: 2 };
  assert.deepEqual(server.requests.slice(2).map(({ body }) => body), [bread, bread, bread, loaf]);
});

test("catches up with what the game's server has had her say", async () => {
  const { server, talk } = await talking();
  const reply = { npc_id: "odile", seq: 7, open: true, text: "A bargain." };
  server.instead = ({ body }) => (body ? [409, { error: { code: "wrong-seq" } }] : [200, { reply, open: true }]);
  await assert.rejects(talk.say("bread"), { status: 409 });
  assert.deepEqual([talk.reply, talk.isOpen], [reply, true]);
  server.instead = () => [200, { reply: { ...reply, npc_id: "tobias" }, open: true, ...server.objects() }];
  await talk.catchUp();
  assert.equal(talk.isOpen, false);
});

test("asks through a socket once it is open, takes its pushes, and opens it again", async () => {
  const server = serverOf(eastward());
  const pushed = [];
  let token = "first";
  const options = { token: () => token, openSocket: server.openSocket };
  const view = await server.view(options, { onPush: ({ type }) => pushed.push(type) });
  const [socket] = server.sockets;
  assert.equal(socket.url, "ws://town.test/socket?token=first");
  assert.equal(server.requests[0].headers.Authorization, "Bearer first");

  token = "second";
  socket.emit("open");
  await server.timing.pass(100);
  assert.deepEqual(socket.sent, [{ id: 1, path: server.requests[0].path, token: "second" }]);
  const overtaken = server.objects();
  await server.timing.pass(100);
  socket.emit("message", { type: "route", ...server.objects(), npcs: [standing(9)], gone: [] });
  socket.emit("message", { id: 1, status: 200, body: overtaken });
  await server.timing.pass(100);
  assert.equal(poseIn(view)[0], 9);
  socket.emit("message", { type: "route", ...server.objects(), npcs: [], gone: ["odile"] });
  socket.emit("message", { type: "of a later release" });
  assert.deepEqual(view.characters(), []);
  assert.deepEqual(pushed, ["route", "route", "of a later release"]);

  socket.emit("message", { type: "reloaded", pack: "0" });
  await server.timing.pass(11_000);
  assert.deepEqual([socket.sent.length, socket.isClosed, server.sockets.length], [2, true, 2]);
  assert.equal(view.characters().length, 1);
  view.close();
  assert.deepEqual([server.sockets[1].isClosed, server.timing.timers.size], [true, 0]);
});

test("keeps the key out of URLs", async () => {
  const server = serverOf();
  await server.view({ key: "secret", openSocket: server.openSocket });
  assert.equal(server.sockets[0].url, "ws://town.test/socket");
  assert.deepEqual(server.sockets[0].headers, { Authorization: "Bearer secret" });
});

test("finds links by their bytes", () => {
  assert.deepEqual(splitLinks({ text: "Grüß 🐟 Müller.", links: [{ start: 12, end: 19, topic: "miller" }] }), [
    { text: "Grüß 🐟 " },
    { text: "Müller", topic: "miller" },
    { text: "." },
  ]);
});
