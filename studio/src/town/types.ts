// What the studio's own routes give. /openapi.json describes each key.

import type { Npc, Point } from "burgh-client";

export interface TownInfo {
  name: string;
  pack: string;
  day_length_ms: number;
  epoch_ms: number;
  can_set_clock: boolean;
  languages: string[];
  categories: string[];
  maps: string[];
}

export interface Shape {
  ground: "solid" | "water" | "cost" | "scenery";
  kind: string | null;
  cost: number;
  height_m: number;
  outline_cm: number[];
}

export interface Place {
  id: string;
  name: string;
  position: Point;
  tags: string[];
  slots: Point[];
}

export interface Door {
  id: string;
  position: Point;
  to_map: string;
  to: Point;
  doorway: boolean;
  gated: boolean;
}

export interface Level {
  id: string;
  min: Point;
  max: Point;
  shapes: Shape[];
  places: Place[];
  doors: Door[];
  trails: Point[][];
}

export interface GroundReply {
  faces: { cost: number; cut_off: boolean; corners_cm: number[] }[];
}

export interface Resident {
  id: string;
  name: string;
  job: string | null;
  talks: boolean;
  hidden: boolean;
  tags: string[];
}

export interface Spot {
  map: string;
  position: Point;
}

export type WayPoint = Spot & { jump: boolean };

export interface TracksReply {
  roster: string;
  from_ms: number;
  until_ms: number;
  residents: number[];
  keys: number[];
  states: Pick<Npc, "activity" | "doing">[];
}

export interface CrowdReply extends TracksReply {
  heads: number[];
  date: { weekday: string; season: string; day_of_season: number; festival: string | null };
  facts: Record<string, number>;
  shut: string[];
  piles: { position: Point; picked_ms: number | null }[];
}

export interface Stretch {
  state: "stay" | "walk" | "roam" | "away";
  cause: "schedule" | "wander" | "patrol" | "free" | "trail" | "order" | "none";
  doing: string | null;
  place: string | null;
}

export interface Day {
  from_ms: number;
  until_ms: number;
  stretches: (Stretch & { from_ms: number })[];
  route: [ms: number, x: number, y: number, z: number, map: number][];
}

export interface Wish {
  kind: "place" | "home" | "stroll" | "company";
  name: string | null;
  chosen: boolean;
  bar: "shut" | "taken" | "no_time" | "rested" | null;
  score: number;
  appeal: number;
  nearness: number;
  novelty: number;
  chance: number;
}

export interface Why extends Stretch, Spot {
  entry: { time_of_day_ms: number; leaves: boolean; place: string | null; doing: string | null } | null;
  traits: Record<string, number>;
  wishes: Wish[];
}
