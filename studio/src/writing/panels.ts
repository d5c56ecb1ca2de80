import type { Panel } from "../app/panels.js";
import { FlagsPanel } from "./flags-panel.js";
import { ReportsPanel } from "./reports-panel.js";
import { WritePanel } from "./write-panel.js";

export const writingPanels: Panel[] = [
  { id: "write", title: "Write", icon: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", view: WritePanel, isWide: true },
  {
    id: "flags",
    title: "Flags",
    icon: "M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6zM16 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
    view: FlagsPanel,
  },
  { id: "reports", title: "Reports", icon: "M4 20h16M7 16v-5m5 5V5m5 11V8", view: ReportsPanel, isWide: true },
].map((panel) => ({ ...panel, forAuthors: true }));
