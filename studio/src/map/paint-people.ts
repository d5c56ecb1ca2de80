// The people, in pixels.

import type { Figure } from "../town/figures.js";
import type { Stance } from "../town/tracks.js";
import { pixelRatio } from "./backdrop.js";
import type { Pen } from "./brush.js";
import { camera } from "./camera.js";
import { isAsleep, signOf } from "./doings.js";
import { clamp, TURN } from "./geometry.js";
import { Labels, sans } from "./labels.js";
import { looksOf, PLAYER } from "./looks.js";
import { drawFigure } from "./sprites.js";

/** More than this many, or at a smaller scale, are dots. */
const MOST_FIGURES = 700;
const FIGURES_FROM = 2.2;
const MOST_SIGNS = 150;
const NAMES_FROM = 16;
const GOLD = "#ffc23c";

export interface Company {
  figures: Figure[];
  player: Stance | undefined;
  /** Ids. */
  chosen: string;
  pointed: string;
  near: Map<string, { isNew: boolean }>;
  isTalking: boolean;
  isDark: boolean;
  showsNames: boolean;
}

export const figureHeight = (): number => clamp(9 + camera.scale * 1.55, 14, 74);

function ring(pen: Pen, left: number, foot: number, radius: number, ink: string): void {
  pen.beginPath();
  pen.ellipse(left, foot, radius, radius * 0.5, 0, 0, TURN);
  pen.fillStyle = `${ink}50`;
  pen.fill();
  for (const [width, colour] of [
    [3.5, "#ffffffd0"],
    [1.8, ink],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.stroke();
  }
}

function disc(pen: Pen, left: number, top: number, radius: number, ink: string, rim: string): void {
  pen.beginPath();
  pen.arc(left, top, radius, 0, TURN);
  pen.lineWidth = 2;
  pen.strokeStyle = rim;
  pen.stroke();
  pen.fillStyle = ink;
  pen.fill();
}

/** Asleep, standing and walking. */
const DOTS = { day: ["#8088a8", "#1c2040", "#0060f0"], night: ["#6870a0", "#fff4d8", "#58d0ff"] };

function paintDots(pen: Pen, figures: Figure[], isDark: boolean): void {
  const side = clamp(1.2 + camera.scale, 1.5, 5);
  DOTS[isDark ? "night" : "day"].forEach((ink, state) => {
    pen.fillStyle = ink;
    for (const { left, foot, isWalking, doing } of figures) {
      if (state !== (isWalking ? 2 : doing === "sleep" ? 0 : 1)) continue;
      pen.fillRect(left - side / 2, foot - side / 2, side, side);
    }
  });
}

/** Those who stand on one point are drawn side by side. */
function spread(figures: Figure[], height: number): void {
  const counts = new Map<number, number>();
  for (const figure of figures) {
    if (figure.isWalking) continue;
    const spot = Math.round(figure.x * 5) * 1e6 + Math.round(figure.z * 5);
    const before = counts.get(spot) ?? 0;
    counts.set(spot, before + 1);
    figure.left += Math.ceil((before % 5) / 2) * (before % 2 === 1 ? 0.45 : -0.45) * height;
    figure.foot += Math.floor(before / 5) * height * 0.3;
  }
}

function paintSign(pen: Pen, { left, top, doing }: Figure, height: number): void {
  if (doing === null) return;
  const radius = clamp(height * 0.22, 5.5, 10);
  const [x, y] = [left + height * 0.22 + radius * 0.7, top - radius * 0.1];
  if (!isAsleep(doing)) disc(pen, x, y, radius, "#fffcf2", "#40302860");
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 16, radius / 16);
  pen.translate(-12, -12);
  pen.lineWidth = 3;
  pen.strokeStyle = isAsleep(doing) ? "#eef0ff" : "#5c4430";
  pen.stroke(signOf(doing));
  pen.restore();
}

let nameFont: string | undefined;

/** Also notes where each is drawn. */
export function paintPeople(
  pen: Pen,
  { figures, player, chosen, isTalking, isDark, pointed, near, showsNames }: Company,
): void {
  const { scale, x, z, width, height: viewHeight } = camera;
  const leftOf = (her: Stance) => (her.x - x) * scale + width / 2;
  const footOf = (her: Stance) => (her.z - z) * scale + viewHeight / 2;
  for (const figure of figures) {
    figure.left = leftOf(figure);
    figure.top = figure.foot = footOf(figure);
  }
  const height = figureHeight();
  const isDots = figures.length > MOST_FIGURES || scale < FIGURES_FROM;
  if (isDots) paintDots(pen, figures, isDark);
  const drawn = isDots ? figures.filter(({ resident: { id } }) => id === chosen || id === pointed) : figures;
  spread(drawn, height);

  pen.lineCap = pen.lineJoin = "round";
  if (player) ring(pen, leftOf(player), footOf(player), height * 0.42, PLAYER.coat);
  for (const { resident, left, foot } of drawn) {
    if (resident.id === chosen) ring(pen, left, foot, height * 0.46, "#e8492c");
  }
  const inOrder: (Figure | Stance)[] = player ? [...drawn, player] : drawn;
  for (const her of inOrder.sort((a, b) => a.z - b.z)) {
    if ("resident" in her)
      her.top = her.foot - drawFigure(pen, looksOf(her.resident), her, her.left, her.foot, height, pixelRatio());
    else drawFigure(pen, PLAYER, her, leftOf(her), footOf(her), height, pixelRatio());
  }

  // A gang at one task shares a sign.
  const signed: Figure[] = [];
  const hasSign = (her: Figure) =>
    signed.some(({ left, top, doing }) => doing === her.doing && Math.hypot(left - her.left, top - her.top) < height);
  for (const figure of drawn) {
    const isBusy = !figure.isWalking && (looksOf(figure.resident).kind === "person" || isAsleep(figure.doing));
    if (isBusy && scale >= 6 && drawn.length <= MOST_SIGNS && !hasSign(figure)) {
      signed.push(figure);
      paintSign(pen, figure, height);
    }
    if (near.get(figure.resident.id)?.isNew)
      disc(pen, figure.left, figure.top - 6, clamp(height * 0.13, 3.2, 5), GOLD, "#5c3c08");
  }

  const labels = new Labels(pen);
  const lettering = { font: (nameFont ??= `600 11px ${sans()}`), ink: "#ffffff", halo: "#241c20d0" };
  const rankOf = ({ resident: { id } }: Figure) => (id === pointed ? 0 : id === chosen ? 1 : near.has(id) ? 2 : 3);
  const namesAll = showsNames && !isTalking && scale >= NAMES_FROM && drawn.length <= MOST_SIGNS;
  const named = drawn.filter(
    (her) => rankOf(her) < 2 || (!her.resident.hidden && (namesAll || (rankOf(her) < 3 && !isTalking))),
  );
  const name = ({ resident, left, top }: Figure) => {
    const lift = height * 0.12 + (near.get(resident.id)?.isNew ? 16 : 12);
    labels.write(resident.name, left, top - lift, lettering);
  };
  named.sort((a, b) => rankOf(a) - rankOf(b));
  named.filter((her) => rankOf(her) < 2).forEach(name);
  // The others' names give way to faces.
  const faces = named.length === 0 ? [] : drawn.map(({ left, top }) => [left, top] as const);
  for (const [left, top] of player ? [...faces, [leftOf(player), footOf(player) - height] as const] : faces) {
    labels.spare({ west: left - height * 0.1, east: left + height * 0.1, north: top + 3, south: top + height * 0.3 });
  }
  named.filter((her) => rankOf(her) >= 2).forEach(name);
  if (player)
    new Labels(pen).write("You", leftOf(player), footOf(player) + height * 0.22 + 9, { ...lettering, halo: "#0c5860" });
}
