// Reads the hours in a line, as the compiler does, to explain them. Times are minutes of the day.

export const DAY = 24 * 60;

const TIME = String.raw`(?:noon|midnight|\d{1,2}(?::\d\d){0,2} ?[ap](?:m|\.m\.)|\d{1,2}(?::\d\d){1,2})`;
const WINDOW = new RegExp(String.raw`(?<![\w:])(${TIME})( ?[-–—] ?|"?, *"?)(${TIME})(?![\w:])`, "gi");

export interface Bound {
  minutes: number;
  /** Where it is written in the line. */
  start: number;
  end: number;
}

function minutesOf(text: string): number | undefined {
  const time = text.toLowerCase();
  if (time === "noon" || time === "midnight") return time === "noon" ? DAY / 2 : 0;
  const [hour = 0, minute = 0] = time.split(":").map((part) => parseInt(part));
  const half = /[ap]/.exec(time)?.[0];
  if (minute > 59 || (half && (hour < 1 || hour > 12))) return undefined;
  const minutes = 60 * (half ? (hour % 12) + (half === "p" ? 12 : 0) : hour) + minute;
  return minutes > DAY ? undefined : minutes % DAY;
}

/** The window at an offset of the line, or else its last before that, or else its first. */
export function windowIn(line: string, offset: number): [Bound, Bound] | undefined {
  const found = [...line.matchAll(WINDOW)];
  const match = found.filter(({ index }) => index <= offset).at(-1) ?? found[0];
  if (!match) return undefined;
  const [whole, first = "", , last = ""] = match;
  const [from, until] = [minutesOf(first), minutesOf(last)];
  if (from === undefined || until === undefined) return undefined;
  const end = match.index + whole.length;
  return [
    { minutes: from, start: match.index, end: match.index + first.length },
    { minutes: until, start: end - last.length, end },
  ];
}

export function clock(minutes: number): string {
  return [Math.floor(minutes / 60) % 24, Math.floor(minutes % 60)]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

export function describeWindow(from: number, until: number): string {
  const length = ((until - from + DAY - 1) % DAY) + 1;
  const span = [
    length >= 60 && `${String(Math.floor(length / 60))} h`,
    length % 60 > 0 && `${String(length % 60)} min`,
  ];
  const wraps = until <= from && until > 0 ? ", past midnight" : "";
  return `${span.filter(Boolean).join(" ")}${wraps}. It includes ${clock(from)}, but not ${clock(until)}.`;
}
