// Tiles that repeat over the ground. Each is drawn for the scale at which it is used, so it is always sharp.

import { newPen, type Brush, type Pen } from "./brush.js";
import { chance, pick, TURN } from "./geometry.js";

export interface Texture {
  sideM: number;
  /** Draws one mark about the origin. */
  mark(pen: Pen, luck: (axis: number) => number): void;
  /** Marks lie in rows and columns of this many. */
  across: number;
  /** How far a mark may stray from its cell's middle, in cells. */
  stray: number;
  /** How far it reaches, in metres. */
  reachM: number;
}

const LARGEST_TILE = 512;

function blot(pen: Pen, x: number, z: number, wide: number, deep: number, ink: string): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.ellipse(x, z, wide, deep, 0, 0, TURN);
  pen.fill();
}

export const MOTTLE: Texture = {
  sideM: 96,
  across: 11,
  stray: 1,
  reachM: 14,
  mark(pen, luck) {
    const radius = 5 + 9 * luck(0);
    const colour = pick(["#eef0a8", "#5c9058", "#d4dc8c", "#6ca070"], luck(1));
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    fade.addColorStop(0, `${colour}48`);
    fade.addColorStop(1, `${colour}00`);
    pen.fillStyle = fade;
    pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  },
};

export const TUFTS: Texture = {
  sideM: 22,
  across: 13,
  stray: 1,
  reachM: 0.6,
  mark(pen, luck) {
    if (luck(0) > 0.88) {
      const petal = pick(["#fffdf0", "#fbe27a", "#fffdf0", "#f1bccb"], luck(1));
      for (const i of [2, 4, 6]) blot(pen, luck(i) * 0.9 - 0.45, luck(i + 1) * 0.7 - 0.35, 0.085, 0.085, petal);
      return;
    }
    pen.strokeStyle = luck(1) > 0.3 ? "#4c7c4450" : "#f0f8c860";
    pen.lineWidth = 0.075;
    pen.beginPath();
    for (const lean of [-1, 0, 1]) {
      pen.moveTo(lean * 0.1, 0);
      pen.lineTo(lean * 0.22, -0.2 - 0.2 * luck(lean + 4));
    }
    pen.stroke();
  },
};

export const COBBLES: Texture = {
  sideM: 8,
  across: 12,
  stray: 0.3,
  reachM: 0.4,
  mark(pen, luck) {
    const ink = pick(["#8c785a1c", "#ffffff38", "#8c785a12", "#78747020", "#ffffff20"], luck(0));
    blot(pen, 0, 0, 0.24 + 0.08 * luck(1), 0.19 + 0.07 * luck(2), ink);
  },
};

export const FLAGSTONES: Texture = {
  sideM: 9,
  across: 9,
  stray: 0.05,
  reachM: 0.6,
  mark(pen, luck) {
    pen.fillStyle = pick(["#ffffff30", "#ffffff48", "#ffffff1c", "#a0886420", "#ffffff38"], luck(0));
    pen.beginPath();
    pen.roundRect(-0.45, -0.45, 0.9, 0.9, 0.13);
    pen.fill();
  },
};

export const GRIT: Texture = {
  sideM: 9,
  across: 11,
  stray: 1,
  reachM: 0.2,
  mark(pen, luck) {
    blot(pen, 0, 0, 0.05 + 0.09 * luck(1), 0.04 + 0.05 * luck(1), luck(0) > 0.4 ? "#9c804c38" : "#ffffff58");
  },
};

export const RIPPLES: Texture = {
  sideM: 44,
  across: 9,
  stray: 1,
  reachM: 2,
  mark(pen, luck) {
    const half = 0.5 + 0.7 * luck(0);
    pen.strokeStyle = luck(1) > 0.3 ? "#ffffff48" : "#1c587830";
    pen.lineWidth = 0.13;
    pen.beginPath();
    pen.moveTo(-half * 1.4, 0);
    pen.quadraticCurveTo(-half * 0.6, 0.3, 0, -0.12);
    pen.quadraticCurveTo(half * 0.6, 0.3, half * 1.4, 0);
    pen.stroke();
  },
};

const tiles = new Map<Texture, HTMLCanvasElement>();

function drawTile(texture: Texture, pixels: number): HTMLCanvasElement {
  const { sideM, across, stray, reachM } = texture;
  const pen = newPen(pixels, pixels);
  const density = pixels / sideM;
  const copies = (at: number) => [at - sideM, at, at + sideM].filter((copy) => copy > -reachM && copy < sideM + reachM);
  pen.lineCap = "round";
  for (let row = 0; row < across; row++) {
    for (let column = 0; column < across; column++) {
      const luck = (axis: number) => chance(column, row, axis);
      const x = ((column + (row % 2) / 2 + stray * (luck(20) - 0.5)) * sideM) / across;
      const z = ((row + 0.5 + stray * (luck(21) - 0.5)) * sideM) / across;
      for (const east of copies(x)) {
        for (const south of copies(z)) {
          pen.setTransform(density, 0, 0, density, east * density, south * density);
          texture.mark(pen, luck);
        }
      }
    }
  }
  return pen.canvas;
}

export function inkOf(texture: Texture, brush: Brush): CanvasPattern | string {
  const most = texture === MOTTLE ? LARGEST_TILE / 2 : LARGEST_TILE * 4;
  const pixels = Math.max(8, Math.min(Math.round(texture.sideM * brush.density), most));
  let tile = tiles.get(texture);
  if (tile?.width !== pixels) tiles.set(texture, (tile = drawTile(texture, pixels)));
  const pattern = brush.pen.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(texture.sideM / pixels));
  return pattern ?? "transparent";
}
