import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { isAsleep } from "../map/doings.js";
import { clockText, dayLengthMs, minuteAt, seek, shownMs } from "../town/clock.js";
import type { Day, Stretch } from "../town/types.js";
import { describe } from "../town/words.js";

const MOST_LISTED = 80;

const shownMinute = computed(() => minuteAt(shownMs.value));

function toneOf({ state, cause, doing }: Stretch): string {
  if (state === "away" || state === "walk") return state;
  if (isAsleep(doing)) return "sleep";
  return doing === "work" ? "work" : cause === "free" ? "free" : "other";
}

export function Timeline({ day }: { day: Day }): JSX.Element {
  const percent = (spanMs: number) => `${String((100 * spanMs) / dayLengthMs())}%`;
  const stretches = day.stretches.map((stretch, i) => ({
    ...stretch,
    spanMs: (day.stretches[i + 1]?.from_ms ?? day.until_ms) - stretch.from_ms,
  }));
  // Her walks and her shortest rests show in the bar, and would crowd the list.
  const stops = stretches.filter(({ state, place, doing }) => state !== "walk" && (place ?? doing ?? state !== "stay"));
  const listed = stops
    .filter((stop, i) => i === 0 || describe(stop) !== describe(stops[i - 1] ?? stop))
    .slice(0, MOST_LISTED);
  const current = listed.filter((stop) => minuteAt(stop.from_ms) <= shownMinute.value).at(-1);
  return (
    <>
      <div
        class="timeline"
        aria-hidden
        onClick={({ currentTarget, clientX }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          seek(day.from_ms + ((clientX - left) / width) * dayLengthMs());
        }}
      >
        {stretches.slice(0, 2000).map((stretch) => (
          <span
            key={stretch.from_ms}
            class={toneOf(stretch)}
            title={describe(stretch)}
            style={{ left: percent(stretch.from_ms - day.from_ms), width: percent(stretch.spanMs) }}
          />
        ))}
        <i style={{ left: `${String(shownMinute.value / 14.4)}%` }} />
      </div>
      <div class="hour-marks faint" aria-hidden>
        {[0, 6, 12, 18, 24].map((hour) => (
          <span key={hour}>{hour}</span>
        ))}
      </div>
      <ol class="stops" aria-label="The day's stops">
        {listed.map((stop) => (
          <li key={stop.from_ms}>
            <button
              class="quiet"
              aria-current={stop === current}
              onClick={() => {
                seek(stop.from_ms);
              }}
            >
              <time>{clockText(minuteAt(stop.from_ms))}</time> <span class={`tone ${toneOf(stop)}`} /> {describe(stop)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
