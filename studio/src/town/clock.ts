// The moment that the page shows: the server's own, or any other.

import { batch, signal } from "@preact/signals";
import { prefersStillness } from "../app/appearance.js";
import { client, isAuthor, report } from "../app/session.js";
import { town } from "./town.js";

const TICK_MS = 200;
export const MINUTES_A_DAY = 1440;

export const isPlaying = signal(false);
export const speed = signal(1);
/** The page follows the server's clock, so the player is in the town, and can hear and talk. */
export const isNow = signal(false);
/** The shown time, brought up to date five times a second. To draw, call `now`. */
export const shownMs = signal(0);

let anchor = { townMs: 0, localMs: 0 };
let settings = 0;

export function now(): number {
  if (isNow.peek()) return client.clock.now();
  return anchor.townMs + (isPlaying.peek() ? (performance.now() - anchor.localMs) * speed.peek() : 0);
}

export const dayLengthMs = (): number => town.peek()?.day_length_ms ?? 1;
const daysAt = (timeMs: number) => (timeMs - (town.peek()?.epoch_ms ?? 0)) / dayLengthMs();
const minutesAt = (timeMs: number) => Math.floor(daysAt(timeMs) * MINUTES_A_DAY + 1e-6);
export const dayAt = (timeMs: number): number => Math.floor(minutesAt(timeMs) / MINUTES_A_DAY);
export const minuteAt = (timeMs: number): number => minutesAt(timeMs) - dayAt(timeMs) * MINUTES_A_DAY;
export const timeAt = (day: number, minute: number): number =>
  Math.ceil((town.peek()?.epoch_ms ?? 0) + (day + minute / MINUTES_A_DAY) * dayLengthMs());

/** Such as "06:30". */
export const clockText = (minute: number): string =>
  [minute / 60, minute % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");

function set(timeMs: number, plays: boolean, newSpeed = speed.peek()): void {
  settings++;
  anchor = { townMs: timeMs, localMs: performance.now() };
  batch(() => {
    isNow.value = false;
    isPlaying.value = plays;
    speed.value = newSpeed;
    shownMs.value = timeMs;
  });
}

/** Takes the server's time from the answer to a request that is sent now, unless the clock is set meanwhile. */
export function clockSampler(): (serverMs: number) => void {
  const [setting, sentMs] = [settings, performance.now()];
  return (serverMs) => {
    if (setting === settings) client.clock.sample(serverMs, sentMs);
  };
}

export function backToNow(): void {
  settings++;
  batch(() => {
    isNow.value = isPlaying.value = true;
    speed.value = 1;
    shownMs.value = now();
  });
}

/** Makes the shown moment the server's. Where its clock cannot be set, the page goes to the server's moment. */
export async function joinTown(): Promise<void> {
  if (isNow.peek()) return;
  if (town.peek()?.can_set_clock) {
    set(now(), false, 1);
    const [setting, sentMs] = [settings, performance.now()];
    const answer = await client.request<{ server_time_ms: number }>("POST", "/studio/clock", {
      time_ms: Math.round(now()),
    });
    client.clock.sample(answer.server_time_ms, sentMs);
    if (setting !== settings) return;
  }
  backToNow();
}

export function play(newSpeed = speed.peek()): void {
  set(now(), true, newSpeed);
  if (newSpeed === 1 && town.peek()?.can_set_clock) joinTown().catch(report);
}

/** Shows a moment, and stops there. */
export function pauseAt(timeMs: number): void {
  set(timeMs, false);
}

/** Shows a moment, and goes on playing if it was. */
export function seek(timeMs: number): void {
  const wasPlaying = isPlaying.peek();
  pauseAt(timeMs);
  if (wasPlaying) play();
}

export function togglePlaying(): void {
  if (isPlaying.peek()) pauseAt(now());
  else play();
}

export function startClock(): void {
  if (prefersStillness && isAuthor) pauseAt(client.clock.now());
  else backToNow();
  setInterval(() => {
    if (isPlaying.peek() && !document.hidden) shownMs.value = now();
  }, TICK_MS);
}
