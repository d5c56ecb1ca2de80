import type { JSX } from "preact";
import { clockText } from "../town/clock.js";
import type { Why, Wish } from "../town/types.js";
import { capital } from "../town/words.js";

const BARS = { shut: "shut", taken: "someone else's turn", no_time: "no time", rested: "had it just now" };
const MOST_WISHES = 6;

export function Meter({ label, share }: { label: string; share: number }): JSX.Element {
  return (
    <span
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuenow={Number(share.toFixed(2))}
    >
      <span style={{ width: `${String(100 * share)}%` }} />
    </span>
  );
}

function nameOf({ kind, name }: Wish): string {
  if (kind === "company") return name ? `Join ${name}` : "Company";
  return kind === "stroll" ? "A stroll" : kind === "home" ? `Stay by ${name ?? "home"}` : capital(name ?? "somewhere");
}

function Wishes({ wishes }: Pick<Why, "wishes">): JSX.Element {
  const ranked = [...wishes].sort(
    (a, b) => Number(b.chosen) - Number(a.chosen) || b.score - a.score || b.appeal - a.appeal,
  );
  const best = Math.max(...wishes.map((wish) => wish.score), 0.01);
  return (
    <ul class="wishes" aria-label="What was weighed">
      {ranked.slice(0, MOST_WISHES).map((wish, i) => (
        <li key={i} class={wish.chosen ? "taken" : ""}>
          <span>
            {nameOf(wish)}
            {wish.chosen && <span class="unseen"> (chosen)</span>}
          </span>
          {wish.bar ? <span class="faint">{BARS[wish.bar]}</span> : <Meter label="Score" share={wish.score / best} />}
          {wish.chosen && (
            <small class="faint">
              {(["appeal", "nearness", "novelty", "chance"] as const)
                .map((part) => `${part} ${wish[part].toFixed(2)}`)
                .join(" × ")}{" "}
              = {wish.score.toFixed(2)}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

function explain({ cause, entry, state }: Why): string {
  if (cause === "order") return "The game has given an order, which outranks the schedule.";
  if (cause === "trail") return "A wayfarer walks the trail from end to end.";
  if (!entry)
    return state === "away"
      ? "A gate keeps this resident out of the town for now."
      : "Held up, and off the schedule for now.";
  const [time, place] = [clockText(entry.time_of_day_ms / 60_000), entry.place ?? "the usual spot"];
  const purpose = entry.doing ? `, to ${entry.doing.replaceAll("_", " ")}` : "";
  const said = entry.leaves ? `leave at ${time} for ${place}` : `be at ${place} by ${time}`;
  const then = {
    wander: " Then wander.",
    patrol: " Then patrol.",
    free: " The time there is free.",
    schedule: "",
    none: "",
  }[cause];
  return `The schedule says: ${said}${purpose}.${then}`;
}

export function Reasons({ why }: { why: Why }): JSX.Element {
  return (
    <>
      <p>
        {why.wishes.length > 0
          ? "Free time. Of all that was within reach, the first of these was chosen:"
          : explain(why)}
      </p>
      {why.wishes.length > 0 && <Wishes wishes={why.wishes} />}
    </>
  );
}
