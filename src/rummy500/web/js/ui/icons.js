import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18";
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  moves: `${RING}M12 7v5l3.5 2`,
  sheet: "M5 3.5h14v17H5zM5 8.5h14M12 3.5v17M8 12.5h1M15 12.5h1M8 16.5h1M15 16.5h1",
  help: `${RING}M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1`,
  settings: "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  sort: "M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14M12.5 15.5 16 19l3.5-3.5",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  hint: "M9.5 17v-1.5C8 14.3 6.5 12.5 6.5 9.5a5.5 5.5 0 0 1 11 0c0 3-1.5 4.8-3 6V17zM10 20.5h4",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M11 15h2",
  people:
    "M9 5a3.2 3.2 0 1 0 .01 0M2.5 19.5c.5-7 12.5-7 13 0M15.5 5.3c3.7.5 3.7 5.4 0 5.9M18 14.7c2 .8 3.2 2.4 3.5 4.8",
  three:
    "M12 3a3 3 0 1 0 .01 0M5.5 14a3 3 0 1 0 .01 0M18.5 14a3 3 0 1 0 .01 0M7.8 9.5 6.7 11.3M16.2 9.5l1.1 1.8M11 18.5h2",
  star: "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
  learn: "M12 6.5c-2-1.7-5-2-8.5-1.5v13c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5c-3.5-.5-6.5-.2-8.5 1.5v13",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
