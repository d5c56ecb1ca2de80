// What lies flat, and so looks the same at every hour: grass, fields, water and paving.

import type { Ground } from "../town/ground.js";
import { discs, pathOf, type Brush } from "./brush.js";
import {
  apart,
  between,
  chance,
  contains,
  cornerOf,
  isIn,
  middleOf,
  moved,
  outward,
  pick,
  type Flat,
} from "./geometry.js";
import { blend, css, rgb } from "./light.js";
import type { Patch, Scene } from "./scene.js";
import { COBBLES, FLAGSTONES, GRIT, inkOf, MOTTLE, RIPPLES, TUFTS } from "./textures.js";

/** From this scale up, grass has tufts and streets have cobbles. */
const FINE = 5;
const MOST_RULES = 400;

const joined = (patches: Patch[]) => pathOf(patches.map((patch) => patch.outline));

/** Lines that cover a patch, along its longest edge or across it. Clip them. */
export function rules({ outline, box }: Patch, spacing: number, isAcross = false): [Flat, Flat][] {
  const normal = outward(cornerOf(outline, 0), cornerOf(outline, 1));
  const [east, south] = isAcross ? [-normal[1], normal[0]] : normal;
  const middle = between([box.west, box.north], [box.east, box.south]);
  const reach = Math.hypot(box.east - box.west, box.south - box.north) / 2;
  const count = Math.min(Math.ceil((2 * reach) / spacing), MOST_RULES);
  return Array.from({ length: count }, (_, i) => {
    const off = (i - (count - 1) / 2) * Math.max(spacing, (2 * reach) / count);
    const at = moved(middle, east * off, south * off);
    return [moved(at, south * reach, -east * reach), moved(at, -south * reach, east * reach)];
  });
}

function paintFields(brush: Brush, fields: Patch[]): void {
  for (const field of fields) {
    const path = joined([field]);
    const crop = rgb(pick([0xe6cd7c, 0xdcbf72, 0xc9cc7a, 0xc4a574, 0xead88f], field.luck));
    brush.stroke(path, "#7c9a58", brush.atLeast(0.9, 1));
    brush.fill(path, css(crop));
    if (brush.scale < 1) continue;
    brush.within(path, () => {
      const spacing = brush.atLeast(1.15, 4);
      brush.lines(rules(field, spacing), css(crop, 0.89), spacing * 0.34);
      if (brush.scale >= FINE) brush.fill(path, inkOf(GRIT, brush));
    });
  }
}

function paintMeadows(brush: Brush, scene: Scene): void {
  const pastures = joined(brush.seen(scene.all("pasture")));
  brush.fill(pastures, "#c4dc8c70");
  brush.fill(joined(brush.seen(scene.all("orchard"))), "#b8d08880");
  brush.fill(joined(brush.seen(scene.all("rough"))), "#6c8c5468");
  const woods = joined(brush.seen(scene.all("wood")));
  brush.stroke(woods, "#5c885030", 4);
  brush.fill(woods, "#587f4e");
  brush.stroke(pastures, "#8a6f4ab0", brush.atLeast(0.12, 0.6));
  if (brush.scale >= FINE) brush.stroke(pastures, "#725838", 0.36, [0.01, 2.2]);
}

function paintWater(brush: Brush, scene: Scene): void {
  const waters = brush.seen(scene.all("water"));
  if (waters.length === 0) return;
  const path = joined(waters);
  const shores = pathOf(
    scene.shores.filter(([at]) => isIn(brush.box, ...at, 60)),
    false,
  );
  brush.stroke(shores, "#d9d2a0", 1.5);
  brush.fill(path, "#4d97b0");
  brush.within(path, () => {
    for (const width of brush.scale < 2 ? [6] : [30, 24, 19, 14.5, 11, 8, 5.5, 3.5, 2])
      brush.stroke(shores, "#8fdcd416", width);
    if (brush.scale >= 2.5) brush.fill(path, inkOf(RIPPLES, brush));
    brush.stroke(shores, "#f4fffaa0", 0.55);
  });
}

function paintPaving(brush: Brush, scene: Scene): void {
  const layers = [
    { path: joined(brush.seen(scene.all("path"))), colour: "#e6d5a4", texture: GRIT },
    { path: joined(brush.seen(scene.all("street"))), colour: "#e2d5b8", texture: COBBLES },
    { path: joined(brush.seen(scene.all("square"))), colour: "#d6cab2", texture: FLAGSTONES },
  ];
  // Edges go under every fill, so that ways which meet become one.
  for (const { path, texture } of layers) {
    if (texture === FLAGSTONES) brush.shifted(0, 0.55, brush.fill.bind(brush, path, "#857c6c"));
    brush.stroke(path, texture === GRIT ? "#cdc890" : "#a89f7c", brush.atLeast(0.4, 1));
  }
  for (const { path, colour, texture } of layers) {
    brush.fill(path, colour);
    if (brush.scale >= FINE) brush.fill(path, inkOf(texture, brush));
  }
}

/** A bridge, a jetty, a floor or, if it has more than four corners, a boat. */
function paintPlanks(brush: Brush, patch: Patch, isFloor: boolean): void {
  const path = joined([patch]);
  const isBoat = patch.outline.length > 4 && !isFloor;
  if (!isFloor) brush.shifted(0.15, 0.6, brush.fill.bind(brush, path, "#1c3c5058"));
  brush.fill(path, isFloor ? "#c8a87c" : "#c2a174");
  if (brush.scale >= FINE) {
    brush.within(path, () => {
      const planks = rules(patch, 0.5, !isBoat && !isFloor);
      brush.lines(
        planks.filter((_, i) => chance(i, 1) > 0.65),
        "#fff0d024",
        0.5,
      );
      brush.lines(
        planks.filter((_, i) => chance(i, 2) > 0.7),
        "#6040201a",
        0.5,
      );
      const seams = planks.map(([a, b], i): [Flat, Flat] => [
        between(a, planks[i + 1]?.[0] ?? a),
        between(b, planks[i + 1]?.[1] ?? b),
      ]);
      brush.lines(seams, "#5c402458", brush.atLeast(0.03, 0.6));
      const joints = seams.flatMap((seam, i) =>
        [0, 1, 2, 3, 4]
          .map((k) => (k + chance(i, k)) / 5)
          .map((at) => [between(...seam, at), between(...(seams[i + 1] ?? seam), at)]),
      );
      if (isFloor) brush.lines(joints, "#5c402448", brush.atLeast(0.025, 0.6));
    });
  }
  if (isFloor) return;
  brush.stroke(
    path,
    isBoat ? pick(["#a8483c", "#2f5f7c", "#f2ead6", "#3f7060"], patch.luck) : "#7a5c3c",
    isBoat ? 0.36 : 0.2,
  );
  if (!isBoat && brush.scale >= FINE) brush.stroke(path, "#5a4028", 0.5, [0.01, 3]);
}

function paintGardens(brush: Brush, gardens: Patch[]): void {
  const hedges = joined(gardens);
  brush.fill(hedges, "#a3c27a");
  if (brush.scale < 3) return;
  for (const garden of gardens) {
    const [first, second] = [cornerOf(garden.outline, 0), cornerOf(garden.outline, 1)];
    if (garden.outline.length !== 4 || apart(first, second) > 16) continue;
    const bed = garden.outline.map((at) => between(at, middleOf(garden.outline), 0.3));
    const plants = rules(garden, 0.95, garden.luck > 0.5).flatMap(([a, b], row) => {
      const count = Math.round(apart(a, b) / 0.62);
      return Array.from({ length: count }, (_, i) => ({ at: between(a, b, i / count), row }));
    });
    brush.stroke(bed, "#a58a62", 0.7);
    brush.fill(bed, "#a58a62");
    const colours = [
      "#6f9e52",
      "#8fbc62",
      pick(["#e9c65a", "#d9788a", "#7fae7c", "#a98cc4"], chance(garden.luck * 99)),
    ];
    colours.forEach((colour, i) => {
      const row = plants.filter((plant) => plant.row % 3 === i && contains(bed, plant.at));
      brush.fill(discs(row.map(({ at }) => [at, 0.19 + 0.12 * chance(...at)])), colour);
    });
  }
  brush.shifted(0, 0.18, brush.stroke.bind(brush, hedges, "#456c40", brush.atLeast(0.6, 0.6)));
  brush.stroke(hedges, "#5f8f50", 0.72, [0.01, 0.55]);
  brush.shifted(-0.06, -0.1, brush.stroke.bind(brush, hedges, "#7cab60", 0.36, [0.01, 0.55]));
}

/** A mesh or a height map: its walkable faces, paler as they rise, on bare rock. */
function paintFloors(brush: Brush, scene: Scene, ground: Ground, floor: number): void {
  const faces = brush.seen(ground.faces).filter((face) => face.floor <= floor);
  const [low, high] = [scene.level.min[1], Math.max(scene.level.max[1], scene.level.min[1] + 6)];
  const bands = new Map<string, Flat[][]>();
  for (const { y, outline, isCutOff, floor: itsFloor, cost } of faces) {
    const rise = Math.round((12 * (y - low)) / (high - low)) / 12;
    const land = scene.isIndoors || itsFloor > 0 ? 0xd2b484 : cost < 1 ? 0xe2d5b8 : cost > 1 ? 0x8fae6c : 0xa9c47f;
    const colour = isCutOff ? "#a79f90" : css(blend(rgb(land), rgb(0xf2ecd0), rise * 0.7));
    const key = `${String(itsFloor)}/${colour}`;
    if (!bands.has(key)) bands.set(key, []);
    bands.get(key)?.push(outline);
  }
  for (let storey = 0; storey <= floor; storey++) {
    const paths = [...bands].flatMap(([key, outlines]) => {
      const [itsFloor, colour = ""] = key.split("/");
      return Number(itsFloor) === storey ? [{ path: pathOf(outlines), colour }] : [];
    });
    if (storey > 0) paintSheet(brush, scene, "#20283830");
    for (const { path } of paths) brush.stroke(path, "#575046", 0.6 + 2 / brush.scale);
    for (const { path, colour } of paths) {
      brush.stroke(path, colour, 0.6);
      brush.fill(path, colour);
    }
  }
}

export function sheetOf({ bounds: { west, north, east, south } }: Scene): Path2D {
  const sheet = new Path2D();
  sheet.rect(west, north, east - west, south - north);
  return sheet;
}

function paintSheet(brush: Brush, scene: Scene, ink: string | CanvasPattern): void {
  brush.fill(sheetOf(scene), ink);
}

export function paintLand(brush: Brush, scene: Scene, ground: Ground | undefined, floor: number): void {
  brush.within(sheetOf(scene), () => {
    if (scene.isFromGround && ground) {
      paintSheet(brush, scene, "#8a8274");
      paintWater(brush, scene);
      paintFloors(brush, scene, ground, floor);
      return;
    }
    if (scene.isIndoors) {
      const { west, north, east, south } = scene.bounds;
      const outline: Flat[] = [
        [west, north],
        [east, north],
        [east, south],
        [west, south],
      ];
      paintPlanks(brush, { kind: "bridge", outline, box: scene.bounds, luck: 0 }, true);
    } else {
      paintSheet(brush, scene, "#a6c47c");
      paintSheet(brush, scene, inkOf(MOTTLE, brush));
      paintMeadows(brush, scene);
      if (brush.scale >= FINE) paintSheet(brush, scene, inkOf(TUFTS, brush));
    }
    paintFields(brush, brush.seen(scene.all("field")));
    paintWater(brush, scene);
    if (scene.all("street", "path").length === 0) {
      brush.lines(
        scene.level.trails.map((trail) => trail.map(([x, , z]) => [x, z])),
        "#e6d5a4a0",
        1.6,
      );
    }
    paintPaving(brush, scene);
    for (const planks of brush.seen(scene.all("bridge"))) paintPlanks(brush, planks, scene.isIndoors);
    paintGardens(brush, brush.seen(scene.all("garden")));
  });
}
