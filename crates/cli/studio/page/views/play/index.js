// The Play tab: the player fills the board, and the solver looks on.

import { createWatch, store } from "../../app/store.js";
import { colourOfKind } from "../../draw/colour.js";
import { drawOutline, drawPiece } from "../../draw/scene.js";
import { key, keys } from "../../geometry/cells.js";
import { motions } from "../../geometry/turns.js";
import { cellsOf, isFilled, movesOf, withPlaced } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { addCursor, announce, createBoard, DIRECTIONS } from "../../ui/board.js";
import { button, note, row, section } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { viewport } from "../../ui/viewport.js";
import { createHand } from "./hand.js";
import { addPointer } from "./pointer.js";
import { createReferee } from "./referee.js";
import { createTray } from "./tray.js";

/** @import {Motion} from "../../geometry/turns.js" */

/** @param {ShowCommand} showCommand @returns {View} */
export function createPlayView(showCommand) {
  const closing = new AbortController();
  const board = createBoard(t.play.boardLabel);
  const hand = createHand(drawHand);
  const pointer = addPointer(board, hand, closing.signal);
  /** @type {Placement | undefined} */
  let hint;
  /** @type {Placement | undefined} */
  let drawnLifted;

  const referee = createReferee((next) => {
    hint = next;
    hintButton.ariaDisabled = String(!hint);
  });
  const tray = createTray((piece, press) => {
    if (cellsOf(store.puzzle).length === 0) return;
    // A piece that has just been turned keeps its turn when it is then dragged from the tray.
    if (hand.held?.piece !== piece.name || hand.held.lifted) hand.take(piece);
    if (press) pointer.begin(press);
    board.element.focus({ preventScroll: true });
  });

  /** @param {Motion} motion */
  const move = (motion) => motions(hand.rules()).includes(motion) && hand.move(motion);
  const put = () => hand.held && (hand.put() || announce(t.play.noFit));
  const motionButtons = /** @type {Motion[]} */ (["turn", "flip", "tip"]).map((motion) => ({
    motion,
    element: button(t.play.motions[motion], () => move(motion), { icon: motion }),
  }));
  const putButton = button(t.play.put, put, { icon: "good", class: "put" });
  const returnButton = button(t.play.putBack, hand.returnToTray, { icon: "close" });
  const hintButton = button(t.play.hint, giveHint, { class: "primary", icon: "hint" });
  const restart = button(t.play.restart, () => store.setPlaced([]), { icon: "undo" });
  const keyList = h("dl", { class: "keys" });

  function giveHint() {
    const given = hint;
    if (!given) return;
    store.setPlaced([...store.placed, given]);
    fill(board.overlay, [drawOutline(board.figure, given.cells, "hinted")]);
    announce(t.play.hinted(given.piece));
  }

  function drawPosition() {
    drawnLifted = hand.held?.lifted;
    board.showPuzzle(store.puzzle, [...store.puzzle.given, ...hand.resting()]);
  }

  function drawHand() {
    const { puzzle } = store;
    const { held } = hand;
    if (held?.lifted !== drawnLifted) drawPosition();
    const kind = puzzle.pieces.findIndex(({ name }) => name === held?.piece);
    const look = hand.fits ? "held" : "held blocked";
    fill(board.overlay, [held && drawPiece(board.figure, hand.cells, colourOfKind(kind), look, held.colours)]);
    if (held) cursor.moveTo(hand.cells[held.grip]);
    board.element.classList.toggle("holding", held !== null);
    tray.update(withPlaced(puzzle, store.placed), held?.piece);
    for (const { motion, element } of motionButtons) {
      element.hidden = !puzzle.pieces.some((piece) => motions(movesOf(puzzle, piece)).includes(motion));
      element.disabled = !held || !motions(hand.rules()).includes(motion);
    }
    putButton.lastChild?.replaceWith(h("span", {}, held ? t.play.putNamed(held.piece) : t.play.put));
    putButton.disabled = !hand.fits;
    returnButton.disabled = !held;
    if (held) announce(t.play.holding(held.piece, key(hand.cells[held.grip]), hand.fits));
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    r: () => move("turn"),
    f: () => move("flip"),
    t: () => move("tip"),
    h: giveHint,
    escape: hand.release,
    delete: hand.returnToTray,
    backspace: hand.returnToTray,
  };

  /** Runs before the board's cursor, which then leaves alone the keys that move a held piece. @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, dialog")) return;
    const direction = DIRECTIONS[event.key];
    const isPress = event.key === "Enter" || event.key === " ";
    let action = shortcuts[event.key.toLowerCase()];
    if (hand.held && direction) action = () => hand.nudge(direction);
    if (hand.held && isPress && !target.closest("button, summary")) action = put;
    if (!action) return;
    event.preventDefault();
    action();
  }

  addEventListener("keydown", onKey, { capture: true, signal: closing.signal });
  const cursor = addCursor(board, {
    cells: () => cellsOf(store.puzzle),
    describe: (cell) =>
      withPlaced(store.puzzle, store.placed).given.find(({ cells }) => keys(cells).has(key(cell)))?.piece ??
      t.play.empty,
    pick: hand.lift,
  });
  board.element.classList.add("playable");
  board.element.addEventListener("contextmenu", (event) => {
    if (!hand.held) return;
    event.preventDefault();
    move("turn");
  });

  function showPosition() {
    const { puzzle, placed } = store;
    hand.release();
    drawPosition();
    restart.disabled = placed.length === 0;
    const keyHelp = [...t.play.keys, ...(puzzle.grid === "cube" ? t.play.cubeKeys : [])];
    fill(
      keyList,
      keyHelp.flatMap(([name, effect]) => [h("dt", {}, h("kbd", {}, name)), h("dd", {}, effect)]),
    );
    referee.judge(puzzle, placed);
    showCommand({ verb: "count", puzzle: withPlaced(puzzle, placed) });
  }

  const tools = h(
    "div",
    { class: "row tools" },
    ...motionButtons.map(({ element }) => element),
    putButton,
    returnButton,
  );
  // After a tool is used by pointer, the keys still act on the piece.
  tools.addEventListener("click", (event) => event.detail > 0 && board.element.focus({ preventScroll: true }));

  // Where the panel lies below the stage, the tray would be out of sight there.
  const [onStage, inPanel] = [h("div", { class: "near" }), h("div")];
  const narrow = matchMedia("(width < 860px)");
  const placeTray = () => (narrow.matches ? onStage : inPanel).append(tray.element);
  narrow.addEventListener("change", placeTray, { signal: closing.signal });
  placeTray();

  const whenMoved = createWatch();
  return {
    stage: [referee.caption, viewport(board.element), onStage, tools, referee.task.element],
    panel: [section(t.draw.pieces, inPanel, row(hintButton, restart)), section(t.play.how, note(t.play.help), keyList)],
    update: () => whenMoved([store.puzzle, store.placed], showPosition),
    close() {
      closing.abort();
      referee.task.stop();
    },
    exhibit() {
      const position = withPlaced(store.puzzle, store.placed);
      return isFilled(position) ? { tiling: position.given } : { position };
    },
  };
}
