// The light of an hour.

import { clamp, type Flat } from "./geometry.js";

export type Rgb = [red: number, green: number, blue: number];

export const rgb = (hex: number): Rgb => [hex >> 16, (hex >> 8) & 255, hex & 255];
export const css = (colour: Rgb, brightness = 1): string =>
  `rgb(${colour.map((part) => Math.round(Math.min(part * brightness, 255))).join(" ")})`;
export const blend = (a: Rgb, b: Rgb, share: number): Rgb => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
  a[2] + (b[2] - a[2]) * share,
];

export interface Light {
  hour: number;
  /** Every colour is multiplied by it. */
  tint: Rgb;
  /** Towards the sun, and as long as the sun is strong. */
  sun: Flat;
  /** That of a post a metre tall. */
  shadow: Flat;
  /** These two are from 0 to 1. */
  shade: number;
  lamps: number;
}

const NIGHT = 0x4c5c9c;
const TINTS: [hour: number, tint: number][] = [
  [0, NIGHT],
  [4.3, NIGHT],
  [5.6, 0xb0a0c4],
  [6.6, 0xfde6e0],
  [8.5, 0xfff8ec],
  [12, 0xffffff],
  [15.5, 0xfff7e6],
  [17.8, 0xffe8c4],
  [18.9, 0xf0c4b8],
  [19.8, 0x9488bc],
  [21, NIGHT],
  [24, NIGHT],
];
const [SUNRISE, SUNSET] = [5.5, 19.5];

function tintAt(hour: number): Rgb {
  const next = Math.max(
    1,
    TINTS.findIndex(([at]) => at > hour),
  );
  const [[from, before], [until, after]] = [TINTS[next - 1] ?? [0, NIGHT], TINTS[next] ?? [24, NIGHT]];
  return blend(rgb(before), rgb(after), (hour - from) / (until - from));
}

export function lightAt(hour: number, isRaining: boolean, isIndoors: boolean): Light {
  const arc = clamp((hour - SUNRISE) / (SUNSET - SUNRISE), 0, 1) * Math.PI;
  const strength = isRaining || isIndoors ? 0 : Math.min(1, Math.sin(arc) * 4);
  const length = 0.65 + 1.5 * (1 - Math.sin(arc)) ** 1.4;
  const lamps = Math.max(clamp((hour - 17.9) / 1.6, 0, 1), clamp((6.6 - hour) / 1.4, 0, 1));
  const sky = tintAt(hour);
  const overcast = blend(blend(sky, rgb(0xa9b8cc), 0.75 - 0.6 * lamps), rgb(0x303c58), 0.1);
  return {
    hour,
    tint: isIndoors ? blend(rgb(0xfff6e6), rgb(0xb89888), lamps) : isRaining ? overcast : sky,
    sun: [Math.cos(arc) * strength, (0.25 + 0.55 * Math.sin(arc)) * strength],
    shadow: [-Math.cos(arc) * length, (0.22 - 0.9 * Math.sin(arc)) * length],
    shade: strength,
    lamps,
  };
}

/** How bright a slope is that looks this way. */
export const brightnessOf = ([east, south]: Flat, { sun }: Light): number =>
  0.92 + 0.13 * (east * sun[0] + south * sun[1]) + 0.06 * south - 0.03 * east;
