// Line icons on a 24 by 24 square.

import { svg } from "./dom.js";

const PATHS = {
  draw: "M4 20l1-4L16 5a2.1 2.1 0 0 1 3 3L8 19zM14 7l3 3",
  solve: "M4 4h16v16H4zM4 14.5h5.5v-5h5V4M14.5 9.5v5H20M9.5 14.5V20",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  solid: "M4 8h12v12H4zM4 8l4-4h12l-4 4M20 4v12l-4 4",
  worksheet: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  tromino: "M4 4h8v8h8v8H4zM4 12h8v8",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  turn: "M19.5 13a7.5 7.5 0 1 1-2-6L20 9.5M20 4.5v5h-5",
  flip: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  tip: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  hint: "M9.5 20.5h5M9 17c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
  good: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  warning: "M12 6v8M12 18v.01",
  info: "M12 11v7M12 6.5v.01",
  add: "M12 5v14M5 12h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  previous: "M14 6l-6 6 6 6",
  next: "M10 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  count: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  list: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  sample: "M4 4h16v16H4zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01",
  census: "M4 6h9M4 12h16M4 18h12",
  best: "M12 4l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7z",
  holes: "M4 4h16v16H4zM9.5 9.5h5v5h-5z",
  table: "M4 4h16v16H4zM4 9.5h16M4 14.5h16M9.5 4v16",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  why: "M8.5 9a3.5 3.5 0 1 1 5.5 3c-1.3.9-2 1.5-2 3M12 19v.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, [svg("path", { d: PATHS[name] })]);
