import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { isAuthor } from "../app/session.js";
import {
  backToNow,
  clockText,
  dayAt,
  dayLengthMs,
  isNow,
  isPlaying,
  minuteAt,
  MINUTES_A_DAY,
  now,
  pauseAt,
  play,
  seek,
  shownMs,
  speed,
  timeAt,
  togglePlaying,
} from "../town/clock.js";
import { crowd } from "../town/crowd.js";
import { town } from "../town/town.js";
import { spoken } from "../town/words.js";
import "./clock-bar.css";

const DAYS_ON_THE_SLIDER = 28;
const HOURS_MARKED = [3, 6, 9, 12, 15, 18, 21];

const shownMinute = computed(() => minuteAt(shownMs.value));
const shownDay = computed(() => dayAt(shownMs.value));

type Scrubbing = Pick<JSX.IntrinsicElements["input"], "onInput" | "onChange">;

/** The town holds still under a slider that is being dragged, and then goes on if it was playing. */
function useScrubbing(timeOf: (value: number) => number): Scrubbing {
  const wasPlaying = useRef(false);
  return {
    onInput(event) {
      wasPlaying.current ||= isPlaying.peek();
      pauseAt(timeOf(event.currentTarget.valueAsNumber));
    },
    onChange() {
      if (wasPlaying.current) play();
      wasPlaying.current = false;
    },
  };
}

function Hours(): JSX.Element {
  const minute = shownMinute.value;
  const scrubbing = useScrubbing((value) => timeAt(shownDay.peek(), value));
  return (
    <div class={minute >= 330 && minute < 1170 ? "hours day" : "hours"}>
      <input
        type="range"
        aria-label="Time of day"
        aria-valuetext={clockText(minute)}
        min={0}
        max={MINUTES_A_DAY - 1}
        value={minute}
        {...scrubbing}
        onKeyDown={(event) => {
          const step = { ArrowLeft: -10, ArrowDown: -10, ArrowRight: 10, ArrowUp: 10, PageDown: -60, PageUp: 60 }[
            event.key
          ];
          if (step === undefined) return;
          event.preventDefault();
          seek(timeAt(shownDay.peek(), minute + step));
        }}
      />
      <div class="marks" aria-hidden>
        {HOURS_MARKED.map((hour) => (
          <span key={hour} style={{ left: `${String(hour / 0.24)}%` }}>
            {clockText(hour * 60)}
          </span>
        ))}
      </div>
    </div>
  );
}

function Days(): JSX.Element {
  const day = shownDay.value;
  const sameHourOn = (other: number) => now() + (other - shownDay.peek()) * dayLengthMs();
  const scrubbing = useScrubbing(sameHourOn);
  const [typed, setTyped] = useState<string>();
  const first = Math.floor(day / DAYS_ON_THE_SLIDER) * DAYS_ON_THE_SLIDER;
  const latest = Math.floor(1e14 / dayLengthMs());
  return (
    <div class="days">
      <IconButton
        path={ICONS.back}
        label="The day before"
        onClick={() => {
          seek(sameHourOn(day - 1));
        }}
      />
      <label>
        Day{" "}
        <input
          type="number"
          min={-latest}
          max={latest}
          required
          value={typed ?? day}
          style={{ width: `${String((typed ?? String(day)).length + 2)}ch` }}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
          }}
          onChange={({ currentTarget }) => {
            if (currentTarget.validity.valid) seek(sameHourOn(currentTarget.valueAsNumber));
            setTyped(undefined);
          }}
        />
      </label>
      <IconButton
        path={ICONS.on}
        label="The day after"
        onClick={() => {
          seek(sameHourOn(day + 1));
        }}
      />
      <input
        type="range"
        aria-label="Four weeks"
        aria-valuetext={`Day ${String(day)}`}
        min={first}
        max={first + DAYS_ON_THE_SLIDER - 1}
        value={day}
        {...scrubbing}
      />
    </div>
  );
}

function DateText(): JSX.Element {
  const date = crowd.value?.date;
  if (!date) return <span class="date" />;
  return (
    <span class="date">
      {spoken(date.weekday)},{" "}
      {date.festival ? <b>{spoken(date.festival)}</b> : `${spoken(date.season)} ${String(date.day_of_season)}`}
    </span>
  );
}

const TimeText = () => <time>{clockText(shownMinute.value)}</time>;

export function ClockBar(): JSX.Element {
  if (!isAuthor)
    return (
      <section class="card clock alone" aria-label="Clock">
        <TimeText />
      </section>
    );
  const speeds = dayLengthMs() > 4 * 3_600_000 ? [1, 4, 60, 600] : [1, 4, 15, 60];
  return (
    <section class="card clock" aria-label="Clock">
      <IconButton
        class="primary round"
        path={isPlaying.value ? ICONS.pause : ICONS.play}
        label={isPlaying.value ? "Pause" : "Play"}
        onClick={togglePlaying}
      />
      <TimeText />
      <DateText />
      <Hours />
      <div class="under">
        <Days />
        {!isNow.value && !town.value?.can_set_clock && (
          <button class="now" onClick={backToNow}>
            Back to now
          </button>
        )}
        <div class="speeds" role="group" aria-label="Speed">
          {speeds.map((each) => (
            <button
              key={each}
              class="quiet"
              aria-pressed={speed.value === each}
              onClick={() => {
                play(each);
              }}
            >
              {each}×
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
