import { BurghError } from "burgh-client";
import { client, isOnline, report } from "../app/session.js";

export function get<T>(path: string, query: Record<string, string | number | undefined> = {}): Promise<T> {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return client.request<T>("GET", `${path}?${new URLSearchParams(given).toString()}`);
}

/** For what the page asks by itself. A lost server has its own sign, and everything is asked again on its return. */
export function reportUnlessLost(error: unknown): void {
  if (error instanceof BurghError && error.status === 0) isOnline.value = false;
  else report(error);
}

/** Runs a task, and never two at once. Calls that come meanwhile run it once more, at least `gapMs` later. */
export function oneAtATime(task: () => Promise<void>, gapMs = 0): () => void {
  let owed = 0;
  const run = async () => {
    while (owed > 0) {
      owed = 1;
      await task().catch(reportUnlessLost);
      await new Promise((resolve) => setTimeout(resolve, gapMs));
      owed--;
    }
  };
  return () => {
    if (owed++ === 0) queueMicrotask(() => void run());
  };
}
