// A clock, a server and a WebSocket that do only what a test tells them.

import { setImmediate } from "node:timers/promises";

import { Client, TownView } from "../dist/index.js";

/** The server's time when this machine's is 0. */
export const START_MS = 1_700_000_000_000;

export class FakeTiming {
  ms = 0;
  timers = new Set();

  now() {
    return this.ms;
  }

  after(delayMs, call) {
    const timer = { atMs: this.ms + Math.max(delayMs, 0), call };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async pass(spanMs) {
    const untilMs = this.ms + spanMs;
    for (;;) {
      await setImmediate();
      const [next] = [...this.timers].sort((a, b) => a.atMs - b.atMs);
      if (!next || next.atMs > untilMs) break;
      this.timers.delete(next);
      this.ms = next.atMs;
      next.call();
    }
    this.ms = untilMs;
  }
}

/** `points` are `[seconds from the start, x, z]`. */
export function npc(points, keys = {}) {
  const wander = points.map(([s, x, z]) => [START_MS + s * 1000, x, 0, z]);
  const animations = { walk: "stroll", idle: "Idle" };
  const position = wander[0].slice(1);
  return { id: "odile", animations, talking: false, met: false, leaves_ms: null, yaw: 0.5, position, wander, ...keys };
}

export class FakeSocket extends EventTarget {
  sent = [];
  isClosed = false;

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
  }

  emit(type, message) {
    this.dispatchEvent(Object.assign(new Event(type), { data: JSON.stringify(message) }));
  }
}

export class FakeServer {
  timing = new FakeTiming();
  requests = [];
  sockets = [];
  errors = [];
  npcs = [];
  arriving = [];
  /** Each way. */
  latencyMs = 0;
  aheadMs = 0;
  seq = 0;
  /** Gives `[status, body]` or "silent" in place of the usual answer. */
  instead = () => undefined;

  objects() {
    const { npcs, arriving } = structuredClone({ npcs: this.npcs, arriving: this.arriving });
    return { server_time_ms: START_MS + this.timing.ms + this.aheadMs, npcs, arriving };
  }

  /** The times at which the world was asked for. */
  asked() {
    return this.requests.filter(({ path }) => path.startsWith("/world/objects")).map(({ atMs }) => atMs);
  }

  answer({ method, path, body }) {
    if (method === "GET") return [200, this.objects()];
    if (method === "DELETE") return [204];
    return [200, { npc_id: "odile", seq: ++this.seq, open: body.text !== "bye", text: path }];
  }

  fetch = async (url, { method, headers, body, signal }) => {
    const request = { method, path: url.replace("http://town.test", ""), headers, atMs: this.timing.ms };
    if (body) request.body = JSON.parse(body);
    this.requests.push(request);
    const travel = () => this.latencyMs && new Promise((resolve) => this.timing.after(this.latencyMs, resolve));
    await travel();
    const answer = this.instead(request) ?? this.answer(request);
    if (answer === "silent") await new Promise((_, reject) => signal.addEventListener("abort", reject));
    await travel();
    const [status, reply] = answer;
    const bytes = new TextEncoder().encode(typeof reply === "string" ? reply : JSON.stringify(reply));
    return { status, ok: status < 300, arrayBuffer: async () => bytes.buffer };
  };

  openSocket = (url, headers) => {
    this.sockets.push(Object.assign(new FakeSocket(), { url, headers }));
    return this.sockets.at(-1);
  };

  client(options = {}) {
    const { fetch, timing } = this;
    return new Client({ url: "http://town.test/", player: "ana", fetch, timing, openSocket: false, ...options });
  }

  async view(clientOptions, viewOptions) {
    const onError = (error) => this.errors.push(error.code);
    const view = new TownView(this.client(clientOptions), { position: [0, 0, 0] }, { onError, ...viewOptions });
    await this.timing.pass(2 * this.latencyMs);
    await view.ready;
    return view;
  }
}
