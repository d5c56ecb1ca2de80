import type { JSX } from "preact";

/** `path` is the `d` of an outline drawn on a grid of 24. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
