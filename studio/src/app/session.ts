// The page's one client, and what every panel may want to know of the server.

import { signal } from "@preact/signals";
import { BurghError, Client } from "burgh-client";
import { kept } from "./kept.js";

/** Lets a `<style>` element pass the content security policy: give it to `EditorView.cspNonce`. */
export const styleNonce = document.querySelector<HTMLScriptElement>("script[nonce]")?.nonce ?? "";

const SECRET = "burgh.1.secret";

function storedSecret(): string | undefined {
  try {
    return sessionStorage.getItem(SECRET) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps the key or a token for this tab alone, and starts the page again with it. */
export function signIn(keyOrToken: string): void {
  sessionStorage.setItem(SECRET, keyOrToken);
  location.reload();
}

export const secret = storedSecret();

/** A token is "bt1.", its player's id in hexadecimal, and more. */
function playerOfToken(): string | undefined {
  const pairs = /^bt1\.([0-9a-f]+)\./.exec(secret ?? "")?.[1]?.match(/../g);
  return pairs ? new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16))) : undefined;
}

const tokensPlayer = playerOfToken();

/** False with a player's token, which can only play. */
export const isAuthor = tokensPlayer === undefined;

/** The id by which the town remembers this browser. */
export const player =
  tokensPlayer ?? kept<string>("player", `visitor-${Math.random().toString(36).slice(2, 10)}`).value;

export const client = new Client({
  url: new URL(".", location.href).href,
  player,
  // A first look at a great town plans everyone's day.
  timeoutMs: 30_000,
  ...(isAuthor ? { key: secret } : { token: secret }),
});

export const isOnline = signal(true);

/** The hash of the town's pack. It changes when the town has been reloaded. */
export const pack = signal("");

/** Counts changes to the running town. */
export const changes = signal(0);

/** Call it after setting a fact or a flag, or erasing the player, so that the map asks again. */
export function townChanged(): void {
  changes.value++;
}

export const notice = signal("");

/** Why the server will not let the page in, or "". */
export const refusal = signal("");

/** Shows a failure to the visitor. */
export function report(error: unknown): void {
  if (error instanceof BurghError && error.status === 401) refusal.value = error.message;
  else notice.value = error instanceof Error ? error.message : String(error);
}
