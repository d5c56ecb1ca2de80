// The page stands in for the game's own server, which is who gives a player a lot and passes on what its owner asks.

import type { Lot, Persona, Placed, Point } from "burgh-client";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useMapTool, type Handle, type MapTool } from "../app/map-tool.js";
import { changes, client, player, report, townChanged } from "../app/session.js";
import { middleOf } from "../map/geometry.js";
import { reportUnlessLost } from "../town/ask.js";
import { show } from "../town/choice.js";
import { counted } from "../town/words.js";

const act = (change: Promise<unknown>) => void change.then(townChanged, report);

function showLot({ map, outline }: Lot): void {
  const [x, z] = middleOf(outline);
  show({ map, position: [x, 0, z] });
}

function toolFor(lot: Lot, nameOf: (persona: string) => string, onClick: ((at: Point) => void) | undefined): MapTool {
  const { map, outline, people } = lot;
  const handles = people.flatMap(({ npc_id, persona, position, route }) =>
    [position, ...route].map((at, i): Handle => ({
      id: `${npc_id} ${String(i)}`,
      label: i === 0 ? nameOf(persona) : `${nameOf(persona)}, waypoint ${String(i)}`,
      map,
      position: at,
      kind: i === 0 ? "place" : "waypoint",
    })),
  );
  const loops = [
    outline.map(([x, z]): Point => [x, 0, z]),
    ...people.map(({ position, route }) => [position, ...route]),
  ];
  return {
    handles,
    paths: loops.map((points) => ({ map, points: [...points, ...points.slice(0, 1)] })),
    onClick,
    onDrop: ({ id }, to) => {
      for (const placed of people) {
        const isHers = (i: number) => id === `${placed.npc_id} ${String(i)}`;
        const [position = to, ...route] = [placed.position, ...placed.route].map((at, i) => (isHers(i) ? to : at));
        if ([position, ...route].includes(to)) act(client.movePersona(placed.npc_id, { ...placed, position, route }));
      }
    },
  };
}

function OwnLot({ lot, personas }: { lot: Lot; personas: Persona[] }): JSX.Element {
  /** What a click on the map does: it places this persona, or adds to this person's route. */
  const [aim, setAim] = useState<{ persona?: string; npcId?: string }>({});
  const nameOf = (id: string) => personas.find((persona) => persona.id === id)?.name ?? id;
  const routed = lot.people.find((placed) => placed.npc_id === aim.npcId);
  const tool = useMemo(() => {
    const { persona } = aim;
    const place = (position: Point) => {
      act(
        client.placePersona(lot.id, persona ?? "", { position }).then(() => {
          setAim({});
        }),
      );
    };
    const extend = (placed: Placed) => (at: Point) => {
      act(client.movePersona(placed.npc_id, { ...placed, route: [...placed.route, at] }));
    };
    return toolFor(lot, nameOf, persona ? place : routed && extend(routed));
  }, [lot, aim, personas]);
  useMapTool(tool);
  const aimAt = (next: typeof aim) => () => {
    const isAgain = next.persona === aim.persona && next.npcId === aim.npcId;
    setAim(isAgain ? {} : next);
    if (isAgain) return;
    showLot(lot);
    document.getElementById("map")?.focus();
  };
  const advice = aim.persona
    ? `Click where ${nameOf(aim.persona)} should stand.`
    : routed && "Click each corner of the route in turn.";
  return (
    <>
      <p class="advice" role="status" hidden={!advice}>
        {advice} Enter uses the middle of the view, which Shift and the arrow keys move.
      </p>
      {lot.people.map((placed) => (
        <div key={placed.npc_id} class="placed" role="group" aria-label={nameOf(placed.persona)}>
          <b>{nameOf(placed.persona)}</b>{" "}
          <span class="faint">
            {placed.route.length > 0 ? counted(placed.route.length, "waypoint", "waypoints") : "stands"}
          </span>
          <div class="row">
            <button aria-pressed={placed === routed} onClick={aimAt({ npcId: placed.npc_id })}>
              {placed === routed ? "Done" : "Lay a route"}
            </button>
            {placed.route.length > 0 && (
              <button
                class="quiet"
                onClick={() => {
                  act(client.movePersona(placed.npc_id, { ...placed, route: [] }));
                }}
              >
                Clear it
              </button>
            )}
            <button
              class="quiet"
              onClick={() => {
                act(client.removePersona(placed.npc_id));
              }}
            >
              Remove
            </button>
          </div>
        </div>
      ))}
      <h3>
        Place someone ({lot.people.length} of {lot.cap})
      </h3>
      <div class="personas">
        {personas.map(({ id, name, job }) => (
          <button
            key={id}
            aria-pressed={aim.persona === id}
            disabled={lot.people.length >= lot.cap}
            onClick={aimAt({ persona: id })}
          >
            {name} <small class="faint">{job}</small>
          </button>
        ))}
      </div>
      <p>
        <button
          class="quiet"
          onClick={() => {
            act(client.setLotOwner(lot.id, null));
          }}
        >
          Give up the lot, and its people
        </button>
      </p>
    </>
  );
}

export function LotsPanel(): JSX.Element {
  const [[lots, personas], setKnown] = useState<[Lot[] | undefined, Persona[]]>([undefined, []]);
  const [chosenId, setChosenId] = useState<string>();
  useEffect(() => {
    Promise.all([client.lots(), client.personas()]).then(setKnown, reportUnlessLost);
  }, [changes.value]);
  const lot = lots?.find(({ id }) => id === chosenId) ?? lots?.find(({ owner }) => owner === player) ?? lots?.[0];
  useEffect(() => {
    if (lot) showLot(lot);
  }, [lot?.id]);
  if (!lot)
    return (
      <>
        <h2>Lots</h2>
        {lots && (
          <p class="faint">
            This town has none. They are listed under <code>lots</code> in its town.yaml.
          </p>
        )}
      </>
    );
  return (
    <>
      <h2>{lot.name}</h2>
      {lots && lots.length > 1 && (
        <p>
          <select
            aria-label="Lot"
            value={lot.id}
            onChange={(event) => {
              setChosenId(event.currentTarget.value);
            }}
          >
            {lots.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </p>
      )}
      <p class="faint">
        A lot's owner places people on it and lays their routes. Everyone else sees them, and can talk to them.
      </p>
      {lot.owner === player ? (
        <OwnLot key={lot.id} lot={lot} personas={personas} />
      ) : lot.owned ? (
        <p>It belongs to {lot.owner}.</p>
      ) : (
        <button
          class="primary"
          onClick={() => {
            act(client.setLotOwner(lot.id, player));
          }}
        >
          Make it mine
        </button>
      )}
    </>
  );
}
