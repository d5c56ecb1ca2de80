import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "./icon.js";
import type { Panel } from "./panels.js";
import { isAuthor } from "./session.js";

/** The id of the panel that is open, or "". Set it to open another. */
export const openPanel = signal("");

export function Side({ panels }: { panels: Panel[] }): JSX.Element {
  const shown = panels.filter((panel) => isAuthor || !panel.forAuthors);
  const open = shown.find((panel) => panel.id === openPanel.value);
  return (
    <>
      <nav class="rail" aria-label="Panels">
        {shown.map((panel) => (
          <button
            key={panel.id}
            aria-expanded={panel === open}
            onClick={() => (openPanel.value = panel === open ? "" : panel.id)}
          >
            <Icon path={panel.icon} />
            {panel.title}
          </button>
        ))}
      </nav>
      {open && (
        <aside key={open.id} class={open.isWide ? "panel wide" : "panel"} aria-label={open.title}>
          <open.view />
        </aside>
      )}
    </>
  );
}
