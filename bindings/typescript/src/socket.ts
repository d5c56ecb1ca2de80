import { BurghError, bodyOrThrow, parseJson } from "./error.js";
import type { Timing } from "./timing.js";
import type { Push } from "./types.js";

/** What a browser's WebSocket and that of the `ws` package have in common. */
export interface SocketLike {
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

export interface SocketListener {
  /** Pushes may have been missed until now. */
  opened(): void;
  pushed(message: Push): void;
}

interface Waiting {
  resolve(reply: { status: number; body: unknown }): void;
  reject(error: BurghError): void;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** A WebSocket that opens itself again whenever it is lost. */
export class Socket {
  readonly #waiting = new Map<number, Waiting>();
  #socket: SocketLike | undefined;
  #isOpen = false;
  #isClosed = false;
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #cancelTimer: (() => void) | undefined;

  constructor(
    private readonly connect: () => Promise<SocketLike>,
    private readonly listener: SocketListener,
    private readonly timing: Timing,
    private readonly timeoutMs: number,
  ) {
    void this.#open();
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** With a body it is a POST. */
  async ask(path: string, token: string | undefined, sent?: object): Promise<unknown> {
    const socket = this.#socket;
    if (!socket || !this.#isOpen) throw new BurghError(0, "unreachable", "the WebSocket is closed");
    const id = ++this.#lastId;
    // A connection can die without a word, so one that does not answer is given up.
    const cancel = this.timing.after(this.timeoutMs, () => {
      this.#drop(socket);
    });
    try {
      const { status, body } = await new Promise<{ status: number; body: unknown }>((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        socket.send(JSON.stringify({ id, method: sent && "POST", path, body: sent, token }));
      });
      this.#retryMs = FIRST_RETRY_MS;
      return bodyOrThrow(status, body);
    } finally {
      cancel();
      this.#waiting.delete(id);
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelTimer?.();
    if (this.#socket) this.#drop(this.#socket);
  }

  async #open(): Promise<void> {
    const socket = await this.connect().catch(() => undefined);
    if (!socket) {
      this.#retry();
      return;
    }
    this.#socket = socket;
    const drop = () => {
      this.#drop(socket);
    };
    socket.addEventListener("close", drop);
    socket.addEventListener("error", drop);
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket && typeof data === "string") this.#receive(parseJson(data));
    });
    socket.addEventListener("open", () => {
      if (socket !== this.#socket) return;
      this.#cancelTimer?.();
      this.#isOpen = true;
      this.listener.opened();
    });
    if (this.#isClosed) drop();
    else this.#cancelTimer = this.timing.after(this.timeoutMs, drop);
  }

  #receive(message: unknown): void {
    if (typeof message !== "object" || message === null) return;
    if ("type" in message) {
      this.listener.pushed(message as Push);
    } else {
      const reply = message as { id: number; status: number; body: unknown };
      this.#waiting.get(reply.id)?.resolve(reply);
    }
  }

  #drop(socket: SocketLike): void {
    if (socket !== this.#socket) return;
    this.#socket = undefined;
    this.#isOpen = false;
    this.#cancelTimer?.();
    socket.close();
    for (const waiting of this.#waiting.values()) {
      waiting.reject(new BurghError(0, "unreachable", "the WebSocket was lost"));
    }
    this.#retry();
  }

  #retry(): void {
    if (this.#isClosed) return;
    // The chance keeps every client of a restarted server from coming back at once.
    this.#cancelTimer = this.timing.after(this.#retryMs * (0.5 + Math.random() / 2), () => void this.#open());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
