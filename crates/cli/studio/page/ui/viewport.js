// The room on the stage for a picture that can be magnified and then scrolled.

import { LARGEST_ZOOM } from "../app/state.js";
import { store } from "../app/store.js";
import { t } from "../text/language.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";

/** @param {Element} picture @param {Child[]} tools more buttons for its side */
export function viewport(picture, ...tools) {
  const scroller = h("div", { class: "scroller" }, picture);

  /** Keeps the middle in view. @param {number} by */
  function zoom(by) {
    const [from, { scrollLeft, scrollTop, clientWidth, clientHeight }] = [store.choices.zoom, scroller];
    const to = Math.max(1, Math.min(LARGEST_ZOOM, from + by));
    store.choose({ zoom: to });
    const moved = (/** @type {number} */ start, /** @type {number} */ length) =>
      ((start + length / 2) * to) / from - length / 2;
    scroller.scrollTo(moved(scrollLeft, clientWidth), moved(scrollTop, clientHeight));
  }

  const buttons = [iconButton("zoomIn", t.zoomIn, () => zoom(1)), iconButton("zoomOut", t.zoomOut, () => zoom(-1))];
  return h("div", { class: "viewport" }, scroller, h("div", {}, ...buttons, ...tools));
}
