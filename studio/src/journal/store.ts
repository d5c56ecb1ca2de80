// The journal in the browser's own storage: one item a day, so that a line rewrites little and a day expires whole.

export const DAYS_KEPT = 30;

/** A stretch of a line. One with a topic is a keyword. */
export interface Piece {
  text: string;
  topic?: string;
}

export interface JournalLine {
  /** A name. The player's own line has none. */
  speaker?: string;
  pieces: Piece[];
}

/** What the player said, if anything, and the beats of the reply. */
export interface Turn {
  /** Unix time. */
  ms: number;
  npcId: string;
  npcName: string;
  kind: string;
  lines: JournalLine[];
}

/** The local date, such as 2026-03-31. */
export function dateOf(ms: number, daysBack = 0): string {
  const local = new Date(ms);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate() - daysBack))
    .toISOString()
    .slice(0, 10);
}

type Unchecked<T> = Partial<Record<keyof T, unknown>> | null;

const isListOf = (list: unknown, fits: (item: never) => boolean) =>
  Array.isArray(list) && (list as never[]).every(fits);
const isText = (value: unknown) => typeof value === "string";
const isPiece = (piece: Unchecked<Piece>) => piece !== null && isText(piece.text) && isText(piece.topic ?? "");
const isLine = (line: Unchecked<JournalLine>) => isListOf(line?.pieces, isPiece) && isText(line?.speaker ?? "");

function isTurn(turn: Unchecked<Turn>): turn is Turn {
  const hasTexts = [turn?.npcId, turn?.npcName, turn?.kind].every(isText);
  return (
    turn !== null && hasTexts && typeof turn.ms === "number" && Math.abs(turn.ms) < 2e14 && isListOf(turn.lines, isLine)
  );
}

export class JournalStore {
  readonly #prefix: string;

  /** The 1 in each key is the format's version. */
  constructor(
    private readonly storage: Storage,
    owner: string,
  ) {
    this.#prefix = `burgh.1.journal.${encodeURIComponent(owner)}/`;
  }

  /** Oldest first. It erases the days that have expired, and passes over what is damaged. */
  read(nowMs: number): Turn[] {
    return this.#expire(nowMs).flatMap((key) => this.#day(key));
  }

  /** When the storage is full, the oldest days make room. It throws if that is not enough. */
  add(turn: Turn): void {
    const today = this.#prefix + dateOf(turn.ms);
    const older = this.#expire(turn.ms).filter((key) => key < today);
    const text = JSON.stringify([...this.#day(today), turn]);
    for (;;) {
      try {
        this.storage.setItem(today, text);
        return;
      } catch (error) {
        const oldest = older.shift();
        if (oldest === undefined) throw error;
        this.storage.removeItem(oldest);
      }
    }
  }

  erase(): void {
    for (const key of this.#keys()) this.storage.removeItem(key);
  }

  #keys(): string[] {
    return Object.keys(this.storage)
      .filter((key) => key.startsWith(this.#prefix))
      .sort();
  }

  /** Gives the keys that are left. */
  #expire(nowMs: number): string[] {
    const first = this.#prefix + dateOf(nowMs, DAYS_KEPT - 1);
    for (const key of this.#keys()) if (key < first) this.storage.removeItem(key);
    return this.#keys();
  }

  #day(key: string): Turn[] {
    try {
      return (JSON.parse(this.storage.getItem(key) ?? "[]") as Unchecked<Turn>[]).filter(isTurn);
    } catch {
      return [];
    }
  }
}
