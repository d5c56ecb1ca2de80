import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { talk } from "../play/talk.js";
import { chosen } from "../town/choice.js";
import { capital } from "../town/words.js";
import { IconButton } from "./icon.js";
import { ICONS } from "./icons.js";
import { kept } from "./kept.js";
import { isAuthor, isOnline, notice, refusal, secret, signIn } from "./session.js";

const NOTICE_MS = 7000;

const hasBeenWelcomed = kept<boolean>("welcomed", false);

export function Notices(): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => (notice.value = ""), NOTICE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [notice.value]);
  return (
    <div class="notices" role="alert">
      {!isOnline.value && <p class="card lost">The server is not answering. Trying again…</p>}
      {notice.value && <p class="card">{capital(notice.value)}</p>}
    </div>
  );
}

export function Welcome(): JSX.Element | null {
  const hasTalked = talk.value !== undefined;
  useEffect(() => {
    if (hasTalked) hasBeenWelcomed.value = true;
  }, [hasTalked]);
  if (hasBeenWelcomed.value || chosen.value || hasTalked) return null;
  return (
    <aside class="card welcome" aria-label="Welcome">
      {isAuthor && (
        <p>
          <b>Drag the clock.</b> The whole town is there, at any hour of any day.
        </p>
      )}
      <p>
        <b>Click someone,</b> walk up, and type whatever you like.
      </p>
      <IconButton path={ICONS.close} label="Dismiss" onClick={() => (hasBeenWelcomed.value = true)} />
    </aside>
  );
}

export function SignIn(): JSX.Element {
  return (
    <main class="sign-in">
      <form
        class="card"
        onSubmit={(event) => {
          event.preventDefault();
          signIn(event.currentTarget.querySelector("input")?.value.trim() ?? "");
        }}
      >
        <h1>Burgh</h1>
        <p>
          This server has a key. With the key you can see and change everything, and with a player's token you can play.
        </p>
        <label class="field">
          Key or token
          <input type="password" required pattern="\s*[!-~]+\s*" autocomplete="off" autofocus />
        </label>
        {secret !== undefined && (
          <p class="fault" role="alert">
            That was refused: {refusal}.
          </p>
        )}
        <button class="primary">Enter the town</button>
        <p class="faint">It is kept in this tab alone.</p>
      </form>
    </main>
  );
}
