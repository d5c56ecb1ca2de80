import type { ComponentType } from "preact";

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
export const panels: Panel[] = [];
