/** A point seen from above, in metres. */
export type Flat = [x: number, z: number];

export interface Box {
  west: number;
  north: number;
  east: number;
  south: number;
}

export const TURN = 2 * Math.PI;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
export const apart = (a: Flat, b: Flat): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const flat = ([x, , z]: [number, number, number]): Flat => [x, z];
export const moved = ([x, z]: Flat, east: number, south: number): Flat => [x + east, z + south];
export const between = (a: Flat, b: Flat, share = 0.5): Flat => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** From centimetres, x and z in turn. */
export const pairs = (cm: number[]): Flat[] =>
  Array.from({ length: cm.length / 2 }, (_, i) => [(cm[2 * i] ?? 0) / 100, (cm[2 * i + 1] ?? 0) / 100]);

/** Counting on past the last corner. */
export const cornerOf = (outline: Flat[], index: number): Flat => outline[index % outline.length] ?? [0, 0];
export const edgesOf = (outline: Flat[]): [Flat, Flat][] => outline.map((at, i) => [at, cornerOf(outline, i + 1)]);

export function boxOf(points: Flat[]): Box {
  const box = { west: Infinity, north: Infinity, east: -Infinity, south: -Infinity };
  for (const [x, z] of points) {
    box.west = Math.min(box.west, x);
    box.east = Math.max(box.east, x);
    box.north = Math.min(box.north, z);
    box.south = Math.max(box.south, z);
  }
  return box;
}

export const overlaps = (a: Box, b: Box, margin = 0): boolean =>
  a.west - margin < b.east && b.west < a.east + margin && a.north - margin < b.south && b.north < a.south + margin;

export const isIn = (box: Box, x: number, z: number, margin = 0): boolean =>
  x > box.west - margin && x < box.east + margin && z > box.north - margin && z < box.south + margin;

export const middleOf = (points: Flat[]): Flat =>
  points.reduce((sum, [x, z]) => moved(sum, x / points.length, z / points.length), [0, 0]);

/** As it is seen on the screen, so that outlines which overlap in one path add up. */
export function clockwise(outline: Flat[]): Flat[] {
  const area = edgesOf(outline).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0);
  return area < 0 ? [...outline].reverse() : outline;
}

/** Of an edge of a clockwise outline. */
export function outward(a: Flat, b: Flat): Flat {
  const length = apart(a, b) || 1;
  return [(b[1] - a[1]) / length, (a[0] - b[0]) / length];
}

export function contains(outline: Flat[], [x, z]: Flat): boolean {
  let isInside = false;
  let last = cornerOf(outline, outline.length - 1);
  for (const next of outline) {
    const [[ax, az], [bx, bz]] = [last, next];
    if (az > z !== bz > z && x < ax + ((bx - ax) * (z - az)) / (bz - az)) isInside = !isInside;
    last = next;
  }
  return isInside;
}

export function distanceToEdge(at: Flat, a: Flat, b: Flat): number {
  const along = ((at[0] - a[0]) * (b[0] - a[0]) + (at[1] - a[1]) * (b[1] - a[1])) / (apart(a, b) ** 2 || 1);
  return apart(at, between(a, b, clamp(along, 0, 1)));
}

/** The same outline, beginning with its longest edge. */
export function longestFirst(outline: Flat[]): Flat[] {
  const lengths = edgesOf(outline).map(([a, b]) => apart(a, b));
  const first = lengths.reduce((best, length, i) => (length > (lengths[best] ?? 0) ? i : best), 0);
  return outline.map((_, i) => cornerOf(outline, first + i));
}

/** From 0 to 1, and always the same for the same numbers. */
export function chance(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a * 16, 0x27d4eb2d) ^ Math.imul(b * 16 + 7, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function pick<T>(choices: readonly [T, ...T[]], share: number): T {
  return choices[Math.floor(share * choices.length)] ?? choices[0];
}

/** Points about `spacing` apart all over a box, which keep their places as the box moves. */
export function scatter(box: Box, spacing: number, stray = 0.8): Flat[] {
  const points: Flat[] = [];
  for (let row = Math.floor(box.north / spacing); row * spacing < box.south; row++) {
    for (let column = Math.floor(box.west / spacing); column * spacing < box.east; column++) {
      const off = (axis: number) => 0.5 + stray * (chance(column, row, axis) - 0.5);
      points.push([(column + off(1)) * spacing, (row + off(2)) * spacing]);
    }
  }
  return points;
}
