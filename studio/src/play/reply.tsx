import { splitLinks, type Reply } from "burgh-client";
import type { JSX } from "preact";
import { isAuthor } from "../app/session.js";
import { spoken } from "../town/words.js";
import { settle } from "./talk.js";

const REMARKS: Partial<Record<Reply["kind"], string>> = {
  unknown: "Not understood",
  refused: "Will not say",
  not_yet: "Not yet",
  generated: "Made up by a language model",
};

/** Those that the page acts on, or that would only be noise. */
const UNTOLD = ["end", "open_shop", "exchange", "miss", "position", "fact", "asked_again", "skipped"];

type Happening = Reply["events"][number];

const lot = (count: string | number | undefined, item: string | number | undefined) =>
  item === undefined ? "nothing" : `${String(count ?? 1)} ${String(item).replaceAll("_", " ")}`;

function tell({ type, ...fields }: Happening): string {
  if (type === "emote") return spoken(String(fields.name));
  if (type === "fuzzy") return `Taken as “${String(fields.keyword)}”`;
  if (type === "give") return `You are given ${lot(fields.count, fields.item)}`;
  return `${spoken(type)} ${Object.values(fields).join(", ")}`;
}

interface ReplyProps {
  reply: Reply;
  isLatest: boolean;
  /** Undefined once the conversation has ended. */
  onWord: ((word: string) => void) | undefined;
}

export function ReplyView({ reply, isLatest, onWord }: ReplyProps): JSX.Element {
  const remark = REMARKS[reply.kind];
  const exchange = reply.events.find((event) => event.type === "exchange");
  return (
    <div class={`reply ${reply.kind}`}>
      {remark && <span class="remark">{remark}</span>}
      <p lang={reply.beats[0]?.lang}>
        {splitLinks(reply).map(({ text, topic }, i) =>
          topic === undefined ? (
            text
          ) : (
            <button key={i} class="word" disabled={!onWord} onClick={() => onWord?.(text)}>
              {text}
            </button>
          ),
        )}
      </p>
      {reply.events
        .filter((event) => !UNTOLD.includes(event.type))
        .map((event, i) => (
          <span key={i} class="event">
            {tell(event)}
          </span>
        ))}
      {exchange && (
        <div class="row exchange">
          <span>
            Your {lot(exchange.take_count, exchange.take)} for {lot(exchange.give_count, exchange.give)}
          </span>
          {isLatest && onWord && isAuthor && (
            <>
              <button class="primary" onClick={() => void settle(true)}>
                Accept
              </button>
              <button onClick={() => void settle(false)}>Decline</button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
