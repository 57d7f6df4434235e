// The controls that play the moves of a plan.

import { t } from "../../text/language.js";
import { button, field, iconButton, row } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const MILLISECONDS_PER_MOVE = 700;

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
