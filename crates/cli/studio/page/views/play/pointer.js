// Playing by mouse, pen or finger: drag a piece, or tap it and then tap its place.

import { thumbnail } from "../../draw/thumbnail.js";
import { store } from "../../app/store.js";
import { distance } from "../../geometry/lattice.js";
import { h } from "../../ui/dom.js";

/** Pixels that a press may wander and still be a tap. */
const TAP_SLACK = 6;
/** Pixels around the board within which a dragged piece is still over it. */
const REACH = 24;

/** @param {import("../../ui/board.js").Board} board @param {import("./hand.js").Hand} hand @param {AbortSignal} signal */
export function addPointer(board, hand, signal) {
  /** @type {{start: Point, isDrag: boolean, onTap?: (event: PointerEvent) => void} | null} */
  let press = null;
  const ghost = h("div", { class: "ghost" });

  /** @param {PointerEvent} event */
  function isOverBoard({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = board.element.getBoundingClientRect();
    return left - REACH < x && x < right + REACH && top - REACH < y && y < bottom + REACH;
  }

  /** Off the board, a small copy of the piece follows the pointer. @param {PointerEvent | null} event */
  function showGhost(event) {
    const { held } = hand;
    board.overlay.classList.toggle("away", event !== null);
    if (!event || !held) return ghost.remove();
    const kind = store.puzzle.pieces.findIndex(({ name }) => name === held.piece);
    ghost.replaceChildren(thumbnail(store.puzzle.grid, { shape: held.cells }, kind));
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    document.body.append(ghost);
  }

  /** @param {PointerEvent} event @param {(event: PointerEvent) => void} [onTap] */
  function begin(event, onTap) {
    press = { start: [event.clientX, event.clientY], isDrag: false, onTap };
  }

  /** @param {PointerEvent} event */
  function onBoardPress(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    if (!hand.held) {
      hand.lift(board.cellOf(event));
      return begin(event);
    }
    // A finger has no hover to aim with, so its tap takes any place that covers the cell.
    const isOnPiece = hand.regrip(board.cellOf(event));
    begin(event, (tap) => {
      if (!isOnPiece || !hand.fits) hand.aim(board.figure, board.pointOf(tap), tap.pointerType !== "mouse");
      hand.put();
    });
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (!hand.held || !event.isPrimary) return;
    if (press) press.isDrag ||= distance(press.start, [event.clientX, event.clientY]) > TAP_SLACK;
    if (press && !press.isDrag) return;
    const isOver = isOverBoard(event);
    if (isOver) hand.aim(board.figure, board.pointOf(event), false);
    showGhost(press && !isOver ? event : null);
  }

  /** @param {PointerEvent} event */
  function onRelease(event) {
    if (!press || !event.isPrimary) return;
    const { isDrag, onTap } = press;
    press = null;
    showGhost(null);
    if (event.type === "pointercancel" || !hand.held) return;
    if (!isDrag) onTap?.(event);
    else if (isOverBoard(event)) hand.put();
    else hand.returnToTray();
  }

  // A touch is lost with the element that it began on, unless the board, which stays, has captured it.
  board.element.addEventListener("pointerdown", (event) => board.element.setPointerCapture(event.pointerId));
  board.element.addEventListener("pointerdown", onBoardPress);
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onRelease, { signal });
  addEventListener("pointercancel", onRelease, { signal });
  signal.addEventListener("abort", () => ghost.remove());

  return { begin };
}
