// Where the pieces are in the course of a plan, and the controls that play it.

import { t } from "../../text/language.js";
import { button, field, iconButton, row } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const MILLISECONDS_PER_MOVE = 700;

/**
 * Only the pieces that were together before the latest move are shown.
 * @param {number} count of the pieces @param {Slide[]} moves @param {number} time in moves
 * @returns {import("./stage.js").Pose[]}
 */
export function posesAt(count, moves, time) {
  const poses = Array.from({ length: count }, () => ({ by: [0, 0, 0], isShown: true, part: 0 }));
  moves.slice(0, Math.ceil(time)).forEach(({ pieces, by, frees }, n) => {
    const [{ part }, share] = [poses[pieces[0]], Math.min(1, time - n)];
    for (const pose of poses) pose.isShown = pose.part === part;
    for (const pose of pieces.map((piece) => poses[piece])) {
      pose.by = pose.by.map((along, axis) => along + share * by[axis]);
      if (frees) pose.part = n + 1;
    }
  });
  return poses;
}

/** @param {number} count of the moves @param {() => void} onChange */
export function createPlayer(count, onChange) {
  const slider = h("input", { type: "range", min: 0, max: count, value: 0 });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const counter = h("output", { class: "note" }, t.solid.move(0, count));
  let [time, goal, frame] = [0, 0, 0];

  /** @param {number} next */
  function set(next) {
    slider.valueAsNumber = Math.round((time = next));
    counter.value = t.solid.move(Math.ceil(time), count);
    onChange();
  }

  /** @param {number} next */
  function goTo(next) {
    cancelAnimationFrame(frame);
    set((goal = next));
  }

  /** @param {number} next */
  function runTo(next) {
    cancelAnimationFrame(frame);
    goal = Math.max(0, Math.min(count, next));
    const [from, start] = [time, performance.now()];
    const advance = () => {
      const gone = (performance.now() - start) / MILLISECONDS_PER_MOVE;
      set(goal > from ? Math.min(goal, from + gone) : Math.max(goal, from - gone));
      if (time !== goal) frame = requestAnimationFrame(advance);
    };
    advance();
  }

  /** @param {number} end */
  const play = (end) => runTo(time !== goal && goal === end ? Math.round(time) : end);
  const steps = row(
    iconButton("previous", t.solid.back, () => runTo(Math.ceil(time) - 1)),
    iconButton("next", t.solid.forward, () => runTo(Math.floor(time) + 1)),
    counter,
  );
  const ends = row(
    button(t.solid.play, () => play(count), { icon: "play" }),
    button(t.solid.rewind, () => play(0)),
  );
  return {
    children: [field(t.solid.moves, slider), steps, ends],
    get time() {
      return time;
    },
    stop: () => cancelAnimationFrame(frame),
  };
}
