// The resident who has been chosen, with her day and her reasons.

import { batch, computed, signal } from "@preact/signals";
import { changes, isAuthor, isOnline } from "../app/session.js";
import { watch } from "../app/watch.js";
import { flyTo } from "../map/camera.js";
import { flat } from "../map/geometry.js";
import { get, oneAtATime } from "./ask.js";
import { dayAt, now, shownMs } from "./clock.js";
import { figureOf } from "./figures.js";
import { ground, level, roster, shownFloor, shownMap } from "./town.js";
import type { Day, Spot, Why } from "./types.js";

export const chosenId = signal("");
export const chosen = computed(() => roster.value.byId.get(chosenId.value));
export const isFollowing = signal(false);
export const day = signal<Day | undefined>(undefined);
export const why = signal<Why | undefined>(undefined);

export function choose(id: string): void {
  if (id === chosenId.peek()) return;
  batch(() => {
    chosenId.value = id;
    day.value = why.value = undefined;
    isFollowing.value = false;
  });
}

const askWhy = (npc_id: string) => get<Why>("/studio/why", { npc_id, time_ms: Math.round(now()) });

/** Undefined if she is away, or out of a player's sight. */
export async function whereIs(id: string): Promise<Spot | undefined> {
  if (isAuthor) {
    const found = await askWhy(id);
    return found.state === "away" ? undefined : found;
  }
  const figure = figureOf(id);
  return figure && { map: shownMap.peek(), position: [figure.x, figure.y, figure.z] };
}

/** Brings a spot into the middle of the view. */
export function show({ map, position }: Spot): void {
  shownMap.value = map;
  flyTo(map, position);
  if (map === level.peek()?.id) shownFloor.value = ground.peek()?.faceAt(flat(position), position[1])?.floor ?? 0;
}

const readDay = oneAtATime(async () => {
  const npc_id = chosen.peek()?.id;
  const read = npc_id && (await get<Day>("/studio/day", { npc_id, day: dayAt(now()) }));
  if (read && npc_id === chosenId.peek()) day.value = read;
}, 100);

const readWhy = oneAtATime(async () => {
  const id = chosen.peek()?.id;
  const read = id && (await askWhy(id));
  if (!read || id !== chosenId.peek()) return;
  why.value = read;
  if (isFollowing.peek() && read.state !== "away" && !figureOf(id)) show(read);
}, 400);

export function watchChoice(): void {
  const shownDay = computed(() => dayAt(shownMs.value));
  watch([chosen, shownDay, changes], () => {
    if (isOnline.peek()) readDay();
  });
  watch([chosen, shownMs, changes, isFollowing], () => {
    if (isOnline.peek()) readWhy();
  });
}
