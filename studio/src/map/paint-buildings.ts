// Buildings are drawn as if seen a little from the south, but within their own outlines, so that they hide nobody.

import { discs, pathOf, type Brush } from "./brush.js";
import { apart, between, chance, cornerOf, edgesOf, middleOf, moved, outward, pick, type Flat } from "./geometry.js";
import { brightnessOf, css, rgb, type Light, type Rgb } from "./light.js";
import type { Patch } from "./scene.js";

/** Under this scale a building is only its roof. */
export const SOLID_FROM = 2.6;
const OUTLINE = "#43302899";

const ROOFS: Partial<Record<string, [number, ...number[]]>> = {
  house: [0xcf7452, 0xd98a5e, 0xbf6448, 0xd6b26e, 0xc97c5a, 0x8794a2, 0xdc956c],
  workshop: [0x9c8468, 0x8c8070, 0xa88c62],
  shop: [0x4f8f8c, 0xcfa258],
  inn: [0xa8544c],
  hall: [0x74869e, 0x6c7c94],
};
const PLASTERS = [0xf6ecd6, 0xf2e0bc, 0xf4e4d8, 0xe8e6d6] as const;

const roofOf = ({ kind, luck }: Patch): Rgb => rgb(pick(ROOFS[kind] ?? [0xcf7452], luck));
const up = (at: Flat, metres: number) => moved(at, 0, -metres);

interface Frame {
  foot: Flat[];
  wallM: number;
  widthM: number;
  isTower: boolean;
}

function frameOf({ outline, box, kind }: Patch): Frame {
  const depthM = box.south - box.north;
  const isTower = outline.length >= 8 && Math.abs(box.east - box.west - depthM) < depthM * 0.15 && depthM < 14;
  const widthM =
    outline.length === 4 ? apart(cornerOf(outline, 1), cornerOf(outline, 2)) : Math.min(depthM, box.east - box.west);
  const wallM = isTower ? depthM * 0.85 : widthM < 3 ? widthM * 0.3 : kind === "inn" || kind === "hall" ? 2.3 : 1.75;
  const squash = isTower ? 0.72 : 1 - (wallM * 0.72) / depthM;
  return { foot: outline.map(([x, z]) => [x, box.south - (box.south - z) * squash]), wallM, widthM, isTower };
}

const frontsOf = (foot: Flat[]) => edgesOf(foot).filter(([a, b]) => outward(a, b)[1] > 0.05);

/** An upright piece of a wall, from `lowM` to `highM`, about a point along it. */
function panel([a, b]: [Flat, Flat], share: number, widthM: number, lowM: number, highM: number): Flat[] {
  const half = widthM / 2 / apart(a, b);
  const [left, right] = [between(a, b, share - half), between(a, b, share + half)];
  return [up(left, lowM), up(right, lowM), up(right, highM), up(left, highM)];
}

function openingsOf(building: Patch, { foot, wallM, isTower }: Frame): { doors: Flat[][]; windows: Flat[][] } {
  const fronts = frontsOf(foot).sort((a, b) => outward(...b)[1] - outward(...a)[1]);
  const found = { doors: [] as Flat[][], windows: [] as Flat[][] };
  fronts.forEach((wall, order) => {
    if (isTower && order === 0) found.windows.push(panel(wall, 0.5, 0.6, wallM * 0.45, wallM * 0.6));
    if (isTower || wallM < 1.5 || outward(...wall)[1] < 0.4) return;
    const count = Math.floor(apart(...wall) / 1.65);
    const door = order === 0 ? Math.floor(count * (0.25 + building.luck / 2)) : -1;
    for (let i = 0; i < count; i++) {
      const share = (i + 0.7) / (count + 0.4);
      if (i === door) found.doors.push(panel(wall, share, 0.8, 0, wallM * 0.68));
      else found.windows.push(panel(wall, share, 0.68, wallM * 0.28, wallM * 0.66));
    }
  });
  return found;
}

function paintWalls(brush: Brush, building: Patch, frame: Frame, plaster: Rgb, light: Light): void {
  const { foot, wallM, isTower } = frame;
  for (const wall of frontsOf(foot)) {
    const [lengthM, brightness] = [apart(...wall) + 0.02, brightnessOf(outward(...wall), light) * 0.97];
    const band = (lowM: number, highM: number) => panel(wall, 0.5, lengthM, lowM, highM);
    brush.fill(band(0, wallM), css(plaster, brightness));
    brush.fill(band(0, wallM * 0.13), "#5c4c3c48");
    if (isTower) brush.fill(band(wallM * 0.36, wallM * 0.66), css(rgb(0xc2503f), brightness));
    else brush.stroke(band(0, wallM), OUTLINE, brush.atLeast(0.06, 0.6));
    brush.fill(band(wallM * (isTower ? 0.88 : 0.72), wallM), "#38282838");
  }
  if (brush.scale < 4) return;
  const { doors, windows } = openingsOf(building, frame);
  brush.fill(pathOf(doors), pick(["#6b4630", "#3f6660", "#7c3c34", "#445c7c"], chance(building.luck * 999)));
  brush.stroke(pathOf(windows), "#6b503c", 0.16);
  brush.fill(pathOf(windows), "#86a8b8");
}

/** One slope, from its eave up to its ridge, which may be a single point. */
function paintSlope(brush: Brush, eave: [Flat, Flat], ridge: [Flat, Flat], colour: Rgb, light: Light): void {
  const brightness = brightnessOf(outward(...eave), light);
  const slope = [...eave, ridge[1], ridge[0]];
  brush.fill(slope, css(colour, brightness));
  brush.stroke(slope, css(colour, brightness * 0.8), brush.atLeast(0.07, 0.5));
  if (brush.scale < 5) return;
  const count = Math.round(apart(between(...eave), between(...ridge)) / brush.atLeast(0.46, 4));
  const rows = Array.from({ length: count }, (_, i): [Flat, Flat] => [
    between(eave[0], ridge[0], i / count),
    between(eave[1], ridge[1], i / count),
  ]);
  brush.lines(rows.slice(1), css(colour, brightness * 0.88), brush.atLeast(0.06, 0.7));
  if (brush.scale < 8) return;
  // A few tiles have weathered.
  const odd = rows.slice(0, -1).flatMap(([a, b], i) => {
    const [c, d] = rows[i + 1] ?? [a, b];
    const [left, right] = [between(a, c), between(b, d)];
    const tile = 0.45 / Math.max(apart(left, right), 2);
    return [0, 1]
      .map((k) => 0.1 + 0.7 * chance(...a, k))
      .map((at) => [between(left, right, at), between(left, right, at + tile)]);
  });
  brush.lines(
    odd.filter((_, i) => i % 2 === 0),
    css(colour, brightness * 1.08),
    0.2,
  );
  brush.lines(
    odd.filter((_, i) => i % 2 === 1),
    css(colour, brightness * 0.92),
    0.2,
  );
}

function paintChimney(brush: Brush, [x, z]: Flat): void {
  const block = (low: number, high: number): Flat[] => [
    [x - 0.36, z - low],
    [x + 0.36, z - low],
    [x + 0.36, z - high],
    [x - 0.36, z - high],
  ];
  brush.fill(block(-0.3, 0.5), "#9a6a54");
  brush.fill(block(0.5, 0.95), "#d8c4a8");
  brush.stroke(block(-0.3, 0.95), OUTLINE, brush.atLeast(0.05, 0.5));
  brush.fill(discs([[[x, z - 0.73], 0.2]], 0.6), "#40302c");
}

function paintRoof(
  brush: Brush,
  building: Patch,
  { foot, wallM, widthM, isTower }: Frame,
  plaster: Rgb,
  light: Light,
): void {
  const colour = isTower ? rgb(0x5c6c80) : roofOf(building);
  const middle = up(middleOf(foot), wallM);
  const tops = foot.map((at) => up(at, wallM));
  const eaves = tops.map((at) => between(middle, at, 1 + Math.min(0.38, widthM / 14) / apart(middle, at)));
  const pitchM = widthM * (isTower ? 0.34 : 0.17);
  brush.stroke(eaves, OUTLINE, brush.atLeast(0.2, 1.5));
  const northFirst = (a: { eave: Flat[] }, b: { eave: Flat[] }) => middleOf(a.eave)[1] - middleOf(b.eave)[1];
  if (eaves.length !== 4) {
    const inner = (at: Flat) => up(between(at, middle, isTower ? 1 : 0.55), pitchM);
    for (const { eave } of edgesOf(eaves)
      .map((edge) => ({ eave: edge }))
      .sort(northFirst)) {
      paintSlope(brush, eave, [inner(eave[0]), inner(eave[1])], colour, light);
    }
    brush.fill(eaves.map(inner), css(colour));
    return;
  }
  const corner = (i: number) => cornerOf(eaves, i);
  const ends: [Flat, Flat] = [between(corner(3), corner(0)), between(corner(1), corner(2))];
  const isHipped = building.kind === "inn" || chance(building.luck * 777) > 0.6;
  const inset = isHipped ? Math.min((0.36 * widthM) / apart(...ends), 0.5) : 0;
  const [near, far] = [up(between(...ends, inset), pitchM), up(between(...ends, 1 - inset), pitchM)];
  const ridges: [Flat, Flat][] = [
    [near, far],
    [far, far],
    [far, near],
    [near, near],
  ];
  const slopes = ridges
    .map((ridge, i) => ({ ridge, eave: [corner(i), corner(i + 1)] as [Flat, Flat] }))
    .sort(northFirst);
  for (const { eave, ridge } of slopes) {
    if (isHipped || ridge[0] !== ridge[1]) paintSlope(brush, eave, ridge, colour, light);
  }
  for (const { eave, ridge } of slopes) {
    if (isHipped || ridge[0] !== ridge[1] || outward(...eave)[1] <= 0.05) continue;
    brush.fill([...eave, ridge[0]], css(plaster, brightnessOf(outward(...eave), light) * 0.84));
    brush.lines([[eave[0], ridge[0], eave[1]]], css(colour, 0.68), brush.atLeast(0.2, 1));
  }
  brush.lines([[near, far]], css(colour, 1.14), brush.atLeast(0.2, 0.8));
  if (building.kind !== "hall" && widthM >= 3 && brush.scale >= 4) {
    paintChimney(brush, between(near, far, (building.luck * 50) % 1 > 0.5 ? 0.18 : 0.82));
  }
}

export function paintBuilding(brush: Brush, building: Patch, light: Light): void {
  const frame = frameOf(building);
  const usual = pick(PLASTERS, chance(building.luck * 555));
  const plaster = rgb(
    frame.isTower ? 0xf8f4ea : building.kind === "workshop" ? 0xc4a47c : building.kind === "hall" ? 0xd4cebe : usual,
  );
  paintWalls(brush, building, frame, plaster, light);
  paintRoof(brush, building, frame, plaster, light);
}

export function paintFarRoofs(brush: Brush, buildings: Patch[], light: Light): void {
  const byColour = new Map<string, Flat[][]>();
  const dim: Flat[][] = [];
  for (const building of buildings) {
    const colour = css(roofOf(building));
    if (!byColour.has(colour)) byColour.set(colour, []);
    byColour.get(colour)?.push(building.outline);
    if (building.outline.length !== 4 || brush.scale < 0.8) continue;
    const first =
      brightnessOf(outward(cornerOf(building.outline, 0), cornerOf(building.outline, 1)), light) < 0.92 ? 0 : 2;
    const corner = (i: number) => cornerOf(building.outline, first + i);
    dim.push([corner(0), corner(1), between(corner(1), corner(2)), between(corner(3), corner(0))]);
  }
  for (const [colour, outlines] of byColour) brush.fill(pathOf(outlines), colour);
  brush.fill(pathOf(dim), "#38202838");
}

/** The ground that a building covers as it is drawn, and how tall it looks. */
export function bulkOf(building: Patch): { foot: Flat[]; heightM: number } {
  const { foot, wallM } = frameOf(building);
  return { foot, heightM: wallM * 1.9 };
}

export interface Glow {
  at: Flat;
  radiusM: number;
}

/** Each house keeps hours of its own, and an inn is the last to go dark. */
export function lightsOf(building: Patch, { hour }: Light): { windows: Flat[][]; glows: Glow[] } {
  const frame = frameOf(building);
  const luck = chance(building.luck * 333);
  const isLate = frame.isTower || building.kind === "inn";
  const bedtime = frame.isTower ? 48 : isLate ? 25.5 : building.kind === "workshop" ? 19 + 2 * luck : 21.3 + 3.4 * luck;
  const isAwake = (hour < 12 ? hour + 24 : hour) < bedtime || (hour < 12 && hour > 4.4 + 2 * luck);
  if (!isAwake) return { windows: [], glows: [] };
  const windows = openingsOf(building, frame).windows.filter((pane) => isLate || chance(...middleOf(pane)) > 0.2);
  const glows = windows.map((pane) => ({ at: moved(middleOf(pane), 0, 1.1), radiusM: isLate ? 5 : 3.3 }));
  if (frame.isTower) glows.push({ at: up(middleOf(frame.foot), frame.wallM * 0.7), radiusM: 20 });
  return { windows, glows };
}
