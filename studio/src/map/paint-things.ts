// Trees, lamps and furniture.

import { discs, newPen, pathOf, type Brush } from "./brush.js";
import { between, chance, cornerOf, middleOf, moved, pick, TURN, type Flat } from "./geometry.js";
import { css, rgb } from "./light.js";
import { rules } from "./paint-land.js";
import type { Patch, Tree } from "./scene.js";
import { COBBLES, inkOf } from "./textures.js";

const LEAVES = [0x5f9a52, 0x6fa858, 0x548c54, 0x7fb05a, 0x659c5c, 0x4c8450, 0x8cb258] as const;
const crowns = new Map<string, HTMLCanvasElement>();

function drawCrown(variety: number, hasFruit: boolean, pixels: number): HTMLCanvasElement {
  const pen = newPen(pixels, pixels);
  const leaf = rgb(hasFruit ? 0x7cb05c : (LEAVES[variety] ?? 0));
  pen.setTransform(pixels / 2.3, 0, 0, pixels / 2.3, pixels / 2, pixels / 2);
  const ring = (count: number, out: number, radius: number, lift: number, ink: string) => {
    const lobes = Array.from({ length: count }, (_, i): [Flat, number] => {
      const angle = (TURN * (i + 0.6 * chance(i, variety, count))) / count + variety;
      return [
        [Math.cos(angle) * out - lift * 0.45, Math.sin(angle) * out - lift],
        radius * (0.8 + 0.35 * chance(i, variety, 9)),
      ];
    });
    pen.fillStyle = ink;
    pen.fill(discs(radius > 0.15 ? [...lobes, [[-lift * 0.45, -lift], out]] : lobes));
  };
  ring(10, 0.72, 0.35, 0, css(leaf, 0.62));
  ring(10, 0.69, 0.33, 0.03, css(leaf, 0.8));
  ring(8, 0.53, 0.3, 0.14, css(leaf));
  ring(6, 0.28, 0.23, 0.3, css(leaf, 1.13));
  ring(5, 0.36, 0.07, 0.3, css(leaf, 1.27));
  if (hasFruit) ring(7, 0.56, 0.07, 0.05, "#e2664c");
  return pen.canvas;
}

export function paintTree(brush: Brush, { at: [x, z], radius, luck, hasFruit }: Tree): void {
  const variety = Math.floor(luck * LEAVES.length);
  const pixels = Math.min(2 ** Math.ceil(Math.log2(2.3 * radius * brush.density)), 512);
  const key = [variety, hasFruit, pixels].join();
  const crown = crowns.get(key) ?? drawCrown(variety, hasFruit, pixels);
  crowns.set(key, crown);
  brush.pen.fillStyle = "#6b4e38";
  brush.pen.fillRect(x - radius * 0.1, z, radius * 0.2, radius * 0.85);
  brush.pen.drawImage(crown, x - radius * 1.15, z - radius * 1.55, radius * 2.3, radius * 2.3);
}

export function paintFarTrees(brush: Brush, trees: Tree[]): void {
  if (brush.scale < 0.9) return;
  for (const leaf of LEAVES) {
    brush.pen.fillStyle = css(rgb(leaf));
    for (const { at, radius, luck } of trees) {
      if (pick(LEAVES, luck) !== leaf) continue;
      brush.pen.beginPath();
      brush.pen.arc(...at, radius * 0.95, 0, TURN);
      brush.pen.fill();
    }
  }
}

export const LAMP_HEIGHT_M = 2.3;

export function paintLamp(brush: Brush, at: Flat): void {
  brush.lines([[at, moved(at, 0, -LAMP_HEIGHT_M)]], "#3a3a40", brush.atLeast(0.13, 1.2));
  brush.fill(
    discs([
      [moved(at, 0, -LAMP_HEIGHT_M - 0.08), 0.36],
      [at, 0.2],
    ]),
    "#3a3a40",
  );
  brush.fill(discs([[moved(at, 0, -LAMP_HEIGHT_M), 0.22]]), "#f4ecd0");
}

/** A top that stands a little above its own sides. */
function paintBlock(brush: Brush, outlines: Flat[][], heightM: number, top: number): void {
  const path = pathOf(outlines);
  brush.shifted(0.06, 0.12, brush.fill.bind(brush, path, "#28181028"));
  brush.stroke(path, css(rgb(top), 0.5), brush.atLeast(0.08, 1));
  brush.fill(path, css(rgb(top), 0.68));
  brush.shifted(0, -heightM, () => {
    brush.stroke(path, css(rgb(top), 0.55), brush.atLeast(0.08, 1));
    brush.fill(path, css(rgb(top)));
  });
}

function paintBoards(brush: Brush, bench: Patch): void {
  brush.shifted(0, -0.18, () => {
    brush.within(pathOf([bench.outline]), () => {
      brush.lines(rules(bench, 0.3), "#40241438", 0.025);
      brush.stroke(bench.outline, "#ffe0b038", 0.14);
    });
  });
}

function paintStall(brush: Brush, { outline, luck }: Patch): void {
  const awning = outline.map((at) => moved(at, 0, -0.45));
  const corner = (i: number) => cornerOf(awning, i);
  paintBlock(brush, [outline], 0.45, 0xfaf0dc);
  if (outline.length !== 4) return;
  const across = (share: number) => [between(corner(0), corner(1), share), between(corner(3), corner(2), share)];
  const stripes = [0, 2, 4, 6].map((i) => [...across(i / 7), ...across((i + 1) / 7).reverse()]);
  brush.fill(pathOf(stripes), pick(["#cf5548", "#3f8a90", "#e0a63c", "#6c9a50"], luck));
}

function paintWell(brush: Brush, { outline, box }: Patch): void {
  const [at, radius] = [middleOf(outline), (box.east - box.west) / 2];
  brush.fill(discs([[at, radius]], 0.9), "#8a8478");
  brush.fill(discs([[moved(at, 0, -radius * 0.3), radius]], 0.85), "#c8c2b4");
  brush.fill(discs([[moved(at, 0, -radius * 0.3), radius * 0.66]], 0.8), "#3f7c98");
  brush.fill(discs([[moved(at, -radius * 0.15, -radius * 0.2), radius * 0.3]], 0.5), "#8cc4d4");
}

export function paintFurniture(brush: Brush, things: Patch[], isIndoors: boolean): void {
  const outlines = (kind: string) => things.filter((thing) => thing.kind === kind).map((thing) => thing.outline);
  paintBlock(brush, outlines("wall"), 0.35, isIndoors ? 0xa39684 : 0xb5ad9c);
  paintBlock(brush, outlines("bench"), 0.18, isIndoors ? 0x9a6840 : 0xa87c50);
  for (const thing of things) {
    if (thing.kind === "bench" && brush.scale > 15) paintBoards(brush, thing);
    if (thing.kind === "wall" && brush.scale > 8)
      brush.fill(
        thing.outline.map((at) => moved(at, 0, -0.35)),
        inkOf(COBBLES, brush),
      );
    if (thing.kind === "well") paintWell(brush, thing);
    if (thing.kind === "stall" && isIndoors) paintBlock(brush, [thing.outline], 0.3, 0xe8d4a4);
    else if (thing.kind === "stall") paintStall(brush, thing);
  }
}
