import type { JSX } from "preact";
import { IconButton } from "../app/icon.js";
import { ICONS } from "../app/icons.js";
import { report } from "../app/session.js";
import { findResident } from "../map/find.js";
import { mute, mutes } from "../play/mutes.js";
import { Portrait } from "../play/portrait.js";
import { choose, chosen, day, why } from "../town/choice.js";
import { roster } from "../town/town.js";
import type { Resident } from "../town/types.js";
import { capital, counted, describe } from "../town/words.js";
import { Check } from "./check.js";
import { Meter, Reasons } from "./reasons.js";
import { Timeline } from "./timeline.js";

const MOST_LISTED = 150;

function Person({ resident }: { resident: Resident }): JSX.Element {
  const reasons = why.value;
  return (
    <>
      <header class="person">
        <Portrait resident={resident} />
        <div>
          <h2>{resident.name}</h2>
          <span class="faint">{capital(resident.job ?? resident.id)}</span>
        </div>
        <IconButton
          path={ICONS.close}
          label="Back to everyone"
          onClick={() => {
            choose("");
          }}
        />
      </header>
      {reasons && (
        <>
          <p class="doing">{describe(reasons)}</p>
          <h3>Why</h3>
          <Reasons why={reasons} />
        </>
      )}
      <h3>The day</h3>
      {day.value && <Timeline day={day.value} />}
      <h3>Traits</h3>
      <ul class="wishes">
        {Object.entries(reasons?.traits ?? {}).map(([trait, share]) => (
          <li key={trait}>
            <span>{capital(trait)}</span> <Meter label={trait} share={share} />
          </li>
        ))}
      </ul>
      <Check
        label="Mute in the street"
        isOn={mutes.value.npc_ids.includes(resident.id)}
        onChange={(isOn) => {
          mute({ npc_id: resident.id }, isOn);
        }}
      />
    </>
  );
}

function Everyone(): JSX.Element {
  const { residents } = roster.value;
  const rank = ({ id, hidden, tags }: Resident) =>
    Number(hidden) * 2 + Number(tags.includes("animal") || /-\d+$/.test(id));
  const listed = [...residents].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED);
  return (
    <>
      <h2>People</h2>
      <p class="faint">Choose someone, here or on the map, to see a whole day and the reasons for it.</p>
      <ul class="everyone">
        {listed
          .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name))
          .map((resident) => (
            <li key={resident.id}>
              <button class="quiet" onClick={() => void findResident(resident).catch(report)}>
                <Portrait resident={resident} /> {resident.name} <span class="faint">{resident.job}</span>
              </button>
            </li>
          ))}
      </ul>
      {residents.length > listed.length && (
        <p class="faint">
          Find the other {counted(residents.length - listed.length, "resident", "residents")} by name.
        </p>
      )}
    </>
  );
}

export function PeoplePanel(): JSX.Element {
  return chosen.value ? <Person resident={chosen.value} /> : <Everyone />;
}
