// The 3D tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { posesAt } from "../page/views/solid/poses.js";
import { scenario } from "./studio.js";

/** Firefox has no WebGL without a display. */
const IN_3D = { only: "chromium" };

test("a piece that is freed leaves the picture with the next move of the rest", () => {
  const moves = [
    { pieces: [0], by: [2, 0, 0], frees: true },
    { pieces: [2], by: [0, 4, 0], frees: true },
  ];
  const poses = posesAt(3, moves, 1.5).map(({ by, isShown }) => isShown && by);
  assert.deepEqual(poses, [false, [0, 0, 0], [0, 2, 0]]);
});

scenario("a burr is turned, pulled apart, taken apart and saved for a printer", IN_3D, async (user, page) => {
  await user.press("Open");
  await user.press("A six-piece burr");
  await user.press("3D");
  await user.reads("Drag to turn");
  const seen = new Set();
  async function changes(act) {
    await act();
    const shot = (await page.locator("canvas").screenshot()).toString("base64");
    assert.ok(!seen.has(shot), String(act));
    seen.add(shot);
  }
  await changes(() => page.locator("canvas").focus());
  await changes(() => user.keys("ArrowLeft"));
  await changes(() => page.getByLabel("Pull apart").fill("0.5"));
  await changes(() => page.getByLabel("A", { exact: true }).uncheck());

  await user.press("Take it apart");
  await user.reads("Level 5");
  await user.reads("24 assemblies, 1 solution");
  await changes(async () => {
    await user.press("Next move");
    await page.getByText("Move 1 of 9").waitFor();
  });
  assert.equal(((await user.download("STL")).length - 84) % 50, 0);
});

scenario("a solid that the page cannot edit opens in 3D alone", IN_3D, async (user, page) => {
  await user.open({ grid: "sphere", board: "pyramid:2", pieces: ["O4", "I1"] });
  await user.reads("Drag to turn");
  await page.getByText("puzzle.json has more than the other tabs can hold").waitFor();
  assert.equal(await user.command(), "tilewright solve puzzle.json");
  assert.ok(await user.button("Take it apart").isDisabled());
  await user.press("Solve");
  await user.reads("12 pieces");
});
