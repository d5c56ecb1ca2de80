import type { Point, Waypoint } from "./types.js";

export interface Pose {
  position: Point;
  /** In radians, 0 towards +z and growing towards +x. */
  yaw: number;
  gait: "Walk" | "Idle";
}

/** Nearer than this, a point gives no direction to face. */
const TOO_NEAR_M = 0.01;

/** The yaw that looks from one point at another, if they are apart when seen from above. */
export function yawTowards(from: Point, to: Point): number | undefined {
  const east = to[0] - from[0];
  const south = to[2] - from[2];
  return Math.hypot(east, south) < TOO_NEAR_M ? undefined : Math.atan2(east, south);
}

const pointOf = ([, x, y, z]: Waypoint): Point => [x, y, z];

/** A jump through a link is two waypoints a millisecond apart. */
function headingOf(from: Waypoint | undefined, to: Waypoint | undefined): number | undefined {
  return from && to && to[0] - from[0] > 1 ? yawTowards(pointOf(from), pointOf(to)) : undefined;
}

/**
 * Where a route has someone at a moment. She waits at either end of it. `known` is a pose that she had at some moment,
 * which gives her yaw until she next walks.
 */
export function poseOnRoute(
  route: readonly Waypoint[],
  timeMs: number,
  known: { timeMs: number; position: Point; yaw: number },
): Pose {
  let next = route.findIndex(([atMs]) => atMs > timeMs);
  if (next < 0) next = route.length;
  const from = route[next - 1];
  const to = route[next];
  const nearest = from ?? to;
  let position = nearest ? pointOf(nearest) : known.position;
  if (from && to && to[0] - from[0] > 1) {
    const share = (timeMs - from[0]) / (to[0] - from[0]);
    const along = (axis: 1 | 2 | 3) => from[axis] + (to[axis] - from[axis]) * share;
    position = [along(1), along(2), along(3)];
  }
  const heading = headingOf(from, to);
  if (heading !== undefined) return { position, yaw: heading, gait: "Walk" };

  for (let i = next - 1; (route[i]?.[0] ?? -Infinity) > known.timeMs; i--) {
    const yaw = headingOf(route[i - 1], route[i]);
    if (yaw !== undefined) return { position, yaw, gait: "Idle" };
  }
  return { position, yaw: known.yaw, gait: "Idle" };
}
