// A town names what its people do as it likes, so a sign is chosen by the word.

const SIGNS: [words: RegExp, path: string][] = [
  [/sleep|nap|doze/, "M6 6h11L6 18h12"],
  [/drink|ale|tavern/, "M5 6h10v13H5zM15 9h4v6h-4"],
  [/eat|dine|sup|cook/, "M3 12h18a9 8 0 0 1-18 0zM9 4v4M15 4v4"],
  [/pray|worship|preach/, "M12 3v18M6 9h12"],
  [/fish|crab|gut/, "M3 12c4-7 11-7 15 0-4 7-11 7-15 0zM18 12l4-4v8z"],
  [/lamp|light|fire/, "M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-4 5-6 6-12z"],
  [/play|sing|dance|fiddle/, "M10 17V5l9-2v12M10 17a3 3 0 1 1 0-.1M19 15a3 3 0 1 1 0-.1"],
  [/read|writ|learn|teach|study/, "M12 6c-3-2-6-2-9-1v13c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v13"],
  [/watch|guard|patrol|look/, "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 11v2"],
  [/haggle|beg|buy|sell|shop|trade/, "M12 4a8 8 0 1 0 .1 0zM12 9v6"],
  [/garden|farm|sow|reap|graze/, "M12 21V11M12 13C6 13 4 10 4 6c5 0 8 2 8 7zM12 11c0-5 4-7 8-7 0 5-3 7-8 7"],
  [/visit|chat|talk|gossip/, "M4 5h16v11h-9l-5 4v-4H4z"],
  [/sweep|clean|wash/, "M19 3l-7 9M8 10l7 5-4 6-8-5z"],
  [/deliver|carry|haul/, "M4 7h16v13H4zM12 7v5M4 7l3-3h10l3 3"],
  [/sit|rest/, "M7 3v18M7 13h11v8"],
  [/work|mend|build|forge/, "M4 20l9-9M9 7l4-4 8 8-4 4z"],
];
const OTHER = "M5 12h.1M12 12h.1M19 12h.1";

const found = new Map<string, Path2D>();

/** An outline on a grid of 24. */
export function signOf(doing: string): Path2D {
  const sign = found.get(doing) ?? new Path2D(SIGNS.find(([words]) => words.test(doing.toLowerCase()))?.[1] ?? OTHER);
  found.set(doing, sign);
  return sign;
}

export const isAsleep = (doing: string | null): boolean => doing?.toLowerCase() === "sleep";
export const isSeated = (doing: string | null): boolean => /^(sit|eat|drink|beg|pray)$/i.test(doing ?? "");
