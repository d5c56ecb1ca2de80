// The routes under /studio/desk, and the miss ledger's.

import { BurghError, Client, type Point } from "burgh-client";
import { secret } from "../app/session.js";

/** Apart from the page's own, since a check may have to bake a level. */
const desk = new Client({ url: new URL(".", location.href).href, key: secret, timeoutMs: 300_000 });

export interface Versioned {
  path: string;
  version: string;
}

export interface DiskFile extends Versioned {
  text: string;
}

export interface LineEdit {
  line: number;
  remove: number;
  insert: string[];
}

export type Draft = { path: string; version?: string } & ({ text: string } | { edits: LineEdit[] });

export interface Saved extends Versioned {
  pack: string | null;
}

/** `path` is null for what cannot be edited here. */
export interface Written {
  path: string | null;
  line: number;
}

export interface Problem extends Written {
  severity: "error" | "warning";
  code: string;
  message: string;
  file: string;
  column: number;
  end_column: number;
}

export interface Suggestions {
  column: number;
  suggestions: { text: string; kind: string }[];
}

export interface Character extends Written {
  id: string;
  name: string;
  script: string | null;
  talk_path: string | null;
}

export interface Outline {
  characters: Character[];
  flags: (Written & { name: string })[];
  verbs: { name: string; usage: string; declared: boolean }[];
  periods: { name: string; from_ms: number; until_ms: number }[];
}

export interface WrittenPoint extends Versioned {
  id: string;
  owner: string;
  patrol: string | null;
  map: string;
  position: Point;
  line: number;
}

export type SourceText = Written & { id: string; text: string };

export interface Language {
  language: string;
  path: string | null;
  texts: number;
  untranslated: number;
  to_review: number;
  untranslated_texts: SourceText[];
  to_review_texts: SourceText[];
}

export type GraphTopic = Written & { script: string; topic: string };

export interface Junction {
  kind: "word" | "flag" | "fact";
  name: string;
  givers: GraphTopic[];
  takers: GraphTopic[];
}

export interface Tally {
  lines: number;
  misses: number;
  rate: number | null;
  kinds: Partial<Record<string, number>>;
}

export interface MissedWord {
  word: string;
  kind: string;
  count: number;
  npcs: { id: string; count: number }[];
  examples: { text: string; count: number }[];
  advice: { code: string; message: string };
}

export interface Misses extends Tally {
  before: Tally;
  keep_days: number;
  days: (Tally & { date: string })[];
  words: MissedWord[];
}

export function get<T>(path: string, query: Record<string, string> = {}): Promise<T> {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== "")).toString();
  return desk.request<T>("GET", given ? `${path}?${given}` : path);
}

export const post = <T>(path: string, body: object): Promise<T> => desk.request<T>("POST", path, body);
export const put = <T>(path: string, body: object): Promise<T> => desk.request<T>("PUT", path, body);

export const hasCode = (error: unknown, code: string): boolean => error instanceof BurghError && error.code === code;

/** As a sentence. */
export function reasonOf(error: unknown): string {
  if (hasCode(error, "body-too-large")) return "The changes are over 64 KB. Cut some out, save, and paste them back.";
  const text = error instanceof Error ? error.message : String(error);
  const opening = /^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return /[.?]$/.test(opening) ? opening : `${opening}.`;
}
