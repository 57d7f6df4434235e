// Where the pieces are in the course of a plan.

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
