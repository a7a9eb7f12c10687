/** Line icons in a box of 24 by 24. */

import { svg } from "./elements.js";

const PATHS = {
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
  hint: "M10 21h4m-5-4h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8Z",
  plus: "M12 5v14M5 12h14",
  settings:
    "M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  calendar: "M4 6h16v14H4ZM4 11h16M8 3v5m8-5v5",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8",
  book: "M12 7C10 5 7 4 3 5v13c4-1 7 0 9 2 2-2 5-3 9-2V5c-4-1-7 0-9 2v13",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  keyboard: "M3 6h18v12H3ZM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14h8",
  play: "M7 5v14l12-7Z",
  pause: "M9 6v12m6-12v12",
  down: "m6 9 6 6 6-6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  first: "m18 6-6 6 6 6M7 6v12",
  last: "m6 6 6 6-6 6M17 6v12",
  coach: "m2 9 10-5 10 5-10 5Zm4 2.5V17c4 3 8 3 12 0v-5.5M22 9v6",
  puzzle: "M4 8h4.5a3 3 0 1 1 4 0H17v4a3 3 0 1 1 0 4v5H4v-4.5a2.5 2.5 0 1 0 0-4Z",
  edit: "m4 20 1-5L16 4l4 4L9 19Zm10-14 4 4",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 1 0 0-18m0 4v5l3 3",
  share: "M12 15V3M8 7l4-4 4 4m-8 4H5v10h14V11h-3",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 1 0 0-12m4.5 10.5L20 20",
  check: "m5 13 5 5 9-11",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
