import type { JSX } from "preact";
import { theme } from "../app/appearance.js";
import { mute, mutes } from "../play/mutes.js";
import { language, playersName } from "../play/player.js";
import { showsOptions } from "../play/talk-window.js";
import { hush, isVoiced } from "../play/voice.js";
import { roster, town } from "../town/town.js";
import { capital, spoken } from "../town/words.js";
import { Check } from "./check.js";

const KEYS = [
  ["← ↑ ↓ →", "Walk, as do W, A, S and D"],
  ["Shift ←", "Pan"],
  ["+ −", "Zoom"],
  ["Enter", "Talk, or go through a door"],
  ["Esc", "Leave a conversation"],
  ["Space", "Play or pause"],
  ["/", "Find"],
];

/** In that language itself. */
function nameOfLanguage(tag: string): string {
  try {
    return capital(new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag);
  } catch {
    return tag;
  }
}

export function SettingsPanel(): JSX.Element {
  const { npc_ids, categories } = mutes.value;
  const languages = town.value?.languages ?? [];
  return (
    <>
      <h2>You</h2>
      <label class="field">
        Your name
        <input
          value={playersName.value}
          maxLength={40}
          placeholder="A stranger"
          autocomplete="off"
          onInput={(event) => (playersName.value = event.currentTarget.value)}
        />
      </label>
      <label class="field">
        Language
        <select
          value={languages.includes(language.value) ? language.value : ""}
          onChange={(event) => (language.value = event.currentTarget.value)}
        >
          {languages.map((tag, i) => (
            <option key={tag} value={i === 0 ? "" : tag} lang={tag}>
              {nameOfLanguage(tag)}
            </option>
          ))}
        </select>
      </label>
      <label class="field">
        Appearance
        <select
          value={theme.value}
          onChange={(event) => (theme.value = event.currentTarget.value as typeof theme.value)}
        >
          {["system", "light", "dark"].map((each) => (
            <option key={each} value={each}>
              {capital(each)}
            </option>
          ))}
        </select>
      </label>
      <Check
        label="Voices"
        note="Where the town has clips"
        isOn={isVoiced.value}
        onChange={(isOn) => {
          isVoiced.value = isOn;
          hush();
        }}
      />
      <Check
        label="Options"
        note="Under a conversation, for those who would rather not type"
        isOn={showsOptions.value}
        onChange={(isOn) => (showsOptions.value = isOn)}
      />
      <h3>Muted in the street</h3>
      {town.value?.categories.map((category) => (
        <Check
          key={category}
          label={`Every ${spoken(category).toLowerCase()}`}
          isOn={categories.includes(category)}
          onChange={(isOn) => {
            mute({ category }, isOn);
          }}
        />
      ))}
      {npc_ids.map((npc_id) => (
        <Check
          key={npc_id}
          label={roster.value.byId.get(npc_id)?.name ?? npc_id}
          isOn
          onChange={() => {
            mute({ npc_id }, false);
          }}
        />
      ))}
      <h3>Keys</h3>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
