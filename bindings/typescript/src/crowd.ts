import { poseOnRoute, yawTowards, type Pose } from "./motion.js";
import type { Npc, Point, Waypoint, WorldObjects } from "./types.js";

/** Someone to draw. */
export interface Character extends Pose {
  id: string;
  /** The town's own name for her gait. */
  animation: string;
  /** What the server last said of her. */
  npc: Npc;
}

export interface Sighting {
  npc: Npc;
  /** The moment that her keys describe. */
  timeMs: number;
  isArriving: boolean;
}

interface Hold {
  position: Point;
  yaw: number;
  sinceMs: number;
  renewedMs: number;
  /** Her route from before the conversation. */
  old: Sighting;
  isOver: boolean;
}

/** Someone who has stopped for a greeting is shown behind her route, until she has caught up with it. */
interface Halt {
  otherId: string;
  /** The moment of her route at which she stands. */
  atMs: number;
  untilMs: number;
}

/** She waits this much longer, for the answer. */
const ANSWER_MS = 1500;
/** The share by which she walks faster to catch up. */
const HURRY = 0.3;

const shownMs = (halt: Halt | undefined, nowMs: number) =>
  halt ? Math.min(nowMs, halt.atMs + Math.max(nowMs - halt.untilMs, 0) * (1 + HURRY)) : nowMs;

/** Another replica may not have heard of a conversation that is younger than this. */
const REPLICA_LAG_MS = 2000;

const poseOf = ({ npc, timeMs }: Sighting, nowMs: number) => poseOnRoute(npc.wander, nowMs, { ...npc, timeMs });

/** The routes that the server has given, and who is held in this player's conversation. It asks for nothing. */
export class Crowd {
  /** Someone who goes out of sight and comes back has two sightings; someone who has gone has none. */
  readonly #known = new Map<string, { toldMs: number; sightings: Sighting[] }>();
  readonly #holds = new Map<string, Hold>();
  readonly #halts = new Map<string, Halt>();

  /** With `gone` it is a push, which says nothing of those whom it does not name. */
  take(answer: WorldObjects, gone?: string[]): void {
    const toldMs = answer.server_time_ms;
    const told = new Map<string, Sighting[]>((gone ?? [...this.#known.keys()]).map((id) => [id, []]));
    const add = (sighting: Sighting) => told.set(sighting.npc.id, [...(told.get(sighting.npc.id) ?? []), sighting]);
    for (const npc of answer.npcs) add({ npc, timeMs: toldMs, isArriving: false });
    for (const npc of answer.arriving) add({ npc, timeMs: npc.wander[0]?.[0] ?? toldMs, isArriving: true });

    for (const [id, sightings] of told) {
      // A push can overtake an answer. A much earlier time is a server that has started again.
      const aheadMs = (this.#known.get(id)?.toldMs ?? toldMs) - toldMs;
      if (aheadMs > 0 && aheadMs < REPLICA_LAG_MS) continue;
      if (sightings.length > 0 || gone) this.#known.set(id, { toldMs, sightings });
      else this.#known.delete(id);
      const hold = this.#holds.get(id);
      if (hold && sightings[0]?.npc.talking) hold.position = sightings[0].npc.position;
      else if (hold && toldMs > hold.renewedMs + (hold.isOver ? 0 : REPLICA_LAG_MS)) this.#holds.delete(id);
    }
  }

  clear(): void {
    this.#known.clear();
    this.#holds.clear();
    this.#halts.clear();
  }

  /** The two stand face to face for a while. */
  greet(oneId: string, otherId: string, nowMs: number, spanMs: number): void {
    for (const [id, halt] of this.#halts) {
      if (nowMs > halt.untilMs && shownMs(halt, nowMs) === nowMs) this.#halts.delete(id);
    }
    const untilMs = nowMs + spanMs + ANSWER_MS;
    this.#halts.set(oneId, { otherId, atMs: shownMs(this.#halts.get(oneId), nowMs), untilMs });
    this.#halts.set(otherId, { otherId: oneId, atMs: shownMs(this.#halts.get(otherId), nowMs), untilMs });
  }

  sighting(id: string, nowMs: number): Sighting | undefined {
    const isInSight = ({ npc, timeMs, isArriving }: Sighting) =>
      (!isArriving || nowMs >= timeMs) && (nowMs < (npc.leaves_ms ?? Infinity) || this.#holds.has(id));
    return this.#known.get(id)?.sightings.find(isInSight);
  }

  /** `old` is what was known of her before the server could stop her. */
  hold(id: string, nowMs: number, old: Sighting | undefined): void {
    const hold = this.#holds.get(id);
    const sighting = this.sighting(id, nowMs);
    if (hold) {
      Object.assign(hold, { renewedMs: nowMs, isOver: false });
    } else if (sighting) {
      const { position, yaw } = poseOf(sighting, nowMs);
      this.#holds.set(id, { position, yaw, sinceMs: nowMs, renewedMs: nowMs, old: old ?? sighting, isOver: false });
    }
    if (sighting) sighting.npc.met = true;
  }

  /** She goes on standing, until an answer has her free or one of the next two is called. */
  endHold(id: string): void {
    const hold = this.#holds.get(id);
    if (hold) hold.isOver = true;
  }

  release(id: string): void {
    if (this.#holds.get(id)?.isOver) this.#holds.delete(id);
  }

  /** She takes up her old route where she left it. */
  fallBack(id: string, nowMs: number): void {
    const hold = this.#holds.get(id);
    const known = this.#known.get(id);
    if (!hold?.isOver || !known) return;
    const { npc, timeMs } = hold.old;
    const lateMs = nowMs - hold.sinceMs;
    const wander = npc.wander.map(([atMs, ...point]): Waypoint => [atMs + lateMs, ...point]);
    const late = { ...npc, wander, met: true, leaves_ms: npc.leaves_ms === null ? null : npc.leaves_ms + lateMs };
    known.sightings = [{ npc: late, timeMs: timeMs + lateMs, isArriving: false }];
    this.#holds.delete(id);
  }

  /** Those who are held face `player`. */
  character(id: string, nowMs: number, player: Point): Character | undefined {
    const sighting = this.sighting(id, nowMs);
    if (!sighting) return undefined;
    const hold = this.#holds.get(id);
    if (hold && !hold.isOver) hold.yaw = yawTowards(hold.position, player) ?? hold.yaw;
    const { position, yaw, gait } = hold ? { ...hold, gait: "Idle" as const } : this.#poseOnWay(sighting, nowMs);
    const { npc } = sighting;
    return { id, position, yaw, gait, animation: gait === "Walk" ? npc.animations.walk : npc.animations.idle, npc };
  }

  #poseOnWay(sighting: Sighting, nowMs: number): Pose {
    const shown = (her: Sighting) => poseOf(her, shownMs(this.#halts.get(her.npc.id), nowMs));
    const halt = this.#halts.get(sighting.npc.id);
    const pose = shown(sighting);
    if (!halt || nowMs >= halt.untilMs) return pose;
    const other = this.sighting(halt.otherId, nowMs);
    const yaw = other && yawTowards(pose.position, shown(other).position);
    return { position: pose.position, yaw: yaw ?? pose.yaw, gait: "Idle" };
  }

  ids(): Iterable<string> {
    return this.#known.keys();
  }

  /** When the first route runs out with its walker still in sight. */
  firstEndMs(): number {
    let firstMs = Infinity;
    for (const { sightings } of this.#known.values()) {
      for (const { npc } of sightings) {
        if (npc.leaves_ms === null) firstMs = Math.min(firstMs, npc.wander.at(-1)?.[0] ?? Infinity);
      }
    }
    return firstMs;
  }
}
