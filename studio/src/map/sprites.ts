// A little picture of someone, for each way that she faces and each step of her walk.

import type { Stance } from "../town/tracks.js";
import { newPen, type Pen } from "./brush.js";
import { isAsleep, isSeated } from "./doings.js";
import { TURN } from "./geometry.js";
import type { Looks } from "./looks.js";

const LINE = "#2c2024";
const FACINGS = 8;
const MOST_SPRITES = 6000;
/** A sprite is this many heights square, and her feet are this far down it. */
const [SIDE, FEET] = [1.3, 1.1];

interface Pose {
  east: number;
  south: number;
  /** From -1 to 1. */
  stride: number;
  rest: "none" | "seated" | "asleep";
}

function oval(pen: Pen, x: number, y: number, wide: number, tall: number, ink: string, isLined = true): void {
  pen.beginPath();
  pen.ellipse(x, y, wide, tall, 0, 0, TURN);
  finish(pen, ink, isLined);
}

function finish(pen: Pen, ink: string, isLined = true): void {
  pen.strokeStyle = LINE;
  pen.lineWidth = 0.07;
  if (isLined) pen.stroke();
  pen.fillStyle = ink;
  pen.fill();
}

function limb(pen: Pen, points: number[], ink: string, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(new Path2D(`M${points.join(" ")}`));
}

function drawHead(pen: Pen, { skin, hair, hat }: Looks, { east, south }: Pose, y: number): void {
  oval(pen, 0, y, 0.19, 0.185, hair);
  oval(pen, -0.06, y - 0.09, 0.07, 0.04, "#ffffff30", false);
  if (south <= -0.5) {
    for (const side of [-1, 1]) oval(pen, side * 0.175 + east * 0.02, y + 0.05, 0.032, 0.045, skin, false);
    oval(pen, 0, y + 0.175, 0.07, 0.025, skin, false);
  } else {
    oval(pen, east * 0.055, y + 0.045, 0.165 - 0.04 * Math.abs(east), 0.135, skin, false);
    const eyes = south < 0.3 ? [east * 0.11] : [east * 0.08 - 0.065, east * 0.08 + 0.065];
    for (const x of eyes) oval(pen, x, y + 0.04, 0.022, 0.03, LINE, false);
  }
  if (!hat) return;
  oval(pen, east * 0.02, y - 0.09, 0.25, 0.065, hat);
  oval(pen, 0, y - 0.15, 0.14, 0.09, hat, false);
}

function drawPerson(pen: Pen, looks: Looks, pose: Pose): void {
  const { east, south, stride, rest } = pose;
  if (rest === "asleep") {
    oval(pen, 0.08, -0.13, 0.3, 0.13, looks.coat);
    oval(pen, -0.26, -0.17, 0.15, 0.145, looks.hair);
    oval(pen, -0.24, -0.14, 0.11, 0.1, looks.skin, false);
    return;
  }
  const hip = rest === "seated" ? -0.07 : -0.19 - 0.02 * Math.abs(stride);
  const half = 0.19 - 0.04 * Math.abs(east);
  for (const side of [-1, 1]) {
    const x = side * (0.075 - 0.04 * Math.abs(east));
    const reach = rest === "seated" ? 0.2 : side * stride * 0.14;
    limb(pen, [x, hip, x + east * reach, -0.03 + south * reach * 0.35], "#3c3038", 0.11);
  }
  pen.beginPath();
  pen.moveTo(-half, hip);
  pen.bezierCurveTo(-half, hip - 0.55, half, hip - 0.55, half, hip);
  pen.quadraticCurveTo(0, hip + 0.07, -half, hip);
  finish(pen, looks.coat);
  for (const side of Math.abs(east) > 0.9 ? [1] : [-1, 1]) {
    oval(
      pen,
      side * half * Math.abs(south) - side * stride * east * 0.11,
      hip - 0.12 - side * stride * south * 0.04,
      0.045,
      0.045,
      looks.skin,
      false,
    );
  }
  drawHead(pen, looks, pose, hip - 0.53);
}

function drawBeast(pen: Pen, { kind, coat }: Looks, { east, south, stride, rest }: Pose): void {
  const size = { person: 1, sheep: 1, dog: 0.9, cat: 0.72, hen: 0.58 }[kind];
  pen.scale(east < 0 ? -size : size, size);
  const y = rest === "asleep" ? -0.12 : -0.28;
  const long = (kind === "hen" ? 0.22 : 0.28) * (0.75 + 0.25 * Math.abs(east));
  const [headX, headY] = [long * (0.5 + 0.5 * Math.abs(east)), y - (rest === "asleep" ? 0 : 0.15) + south * 0.05];
  if (rest !== "asleep") {
    for (const side of [-1, 1])
      limb(pen, [side * long * 0.55, y, side * (long * 0.55 + stride * 0.08), -0.02], "#4c3830", 0.08);
  }
  if (kind !== "sheep")
    limb(pen, [-long, y, -long - 0.12, y - 0.1, -long - 0.1, y - (kind === "cat" ? 0.32 : 0.2)], coat, 0.1);
  oval(pen, 0, y, long, kind === "sheep" || kind === "hen" ? 0.19 : 0.13, coat);
  if (kind === "cat")
    for (const x of [-0.09, 0.09]) limb(pen, [headX + x, headY - 0.05, headX + x * 1.2, headY - 0.19], "#a85c24", 0.08);
  oval(pen, headX, headY, 0.13, 0.12, kind === "sheep" ? "#4c4044" : coat);
  if (kind === "dog") oval(pen, headX - 0.07, headY + 0.01, 0.055, 0.1, "#5c3c24", false);
  if (kind === "hen") oval(pen, headX, headY - 0.15, 0.08, 0.06, "#d83c30", false);
  if (kind === "dog" || kind === "hen")
    oval(pen, headX + 0.14, headY + 0.03, 0.06, 0.045, kind === "hen" ? "#f0c040" : "#ecd8b8", false);
  if (rest !== "asleep") oval(pen, headX + 0.05, headY - 0.02, 0.022, 0.026, LINE, false);
}

let sprites = new Map<Looks, Map<number, HTMLCanvasElement>>();
let spriteCount = 0;
let spriteHeight = 0;

/** With her feet at a pixel. Gives how tall she stands there. */
export function drawFigure(
  pen: Pen,
  looks: Looks,
  stance: Stance,
  left: number,
  foot: number,
  height: number,
  ratio: number,
): number {
  const pixels = Math.ceil((height * ratio) / 4) * 4;
  if (pixels !== spriteHeight || spriteCount > MOST_SPRITES)
    [sprites, spriteCount, spriteHeight] = [new Map<Looks, Map<number, HTMLCanvasElement>>(), 0, pixels];
  const facing = (Math.round((stance.yaw / TURN) * FACINGS) + 4 * FACINGS) % FACINGS;
  // Her legs keep time with the ground that she covers.
  const walked = Math.abs(
    stance.x * Math.sin((facing * TURN) / FACINGS) + stance.z * Math.cos((facing * TURN) / FACINGS),
  );
  const stride = stance.isWalking ? ([0, 1, 0, -1][Math.floor(walked * 3.2 + looks.luck * 4) % 4] ?? 0) : 0;
  const rest = stance.isWalking
    ? "none"
    : isAsleep(stance.doing)
      ? "asleep"
      : isSeated(stance.doing)
        ? "seated"
        : "none";
  const key = facing + FACINGS * (rest === "none" ? stride + 1 : rest === "seated" ? 3 : 4);
  const hers = sprites.get(looks) ?? new Map<number, HTMLCanvasElement>();
  let sprite = hers.get(key);
  if (!sprite) {
    const side = Math.ceil(pixels * SIDE);
    const own = newPen(side, side);
    own.setTransform(pixels, 0, 0, pixels, side / 2, pixels * FEET);
    own.lineCap = own.lineJoin = "round";
    oval(own, 0, -0.01, 0.27, 0.1, "#20202c48", false);
    const angle = (facing * TURN) / FACINGS;
    (looks.kind === "person" ? drawPerson : drawBeast)(own, looks, {
      east: Math.sin(angle),
      south: Math.cos(angle),
      stride,
      rest,
    });
    sprites.set(looks, hers.set(key, (sprite = own.canvas)));
    spriteCount++;
  }
  const tall = height * looks.size;
  pen.drawImage(sprite, left - (tall * SIDE) / 2, foot - tall * FEET, tall * SIDE, tall * SIDE);
  return tall * (rest === "asleep" ? 0.4 : looks.kind !== "person" ? 0.55 : rest === "seated" ? 0.85 : 0.97);
}
