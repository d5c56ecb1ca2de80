// All that stands on the land, in the light of one hour.

import { discs, newPen, pathOf, type Brush, type Pen } from "./brush.js";
import { edgesOf, flat, isIn, moved, outward, type Flat } from "./geometry.js";
import { css, type Light } from "./light.js";
import { bulkOf, lightsOf, paintBuilding, paintFarRoofs, SOLID_FROM, type Glow } from "./paint-buildings.js";
import { sheetOf } from "./paint-land.js";
import { LAMP_HEIGHT_M, paintFarTrees, paintFurniture, paintLamp, paintTree } from "./paint-things.js";
import type { Patch, Scene, Tree } from "./scene.js";

export const ROOM_WALL_M = 1.3;
/** Lamplight is soft, so it is worked out on a canvas this many times smaller. */
const GLOW_COARSENESS = 5;

function paintShadows(brush: Brush, buildings: Patch[], trees: Tree[], light: Light): void {
  const ink = `rgb(36 44 88 / ${String(0.32 * light.shade)})`;
  const bulks = buildings.map(bulkOf);
  brush.stroke(pathOf(bulks.map(({ foot }) => foot)), "#30302820", 0.9);
  brush.fill(
    discs(
      trees.map(({ at, radius }) => [moved(at, 0, radius * 0.55), radius * 0.8]),
      0.55,
    ),
    "#24402830",
  );
  if (light.shade === 0) return;
  const [east, south] = light.shadow;
  const swept = bulks.flatMap(({ foot, heightM }) => {
    const cast = (at: Flat) => moved(at, east * heightM, south * heightM);
    const lee = edgesOf(foot).filter(([a, b]) => outward(a, b)[0] * east + outward(a, b)[1] * south > 0);
    return lee.map(([a, b]) => [a, cast(a), cast(b), b]);
  });
  const path = pathOf(swept);
  for (const { at, radius } of trees) {
    const [x, z] = moved(at, east * radius * 0.8, (south * 0.8 + 0.5) * radius);
    const long = radius * (0.75 + 0.4 * Math.abs(east));
    path.moveTo(x + long, z);
    path.ellipse(x, z, long, radius * 0.72, 0, 0, 2 * Math.PI);
  }
  brush.fill(path, ink);
}

/** The walls round a room, of which the far one shows its face. */
function paintRoom(brush: Brush, scene: Scene, light: Light): void {
  const { west, north, east, south } = scene.bounds;
  const strip = (left: number, right: number, top: number, bottom: number): Flat[] => [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const top = north - ROOM_WALL_M;
  brush.fill(strip(west, east, top, north), "#ead9b8");
  brush.fill(strip(west, east, north - 0.3, north), "#8a6444");
  brush.fill(strip(west, east, north, north + 0.25), "#40281820");
  const bays = Math.max(1, Math.round((east - west) / 2.2));
  for (let i = 0; i < bays; i++) {
    const x = west + ((east - west) * i) / bays;
    brush.fill(strip(x - 0.07, x + 0.07, top, north), "#75533a");
    if (i % 2 === 0 && bays > 1) continue;
    const middle = x + (east - west) / bays / 2;
    const pane = strip(middle - 0.42, middle + 0.42, top + 0.3, top + 0.85);
    brush.fill(pane, light.lamps > 0.6 ? "#38487c" : "#b4dcec");
    brush.stroke(pane, "#75533a", 0.07);
    brush.lines(
      [
        [
          [middle, top + 0.3],
          [middle, top + 0.85],
        ],
      ],
      "#75533a",
      0.05,
    );
  }
  const seats = scene.level.places.flatMap(({ slots }) => slots.map(flat));
  brush.fill(
    discs(
      seats.map((at) => [at, 0.27]),
      0.7,
    ),
    "#5c3c24",
  );
  brush.fill(
    discs(
      seats.map((at) => [moved(at, 0, -0.1), 0.27]),
      0.7,
    ),
    "#a8483c",
  );
  brush.stroke(strip(west - 0.12, east + 0.12, top - 0.05, south + 0.12), "#54402f", 0.3);
}

let glowSprite: HTMLCanvasElement | undefined;

function drawGlow(): HTMLCanvasElement {
  const pen = newPen(64, 64);
  const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  for (const [at, alpha] of [
    [0, "ff"],
    [0.25, "c0"],
    [0.6, "40"],
    [1, "00"],
  ] as const)
    fade.addColorStop(at, `#ffd08c${alpha}`);
  pen.fillStyle = fade;
  pen.fillRect(0, 0, 64, 64);
  return pen.canvas;
}

function lightMap(brush: Brush, glows: Glow[], light: Light): Pen {
  const {
    box,
    pen: { canvas },
  } = brush;
  const pen = newPen(Math.ceil(canvas.width / GLOW_COARSENESS), Math.ceil(canvas.height / GLOW_COARSENESS));
  pen.fillStyle = css(light.tint);
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(pen.canvas.width / (box.east - box.west), pen.canvas.height / (box.south - box.north));
  pen.translate(-box.west, -box.north);
  glowSprite ??= drawGlow();
  for (const {
    at: [x, z],
    radiusM,
  } of glows) {
    pen.globalAlpha = light.lamps * (radiusM > 4 ? 0.95 : 0.5);
    pen.drawImage(glowSprite, x - radiusM, z - radiusM * 0.85, 2 * radiusM, 1.7 * radiusM);
  }
  return pen;
}

function paintLight(brush: Brush, scene: Scene, buildings: Patch[], light: Light): void {
  const { pen, box } = brush;
  const lit = light.lamps > 0 ? buildings.map((building) => lightsOf(building, light)) : [];
  const hearths = scene.isIndoors
    ? scene.level.places.map(({ position }) => ({ at: flat(position), radiusM: 4.5 }))
    : [];
  const houses = lit.flatMap(({ glows }) =>
    brush.scale < SOLID_FROM ? glows.slice(0, 1).map(({ at }) => ({ at, radiusM: brush.atLeast(6, 4) })) : glows,
  );
  const glows = [...houses, ...hearths, ...scene.lamps.map((at) => ({ at, radiusM: 10 }))];
  pen.globalCompositeOperation = "multiply";
  if (light.lamps === 0) {
    pen.fillStyle = css(light.tint);
    pen.fillRect(box.west, box.north, box.east - box.west, box.south - box.north);
  } else {
    pen.drawImage(
      lightMap(brush, glows, light).canvas,
      box.west,
      box.north,
      box.east - box.west,
      box.south - box.north,
    );
  }
  pen.globalCompositeOperation = "source-over";
  pen.globalAlpha = Math.min(1, light.lamps * 1.6);
  const flames = scene.lamps.map((at) => moved(at, 0, -LAMP_HEIGHT_M));
  brush.fill(pathOf(lit.flatMap(({ windows }) => windows)), "#ffdf8c");
  brush.fill(discs(flames.map((at) => [at, 0.75])), "#ffd88040");
  brush.fill(discs(flames.map((at) => [at, brush.atLeast(0.27, 1.2)])), "#fff4c4");
  pen.globalAlpha = 1;
}

export function paintScenery(brush: Brush, scene: Scene, light: Light): void {
  const buildings = brush.seen(scene.buildings, 12);
  const trees = scene.trees.filter(({ at, radius }) => isIn(brush.box, ...at, 3 * radius));
  const { west, north, east, south } = scene.bounds;
  const room = new Path2D();
  room.rect(west - 0.27, north - ROOM_WALL_M - 0.2, east - west + 0.54, south - north + ROOM_WALL_M + 0.47);
  brush.within(scene.isIndoors ? room : sheetOf(scene), () => {
    if (scene.isIndoors) paintRoom(brush, scene, light);
    if (brush.scale < SOLID_FROM) {
      paintFurniture(brush, brush.seen(scene.all("wall")), false);
      paintFarTrees(brush, trees);
      paintFarRoofs(brush, buildings, light);
    } else {
      paintShadows(brush, buildings, trees, light);
      paintFurniture(brush, brush.seen(scene.furniture), scene.isIndoors);
      const standing = [
        ...buildings.map((building) => ({
          z: building.box.south - 2,
          paint: paintBuilding.bind(null, brush, building, light),
        })),
        ...trees.map((tree) => ({ z: tree.at[1], paint: paintTree.bind(null, brush, tree) })),
        ...scene.lamps.map((at) => ({ z: at[1] + 3, paint: paintLamp.bind(null, brush, at) })),
      ];
      for (const { paint } of standing.sort((a, b) => a.z - b.z)) paint();
    }
    paintLight(brush, scene, buildings, light);
  });
}
