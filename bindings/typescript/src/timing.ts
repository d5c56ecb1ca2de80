/** This machine's time. Tests, and games with a clock of their own, pass another. */
export interface Timing {
  /** Milliseconds from any origin, never going back. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(delayMs: number, call: () => void): () => void;
}

export const realTiming: Timing = {
  now: () => performance.now(),
  after(delayMs, call) {
    const timer = setTimeout(call, delayMs);
    return () => {
      clearTimeout(timer);
    };
  },
};

const SAMPLES_KEPT = 8;
/** A correction is spread out at this rate, so that nobody jumps or walks backwards. */
const SLEW_MS_PER_MS = 0.1;
/** An error above this is no drift: the server restarted, or this machine slept. */
const LARGEST_SLEW_MS = 1000;

interface Sample {
  offsetMs: number;
  tripMs: number;
}

/** The server's time, estimated from the replies that carry it. It does not read this machine's date. */
export class ServerClock {
  readonly #timing: Timing;
  #samples: Sample[] = [];
  #from = { localMs: 0, offsetMs: 0 };
  #wantedOffsetMs = 0;

  /** @internal */
  constructor(timing: Timing) {
    this.#timing = timing;
  }

  /** It means nothing until the first reply. */
  now(): number {
    const localMs = this.#timing.now();
    return localMs + this.#offsetAt(localMs);
  }

  /** @internal Takes in a reply that has just come, to a request sent at `sentMs` on this machine's clock. */
  sample(serverMs: number, sentMs: number): void {
    const localMs = this.#timing.now();
    const fresh = { offsetMs: serverMs - (sentMs + localMs) / 2, tripMs: localMs - sentMs };
    // Each is right to within half its round trip, so those that the new one contradicts are out of date.
    const agrees = (old: Sample) => Math.abs(old.offsetMs - fresh.offsetMs) <= (old.tripMs + fresh.tripMs) / 2 + 1;
    const isFirst = this.#samples.length === 0;
    this.#samples = [fresh, ...this.#samples.filter(agrees)].slice(0, SAMPLES_KEPT);
    const { offsetMs: wantedMs } = this.#samples.reduce((best, next) => (next.tripMs < best.tripMs ? next : best));
    const shownMs = this.#offsetAt(localMs);
    const steps = isFirst || Math.abs(wantedMs - shownMs) > LARGEST_SLEW_MS;
    this.#from = { localMs, offsetMs: steps ? wantedMs : shownMs };
    this.#wantedOffsetMs = wantedMs;
  }

  #offsetAt(localMs: number): number {
    const mostMs = (localMs - this.#from.localMs) * SLEW_MS_PER_MS;
    return this.#from.offsetMs + Math.max(-mostMs, Math.min(mostMs, this.#wantedOffsetMs - this.#from.offsetMs));
  }
}
