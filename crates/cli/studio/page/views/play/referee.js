// Says whether a position can be finished and in how many ways, and knows a piece that leads there.

import { Failure } from "../../app/failure.js";
import { covered, key, keys } from "../../geometry/cells.js";
import { mistake } from "../../puzzle/mistakes.js";
import { isFilled, withPlaced } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { createCaption } from "../../ui/controls.js";
import { createTask, inWords } from "../../ui/task.js";

/** @param {(hint: Placement | undefined) => void} onHint */
export function createReferee(onHint) {
  const [caption, task] = [createCaption(), createTask()];

  /** @param {Puzzle} puzzle @param {Tiling} placed */
  function judge(puzzle, placed) {
    const position = withPlaced(puzzle, placed);
    const blocker = mistake(puzzle);
    onHint(undefined);
    if (blocker) {
      task.stop();
      return caption.say("warning", t.notReady, blocker);
    }
    let onUnfinished = () => caption.say("info", t.stopped, t.unknown);
    caption.say("info", t.working.checking, t.play.progress(placed.length));

    /** @param {Call} call */
    async function work(call) {
      if (placed.length > 0 && isFilled(position)) {
        const { status } = await call("check", { puzzle, answer: JSON.stringify(position.given) });
        if (status === "valid") return caption.say("good", t.play.solved, t.play.progress(placed.length));
      }
      const solution = await call("solve", { puzzle: position }).catch((error) => {
        if (placed.length === 0 || !(error instanceof Failure) || error.kind !== "input") throw error;
        caption.say("warning", t.play.broken, inWords(error));
      });
      if (!solution) return;
      if (solution.status === "impossible") {
        return placed.length > 0
          ? caption.say("warning", t.play.deadEnd, t.play.takeBack)
          : caption.say("warning", t.solve.impossible, t.play.seeProof);
      }
      const taken = keys(covered(position.given));
      const hint = solution.tiling.find(({ cells }) => !taken.has(key(cells[0])));
      if (!hint) return caption.say("good", t.play.solved, t.play.progress(placed.length));
      onHint(hint);
      caption.say("good", t.play.alive, t.working.count);
      onUnfinished = () => caption.say("good", t.play.alive, t.play.uncounted);
      const { tilings } = await call("count", { puzzle: position });
      caption.say("good", t.play.alive, t.play.ways(tilings));
    }
    task.run(t.working.checking, work, () => onUnfinished());
  }

  return { caption: caption.element, task, judge };
}
