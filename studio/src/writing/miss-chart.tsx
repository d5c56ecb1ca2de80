import type { JSX } from "preact";
import type { Misses, Tally } from "./api.js";

const sum = (day: Tally, kinds: string[]) => kinds.reduce((total, kind) => total + (day.kinds[kind] ?? 0), 0);

export const NOT_UNDERSTOOD = ["unknown", "chatter", "generated"];

/** From the bottom of a bar up. */
const SERIES = [
  { name: "Not understood", style: "lost", count: (day: Tally) => sum(day, NOT_UNDERSTOOD) },
  { name: "Locked or refused", style: "locked", count: (day: Tally) => day.misses - sum(day, NOT_UNDERSTOOD) },
  { name: "Answered", style: "answered", count: (day: Tally) => Math.max(day.lines - day.misses, 0) },
];

const [TOP, FLOOR] = [8, 148];

function dayName(date: string): string {
  return new Date(date).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
}

/** An even, round number that is no less. */
function ceiling(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return unit * ([2, 4, 6, 8].find((times) => times * unit >= most) ?? 10);
}

export function MissChart({ days }: { days: Misses["days"] }): JSX.Element {
  const most = ceiling(Math.max(...days.map((day) => Math.max(day.lines, day.misses))));
  const y = (count: number) => FLOOR - ((FLOOR - TOP) * count) / most;
  const x = (at: number) => `${String(9 + (91 * at) / days.length)}%`;
  const describe = (day: Misses["days"][number]) =>
    `${dayName(day.date)}: ${SERIES.map(({ name, count }) => `${String(count(day))} ${name.toLowerCase()}`).join(", ")}`;
  const told = days.filter((day) => day.lines > 0).map(describe);
  return (
    <figure class="miss-chart">
      <svg role="img" aria-label={`Lines by day. ${told.join(". ")}`}>
        {[0, most / 2, most].map((count) => (
          <g key={count}>
            <line x1="9%" x2="100%" y1={y(count)} y2={y(count)} />
            <text x="7.5%" y={y(count) + 4} text-anchor="end">
              {count.toLocaleString("en", { notation: "compact" })}
            </text>
          </g>
        ))}
        {days.map((day, at) => {
          let below = 0;
          return (
            <g key={day.date}>
              <title>{describe(day)}</title>
              {SERIES.map(({ style, count }) => {
                const [bottom, top] = [y(below), y((below += count(day)))];
                return (
                  <rect
                    key={style}
                    class={style}
                    x={x(at + 0.16)}
                    width={`${String((91 * 0.68) / days.length)}%`}
                    y={top}
                    height={bottom - top}
                  />
                );
              })}
              {(days.length - 1 - at) % Math.ceil(days.length / 7) === 0 && (
                <text x={x(at + 0.5)} y={FLOOR + 16} text-anchor="middle">
                  {dayName(day.date)}
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <figcaption class="row">
        {SERIES.map(({ name, style }) => (
          <span key={style} class={`key ${style}`}>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
