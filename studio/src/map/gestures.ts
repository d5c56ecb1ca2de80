// Dragging, pinching and the wheel.

import { pan, zoom } from "./camera.js";
import { apart, between, type Flat } from "./geometry.js";

const LONGEST_CLICK_PX = 6;

interface Listener {
  clicked(at: Flat, isTouch: boolean): void;
  pointed(at: Flat | undefined): void;
  dragged(): void;
}

export function listenForGestures(element: HTMLElement, listener: Listener, signal: AbortSignal): void {
  const pointers = new Map<number, Flat>();
  let travelled = 0;
  const pixelOf = (event: MouseEvent): Flat => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, call: (event: HTMLElementEventMap[Type]) => void) => {
    element.addEventListener(type, call, { signal, passive: false });
  };

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    travelled = pointers.size === 0 ? 0 : Infinity;
    pointers.set(event.pointerId, pixelOf(event));
    element.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from) {
      listener.pointed(to);
      return;
    }
    pointers.set(event.pointerId, to);
    travelled += apart(from, to);
    if (travelled <= LONGEST_CLICK_PX) return;
    listener.dragged();
    pan((from[0] - to[0]) / pointers.size, (from[1] - to[1]) / pointers.size);
    const other = [...pointers.values()].find((at) => at !== to);
    if (other) zoom(apart(to, other) / Math.max(apart(from, other), 1), ...between(to, other));
  });
  on("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled <= LONGEST_CLICK_PX)
      listener.clicked(pixelOf(event), event.pointerType === "touch");
  });
  on("pointercancel", (event) => pointers.delete(event.pointerId));
  on("pointerleave", () => {
    listener.pointed(undefined);
  });
  on("wheel", (event) => {
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with the control key.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    zoom(Math.exp(-pixels / 500), ...pixelOf(event));
  });
}
