import assert from "node:assert/strict";
import { test } from "node:test";

import { FakeServer, START_MS, npc } from "./fakes.mjs";

const speech = (keys) => ({ npc_id: "odile", to: null, start_ms: START_MS, end_ms: START_MS + 1500, ...keys });

/** `heard` is given once, to the next who asks. */
function streetOf(...npcs) {
  const server = Object.assign(new FakeServer(), { npcs, heard: [] });
  server.instead = ({ path }) => (path === "/story/street" ? [200, { heard: server.heard.splice(0) }] : undefined);
  server.listens = () => server.requests.filter(({ path }) => path === "/story/street");
  return server;
}

test("asks once a second without a socket, and only if anyone wants speech", async () => {
  const server = streetOf();
  (await server.view()).close();
  assert.equal(server.listens().length, 0);
  const texts = [];
  const view = await server.view({}, { onSpeech: ({ text }) => texts.push(text) });
  server.heard.push(speech({ kind: "bark", text: "Rye!" }));
  await server.timing.pass(2500);
  view.close();
  await server.timing.pass(5000);
  assert.deepEqual(server.listens().map(({ atMs }) => atMs), [0, 1000, 2000]);
  assert.deepEqual(texts, ["Rye!"]);
});

test("through a socket, tells the server only of moves, and takes its pushes", async () => {
  const server = streetOf();
  const texts = [];
  const view = await server.view({ openSocket: server.openSocket }, { onSpeech: ({ text }) => texts.push(text) });
  const [socket] = server.sockets;
  const told = () => socket.sent.filter(({ path }) => path === "/story/street");
  const answerAndPass = async (spanMs) => {
    await server.timing.pass(0);
    for (const { id } of socket.sent) socket.emit("message", { id, status: 200, body: { ...server.objects(), heard: [] } });
    await server.timing.pass(spanMs);
  };
  socket.emit("open");
  await answerAndPass(5000);
  view.moveTo([3, 0, 0]);
  await answerAndPass(600);
  await answerAndPass(5000);
  assert.deepEqual(told().map(({ method, body }) => [method, body.position[0]]), [["POST", 0], ["POST", 3]]);
  socket.emit("message", { type: "speech", heard: [speech({ kind: "bark", text: "Rye!" })] });
  assert.deepEqual(texts, ["Rye!"]);
});

test("tells the street where a player has come to before he greets anyone", async () => {
  const server = streetOf(npc([[0, 0, 3], [900, 0, 3]]));
  const view = await server.view({ openSocket: server.openSocket }, { onSpeech: () => undefined });
  const [socket] = server.sockets;
  const answer = async () => {
    await server.timing.pass(0);
    for (const { id } of socket.sent) socket.emit("message", { id, status: 200, body: { ...server.objects(), heard: [] } });
    await server.timing.pass(0);
  };
  const hasGreeted = () => server.requests.some(({ path }) => path === "/story/dialogue/start");
  socket.emit("open");
  await answer();
  view.moveTo([3, 0, 0]);
  const greeting = view.talkTo("odile");
  await server.timing.pass(0);
  assert.deepEqual([socket.sent.at(-1).body?.position, hasGreeted()], [[3, 0, 0], false]);
  await answer();
  assert.ok((await greeting).isOpen);
});

test("stops two who greet each other, who then catch up with their routes", async () => {
  const server = streetOf(npc([[0, 0, 3], [200, 200, 3]]), npc([[0, 1, 5], [200, 1, 5]], { id: "tom" }));
  const view = await server.view({}, { onSpeech: () => undefined });
  server.heard.push(speech({ kind: "greeting", to: "tom" }));
  const poses = [];
  for (const spanMs of [3000, 2000, 15_000]) {
    await server.timing.pass(spanMs);
    const { position, gait, yaw } = view.character("odile");
    poses.push([Math.round(position[0] * 100) / 100, gait, yaw]);
  }
  assert.deepEqual(poses, [[1, "Idle", 0], [2.3, "Walk", Math.PI / 2], [20, "Walk", Math.PI / 2]]);
});

test("lets her say goodbye to a player who walks off", async () => {
  const server = streetOf(npc([[0, 0, 3], [900, 0, 3]]));
  const kinds = [];
  const view = await server.view({}, { onSpeech: ({ kind }) => kinds.push(kind) });
  const talk = await view.talkTo("odile");
  server.heard.push(speech({ kind: "goodbye" }));
  view.moveTo([30, 0, 0]);
  await server.timing.pass(0);
  assert.deepEqual([kinds, talk.isOpen], [["goodbye"], false]);
  assert.ok(server.requests.every(({ method }) => method !== "DELETE"));
});
