import type { JSX } from "preact";
import { looksOf } from "../map/looks.js";
import type { Resident } from "../town/types.js";

/** In the colours that she has on the map. */
export function Portrait({ resident }: { resident: Resident }): JSX.Element {
  const { kind, coat, skin, hair, hat } = looksOf(resident);
  return (
    <svg class="portrait" viewBox="0 0 40 40" aria-hidden="true">
      {kind === "person" ? (
        <>
          <ellipse cx="20" cy="42" rx="15" ry="14" fill={coat} />
          <circle cx="20" cy="18.5" r="11" fill={hair} />
          <ellipse cx="20" cy="21.5" rx="9" ry="8.3" fill={skin} />
          {hat && <path d="M5 14c0-2 4-3 7-3 0-8 16-8 16 0 3 0 7 1 7 3 0 3-30 3-30 0z" fill={hat} />}
        </>
      ) : (
        <path d="M9 8l7 5h8l7-5c2 8 3 12 1 18-4 9-20 9-24 0-2-6-1-10 1-18z" fill={coat} />
      )}
      <path d="M16.5 21v.8M23.5 21v.8" stroke="#2c2024" stroke-width="2.2" stroke-linecap="round" />
      <path d="M18 25.8q2 1.4 4 0" fill="none" stroke="#2c2024a0" stroke-linecap="round" />
    </svg>
  );
}
