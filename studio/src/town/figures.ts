// Who is to be seen at a moment: everyone's plan, and over it the live bodies or what the player's own client knows.

import { isAuthor } from "../app/session.js";
import { avatar } from "../play/avatar.js";
import { view } from "../play/presence.js";
import { crowd } from "./crowd.js";
import { bodies } from "./live.js";
import { level, roster } from "./town.js";
import { visitTracks, type Stance } from "./tracks.js";
import type { Resident, TracksReply } from "./types.js";

export interface Figure extends Stance {
  resident: Resident;
  /** Where her feet and the top of her head were last drawn, in pixels. */
  left: number;
  foot: number;
  top: number;
  /** The call of `figuresAt` that last found her. */
  round: number;
}

const known = new WeakMap<Resident, Figure>();
/** Those whom a player's roster leaves out. */
const unlisted = new Map<string, Resident>();
let round = 0;

function place(resident: Resident, { x, y, z, yaw, isWalking, doing }: Stance, all: Figure[]): void {
  let figure = known.get(resident);
  if (!figure)
    known.set(resident, (figure = { x, y, z, yaw, isWalking, doing, resident, left: 0, foot: 0, top: 0, round: -1 }));
  if (figure.round !== round) {
    all.push(figure);
    figure.round = round;
    figure.doing = doing;
  }
  figure.x = x;
  figure.y = y;
  figure.z = z;
  figure.yaw = yaw;
  figure.isWalking = isWalking;
}

function residentOf(id: string, name: string): Resident | undefined {
  const listed = roster.peek().byId.get(id);
  if (listed || isAuthor) return listed;
  if (!unlisted.has(id)) unlisted.set(id, { id, name, job: null, talks: true, hidden: true, tags: [] });
  return unlisted.get(id);
}

/** Each is the same object from call to call. */
export function figuresAt(timeMs: number): Figure[] {
  round++;
  const all: Figure[] = [];
  const map = level.peek()?.id;
  const { stamp, residents } = roster.peek();
  const lay = (tracks: (TracksReply & { map: string }) | undefined) => {
    if (!tracks || tracks.map !== map || tracks.roster !== stamp) return false;
    visitTracks(tracks, timeMs, (index, stance) => {
      const resident = residents[index];
      if (resident) place(resident, stance, all);
    });
    return true;
  };
  lay(crowd.peek());
  if (lay(bodies.peek()) || avatar.peek()?.map !== map) return all;
  for (const { id, position, yaw, gait, npc } of view.peek()?.characters() ?? []) {
    const resident = residentOf(id, npc.name);
    const [x, y, z] = position;
    if (resident) place(resident, { x, y, z, yaw, isWalking: gait === "Walk", doing: npc.doing }, all);
  }
  return all;
}

/** As of the last `figuresAt`, if she was there. */
export function figureOf(id: string): Figure | undefined {
  const resident = roster.peek().byId.get(id) ?? unlisted.get(id);
  const figure = resident && known.get(resident);
  return figure?.round === round ? figure : undefined;
}
