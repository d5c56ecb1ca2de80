import type { Client } from "./client.js";
import { Conversation, type Stage } from "./conversation.js";
import { Crowd, type Character, type Sighting } from "./crowd.js";
import { Ear } from "./ear.js";
import type { Socket } from "./socket.js";
import type { GivenPoint, Hearing, Pile, Point, Push, Reply, Speech, Viewpoint } from "./types.js";

export interface ViewOptions {
  /** An answer or a push has been taken in. */
  onChange?: () => void;
  onPush?: (message: Push) => void;
  /** With this, the view listens to the street. Show each speech until its `end_ms`. */
  onSpeech?: (speech: Speech) => void;
  /** The server could not be asked. The view keeps its routes and tries again. */
  onError?: (error: unknown) => void;
}

const ASK_EVERY_MS = 30_000;
const ASK_BEFORE_ROUTE_ENDS_MS = 4000;
const SHORTEST_GAP_MS = 1000;
const FALL_BACK_AFTER_MS = 4000;
const USUAL_RADIUS_M = 100;
/** The share of the radius that the player may move before the view is asked for again. */
const STRAY_SHARE = 0.25;
/** The server's own limit on a conversation. */
const TALKING_REACH_M = 25;

const pointOf = (point: GivenPoint): Point => (point.length === 3 ? point : [point[0], 0, point[1]]);

function metresApart(given: GivenPoint, other: GivenPoint): number {
  const [a, b] = [pointOf(given), pointOf(other)];
  return Math.hypot(a[0] - b[0], given.length === 3 && other.length === 3 ? a[1] - b[1] : 0, a[2] - b[2]);
}

/** The people round one player, kept up to date until `close`. */
export class TownView {
  /** Settles with the first answer or the first failure. It never rejects. */
  readonly ready: Promise<void>;
  readonly #crowd = new Crowd();
  readonly #socket: Socket | undefined;
  readonly #ear: Ear | undefined;
  readonly #fallBacks = new Map<string, () => void>();
  #viewpoint: Viewpoint;
  #askedFrom: Viewpoint;
  #loot: Pile[] = [];
  #asked = 0;
  #answered = 0;
  #answeredMap: string | undefined;
  #dueMs = 0;
  #retryMs = SHORTEST_GAP_MS;
  #cancelAsk: (() => void) | undefined;
  #conversation: Conversation | undefined;
  #leaving: Promise<unknown> = Promise.resolve();
  #walkedOff: Conversation | undefined;
  #isClosed = false;

  constructor(
    private readonly client: Client,
    viewpoint: Viewpoint,
    private readonly options: ViewOptions = {},
  ) {
    this.#askedFrom = this.#viewpoint = { ...viewpoint, position: [...viewpoint.position] };
    this.#socket = client.connect({
      opened: () => {
        void this.refresh();
        void this.#ear?.tell();
      },
      pushed: (message) => {
        this.#takePush(message);
      },
    });
    this.ready = this.refresh();
    if (!options.onSpeech) return;
    this.#ear = new Ear(client, this.#socket, {
      viewpoint: () => this.#viewpoint,
      heard: (hearing) => {
        this.#hear(hearing);
      },
      failed: (error) => {
        this.#tell(() => options.onError?.(error));
      },
    });
  }

  /** Says where the player is. It is cheap enough for every frame. */
  moveTo(position: GivenPoint, map = this.#viewpoint.map): void {
    const changesMap = map !== this.#viewpoint.map;
    this.#viewpoint = { ...this.#viewpoint, position: [...position], map };
    const speaker = this.#conversation && this.character(this.#conversation.reply.npc_id);
    if (changesMap || (speaker && metresApart(position, speaker.position) > TALKING_REACH_M)) this.#walkOff();
    if (changesMap) this.#crowd.clear();
    if (changesMap) this.#loot = [];
    const strayM = (this.#viewpoint.radius_m ?? USUAL_RADIUS_M) * STRAY_SHARE;
    if (changesMap || metresApart(position, this.#askedFrom.position) > strayM) void this.refresh();
  }

  /** Everyone in sight at this moment of the server's time: the call to make each frame. */
  characters(): Character[] {
    const nowMs = this.client.clock.now();
    const player = pointOf(this.#viewpoint.position);
    return [...this.#crowd.ids()].flatMap((id) => this.#crowd.character(id, nowMs, player) ?? []);
  }

  character(id: string): Character | undefined {
    return this.#crowd.character(id, this.client.clock.now(), pointOf(this.#viewpoint.position));
  }

  /** The piles on the ground at this moment of the server's time. */
  piles(): Pile[] {
    const nowMs = this.client.clock.now();
    return this.#loot.filter((pile) => (pile.picked_ms ?? Infinity) > nowMs);
  }

  /** Leaves anyone else, and greets her. She stands and faces the player until it ends. */
  async talkTo(npcId: string): Promise<Conversation> {
    this.#leave();
    await this.#leaving;
    // Or she would say goodbye at once to a player who has just come from far off.
    await this.#ear?.catchUp();
    const old = this.#crowd.sighting(npcId, this.client.clock.now());
    const stage = this.#stageFor(npcId, old);
    const body = { ...stage.whereabouts(), ...this.client.playerKeys(), npc_id: npcId };
    const greeting = await this.client.request<Reply>("POST", "/story/dialogue/start", body);
    return (this.#conversation = new Conversation(this.client, stage, greeting));
  }

  /** Asks now. A failure goes to `onError`. */
  async refresh(): Promise<void> {
    await this.#ask();
  }

  /** Leaves any conversation, and stops asking. */
  close(): void {
    this.#isClosed = true;
    this.#leave();
    this.#ear?.close();
    this.#cancelAsk?.();
    for (const cancel of this.#fallBacks.values()) cancel();
    this.#socket?.close();
  }

  /** Whether there was an answer. */
  async #ask(): Promise<boolean> {
    if (this.#isClosed) return false;
    this.#cancelAsk?.();
    const number = ++this.#asked;
    const viewpoint = (this.#askedFrom = this.#viewpoint);
    try {
      const answer = await this.client.objectsThrough(this.#socket, viewpoint);
      if (number < this.#answered || viewpoint.map !== this.#viewpoint.map) return true;
      this.#answered = number;
      this.#answeredMap = viewpoint.map;
      this.#crowd.take(answer);
      this.#loot = answer.loot;
    } catch (error) {
      if (number !== this.#asked) return false;
      this.#askIn(this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, ASK_EVERY_MS);
      this.#tell(() => this.options.onError?.(error));
      return false;
    }
    this.#retryMs = SHORTEST_GAP_MS;
    this.#dueMs = this.client.timing.now() + ASK_EVERY_MS;
    this.#changed();
    return true;
  }

  #tell(call: () => void): void {
    if (!this.#isClosed) call();
  }

  #askIn(delayMs: number): void {
    this.#cancelAsk?.();
    if (!this.#isClosed) this.#cancelAsk = this.client.timing.after(delayMs, () => void this.#ask());
  }

  #changed(): void {
    const routesLastMs = this.#crowd.firstEndMs() - this.client.clock.now() - ASK_BEFORE_ROUTE_ENDS_MS;
    this.#askIn(Math.min(this.#dueMs - this.client.timing.now(), Math.max(routesLastMs, SHORTEST_GAP_MS)));
    this.#tell(() => this.options.onChange?.());
  }

  #takePush(message: Push): void {
    // Until the latest question is answered, a push may be about the map that the player has left.
    if (message.type === "route" && this.#answeredMap === this.#viewpoint.map) {
      this.#crowd.take(message, message.gone);
      this.#loot = message.loot;
      this.#changed();
    }
    if (message.type === "speech") this.#hear(message);
    if (message.type === "reloaded") void this.#ask();
    this.options.onPush?.(message);
  }

  #hear({ heard }: Hearing): void {
    for (const speech of heard) {
      const { kind, npc_id, to, start_ms, end_ms } = speech;
      if (kind === "goodbye" && this.#conversation?.reply.npc_id === npc_id) this.#conversation.endedByHer();
      if (kind === "greeting" && to !== null) this.#crowd.greet(npc_id, to, this.client.clock.now(), end_ms - start_ms);
      this.#tell(() => this.options.onSpeech?.(speech));
    }
  }

  /** A view that listens lets her say goodbye first. */
  #walkOff(): void {
    const conversation = this.#conversation;
    if (!this.#ear) {
      this.#leave();
    } else if (conversation?.isOpen && conversation !== this.#walkedOff) {
      this.#walkedOff = conversation;
      void this.#ear.tell().then(() => {
        if (conversation === this.#conversation) this.#leave();
      });
    }
  }

  #leave(): void {
    if (!this.#conversation?.isOpen) return;
    this.#leaving = this.#conversation.leave().catch((error: unknown) => {
      this.#tell(() => this.options.onError?.(error));
    });
  }

  #stageFor(npcId: string, old: Sighting | undefined): Stage {
    const { clock, timing } = this.client;
    return {
      whereabouts: () => ({ position: this.#viewpoint.position, map: this.#viewpoint.map, name: this.client.name }),
      goesOn: () => {
        this.#fallBacks.get(npcId)?.();
        this.#crowd.hold(npcId, clock.now(), old);
      },
      ended: (known) => {
        this.#leaving = known.catch(() => undefined);
        if (this.#isClosed) return;
        this.#crowd.endHold(npcId);
        const cancel = timing.after(FALL_BACK_AFTER_MS, () => {
          this.#fallBacks.delete(npcId);
          this.#crowd.fallBack(npcId, clock.now());
        });
        this.#fallBacks.set(npcId, cancel);
        void this.#leaving.then(async () => {
          if (await this.#ask()) this.#crowd.release(npcId);
        });
      },
    };
  }
}
