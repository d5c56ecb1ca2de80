import type { TracksReply } from "./types.js";

/** Someone's state at a moment. */
export interface Stance {
  x: number;
  y: number;
  z: number;
  yaw: number;
  isWalking: boolean;
  doing: string | null;
}

const KEY_SIZE = 8;
const SLOWEST_WALK_MM_S = 120;

/**
 * Visits everyone who is in sight at a moment, or at the nearest that the tracks hold. It allocates nothing, so the
 * stance lasts only for the call.
 */
export function visitTracks(tracks: TracksReply, timeMs: number, visit: (index: number, stance: Stance) => void): void {
  const { residents, keys, states } = tracks;
  const sinceMs = Math.max(0, Math.min(timeMs, tracks.until_ms) - tracks.from_ms);
  const stance: Stance = { x: 0, y: 0, z: 0, yaw: 0, isWalking: false, doing: null };
  const number = (at: number) => keys[at] ?? 0;
  for (let i = 0, end = 0; i < residents.length; i += 2) {
    let key = end;
    end += (residents[i + 1] ?? 0) * KEY_SIZE;
    while (key + KEY_SIZE < end && number(key + KEY_SIZE) <= sinceMs) key += KEY_SIZE;
    const state = number(key + 7);
    if (number(key) > sinceMs || state < 0) continue;
    const walkedMs = sinceMs - number(key);
    stance.x = number(key + 1) / 100 + (number(key + 4) * walkedMs) / 1e6;
    stance.y = number(key + 2) / 100;
    stance.z = number(key + 3) / 100 + (number(key + 5) * walkedMs) / 1e6;
    stance.yaw = number(key + 6) / 100;
    stance.isWalking = Math.abs(number(key + 4)) + Math.abs(number(key + 5)) > SLOWEST_WALK_MM_S;
    stance.doing = states[state]?.doing ?? null;
    visit(residents[i] ?? 0, stance);
  }
}
