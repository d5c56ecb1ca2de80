// Small things that the writing panels share.

import type { ComponentChildren, JSX } from "preact";
import type { Written } from "./api.js";
import { goTo } from "./files.js";
import { outline } from "./outline.js";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Opens the editor where something is written, if that can be edited. */
export function SourceLink({
  to: { path, line },
  children,
}: {
  to: Written;
  children: ComponentChildren;
}): JSX.Element {
  if (path === null) return <span>{children}</span>;
  return (
    <button class="source-link" title={`${path}:${String(line)}`} onClick={() => void goTo(path, line)}>
      {children}
    </button>
  );
}

export function Fault({ text, isWaiting }: { text: string | undefined; isWaiting?: boolean }): JSX.Element | null {
  if (text)
    return (
      <p role="alert" class="bad">
        {text}
      </p>
    );
  return isWaiting ? <p class="faint">Reading the town…</p> : null;
}

/** Chooses among those who talk. "" is everyone. */
export function CharacterPicker({ id, onChange }: { id: string; onChange: (id: string) => void }): JSX.Element {
  const talkers = outline.value.characters.filter(({ script }) => script !== null);
  return (
    <select
      aria-label="Character"
      value={id}
      onChange={(event) => {
        onChange(event.currentTarget.value);
      }}
    >
      <option value="">Everyone</option>
      {talkers
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((each) => (
          <option key={each.id} value={each.id}>
            {each.name}
          </option>
        ))}
    </select>
  );
}
