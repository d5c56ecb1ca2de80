import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { notice, report } from "../app/session.js";
import { choose, isFollowing, show, whereIs } from "../town/choice.js";
import { level, roster } from "../town/town.js";
import type { Resident } from "../town/types.js";
import { capital } from "../town/words.js";

const MOST_FOUND = 8;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Chooses her, and brings her into view. */
export async function findResident({ id, name }: Resident): Promise<void> {
  choose(id);
  const spot = await whereIs(id);
  if (spot) show(spot);
  else notice.value = `${name} is not to be seen at this hour.`;
}

function search(typed: string): { name: string; note: string; go: () => void }[] {
  const [words, shown] = [plain(typed).trim(), level.value];
  if (!words) return [];
  const fits = (...texts: (string | null)[]) => plain(texts.join(" ")).includes(words);
  const people = roster.value.residents.filter(({ name, job, id }) => fits(name, job, id));
  const places = shown?.places.filter(({ name, id }) => fits(name, id)) ?? [];
  return [
    ...people
      .slice(0, MOST_FOUND)
      .map((her) => ({ name: her.name, note: her.job ?? "", go: () => void findResident(her).catch(report) })),
    ...places.slice(0, MOST_FOUND).map(({ name, position }) => ({
      name: capital(name),
      note: "place",
      go: () => {
        isFollowing.value = false;
        show({ map: shown?.id ?? "", position });
      },
    })),
  ]
    .sort((a, b) => Number(plain(b.name).startsWith(words)) - Number(plain(a.name).startsWith(words)))
    .slice(0, MOST_FOUND);
}

export function Find(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const found = search(typed);
  const take = (index: number) => {
    found[index]?.go();
    setTyped("");
    document.getElementById("map")?.focus();
  };
  return (
    <div class="find">
      <Icon path={ICONS.find} />
      <input
        id="find"
        role="combobox"
        aria-label="Find a person or a place"
        aria-expanded={typed !== ""}
        aria-controls="found"
        aria-activedescendant={found[active] && `found-${String(active)}`}
        placeholder="Find someone"
        autocomplete="off"
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setActive(0);
        }}
        onBlur={() => {
          setTyped("");
        }}
        onKeyDown={(event) => {
          const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
          if (step !== undefined) setActive((active + step) % Math.max(found.length, 1));
          else if (event.key === "Escape") take(-1);
          else if (event.key === "Enter" && found.length > 0) take(active);
          else return;
          event.preventDefault();
        }}
      />
      <ul id="found" class="card" role="listbox" aria-label="Found" hidden={typed === ""}>
        {found.map(({ name, note }, i) => (
          <li
            key={i}
            id={`found-${String(i)}`}
            role="option"
            aria-selected={i === active}
            onPointerDown={(event) => {
              event.preventDefault();
              take(i);
            }}
          >
            {name} <span class="faint">{note}</span>
          </li>
        ))}
        {found.length === 0 && (
          <li class="faint" role="option" aria-disabled>
            Nothing by that name
          </li>
        )}
      </ul>
    </div>
  );
}
