import type { Client } from "./client.js";
import type { Socket } from "./socket.js";
import type { Hearing, Viewpoint } from "./types.js";

export interface EarHooks {
  viewpoint(): Viewpoint;
  heard(hearing: Hearing): void;
  failed(error: unknown): void;
}

/** Through a socket, the server is told this often at most that the player has moved. */
const TELL_EVERY_MS = 500;
/** And this often that he has not, which also renews a token and takes the pushes back from another page. */
const RENEW_EVERY_MS = 20_000;
const POLL_EVERY_MS = 1000;
const RETRY_AFTER_MS = 5000;

/** Listens to the street for one player: by pushes while there is an open socket, and otherwise by asking. */
export class Ear {
  #told = "";
  #toldMs = -Infinity;
  #cancel: (() => void) | undefined;
  #isClosed = false;

  constructor(
    private readonly client: Client,
    private readonly socket: Socket | undefined,
    private readonly hooks: EarHooks,
  ) {
    void this.tell();
  }

  /** Says where the player is, now. It never rejects. */
  async tell(): Promise<void> {
    if (this.#isClosed) return;
    this.#cancel?.();
    const isPushed = this.socket?.isOpen === true;
    this.#told = isPushed ? this.#whereabouts() : "";
    this.#toldMs = this.client.timing.now();
    let hearing: Hearing;
    try {
      hearing = await this.client.listenThrough(this.socket, this.hooks.viewpoint());
    } catch (error) {
      this.#told = "";
      this.#checkIn(RETRY_AFTER_MS);
      this.hooks.failed(error);
      return;
    }
    this.#checkIn(isPushed ? TELL_EVERY_MS : POLL_EVERY_MS);
    this.hooks.heard(hearing);
  }

  /** Says where the player is, if the server is listening for him somewhere else. */
  async catchUp(): Promise<void> {
    if (this.socket?.isOpen && this.#told !== this.#whereabouts()) await this.tell();
  }

  close(): void {
    this.#isClosed = true;
    this.#cancel?.();
  }

  /** To the nearest half metre, and with his language. */
  #whereabouts(): string {
    const { position, map } = this.hooks.viewpoint();
    return JSON.stringify([position.map((metres) => Math.round(2 * metres)), map, this.client.playerKeys()]);
  }

  #checkIn(delayMs: number): void {
    this.#cancel?.();
    if (this.#isClosed) return;
    this.#cancel = this.client.timing.after(delayMs, () => {
      const isKnown = this.socket?.isOpen && this.#told === this.#whereabouts();
      if (isKnown && this.client.timing.now() - this.#toldMs < RENEW_EVERY_MS) this.#checkIn(TELL_EVERY_MS);
      else void this.tell();
    });
  }
}
