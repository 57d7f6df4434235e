// Modal dialogs.

import { distance } from "../geometry/lattice.js";
import { t } from "../text/language.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";

/** How soon and how near the second half of a double click comes. */
const [DOUBLE_MILLISECONDS, DOUBLE_PIXELS] = [500, 6];

/** The latest click, and whether a dialog has come or gone since. */
let latest = { time: -Infinity, point: [0, 0], hasUncovered: false };
let isSwallowing = false;

/** The second half of a double click must not reach whatever the first half has brought under the pointer. @param {MouseEvent} event */
function guard(event) {
  const point = [event.clientX, event.clientY];
  if (event.type === "pointerdown") {
    const isSoon = event.timeStamp - latest.time < DOUBLE_MILLISECONDS;
    isSwallowing = latest.hasUncovered && isSoon && distance(point, latest.point) < DOUBLE_PIXELS;
  }
  if (isSwallowing) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  if (event.type !== "click") return;
  latest = { time: event.timeStamp, point, hasUncovered: false };
  isSwallowing = false;
}

for (const type of /** @type {const} */ (["pointerdown", "pointerup", "click"]))
  addEventListener(type, guard, { capture: true });

addEventListener("keydown", () => (latest.time = -Infinity), { capture: true });

/**
 * Opens a dialog, which leaves the page once closed. A click outside closes it, unless it has the attribute `data-keep`.
 * @param {string} heading @param {Child[]} children
 */
export function openDialog(heading, ...children) {
  const content = h("div", {}, h("header", {}, h("h2", {}, heading), iconButton("close", t.close, close)), ...children);
  const element = h("dialog", { "aria-label": heading }, content);
  function close() {
    latest.hasUncovered = true;
    element.close();
  }
  // A stroke that begins inside and ends outside is a click on the dialog too.
  let isPressedOutside = false;
  element.addEventListener("pointerdown", (event) => (isPressedOutside = event.target === element));
  element.addEventListener("click", (event) => {
    if (event.target === element && isPressedOutside && !("keep" in element.dataset)) close();
  });
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  latest.hasUncovered = true;
  return { element, close, onClose: (/** @type {() => void} */ act) => element.addEventListener("close", act) };
}
