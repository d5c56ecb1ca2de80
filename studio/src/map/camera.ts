import { signal } from "@preact/signals";
import type { Point } from "burgh-client";
import { prefersStillness } from "../app/appearance.js";
import { boxOf, clamp, flat, isIn, middleOf, type Box, type Flat } from "./geometry.js";
import type { Level } from "../town/types.js";

const NEAREST = 80;
/** The scale at which faces can be made out. */
const CLOSE = 13;
const FLIGHT_MS = 450;

/** `x` and `z` are in the middle of the view, `scale` is in pixels to a metre, and the rest are pixels. */
export const camera = { x: 0, z: 0, scale: 1, width: 1, height: 1 };
export const cameraMoves = signal(0);

let shown: Level | undefined;
/** Where the camera is flying to. */
let flight: { x: number; z: number; scale: number } | undefined;
/** Where each map was left, or is to be entered. */
const lastSeen = new Map<string, { x: number; z: number; scale?: number }>();

export const toScreen = (x: number, z: number): Flat => [
  (x - camera.x) * camera.scale + camera.width / 2,
  (z - camera.z) * camera.scale + camera.height / 2,
];

export const toGround = (left: number, top: number): Flat => [
  camera.x + (left - camera.width / 2) / camera.scale,
  camera.z + (top - camera.height / 2) / camera.scale,
];

export const boxInView = (): Box => boxOf([toGround(0, 0), toGround(camera.width, camera.height)]);

/** With room for the controls round it. */
function scaleThatFits({ min, max }: Level): number {
  const [width, height] = [camera.width * 0.88, Math.max(camera.height - 300, camera.height * 0.5)];
  return Math.min(width / (max[0] - min[0] + 1), height / (max[2] - min[2] + 1), NEAREST * 0.8);
}

export function isWholeInView(): boolean {
  const view = boxInView();
  return shown !== undefined && isIn(view, ...flat(shown.min)) && isIn(view, ...flat(shown.max));
}

function put(x: number, z: number, scale: number): void {
  if (!shown) return;
  const { min, max } = shown;
  camera.scale = clamp(scale, scaleThatFits(shown) / 2, NEAREST);
  camera.x = clamp(x, min[0], max[0]);
  camera.z = clamp(z, min[2], max[2]);
  lastSeen.set(shown.id, { ...camera });
  cameraMoves.value = cameraMoves.peek() + 1;
}

/** The middle of a view that has a point well in sight, and shows as little as it can beyond the map's edges. */
function framing({ min, max }: Level, x: number, z: number, scale: number): Flat {
  const along = (at: number, least: number, most: number, pixels: number, lift: number) => {
    const half = pixels / 2 / scale;
    if (most - least <= 2 * half) return (least + most) / 2 + lift / scale;
    return clamp(clamp(at, least + half, most - half), at - half / 2, at + half / 2);
  };
  return [along(x, min[0], max[0], camera.width, 0), along(z, min[2], max[2], camera.height, 10)];
}

export function lookAt(x: number, z: number, scale = camera.scale): void {
  flight = undefined;
  put(x, z, scale);
}

export function pan(right: number, down: number): void {
  lookAt(camera.x + right / camera.scale, camera.z + down / camera.scale);
}

/** The ground under the pixel stays there. */
export function zoom(factor: number, left = camera.width / 2, top = camera.height / 2): void {
  const [x, z] = toGround(left, top);
  const scale = clamp(camera.scale * factor, Math.min(shown ? scaleThatFits(shown) : 0, camera.scale), NEAREST);
  lookAt(x - (left - camera.width / 2) / scale, z - (top - camera.height / 2) / scale, scale);
}

/** A panel that opens at the side moves nothing, unless the whole map was in view, which it then still is. */
export function resize(width: number, height: number): void {
  const wasWhole = isWholeInView();
  const right = (width - camera.width) / 2;
  Object.assign(camera, { width, height });
  if (wasWhole) showWholeMap();
  else put(camera.x + right / camera.scale, camera.z, camera.scale);
}

function fly([x, z]: Flat, scale: number): void {
  const from = { ...camera };
  const [own, startMs] = [{ x, z, scale }, performance.now()];
  flight = own;
  const step = () => {
    if (flight !== own) return;
    const gone = prefersStillness ? 1 : Math.min((performance.now() - startMs) / FLIGHT_MS, 1);
    const share = gone * gone * (3 - 2 * gone);
    const zoomed = gone === 1 ? scale : from.scale * (scale / from.scale) ** share;
    put(from.x + (x - from.x) * share, from.z + (z - from.z) * share, zoomed);
    if (gone < 1) requestAnimationFrame(step);
    else flight = undefined;
  };
  step();
}

/** Ends a flight at once, where it was going. */
export function land(): void {
  if (flight) lookAt(flight.x, flight.z, flight.scale);
}

export function flyTo(map: string, [x, , z]: Point): void {
  const scale = Math.max(camera.scale, CLOSE);
  if (map === shown?.id) fly(framing(shown, x, z, scale), scale);
  else lastSeen.set(map, { x, z });
}

/** Comes close to a point of the shown map, within a part of the view. A map that is small enough is shown whole there. */
export function closeIn(point: Point, part: Box): void {
  if (!shown) return;
  const { min, max } = shown;
  const fits = Math.min((part.east - part.west) / (max[0] - min[0] + 1), scaleThatFits(shown));
  const isSmall = fits >= CLOSE * 1.3;
  const scale = isSmall ? fits : Math.max(camera.scale, CLOSE * 1.15);
  const [x, z] = isSmall ? middleOf([flat(min), flat(max)]) : flat(point);
  const [right, down] = [part.west + part.east - camera.width, part.north + part.south - camera.height];
  fly([x - right / 2 / scale, z - down / 2 / scale], scale);
}

/** A small map is shown whole, and a larger one from its middle, near enough to see people. */
export function enter(level: Level): void {
  shown = level;
  const { min, max, places } = level;
  const fits = scaleThatFits(level);
  const fills = Math.max(camera.width / (max[0] - min[0]), camera.height / (max[2] - min[2]));
  const usual = fits >= CLOSE ? fits : Math.max(fills, 9.5);
  const middle = middleOf(places.length > 0 ? places.map((place) => flat(place.position)) : [flat(min), flat(max)]);
  const { x, z, scale } = lastSeen.get(level.id) ?? { x: middle[0], z: middle[1] };
  if (scale === undefined) lookAt(...framing(level, x, z, usual), usual);
  else lookAt(x, z, scale);
}

export function showWholeMap(): void {
  if (shown) lookAt(...framing(shown, camera.x, camera.z, scaleThatFits(shown)), scaleThatFits(shown));
}
