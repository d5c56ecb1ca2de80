// What the server sends and takes. /openapi.json describes each key.

/** Metres: x east, y up, z south. */
export type Point = [x: number, y: number, z: number];
/** `[x, z]` is on the ground. */
export type GivenPoint = Point | [x: number, z: number];
export type Waypoint = [ms: number, x: number, y: number, z: number];

export interface Npc {
  id: string;
  name: string;
  fixed_place: Point | null;
  animations: { walk: string; idle: string } & Partial<Record<string, string>>;
  place: string | null;
  activity: "idle" | "travel" | "dwell" | "follow";
  doing: string | null;
  outfit: string | null;
  profile: string | null;
  talking: boolean;
  leaves_ms: number | null;
  yaw: number;
  position: Point;
  met: boolean;
  wander: Waypoint[];
}

export interface Viewpoint {
  position: GivenPoint;
  map?: string;
  radius_m?: number;
}

export interface Item {
  id: string;
  /** Of one. */
  price: number;
  count: number;
}

export interface Pile {
  id: number;
  map: string | null;
  position: Point;
  items: Item[];
  carried: boolean;
  /** The ids of a wayfarer and of a shop's keeper; null while nobody is going to find it. */
  finder: string | null;
  shop: string | null;
  dropped_ms: number;
  picked_ms: number | null;
  delivered_ms: number | null;
}

export interface Drop {
  position: GivenPoint;
  map?: string;
  /** Each at the price that a finder would ask. */
  items: { id: string; price: number; count?: number }[];
}

export interface Shop {
  shop: string;
  items: Item[];
}

export interface WorldObjects {
  server_time_ms: number;
  loot: Pile[];
  npcs: Npc[];
  arriving: Npc[];
}

export interface RoutePush extends WorldObjects {
  type: "route";
  gone: string[];
}

export interface ReloadedPush {
  type: "reloaded";
  pack: string;
}

export interface SpeechPush extends Hearing {
  type: "speech";
}

/** A later server may push other types too. */
export type Push = RoutePush | ReloadedPush | SpeechPush;

/** Something that is said unasked. One that only emotes has no beats. */
export interface Speech extends Pick<Reply, "text" | "beats" | "links" | "events" | "npc_id" | "npc_name"> {
  kind: "bark" | "hail" | "reaction" | "greeting" | "chat" | "playlet" | "goodbye";
  name: string | null;
  /** The character whom she addresses. */
  to: string | null;
  map: string;
  position: Point;
  start_ms: number;
  end_ms: number;
  category: string | null;
  essential: boolean;
}

export interface Hearing {
  player: string;
  server_time_ms: number;
  heard: Speech[];
}

export interface Mutes {
  npc_ids: string[];
  categories: string[];
}

export interface Announcement extends Partial<Viewpoint> {
  player?: string;
  arguments?: Record<string, string | number>;
}

export interface Beat {
  text: string;
  line_id: string | null;
  speaker: string;
  tags: string[];
  /** The language that it is in, after falling back. */
  lang: string;
  /** The key of its voice clip: see `Client.clip`. */
  clip: string | null;
  clip_ms: number;
}

export interface Reply {
  kind: "greeting" | "answer" | "question" | "refused" | "not_yet" | "unknown" | "chatter" | "generated" | "goodbye";
  topic: string | null;
  match: "exact" | "wildcard" | "stem" | "fuzzy" | "none";
  text: string;
  beats: Beat[];
  /** In UTF-8 bytes of `text`: see `splitLinks`. */
  links: { start: number; end: number; topic: string }[];
  options: { id: string; label: string; heard: boolean }[];
  events: ({ type: string } & Partial<Record<string, string | number>>)[];
  npc_id: string;
  /** In the player's language. */
  npc_name: string;
  seq: number;
  open: boolean;
}

export interface Persona {
  id: string;
  name: string;
  job: string | null;
  voice: string | null;
}

export interface Placement {
  position: GivenPoint;
  yaw?: number;
  route?: GivenPoint[];
}

export interface Placed {
  npc_id: string;
  persona: string;
  position: Point;
  yaw: number;
  route: Point[];
}

export interface Lot {
  id: string;
  name: string;
  map: string;
  outline: [x: number, z: number][];
  cap: number;
  owned: boolean;
  /** A token sees only its own player here. */
  owner: string | null;
  people: Placed[];
}
