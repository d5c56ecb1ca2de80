import { signal } from "@preact/signals";
import type { Point } from "burgh-client";
import { prefersStillness } from "../app/appearance.js";
import { boxOf, clamp, flat, middleOf, type Box, type Flat } from "./geometry.js";
import type { Level } from "../town/types.js";

const NEAREST = 80;
/** The scale at which faces can be made out. */
const CLOSE = 13;
const FLIGHT_MS = 450;

/** `x` and `z` are in the middle of the view, `scale` is in pixels to a metre, and the rest are pixels. */
export const camera = { x: 0, z: 0, scale: 1, width: 1, height: 1 };
export const cameraMoves = signal(0);

let shown: Level | undefined;
let flights = 0;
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
  const [width, height] = [camera.width * 0.88, Math.max(camera.height - 230, camera.height * 0.5)];
  return Math.min(width / (max[0] - min[0] + 1), height / (max[2] - min[2] + 1), NEAREST * 0.8);
}

function put(x: number, z: number, scale: number): void {
  if (!shown) return;
  const { min, max } = shown;
  camera.scale = clamp(scale, scaleThatFits(shown), NEAREST);
  // The map's edge can be pulled in from under the controls, and no further.
  const within = (at: number, least: number, most: number, pixels: number) => {
    const half = Math.min(Math.max(pixels / 2 - 130, 0) / camera.scale, (most - least) / 2);
    return clamp(at, least + half, most - half);
  };
  camera.x = within(x, min[0], max[0], camera.width);
  camera.z = within(z, min[2], max[2], camera.height);
  lastSeen.set(shown.id, { ...camera });
  cameraMoves.value = cameraMoves.peek() + 1;
}

export function lookAt(x: number, z: number, scale = camera.scale): void {
  flights++;
  put(x, z, scale);
}

export function pan(right: number, down: number): void {
  lookAt(camera.x + right / camera.scale, camera.z + down / camera.scale);
}

/** The ground under the pixel stays there. */
export function zoom(factor: number, left = camera.width / 2, top = camera.height / 2): void {
  const [x, z] = toGround(left, top);
  const scale = clamp(camera.scale * factor, shown ? scaleThatFits(shown) : 0, NEAREST);
  lookAt(x - (left - camera.width / 2) / scale, z - (top - camera.height / 2) / scale, scale);
}

/** What is in view stays where it is on the screen. */
export function resize(width: number, height: number): void {
  const [right, down] = [(width - camera.width) / 2, (height - camera.height) / 2];
  Object.assign(camera, { width, height });
  pan(right, down);
}

export function flyTo(map: string, [x, , z]: Point): void {
  const from = { ...camera };
  const scale = Math.max(from.scale, CLOSE);
  const [flight, startMs] = [++flights, performance.now()];
  const step = () => {
    if (flight !== flights) return;
    const gone = prefersStillness ? 1 : Math.min((performance.now() - startMs) / FLIGHT_MS, 1);
    const share = gone * gone * (3 - 2 * gone);
    put(from.x + (x - from.x) * share, from.z + (z - from.z) * share, from.scale * (scale / from.scale) ** share);
    if (gone < 1) requestAnimationFrame(step);
  };
  if (map === shown?.id) step();
  else lastSeen.set(map, { x, z });
}

/** A small map is shown whole, and a larger one from its middle, near enough to see people. */
export function enter(level: Level): void {
  shown = level;
  const { min, max, places } = level;
  const fits = scaleThatFits(level);
  const fills = Math.max(camera.width / (max[0] - min[0]), camera.height / (max[2] - min[2]));
  const usual = fits >= 8 ? fits : Math.max(fills, 8.5);
  const [x, z] = middleOf(places.length > 0 ? places.map((place) => flat(place.position)) : [flat(min), flat(max)]);
  const last = lastSeen.get(level.id) ?? { x, z };
  lookAt(last.x, last.z, last.scale ?? usual);
}

export function showWholeMap(): void {
  lookAt(camera.x, camera.z, 0);
}
