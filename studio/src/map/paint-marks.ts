// What lies on the ground and changes: routes, carts, piles and shut doors.

import type { Point } from "burgh-client";
import type { Cart } from "../town/live.js";
import type { Day, Door } from "../town/types.js";
import { discs, pathOf, type Brush } from "./brush.js";
import { between, flat, moved, type Flat } from "./geometry.js";

function walksOf(route: Day["route"], map: number, fromMs: number, untilMs: number): Flat[][] {
  const walks: Flat[][] = [];
  route.forEach(([endMs, x, , z, itsMap], i) => {
    const [startMs, fromX, , fromZ, fromMap] = route[i - 1] ?? [endMs, x, 0, z, itsMap];
    const isWalk = itsMap === map && fromMap === map && endMs - startMs > 1 && (x !== fromX || z !== fromZ);
    if (!isWalk || endMs <= fromMs || startMs >= untilMs) return;
    const start = between([fromX, fromZ], [x, z], Math.max(0, (fromMs - startMs) / (endMs - startMs)));
    const last = walks.at(-1);
    if (last?.at(-1)?.[0] === start[0] && last.at(-1)?.[1] === start[1]) last.push([x, z]);
    else walks.push([start, [x, z]]);
  });
  return walks;
}

const wholeDays = new WeakMap<Day, { map: number; path: Path2D }>();

/** Her whole day is faint, and the next two hours are bold. */
export function paintRoute(brush: Brush, day: Day, map: number, timeMs: number): void {
  let whole = wholeDays.get(day);
  if (whole?.map !== map)
    wholeDays.set(day, (whole = { map, path: pathOf(walksOf(day.route, map, -Infinity, Infinity), false) }));
  const pixel = 1 / brush.scale;
  brush.stroke(whole.path, "#ffffff40", 3.5 * pixel);
  brush.stroke(whole.path, "#e8492c90", 1.3 * pixel);
  const soon = walksOf(day.route, map, timeMs, timeMs + (day.until_ms - day.from_ms) / 12);
  brush.lines(soon, "#ffffffe0", 5.5 * pixel);
  brush.lines(soon, "#e8492c", 3 * pixel);
}

export function paintPaths(brush: Brush, paths: Point[][], ink: string): void {
  const lines = paths.map((points) => points.map(flat));
  brush.lines(lines, "#ffffffc0", 4.5 / brush.scale);
  brush.lines(lines, ink, 2.2 / brush.scale, [6 / brush.scale, 5 / brush.scale]);
}

export function paintCart(brush: Brush, { position: [x, , z], yaw }: Cart): void {
  const box = (wide: number, from: number, to: number, off = 0): Flat[] => [
    [off - wide, from],
    [off + wide, from],
    [off + wide, to],
    [off - wide, to],
  ];
  brush.shifted(x, z, () => {
    brush.pen.rotate(-yaw);
    brush.fill(box(1, -1.85, 1.3), "#20202c38");
    brush.fill(pathOf([box(0.1, -1, 0.3, -0.85), box(0.1, -1, 0.3, 0.85)]), "#3c2c24");
    brush.lines(
      [
        [
          [-0.45, 0.9],
          [-0.35, 1.75],
        ],
        [
          [0.45, 0.9],
          [0.35, 1.75],
        ],
      ],
      "#6b4a30",
      0.14,
    );
    brush.fill(box(0.72, -1.7, 1), "#b4844c");
    brush.stroke(box(0.72, -1.7, 1), "#6b4a30", 0.14);
    brush.fill(
      discs([
        [[0, -1.05], 0.52],
        [[0.05, -0.35], 0.58],
        [[-0.03, 0.35], 0.5],
      ]),
      "#ecd070",
    );
  });
}

export function paintPile(brush: Brush, position: Point): void {
  const size = brush.atLeast(0.4, 4.5);
  for (const [east, south, ink] of [
    [-0.8, 0, "#c8a468"],
    [0.8, 0.1, "#a87848"],
    [0, -0.9, "#e0c488"],
  ] as const) {
    const sack = discs([[moved(flat(position), east * size, south * size), size]], 0.9);
    brush.stroke(sack, "#40302c", size * 0.35);
    brush.fill(sack, ink);
  }
}

/** Doorways within the map. Those that lead elsewhere are buttons. */
export function paintDoorways(brush: Brush, doors: Door[], shut: string[]): void {
  for (const { id, position, to, doorway } of doors) {
    if (!doorway || !shut.includes(id)) continue;
    const middle = between(flat(position), flat(to));
    const angle = Math.atan2(to[0] - position[0], to[2] - position[2]);
    const [east, south] = [Math.cos(angle) * 0.55, -Math.sin(angle) * 0.55];
    brush.lines([[moved(middle, east, south), moved(middle, -east, -south)]], "#8c3428", brush.atLeast(0.25, 3));
  }
}
