import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { camera } from "./camera.js";
import { clamp, type Flat } from "./geometry.js";

interface PinProps {
  /** In pixels of the view, at each frame. Undefined hides it. */
  at: () => Flat | undefined;
  /** It stands above the point and stays within the view, as a bubble does. Otherwise its middle is on the point. */
  floats?: boolean;
  children: ComponentChildren;
}

const pins = new Map<HTMLElement, PinProps>();

function place(element: HTMLElement, { at, floats }: PinProps): void {
  let point = at();
  const isOutside = !point || point[0] < 0 || point[0] > camera.width || point[1] < 0 || point[1] > camera.height;
  element.hidden = !point || (isOutside && !floats);
  if (!point) return;
  if (floats) {
    const [half, height] = [element.offsetWidth / 2 + 6, element.offsetHeight + 76];
    point = [clamp(point[0], half, camera.width - half - 50), clamp(point[1], height, camera.height - 100)];
  }
  element.style.translate = point.map((pixels) => `${String(Math.round(pixels))}px`).join(" ");
}

export function placePins(): void {
  for (const [element, pin] of pins) place(element, pin);
}

/** An element that keeps to a point of the map. */
export function Pin(props: PinProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    pins.set(element, props);
    place(element, props);
    return () => pins.delete(element);
  });
  return (
    <div ref={ref} class={props.floats ? "pin floats" : "pin"}>
      {props.children}
    </div>
  );
}
