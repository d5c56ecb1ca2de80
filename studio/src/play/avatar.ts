// The player's body. Like any game, the page moves it by itself, and only tells the server where it is.

import { signal } from "@preact/signals";
import type { Point } from "burgh-client";
import { prefersStillness } from "../app/appearance.js";
import { kept } from "../app/kept.js";
import { client, notice, report } from "../app/session.js";
import { camera, flyTo, isWholeInView, pan, toScreen } from "../map/camera.js";
import { apart, between, clamp, distanceToEdge, flat, middleOf, moved, type Flat } from "../map/geometry.js";
import { isNow, joinTown } from "../town/clock.js";
import { crowd } from "../town/crowd.js";
import { ground, groundOf, level, levelOf, shownFloor, shownMap, town } from "../town/town.js";
import type { Spot, WayPoint } from "../town/types.js";

const SPEED_M_S = 5;
/** A longer way is walked faster. */
const LONGEST_WALK_S = 2.5;
/** How far one tap of a key goes. */
const TAP_M = 0.4;
const TALLEST_STEP_M = 1.5;

export type Avatar = Spot & { yaw: number; isWalking: boolean };

export const avatar = signal<Avatar | undefined>(undefined);
/** The town's name, the map and the position, as JSON. */
const lastSpot = kept<string>("spot", "");

const held = new Map<string, Flat>();
let walk: { points: WayPoint[]; speed: number; done: (hasArrived: boolean) => void } | undefined;
let walks = 0;
let steppedMs = 0;

async function findWay(from: Spot, to: Spot): Promise<WayPoint[]> {
  const ends = { from: { map: from.map, position: from.position }, to: { map: to.map, position: to.position } };
  return (await client.request<{ points: WayPoint[] }>("POST", "/studio/way", ends)).points;
}

function rememberedSpot(): Spot | undefined {
  try {
    const [name, map, position] = JSON.parse(lastSpot.peek()) as [string, string, Point];
    return name === town.peek()?.name && [0, 1, 2].every((axis) => Number.isFinite(position[axis]))
      ? { map, position }
      : undefined;
  } catch {
    return undefined;
  }
}

/** Where he was, if that is still ground, and otherwise in the middle of the town. */
export async function placeAvatar(): Promise<void> {
  const maps = town.peek()?.maps ?? [];
  const [first] = maps;
  if (first === undefined) return;
  const { places, min, max } = await levelOf(first);
  const middle = middleOf(places.length > 0 ? places.map((place) => flat(place.position)) : [flat(min), flat(max)]);
  const squares = places.filter((place) => place.tags.includes("square"));
  const [central] = (squares.length > 0 ? squares : [...places]).sort(
    (a, b) => apart(flat(a.position), middle) - apart(flat(b.position), middle),
  );
  const [x, y, z] = central?.position ?? [middle[0], min[1], middle[1]];
  const before = avatar.peek();
  for (const spot of [before ?? rememberedSpot(), { map: first, position: [x - 2.5, y, z - 2] } satisfies Spot]) {
    const [found] = spot && maps.includes(spot.map) ? await findWay(spot, spot) : [];
    if (avatar.peek() !== before) return;
    if (!found) continue;
    avatar.value = { yaw: 0, isWalking: false, ...before, map: found.map, position: found.position };
    if (!before) shownMap.value = found.map;
    if (!before && found.map === level.peek()?.id) keepInView(found.position);
    return;
  }
}

function keepInView([x, y, z]: Point): void {
  const [left, top] = toScreen(x, z);
  const beyond = (at: number, size: number, far: number) => at - clamp(at, size * 0.25, size * far);
  const [right, down] = [beyond(left, camera.width, 0.75), beyond(top, camera.height, 0.68)];
  if ((right !== 0 || down !== 0) && !isWholeInView()) pan(right, down);
  shownFloor.value = ground.peek()?.faceAt([x, z], y)?.floor ?? shownFloor.peek();
}

function put({ map, position }: Spot, isWalking: boolean): void {
  const before = avatar.peek();
  if (!before) return;
  const [east, south] = [position[0] - before.position[0], position[2] - before.position[2]];
  avatar.value = {
    map,
    position,
    isWalking,
    yaw: map === before.map && (east || south) ? Math.atan2(east, south) : before.yaw,
  };
  if (!isWalking) lastSpot.value = JSON.stringify([town.peek()?.name, map, position]);
  if (map === level.peek()?.id && map === shownMap.peek()) {
    keepInView(position);
  } else if (map !== before.map || !walk) {
    shownMap.value = map;
    flyTo(map, position);
  }
}

export function face([x, , z]: Point): void {
  const player = avatar.peek();
  if (player) avatar.value = { ...player, yaw: Math.atan2(x - player.position[0], z - player.position[2]) };
}

function endWalk(hasArrived: boolean): void {
  walks++;
  walk?.done(hasArrived);
  walk = undefined;
}

const partWay = (from: Point, to: Point, share: number): Point => {
  const [x, z] = between(flat(from), flat(to), share);
  return [x, from[1] + (to[1] - from[1]) * share, z];
};

/** Takes the last metres off a way. */
function shorten(points: WayPoint[], byM: number): void {
  for (let left = byM; left > 0;) {
    const [before, last] = [points.at(-2), points.at(-1)];
    if (!before || !last || last.jump) return;
    const length = apart(flat(before.position), flat(last.position));
    if (length > left) last.position = partWay(last.position, before.position, left / length);
    else points.pop();
    left -= length;
  }
}

/** Walks through any doors, to `shortM` from the spot. False if there is no way, or he was sent elsewhere meanwhile. */
export async function walkTo(to: Spot, shortM = 0): Promise<boolean> {
  endWalk(false);
  const thisWalk = walks;
  await joinTown();
  const from = avatar.peek();
  const points = from ? await findWay(from, to) : [];
  if (thisWalk !== walks) return false;
  shorten(points, shortM);
  const last = points.at(-1);
  if (!last) notice.value = "There is no way there just now.";
  if (!last) return false;
  if (prefersStillness) {
    put(last, false);
    return true;
  }
  const lengthM = points.reduce(
    (sum, { position, jump }, i) => sum + (jump ? 0 : apart(flat(position), flat(points[i - 1]?.position ?? position))),
    0,
  );
  return new Promise((done) => {
    walk = { points, done, speed: Math.max(SPEED_M_S, lengthM / LONGEST_WALK_S) };
    steppedMs = performance.now();
    if (from) avatar.value = { ...from, isWalking: true };
  });
}

/** What is left of his walk on one map. */
export function wayAhead(map: string): Point[] {
  const player = avatar.peek();
  const ahead = walk?.points ?? [];
  const jump = ahead.findIndex((point) => point.jump);
  return player?.map === map && walk
    ? [player, ...(jump < 0 ? ahead : ahead.slice(0, jump))].map((spot) => spot.position)
    : [];
}

function followWay(from: Spot, points: WayPoint[], metres: number): void {
  let at = from;
  for (let left = metres, next = points[0]; next && left > 0; next = points[0]) {
    const length = next.jump ? 0 : apart(flat(at.position), flat(next.position));
    at = length > left ? { map: at.map, position: partWay(at.position, next.position, left / length) } : next;
    if (length <= left) points.shift();
    left -= length;
  }
  if (points.length === 0) endWalk(true);
  put(at, points.length > 0);
}

/** The height of the ground there, if he can step onto it. */
function footing(at: Flat, y: number): number | undefined {
  const under = ground.peek()?.faceAt(at, y);
  if (under && (ground.peek()?.floors === 1 || Math.abs(under.y - y) < TALLEST_STEP_M * 2)) return under.y;
  const isOpen = (id: string) => !crowd.peek()?.shut.includes(id);
  const doors = level.peek()?.doors.filter((door) => door.doorway && (!door.gated || isOpen(door.id))) ?? [];
  const leadsOut = (from: Point) => apart(flat(from), flat(avatar.peek()?.position ?? from)) < 1.5;
  return doors.some(
    (door) =>
      distanceToEdge(at, flat(door.position), flat(door.to)) < 0.45 && (isOpen(door.id) || leadsOut(door.position)),
  )
    ? y
    : undefined;
}

/** He slides along whatever is in his way. */
function stride(player: Avatar, metres: number): void {
  const [east, south] = [...held.values()].reduce((sum, way) => moved(sum, ...way), [0, 0]);
  if (player.map !== level.peek()?.id || (east === 0 && south === 0)) return;
  let [x, y, z] = player.position;
  for (let left = metres; left > 0; left -= 0.15) {
    for (const turn of [0, 0.5, -0.5, 1, -1]) {
      const [angle, length] = [Math.atan2(east, south) + turn, Math.min(left, 0.15) * Math.cos(turn)];
      const to = moved([x, z], Math.sin(angle) * length, Math.cos(angle) * length);
      const height = footing(to, y);
      if (height === undefined) continue;
      [x, y, z] = [to[0], height, to[1]];
      break;
    }
  }
  put({ map: player.map, position: [x, y, z] }, true);
}

/** With no way, the key has been let go. */
export function holdKey(code: string, way: Flat | undefined): void {
  const player = avatar.peek();
  if (!player) return;
  if (!way) {
    if (held.delete(code) && held.size === 0) put(player, false);
    return;
  }
  endWalk(false);
  held.set(code, way);
  shownMap.value = player.map;
  if (!isNow.peek()) joinTown().catch(report);
  groundOf(player.map).catch(report);
  steppedMs = performance.now();
  stride(player, TAP_M);
}

/** Moves him on to this moment. Gives whether he is still under way. */
export function stepAvatar(): boolean {
  const player = avatar.peek();
  const seconds = Math.min((performance.now() - steppedMs) / 1000, 0.25);
  steppedMs = performance.now();
  if (player && walk) followWay(player, walk.points, walk.speed * seconds);
  else if (player && held.size > 0) stride(player, SPEED_M_S * seconds);
  return walk !== undefined || held.size > 0;
}
