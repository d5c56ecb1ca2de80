import { BurghError, bodyOrThrow, parseJson } from "./error.js";
import { Socket, type SocketLike, type SocketListener } from "./socket.js";
import { ServerClock, realTiming, type Timing } from "./timing.js";
import type {
  Announcement,
  Drop,
  Hearing,
  Item,
  Lot,
  Mutes,
  Persona,
  Pile,
  Placement,
  Shop,
  Viewpoint,
  WorldObjects,
} from "./types.js";

export interface ClientOptions {
  /** Such as "https://town.example.com". It may have a path. */
  url: string;
  /** A player's token. A function is called before each request, so it should keep one until it nearly expires. */
  token?: string | (() => string | Promise<string>);
  /** In place of a token, on the game's own server. Never put it in a page. */
  key?: string;
  /** Who looks and talks. A token says so itself. */
  player?: string;
  /** The player's name, which a resident uses once she has learned it. */
  name?: string;
  /** The player's language, such as "de-AT", or "" for the town's own. By default it stays as the server has it. */
  lang?: string;
  /** With false, a line that has the player's name has no clip, in place of one that says "stranger". */
  standInClips?: boolean;
  /** By default the global WebSocket is used, where there is one. With false, views only poll. */
  openSocket?: ((url: string, headers: Record<string, string>) => SocketLike) | false;
  /** For each request; 10,000 by default. */
  timeoutMs?: number;
  fetch?: typeof fetch;
  timing?: Timing;
}

export type Method = "GET" | "POST" | "PUT" | "DELETE";

interface Received {
  status: number;
  ok: boolean;
  bytes: ArrayBuffer;
}

/** @internal A path with its query, leaving out what is undefined. */
export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  );
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}

/** One of a lot's `people` can be passed back as a placement, though the server refuses keys that it does not know. */
const keysOf = ({ position, yaw, route }: Placement) => ({ position, yaw, route });

const MOST_SENDS = 3;
const SEND_AGAIN_AFTER_MS = 500;

/** Node 18 has no global `crypto`, and the id need only differ from others. */
const newRequestId = (): string => [0, 1, 2].map(() => Math.random().toString(36).slice(2)).join("");

/** One server, as one caller. Whatever fails rejects with a `BurghError`. */
export class Client {
  readonly player: string | undefined;
  /** These three can be changed, and hold from the next line. */
  name: string | undefined;
  lang: string | undefined;
  standInClips: boolean | undefined;
  /** @internal */
  readonly timing: Timing;
  readonly clock: ServerClock;
  readonly #options: ClientOptions;
  readonly #url: string;
  readonly #timeoutMs: number;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#url = options.url.replace(/\/+$/, "");
    this.#timeoutMs = options.timeoutMs ?? 10_000;
    this.player = options.player;
    this.name = options.name;
    this.lang = options.lang;
    this.standInClips = options.standInClips;
    this.timing = options.timing ?? realTiming;
    this.clock = new ServerClock(this.timing);
  }

  /** Calls any route. A reply with no content gives undefined. */
  async request<T = unknown>(method: Method, path: string, body?: object): Promise<T> {
    return (await this.#fetch(await this.#credential(), method, path, body)) as T;
  }

  /** @internal The keys that say who listens or talks, and how. */
  playerKeys(): object {
    return { player: this.player, lang: this.lang, stand_in_clips: this.standInClips };
  }

  /** The WAV file of a beat's `clip`, as `decodeAudioData` takes it. */
  async clip(key: string): Promise<ArrayBuffer> {
    const path = `/voice/${key.split("/").map(encodeURIComponent).join("/")}.wav`;
    const { status, ok, bytes } = await this.#send(await this.#credential(), "GET", path);
    if (!ok) bodyOrThrow(status, parseJson(new TextDecoder().decode(bytes)));
    return bytes;
  }

  /** Who is near. This is also what sets `clock`. */
  objects(viewpoint: Viewpoint): Promise<WorldObjects> {
    return this.objectsThrough(undefined, viewpoint);
  }

  /** @internal Asked through an open socket, it sets what that is pushed. */
  async objectsThrough(socket: Socket | undefined, { position, map, radius_m }: Viewpoint): Promise<WorldObjects> {
    const [x, y, z] = position.length === 3 ? position : [position[0], undefined, position[1]];
    const path = withQuery("/world/objects", { x, y, z, map, radius_m, player: this.player });
    const credential = await this.#credential();
    const sentMs = this.timing.now();
    const answer = (await this.#ask(credential, socket, path)) as WorldObjects;
    this.clock.sample(answer.server_time_ms, sentMs);
    return answer;
  }

  /** What the player hears begin now. */
  listen(viewpoint: Viewpoint): Promise<Hearing> {
    return this.listenThrough(undefined, viewpoint);
  }

  /** @internal Asked through an open socket, what follows is pushed. */
  async listenThrough(socket: Socket | undefined, { position, map }: Viewpoint): Promise<Hearing> {
    const body = { position, map, ...this.playerKeys() };
    return (await this.#ask(await this.#credential(), socket, "/story/street", body)) as Hearing;
  }

  mutes(): Promise<Mutes> {
    return this.request("GET", withQuery("/story/street/mutes", { player: this.player }));
  }

  mute(whom: { npc_id: string } | { category: string }, muted = true): Promise<Mutes> {
    return this.request("POST", "/story/street/mutes", { ...whom, muted, player: this.player });
  }

  /** It needs the key. As every method that takes a `requestId`, it acts once, and is sent again if it gets no answer. */
  async announce(event: string, details: Announcement = {}, requestId?: string): Promise<void> {
    await this.#once("POST", "/story/street/events", { ...details, event }, requestId);
  }

  /** @internal Undefined where there is no way to open one. */
  connect(listener: SocketListener): Socket | undefined {
    const { key, openSocket } = this.#options;
    // A key is never put in a URL, and the global WebSocket takes no headers.
    const usual = "WebSocket" in globalThis && key === undefined && ((url: string) => new WebSocket(url));
    const open = openSocket ?? usual;
    if (!open) return undefined;
    const url = `${this.#url.replace(/^http/i, "ws")}/socket`;
    const connect = async () =>
      key === undefined
        ? open(withQuery(url, { token: await this.#credential() }), {})
        : open(url, { Authorization: `Bearer ${key}` });
    return new Socket(connect, listener, this.timing, this.#timeoutMs);
  }

  async personas(): Promise<Persona[]> {
    return (await this.request<{ personas: Persona[] }>("GET", "/lots/personas")).personas;
  }

  /** All of the town's lots, or one player's. */
  async lots(owner?: string): Promise<Lot[]> {
    const lots: Lot[] = [];
    let after: string | undefined;
    do {
      const path = withQuery("/lots", { owner, after });
      const page = await this.request<{ lots: Lot[]; next: string | null }>("GET", path);
      lots.push(...page.lots);
      after = page.next ?? undefined;
    } while (after !== undefined);
    return lots;
  }

  /** This and the next three need the key. Those act for `player`, or without one as the game. */
  async setLotOwner(lot: string, owner: string | null, requestId?: string): Promise<void> {
    if (owner === null) await this.#once("DELETE", withQuery("/lots/owner", { lot }), undefined, requestId);
    else await this.#once("PUT", "/lots/owner", { lot, player: owner }, requestId);
  }

  /** Gives her id. */
  async placePersona(lot: string, persona: string, placement: Placement, requestId?: string): Promise<string> {
    const body = { ...keysOf(placement), lot, persona, player: this.player };
    return (await this.#once<{ npc_id: string }>("POST", "/lots/people", body, requestId)).npc_id;
  }

  async movePersona(npcId: string, placement: Placement, requestId?: string): Promise<void> {
    await this.#once("PUT", "/lots/people", { ...keysOf(placement), npc_id: npcId, player: this.player }, requestId);
  }

  async removePersona(npcId: string, requestId?: string): Promise<void> {
    await this.#once("DELETE", withQuery("/lots/people", { npc_id: npcId, player: this.player }), undefined, requestId);
  }

  /** One keeper's shop, or every shop. One that has nothing is left out. */
  async stock(shop?: string): Promise<Shop[]> {
    return (await this.request<{ shops: Shop[] }>("GET", withQuery("/world/stock", { shop }))).shops;
  }

  /** This and the next two need the key. */
  async dropPile({ position, map, items }: Drop, requestId?: string): Promise<Pile> {
    return this.#once<Pile>("POST", "/world/loot", { position, map, items }, requestId);
  }

  async takePile(id: number, requestId?: string): Promise<Item[]> {
    return (await this.#once<{ items: Item[] }>("POST", "/world/loot/take", { id }, requestId)).items;
  }

  /** With no `price`, at the lowest at which the shop has enough. */
  async takeStock(shop: string, wanted: Pick<Item, "id"> & Partial<Item>, requestId?: string): Promise<Item[]> {
    const body = { shop, id: wanted.id, price: wanted.price, count: wanted.count };
    return (await this.#once<{ items: Item[] }>("POST", "/world/stock/take", body, requestId)).items;
  }

  /** With no body, the id joins the path's query. */
  async #once<T>(method: Method, path: string, body: object | undefined, requestId = newRequestId()): Promise<T> {
    const target = body ? path : `${path}&request_id=${encodeURIComponent(requestId)}`;
    for (let sends = 1; ; sends++) {
      try {
        return await this.request<T>(method, target, body && { ...body, request_id: requestId });
      } catch (error) {
        const mayHaveActed = error instanceof BurghError && (error.status === 0 || error.status >= 502);
        if (!mayHaveActed || sends === MOST_SENDS) throw error;
      }
      await new Promise<void>((resolve) => this.timing.after(SEND_AGAIN_AFTER_MS, resolve));
    }
  }

  async #credential(): Promise<string | undefined> {
    const { key, token } = this.#options;
    return key ?? (typeof token === "function" ? await token() : token);
  }

  /** Through the socket if it is open. With a body it is a POST. */
  #ask(credential: string | undefined, socket: Socket | undefined, path: string, body?: object): Promise<unknown> {
    return socket?.isOpen
      ? socket.ask(path, this.#options.token === undefined ? undefined : credential, body)
      : this.#fetch(credential, body ? "POST" : "GET", path, body);
  }

  async #fetch(credential: string | undefined, method: Method, path: string, body?: object): Promise<unknown> {
    const { status, ok, bytes } = await this.#send(credential, method, path, body);
    const parsed = parseJson(new TextDecoder().decode(bytes));
    if (ok && status !== 204 && parsed === undefined) {
      throw new BurghError(status, "bad-reply", `${this.#url} did not answer with JSON`);
    }
    return bodyOrThrow(status, parsed);
  }

  async #send(credential: string | undefined, method: Method, path: string, body?: object): Promise<Received> {
    const headers: Record<string, string> = {};
    if (credential !== undefined) headers.Authorization = `Bearer ${credential}`;
    if (body) headers["Content-Type"] = "application/json";
    const abort = new AbortController();
    const cancel = this.timing.after(this.#timeoutMs, () => {
      abort.abort();
    });
    try {
      const send = this.#options.fetch ?? fetch;
      const sent = { method, headers, body: JSON.stringify(body), signal: abort.signal };
      const response = await send(this.#url + path, sent);
      return { status: response.status, ok: response.ok, bytes: await response.arrayBuffer() };
    } catch (cause) {
      const code = abort.signal.aborted ? "timeout" : "unreachable";
      throw new BurghError(0, code, `no answer from ${this.#url}`, { cause });
    } finally {
      cancel();
    }
  }
}
