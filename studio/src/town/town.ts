// The town as it is built: its maps and its residents. It is read again whenever the server has another pack.

import { batch, effect, signal } from "@preact/signals";
import { isOnline, pack, refusal, townChanged } from "../app/session.js";
import { get, oneAtATime } from "./ask.js";
import { clockSampler } from "./clock.js";
import { Ground } from "./ground.js";
import type { GroundReply, Level, Resident, TownInfo } from "./types.js";

const HEARTBEAT_MS = 1000;

export const town = signal<TownInfo | undefined>(undefined);
export const roster = signal({ stamp: "", residents: [] as Resident[], byId: new Map<string, Resident>() });
export const shownMap = signal("");
/** The shown map's, or the last one's while that is on its way. */
export const level = signal<Level | undefined>(undefined);
/** The level's walkable ground, once `groundOf` has been asked for it. */
export const ground = signal<Ground | undefined>(undefined);
/** Counts from the lowest. */
export const shownFloor = signal(0);

const levels = new Map<string, Promise<Level>>();
const grounds = new Map<string, Promise<Ground>>();

function once<T>(cache: Map<string, Promise<T>>, key: string, make: () => Promise<T>): Promise<T> {
  const made = cache.get(key) ?? make();
  cache.set(key, made);
  made.catch(() => cache.delete(key));
  return made;
}

export const levelOf = (map: string): Promise<Level> => once(levels, map, () => get<Level>("/studio/map", { map }));

export async function groundOf(map: string): Promise<Ground> {
  const found = await once(grounds, map, async () => new Ground(await get<GroundReply>("/studio/ground", { map })));
  if (level.peek()?.id === map) ground.value = found;
  return found;
}

/** A mesh or a height map has no shapes that say where its floors are. */
export const isDrawnFromGround = ({ min, max, shapes }: Level): boolean => min[1] !== max[1] || shapes.length === 0;

export async function readRoster(): Promise<void> {
  const { roster: stamp, residents } = await get<{ roster: string; residents: Resident[] }>("/studio/roster");
  roster.value = { stamp, residents, byId: new Map(residents.map((resident) => [resident.id, resident])) };
}

async function readTown(): Promise<void> {
  const info = await get<TownInfo>("/studio/town");
  await readRoster();
  levels.clear();
  grounds.clear();
  batch(() => {
    town.value = info;
    pack.value = info.pack;
    if (!info.maps.includes(shownMap.value)) shownMap.value = info.maps[0] ?? "";
    townChanged();
  });
  document.title = info.name ? `${info.name} · Burgh` : "Burgh";
}

const showLevel = oneAtATime(async () => {
  const map = shownMap.peek();
  if (!map) return;
  const next = await levelOf(map);
  const itsGround = isDrawnFromGround(next) ? await groundOf(map) : undefined;
  if (map !== shownMap.peek() || next === level.peek()) return;
  batch(() => {
    level.value = next;
    ground.value = itsGround;
    shownFloor.value = Math.min(shownFloor.value, (itsGround?.floors ?? 1) - 1);
  });
});

/** Asks now whether the server is there, and whether it has another pack. */
export const checkServer = oneAtATime(async () => {
  if (refusal.peek()) return;
  const sample = clockSampler();
  const health = await get<{ pack: string; server_time_ms: number }>("/healthz");
  sample(health.server_time_ms);
  if (health.pack !== pack.peek() || !isOnline.peek()) await readTown();
  isOnline.value = true;
});

export function watchTown(): void {
  checkServer();
  setInterval(() => {
    if (!document.hidden) checkServer();
  }, HEARTBEAT_MS);
  effect(() => {
    if (town.value && shownMap.value) showLevel();
  });
}
