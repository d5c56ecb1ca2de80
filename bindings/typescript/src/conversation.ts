import { withQuery, type Client } from "./client.js";
import { BurghError } from "./error.js";
import type { Reply } from "./types.js";

/** @internal What a conversation needs of the view that it is held in. */
export interface Stage {
  /** The keys that say where the player stands, and his name. */
  whereabouts(): object;
  /** She has answered, and stays. */
  goesOn(): void;
  /** `known` settles when the server knows of it. */
  ended(known: Promise<unknown>): void;
}

const RETRY_DELAYS_MS = [500, 1500];

/** One player's talk with one character. Lines are sent in order, each after the reply to the one before. */
export class Conversation {
  #reply: Reply;
  #isOpen = true;
  #queue: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(
    private readonly client: Client,
    private readonly stage: Stage,
    greeting: Reply,
  ) {
    this.#reply = greeting;
    this.#take(greeting);
  }

  /** The latest; at first the greeting. */
  get reply(): Reply {
    return this.#reply;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  say(text: string): Promise<Reply> {
    return this.#turn("say", { text });
  }

  /** Takes one of the reply's options, by its id. */
  choose(choice: string): Promise<Reply> {
    return this.#turn("choose", { choice });
  }

  /** Fetches the latest reply, after the game's own server has settled an exchange or opened a cue. */
  catchUp(): Promise<Reply> {
    return this.#inOrder(() => this.#fetchLatest());
  }

  /** Ends it without a word. */
  async leave(): Promise<void> {
    if (!this.#isOpen) return;
    const told = this.#inOrder(() => this.client.request("DELETE", this.#path()));
    this.#end(told);
    await told;
  }

  /** @internal She has said goodbye to a player who walked off, so the server knows. */
  endedByHer(): void {
    this.#end(Promise.resolve());
  }

  #turn(verb: string, line: object): Promise<Reply> {
    return this.#inOrder(async () => {
      if (!this.#isOpen) throw new BurghError(409, "conflict", "the conversation has ended");
      const body = { ...line, ...this.stage.whereabouts(), ...this.client.playerKeys(), seq: this.#reply.seq };
      try {
        const reply = await this.#send(`/story/dialogue/${verb}`, body);
        this.#take(reply);
        return reply;
      } catch (error) {
        if (!(error instanceof BurghError)) throw error;
        // She waits for a player who is out of reach, unless she is told not to.
        if (error.code === "out-of-reach") this.leave().catch(() => undefined);
        else if (error.status === 409 || error.status === 404) await this.#fetchLatest();
        throw error;
      }
    });
  }

  #path(): string {
    return withQuery("/story/dialogue", { player: this.client.player });
  }

  async #fetchLatest(): Promise<Reply> {
    const { reply, open } = await this.client.request<{ reply: Reply | null; open: boolean }>("GET", this.#path());
    const isHers = reply?.npc_id === this.#reply.npc_id;
    this.#take(isHers ? { ...reply, open } : { ...this.#reply, open: false });
    return this.#reply;
  }

  /** The same `seq` acts once, so a line whose answer was lost is safe to send again. */
  async #send(path: string, body: object): Promise<Reply> {
    for (const delayMs of RETRY_DELAYS_MS) {
      try {
        return await this.client.request("POST", path, body);
      } catch (error) {
        if (!(error instanceof BurghError && error.isPassing)) throw error;
      }
      await new Promise<void>((resolve) => this.client.timing.after(delayMs, resolve));
    }
    return this.client.request("POST", path, body);
  }

  #inOrder<T>(step: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #take(reply: Reply): void {
    this.#reply = reply;
    if (this.#isOpen) this.stage.goesOn();
    if (!reply.open) this.#end(Promise.resolve());
  }

  #end(known: Promise<unknown>): void {
    if (this.#isOpen) this.stage.ended(known);
    this.#isOpen = false;
  }
}
