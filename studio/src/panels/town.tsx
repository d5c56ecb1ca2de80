import { signal } from "@preact/signals";
import type { Pile, Point } from "burgh-client";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useMapTool, type MapTool } from "../app/map-tool.js";
import { client, report, townChanged } from "../app/session.js";
import { apart, flat } from "../map/geometry.js";
import { findResident } from "../map/find.js";
import { overlays } from "../map/overlays.js";
import { clockText, isPlaying, joinTown, minuteAt, play, speed } from "../town/clock.js";
import { crowd } from "../town/crowd.js";
import { carts, FASTEST_LIVE, isLive, MOST_CARTS } from "../town/live.js";
import { level, roster } from "../town/town.js";
import { spoken } from "../town/words.js";
import { Check } from "./check.js";

const lastPile = signal<Pile | undefined>(undefined);

/** From the shown moment on. */
export async function setFact(fact: string, value: number): Promise<void> {
  await joinTown();
  await client.request("POST", "/story/facts", { set: { [fact]: value } });
  townChanged();
}

async function dropPile(position: Point, map: string): Promise<void> {
  await joinTown();
  const items = [
    { id: "lantern", price: 6 },
    { id: "rope", price: 2, count: 3 },
  ];
  lastPile.value = await client.dropPile({ position, map, items });
  townChanged();
}

function dropCart(position: Point, map: string): void {
  carts.value = [...carts.value, { position, map, yaw: Math.PI / 2 }].slice(-MOST_CARTS);
  isLive.value = true;
  if (!isPlaying.peek() || speed.peek() > FASTEST_LIVE) play(1);
}

function Facts(): JSX.Element | null {
  const facts = Object.entries(crowd.value?.facts ?? {});
  if (facts.length === 0) return null;
  return (
    <>
      <h3>Facts</h3>
      {facts.map(([fact, value]) => (
        <Check
          key={fact}
          label={spoken(fact)}
          note={value === 0 || value === 1 ? undefined : `It is ${String(value)}`}
          isOn={value !== 0}
          onChange={(isOn) => void setFact(fact, Number(isOn)).catch(report)}
        />
      ))}
    </>
  );
}

function PileNews({ pile }: { pile: Pile }): JSX.Element {
  const [finder, keeper] = [pile.finder, pile.shop].map((id) => roster.value.byId.get(id ?? ""));
  if (!finder || pile.picked_ms === null) return <>No wayfarer passes there, so the pile will stay.</>;
  return (
    <>
      <button class="word" onClick={() => void findResident(finder).catch(report)}>
        {finder.name}
      </button>{" "}
      will find it at {clockText(minuteAt(pile.picked_ms))}
      {keeper && `, and carry it to ${keeper.name}'s shop`}.
    </>
  );
}

function LiveMode(): JSX.Element {
  const [inHand, setInHand] = useState<"cart" | "pile">();
  const shownCarts = isLive.value ? carts.value : undefined;
  const shown = level.value;
  const tool = useMemo(
    (): MapTool => ({
      handles:
        shownCarts?.map((cart, i) => ({ ...cart, id: String(i), label: `Cart ${String(i + 1)}`, kind: "waypoint" })) ??
        [],
      paths: inHand === "pile" ? shown?.trails.map((points) => ({ map: shown.id, points })) : undefined,
      // A cart that is dragged turns to the way that it went.
      onDrop: ({ id, position: from }, position) => {
        const yaw = Math.atan2(position[0] - from[0], position[2] - from[2]);
        carts.value = carts.value.map((cart, i) =>
          String(i) === id ? { ...cart, position, yaw: apart(flat(from), flat(position)) > 1 ? yaw : cart.yaw } : cart,
        );
      },
      onClick:
        inHand &&
        ((position, map) => {
          if (inHand === "cart") dropCart(position, map);
          else dropPile(position, map).catch(report);
          setInHand(undefined);
        }),
    }),
    [inHand, shownCarts, shown],
  );
  useMapTool(tool);
  const takeUp = (thing: "cart" | "pile") => () => {
    setInHand(inHand === thing ? undefined : thing);
    document.getElementById("map")?.focus();
  };
  const isTooFast = isLive.value && speed.value > FASTEST_LIVE;
  return (
    <>
      <h3>Live mode</h3>
      <Check
        label="Bodies"
        note={
          isTooFast
            ? "They rest while the clock runs this fast"
            : "People in view steer round each other, you and carts"
        }
        isOn={isLive.value}
        onChange={(isOn) => (isLive.value = isOn)}
      />
      <div class="row">
        <button aria-pressed={inHand === "cart"} onClick={takeUp("cart")}>
          Drop a cart
        </button>
        <button aria-pressed={inHand === "pile"} onClick={takeUp("pile")}>
          Drop a pile
        </button>
        {carts.value.length > 0 && (
          <button class="quiet" onClick={() => (carts.value = [])}>
            Clear carts
          </button>
        )}
      </div>
      <p role="status">
        {inHand
          ? `Click where the ${inHand} should go, or press Enter for the middle of the view.${inHand === "pile" ? " Wayfarers keep to the dashed trails." : ""}`
          : lastPile.value && <PileNews pile={lastPile.value} />}
      </p>
    </>
  );
}

const OVERLAYS = [
  ["names", "Names", "Of places, and of people when you are close"],
  ["ground", "Walkable ground", "Yellow is preferred, and red is avoided"],
  ["slots", "Slots", "Where free people can stand or sit"],
  ["crowding", "Crowding", "Warmer where people gather"],
] as const;

export function TownPanel(): JSX.Element {
  return (
    <>
      <h2>The town</h2>
      <Facts />
      <h3>Overlays</h3>
      {OVERLAYS.map(([id, label, note]) => (
        <Check
          key={id}
          label={label}
          note={note}
          isOn={overlays[id].value}
          onChange={(isOn) => (overlays[id].value = isOn)}
        />
      ))}
      <LiveMode />
    </>
  );
}
