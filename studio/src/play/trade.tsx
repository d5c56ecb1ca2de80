import type { Item } from "burgh-client";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { client, isAuthor, report } from "../app/session.js";
import type { Resident } from "../town/types.js";
import { spoken } from "../town/words.js";

export const waresOf = (resident: Resident | undefined): string[] =>
  resident?.tags.filter((tag) => tag.startsWith("shop:")).map((tag) => tag.slice("shop:".length)) ?? [];

/** Where a game would open its own shop. Burgh holds only the stock that wayfarers have brought in. */
export function Trade({ keeper }: { keeper: Resident }): JSX.Element {
  const [stock, setStock] = useState<Item[]>();
  const [bought, setBought] = useState<string[]>([]);
  useEffect(() => {
    client.stock(keeper.id).then((shops) => {
      setStock(shops[0]?.items ?? []);
    }, report);
  }, [keeper, bought]);
  const buy = ({ id, price }: Item) =>
    client.takeStock(keeper.id, { id, price }).then(() => {
      setBought([...bought, `${id} for ${String(price)}`]);
    }, report);
  return (
    <section class="trade" aria-label="Trade">
      <b>
        Deals in{" "}
        {waresOf(keeper)
          .join(", ")
          .replace(/^general$/, "a little of everything")}
      </b>
      {stock?.length === 0 && (
        <p class="faint">
          Your game opens its own shop here. Whatever wayfarers find on the road and bring in is listed too.
        </p>
      )}
      {stock?.map((item) => (
        <div key={`${item.id} ${String(item.price)}`} class="row">
          <span>
            {spoken(item.id)} <span class="faint">× {item.count}</span>
          </span>
          <button disabled={!isAuthor} onClick={() => void buy(item)}>
            Buy for {item.price}
          </button>
        </div>
      ))}
      <p role="status" hidden={bought.length === 0}>
        You bought: {bought.join(", ")}.
      </p>
    </section>
  );
}
