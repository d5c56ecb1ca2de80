import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { kept } from "../app/kept.js";
import { camera, closeIn } from "../map/camera.js";
import { level, roster } from "../town/town.js";
import { capital } from "../town/words.js";
import { avatar } from "./avatar.js";
import { Portrait } from "./portrait.js";
import { ReplyView } from "./reply.js";
import { chooseOption, closeTalk, isTrading, say, talk, type Talk } from "./talk.js";
import { Trade, waresOf } from "./trade.js";

const GOODBYE = "@goodbye";
/** As in play.css. */
const [WINDOW_PX, NARROW_PX] = [400, 660];

const hasHadHelp = kept<boolean>("helped", false);
export const showsOptions = kept<boolean>("options", true);

function Options({ options }: Pick<Talk["conversation"]["reply"], "options">): JSX.Element {
  const offered = options.filter(({ id }) => id !== GOODBYE).sort((a, b) => Number(a.heard) - Number(b.heard));
  return (
    <div class="options" role="group" aria-label="Options" hidden={offered.length === 0}>
      {offered.map((option) => (
        <button
          key={option.id}
          class={option.heard ? "heard" : ""}
          onClick={() => {
            document.getElementById("line")?.focus({ preventScroll: true });
            void chooseOption(option);
          }}
        >
          {!option.heard && <span class="new" role="img" aria-label="Not heard:" />} {option.label}
        </button>
      ))}
    </div>
  );
}

function Window({ conversation, turns, isOpen, waiting, fault }: Talk): JSX.Element {
  const { npc_id, npc_name, options } = conversation.reply;
  const resident = roster.value.byId.get(npc_id);
  const [log, input] = [useRef<HTMLDivElement>(null), useRef<HTMLInputElement>(null)];
  const [typed, setTyped] = useState("");
  const [showsHelp, setShowsHelp] = useState(!hasHadHelp.peek());

  // The two who talk are brought out from behind the window.
  useEffect(() => {
    const player = avatar.peek();
    const { width, height } = camera;
    const beside = { west: WINDOW_PX + 24, east: width - 56, north: 70, south: height - 110 };
    const above = { west: 0, east: width, north: 70, south: height * 0.45 };
    if (player && player.map === level.peek()?.id) closeIn(player.position, width >= NARROW_PX ? beside : above);
  }, [level.value?.id]);
  useLayoutEffect(() => {
    hasHadHelp.value = true;
    // Someone who has walked off is still using the keys.
    if (isOpen) input.current?.focus();
    else if (document.activeElement === document.body) document.getElementById("close-talk")?.focus();
  }, [isOpen]);
  // The latest turn begins at the top, however long it is.
  useLayoutEffect(() => {
    const last = log.current?.lastElementChild;
    if (log.current && last instanceof HTMLElement) log.current.scrollTop = last.offsetTop - 8;
  }, [turns.length, waiting, isTrading.value]);

  const send = async (line: string) => {
    if (!line.trim()) return;
    setTyped("");
    setShowsHelp(false);
    input.current?.focus();
    if (!(await say(line))) setTyped((since) => since || line);
  };
  const trade = () => {
    isTrading.value = !isTrading.value;
    const asking = options.find(({ id }) => ["buy", "trade", "shop"].includes(id));
    if (isTrading.value && asking) void chooseOption(asking);
  };
  const goodbye = options.find(({ id }) => id === GOODBYE) ?? { id: GOODBYE, label: "Goodbye" };

  return (
    <section
      class="card talk"
      aria-label={`Conversation with ${npc_name}`}
      onKeyDown={({ key }) => {
        if (key === "Escape") closeTalk();
      }}
    >
      <header>
        {resident && <Portrait resident={resident} />}
        <div>
          <h2>{npc_name}</h2>
          <span class="faint">{capital(resident?.job ?? "")}</span>
        </div>
        <IconButton
          path={ICONS.list}
          label="Show options"
          aria-pressed={showsOptions.value}
          onClick={() => (showsOptions.value = !showsOptions.value)}
        />
        <IconButton id="close-talk" path={ICONS.close} label="Close" onClick={closeTalk} />
      </header>
      {showsHelp && (
        <p class="help" role="note">
          Type a word or a whole sentence. <u>Marked words</u> lead further, and what one person tells you is often
          worth asking another. Try <i>name</i> or <i>job</i>.
        </p>
      )}
      <div ref={log} class="turns" role="log" aria-live="polite" aria-label="What has been said" tabIndex={0}>
        {turns.map(({ said, reply }, i) => (
          <div key={i}>
            {said !== undefined && (
              <p class="said">
                <span class="unseen">You: </span>
                {said}
              </p>
            )}
            <ReplyView
              reply={reply}
              isLatest={i === turns.length - 1}
              onWord={isOpen ? (word) => void send(word) : undefined}
            />
          </div>
        ))}
        {waiting !== undefined && (
          <div aria-hidden>
            <p class="said waiting">{waiting}</p>
          </div>
        )}
      </div>
      <p class="fault" role="alert" hidden={!fault}>
        {fault}
      </p>
      {isOpen && isTrading.value && resident && <Trade keeper={resident} />}
      {isOpen && showsOptions.value && <Options options={options} />}
      {isOpen ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            void send(typed);
          }}
        >
          <div class="line">
            <input
              ref={input}
              id="line"
              aria-label="Say something"
              placeholder="Say something…"
              autocomplete="off"
              enterkeyhint="send"
              maxLength={1000}
              value={typed}
              onInput={(event) => {
                setTyped(event.currentTarget.value);
              }}
            />
            <IconButton type="submit" class="primary round" path={ICONS.send} label="Say it" />
          </div>
          {waresOf(resident).length > 0 && (
            <button type="button" aria-pressed={isTrading.value} onClick={trade}>
              Trade
            </button>
          )}
          <button type="button" onClick={() => void chooseOption(goodbye)}>
            Goodbye
          </button>
        </form>
      ) : (
        <p class="ended faint" role="status">
          The conversation is over.
        </p>
      )}
    </section>
  );
}

export function TalkWindow(): JSX.Element | null {
  return talk.value ? <Window key={talk.value.turns[0]?.reply.seq} {...talk.value} /> : null;
}
