// Keeps everyone's tracks at hand for the shown map and moment.

import { computed, signal } from "@preact/signals";
import { changes, isOnline } from "../app/session.js";
import { watch } from "../app/watch.js";
import { camera, cameraMoves } from "../map/camera.js";
import { get, oneAtATime } from "./ask.js";
import { isPlaying, now, shownMs, speed } from "./clock.js";
import { level, readRoster, roster } from "./town.js";
import type { CrowdReply } from "./types.js";

/** Of a larger town, only those who are in view are asked for. */
const SMALL_TOWN = 1000;
/** With more than this in view, a fast clock is shown as one still after another. */
const THRONG = 2000;
const SPAN_MS = 8000;
const LONGEST_SPAN_MS = 600_000;
const WIDEST_M = 10_000;

interface Circle {
  x: number;
  z: number;
  radius_m: number;
}

export const crowd = signal<(CrowdReply & { map: string; circle?: Circle; change: number }) | undefined>(undefined);
export const isRaining = computed(() => (crowd.value?.facts.rain ?? 0) > 0);

function circleInView(margin: number): Circle | undefined {
  const shown = level.peek();
  if (!shown || roster.peek().residents.length <= SMALL_TOWN) return undefined;
  const radius_m = (margin * Math.hypot(camera.width, camera.height)) / 2 / camera.scale;
  const widthM = Math.hypot(shown.max[0] - shown.min[0], shown.max[2] - shown.min[2]);
  return radius_m > Math.min(widthM / 2, WIDEST_M) ? undefined : { x: camera.x, z: camera.z, radius_m };
}

const holds = (outer: Circle | undefined, inner: Circle | undefined) =>
  !outer || (!!inner && Math.hypot(outer.x - inner.x, outer.z - inner.z) + inner.radius_m <= outer.radius_m);

const feed = oneAtATime(async () => {
  const map = level.peek()?.id;
  const had = crowd.peek();
  const [timeMs, change] = [Math.round(now()), changes.peek()];
  const isStills = !isPlaying.peek() || (speed.peek() > 4 && (had?.residents.length ?? 0) / 2 > THRONG);
  const span_ms = isStills ? 0 : Math.min(SPAN_MS * speed.peek(), LONGEST_SPAN_MS);
  const isFresh = had && had.map === map && had.change === change && holds(had.circle, circleInView(1));
  if (!map || (isFresh && timeMs >= had.from_ms && timeMs + span_ms * 0.4 <= had.until_ms)) return;
  const circle = circleInView(1.5);
  const reply = await get<CrowdReply>("/studio/crowd", { map, time_ms: timeMs, span_ms, ...circle });
  if (reply.roster !== roster.peek().stamp) await readRoster();
  crowd.value = { ...reply, map, circle, change };
}, 15);

export function watchCrowd(): void {
  watch([shownMs, isPlaying, level, changes, cameraMoves, isOnline], () => {
    if (isOnline.peek()) feed();
  });
}
