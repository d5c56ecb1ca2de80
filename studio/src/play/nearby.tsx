// Who is within talking range of the player, and which door he stands at.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon, IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { isAuthor, notice, report } from "../app/session.js";
import { openPanel } from "../app/side.js";
import { apart, flat } from "../map/geometry.js";
import { choose, chosen, isFollowing } from "../town/choice.js";
import { figureOf } from "../town/figures.js";
import { level, roster } from "../town/town.js";
import type { Door } from "../town/types.js";
import { spoken } from "../town/words.js";
import { avatar, walkTo } from "./avatar.js";
import { view } from "./presence.js";
import { approach, talk } from "./talk.js";

/** The server's own, for beginning a conversation. */
export const TALKING_RANGE_M = 6;
const DOOR_RANGE_M = 2;
const MOST_OFFERED = 3;

interface Near {
  id: string;
  name: string;
  /** The player has not met her. Never so for someone hidden. */
  isNew: boolean;
}

/** The nearest first. */
export const nearby = signal<{ people: Near[]; door?: Door }>({ people: [] });

/** Called for each frame. */
export function noteNearby(): void {
  const player = avatar.peek();
  if (!player) return;
  const [x, y, z] = player.position;
  const people = (view.peek()?.characters() ?? [])
    .map(({ id, npc, position }) => ({
      npc,
      resident: roster.peek().byId.get(id),
      metres: Math.hypot(position[0] - x, position[1] - y, position[2] - z),
    }))
    .filter(({ resident, metres }) => metres <= TALKING_RANGE_M && resident?.talks && !resident.hidden)
    .sort((a, b) => a.metres - b.metres)
    .map(({ npc: { id, name, met } }) => ({ id, name, isNew: !met }));
  const doors = level.peek()?.id === player.map ? level.peek()?.doors : [];
  const door = doors?.find(
    ({ doorway, position }) =>
      !doorway && apart(flat(position), [x, z]) < DOOR_RANGE_M && Math.abs(position[1] - y) < 2,
  );
  if (JSON.stringify({ people, door }) !== JSON.stringify(nearby.peek())) nearby.value = { people, door };
}

const goThrough = (door: Door) => void walkTo({ map: door.to_map, position: door.to }).catch(report);
const talkTo = (id: string) => void approach(id).catch(report);

/** What Enter does: the chosen resident comes first, then a door, then whoever is nearest. */
function firstOffer(): string | Door | undefined {
  const { people, door } = nearby.value;
  return chosen.value?.talks ? chosen.value.id : (door ?? people[0]?.id);
}

export function actNearby(): void {
  const first = firstOffer();
  if (typeof first === "string") talkTo(first);
  else if (first) goThrough(first);
  else notice.value = "Nobody is near enough to talk to.";
}

export function Offers(): JSX.Element | null {
  if (talk.value?.isOpen) return null;
  const [{ people, door }, her, first] = [nearby.value, chosen.value, firstOffer()];
  const key = (offer: string | Door) => offer === first && <kbd aria-hidden>Enter</kbd>;
  return (
    <div class="offers" role="group" aria-label="Nearby">
      {her && (
        <div class="card chosen">
          <button class="quiet name" onClick={() => (openPanel.value = isAuthor ? "people" : "")}>
            {her.name}
          </button>
          {her.talks && (
            <button
              class="primary"
              onClick={() => {
                talkTo(her.id);
              }}
            >
              <Icon path={ICONS.talk} />{" "}
              {figureOf(her.id) && people.some(({ id }) => id === her.id) ? "Talk" : "Walk up and talk"}
            </button>
          )}
          <button
            class="quiet"
            aria-pressed={isFollowing.value}
            onClick={() => (isFollowing.value = !isFollowing.value)}
          >
            Follow
          </button>
          <IconButton
            path={ICONS.close}
            label="Choose nobody"
            onClick={() => {
              choose("");
            }}
          />
        </div>
      )}
      {door && (
        <button
          class="card"
          onClick={() => {
            goThrough(door);
          }}
        >
          <Icon path={ICONS.door} /> Go through: {spoken(door.id)} {key(door)}
        </button>
      )}
      {people
        .filter(({ id }) => id !== her?.id)
        .slice(0, her ? 0 : MOST_OFFERED)
        .map(({ id, name, isNew }) => (
          <button
            key={id}
            class="card"
            onClick={() => {
              talkTo(id);
            }}
          >
            {isNew && <span class="new" role="img" aria-label="Not met:" />} Talk to {name} {key(id)}
          </button>
        ))}
    </div>
  );
}
