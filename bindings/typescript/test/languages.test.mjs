// tests/server/client_test.py starts the server that this talks to.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import WebSocket from "ws";

import { Client, TownView } from "../dist/index.js";

const { BURGH_URL: url, BURGH_KEY: key, BURGH_TOWN: folder } = process.env;
const game = new Client({ url, key });

async function viewOf(t, player, options, onSpeech) {
  const { token } = await game.request("POST", "/tokens", { player });
  const client = new Client({ url, token, openSocket: (address) => new WebSocket(address), ...options });
  const view = new TownView(client, { position: [4, 0, 11] }, { onError: assert.ifError, onSpeech });
  t.after(() => view.close());
  await view.ready;
  return { client, view };
}

test("hears a bark in its language, and fetches the clip", async (t) => {
  const heard = [];
  const { client } = await viewOf(t, "ana", { lang: "de" }, (speech) => heard.push(speech));
  for (let tries = 0; heard.length === 0; tries++) {
    assert.ok(tries < 2000, "nothing was heard");
    await setTimeout(10);
  }
  const [{ text, npc_name, beats }] = heard;
  assert.deepEqual([text, npc_name], ["Heißer Roggen, Fremder!", "Ottilie"]);
  assert.deepEqual(Buffer.from(await client.clip(beats[0].clip)), await readFile(`${folder}/voice/${beats[0].clip}.wav`));
  await assert.rejects(client.clip("de/default/none"), { name: "BurghError", status: 404, code: "not-found" });
});

test("changes language and chooses silence between lines", async (t) => {
  const { client, view } = await viewOf(t, "bo", { lang: "de" });
  const talk = await view.talkTo("odile");
  assert.equal(talk.reply.text, "Wer da?");
  client.lang = "";
  const [named] = (await talk.say("Bo")).beats;
  assert.deepEqual([named.text, named.clip_ms > 0], ["Well met, Bo.", true]);
  client.standInClips = false;
  const [silent] = (await talk.say("me")).beats;
  assert.deepEqual([silent.text, silent.clip, silent.clip_ms], ["You are Bo.", null, 0]);
});
