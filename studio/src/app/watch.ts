import { effect, untracked, type ReadonlySignal } from "@preact/signals";

/** Calls now, and whenever one of the signals changes. Returns a function that stops it. */
export function watch(signals: ReadonlySignal<unknown>[], call: () => void): () => void {
  return effect(() => {
    signals.forEach((each) => each.value);
    untracked(call);
  });
}
