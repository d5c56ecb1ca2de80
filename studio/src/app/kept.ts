import { effect, signal, type Signal } from "@preact/signals";

/** A setting that outlasts the page. Where the browser stores nothing, it lasts as long as the page. */
export function kept<T extends string | number | boolean>(name: string, usual: T): Signal<T> {
  const key = `burgh.1.${name}`;
  const setting = signal(usual);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (typeof stored === typeof usual) setting.value = stored as T;
  } catch {
    // The usual value stands.
  }
  effect(() => {
    const text = JSON.stringify(setting.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // It lasts as long as the page.
    }
  });
  return setting;
}
