import type { JSX } from "preact";

/** `path` is the `d` of an outline drawn on a grid of 24. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** A button that shows only an icon. */
export function IconButton({
  path,
  label,
  ...more
}: { path: string; label: string } & JSX.IntrinsicElements["button"]): JSX.Element {
  return (
    <button type="button" class="quiet round" aria-label={label} title={label} {...more}>
      <Icon path={path} />
    </button>
  );
}
