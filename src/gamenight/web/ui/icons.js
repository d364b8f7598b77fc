// The shell's line icons.

import { svg } from "./dom.js";

const PATHS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17v.01",
  hint: "M9 17v-1c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7v1zM10 21h4",
  rules: "M12 20H6V4h12v5M9 8h6M9 12h3M14.5 20l.5-3 5-5 2.5 2.5-5 5z",
  log: "M5 6h14M5 12h14M5 18h9",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  save: "M6 4h12v17l-6-5-6 5z",
  close: "M6 6l12 12M18 6L6 18",
  play: "M8 5l11 7-11 7z",
  skip: "M5 6l8 6-8 6zM18 6v12",
  again: "M19 12a7 7 0 1 1-2.5-5.4M18 3v4h-4",
  minus: "M5 12h14",
  plus: "M12 5v14M5 12h14",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 19a6 6 0 0 1 12 0M16 5.3a3 3 0 0 1 0 5.4M18 14.5a6 6 0 0 1 3 4.5",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  speak:
    "M9 13a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 21a6 5 0 0 1 12 0M16 7a4 4 0 0 1 0 5M19 4.5a8 8 0 0 1 0 10",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13M15.5 15.5L20 20",
  chat: "M12 4c5 0 9 3 9 7s-4 7-9 7l-2.5-.3L5 20l.8-3.9C4 14.8 3 13 3 11c0-4 4-7 9-7",
  send: "M20 4L3 11l7 3 3 7zM10 14l4-4",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M11 17.5h2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M12 8V4M9.5 12.5v1M14.5 12.5v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  pause: "M8 5v14M16 5v14",
  rewind: "M19 6l-8 6 8 6zM6 6v12",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  chart: "M4 4v16h16M8 15l4-6 3 3 5-6",
  crown: "M4 8l4 4 4-7 4 7 4-4-2 11H6z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
