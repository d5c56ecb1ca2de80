import type { ComponentType } from "preact";
import { journalPanel } from "../journal/journal-panel.js";
import { LotsPanel } from "../panels/lots.js";
import { PeoplePanel } from "../panels/people.js";
import { SettingsPanel } from "../panels/settings.js";
import { TownPanel } from "../panels/town.js";
import { writingPanels } from "../writing/panels.js";
import { ICONS } from "./icons.js";

export interface Panel {
  id: string;
  /** One short word, for its tab. */
  title: string;
  /** See `Icon`. */
  icon: string;
  /** Mounted only while the panel is open, in a column that has padding and scrolls. */
  view: ComponentType;
  /** Not shown to a player's token. */
  forAuthors?: boolean;
  /** Half of the window wide, and with no padding. */
  isWide?: boolean;
}

/** The side panels, in the order of their tabs. */
export const panels: Panel[] = [
  { id: "people", title: "People", icon: ICONS.people, view: PeoplePanel, forAuthors: true },
  { id: "town", title: "Town", icon: ICONS.town, view: TownPanel, forAuthors: true },
  { id: "lots", title: "Lots", icon: ICONS.lot, view: LotsPanel, forAuthors: true },
  journalPanel,
  ...writingPanels,
  { id: "you", title: "You", icon: ICONS.settings, view: SettingsPanel },
];
