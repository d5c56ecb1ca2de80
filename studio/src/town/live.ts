// Live mode: people near the middle of the view get bodies, which steer round each other, the player and his carts.

import { signal } from "@preact/signals";
import type { Point } from "burgh-client";
import { watch } from "../app/watch.js";
import { client, isOnline } from "../app/session.js";
import { camera } from "../map/camera.js";
import { avatar } from "../play/avatar.js";
import { oneAtATime } from "./ask.js";
import { isPlaying, now, shownMs, speed } from "./clock.js";
import { level } from "./town.js";
import type { Spot, TracksReply } from "./types.js";

export const FASTEST_LIVE = 4;
export const MOST_CARTS = 32;
const LOOK_AHEAD_MS = 700;
const RADIUS_M = 80;

export type Cart = Spot & { yaw: number };

export const isLive = signal(false);
export const carts = signal<Cart[]>([]);
export const bodies = signal<(TracksReply & { map: string }) | undefined>(undefined);

const session = Math.random().toString(36).slice(2);

const step = oneAtATime(async () => {
  const map = level.peek()?.id;
  if (!map || !isLive.peek() || speed.peek() > FASTEST_LIVE) {
    bodies.value = undefined;
    return;
  }
  const onMap = <T extends Spot>(thing: T | undefined): thing is T => thing?.map === map;
  const player: Point | undefined = onMap(avatar.peek()) ? avatar.peek()?.position : undefined;
  const reply = await client.request<TracksReply>("POST", "/studio/live", {
    session,
    map,
    time_ms: Math.round(now()),
    span_ms: isPlaying.peek() ? LOOK_AHEAD_MS * speed.peek() : 0,
    position: [camera.x, camera.z],
    radius_m: RADIUS_M,
    carts: carts
      .peek()
      .filter(onMap)
      .map(({ position, yaw }) => ({ position, yaw })),
    avatar: player,
  });
  bodies.value = { ...reply, map };
});

export function watchBodies(): void {
  watch([shownMs, isLive, carts, level], () => {
    if (isOnline.peek()) step();
  });
}
