// Says whether a position can be finished and in how many ways, and knows a piece that leads there.

import { covered, key, keys } from "../../geometry/cells.js";
import { mistake } from "../../puzzle/mistakes.js";
import { isFilled, withPlaced } from "../../puzzle/model.js";
import { t } from "../../text/language.js";
import { createCaption } from "../../ui/controls.js";
import { createTask } from "../../ui/task.js";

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
      const solution = await call("solve", { puzzle: position });
      if (solution.status === "impossible") {
        return placed.length > 0
          ? caption.say("warning", t.play.deadEnd, t.play.takeBack)
          : caption.say("warning", t.solve.impossible, t.play.seeProof);
      }
      const taken = keys(covered(position.given));
      const hint = solution.tiling.find(({ cells }) => !taken.has(key(cells[0])));
      // With gaps the solver may go on past a position that is already a tiling.
      if (!hint || (isFilled(position) && !puzzle.fault_free && placed.length > 0)) {
        return caption.say("good", t.play.solved, t.play.progress(placed.length));
      }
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
