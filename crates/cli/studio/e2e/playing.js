// Playing by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { orientations } from "../page/geometry/turns.js";
import { PHONE, scenario, shell } from "./studio.js";

async function play(user, puzzle) {
  await user.open(puzzle);
  await user.press("Play");
  await user.reads("This can be finished");
}

scenario("pieces are dragged by mouse, and hints finish the board", {}, async (user, page) => {
  await play(user, { board: "2x4", pieces: ["dominoes"] });
  await user.reads("In 5 ways");
  await user.drag(await user.middleOf("Take I2 ∞"), await user.at(0, 0));
  await user.reads("In 2 ways");
  await user.drag(await user.at(0, 0), await user.at(0, 1));
  await user.reads("In exactly one way");
  await user.drag(await user.at(0, 1), await user.middleOf("Hint"));
  await user.reads("In 5 ways");

  await user.press("Take I2 ∞");
  await page.mouse.click(...(await user.at(0, 0)), { button: "right" });
  await page.mouse.click(...(await user.at(0, 0)));
  await user.reads("In 3 ways");
  for (let hint = 0; hint < 3; hint++) await user.press("Hint");
  await user.reads("Solved");
  assert.equal(await user.pieces(), 4);
  await user.press("Undo");
  await user.reads("In exactly one way");
});

scenario("pieces are flipped, moved and lifted by keyboard", {}, async (user, page) => {
  await play(user, { board: "2x4", pieces: [{ name: "hook", shape: "xxx/x..", count: "2" }] });
  await user.button("Take hook ×2").focus();
  await user.keys("Enter", "f", "Enter");
  await user.reads("This cannot be finished");
  assert.ok(await user.button("Hint").isDisabled());
  await user.keys("Enter", "ArrowRight", "Enter");
  await user.reads("In exactly one way");
  await user.keys("h");
  await user.reads("Solved");
  await user.keys("Enter", "Delete");
  await user.reads("In exactly one way");
  assert.equal(await page.locator(".held").count(), 0);
});

scenario("pieces are dragged and tapped into place on a phone", { ...PHONE, only: "chromium" }, async (user, page) => {
  await play(user, { board: "2x4", pieces: ["dominoes"] });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  async function swipe(from, to) {
    await touch("touchStart", from);
    await touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    await touch("touchMove", to);
    await touch("touchEnd");
  }
  await swipe(await user.middleOf("Take I2 ∞"), await user.at(0, 1));
  await user.reads("In exactly one way");
  await swipe(await user.at(0, 1), await user.at(0, 0));
  await user.reads("In 2 ways");

  await user.button("Take I2 ∞").tap();
  await user.button("Turn").tap();
  await page.touchscreen.tap(...(await user.at(1, 3)));
  await user.reads("In exactly one way");
  await user.button("Hint").tap();
  await user.button("Hint").tap();
  await user.reads("Solved");
});

scenario("on a phone the tray is in sight, and Place and the focus follow the piece", PHONE, async (user, page) => {
  await user.press("Play");
  await user.reads("In 9,356 ways");
  for (const part of [".tray", ".tools", "#stage .board"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, part);
  }
  await user.press("Take F5");
  await user.press("Take I5");
  assert.ok(await user.button("Place I5").isEnabled());
  assert.equal(await page.evaluate(() => document.activeElement.getAttribute("role")), "application");
  await user.keys("Enter");
  await user.button("Take I5").and(page.locator(":disabled")).waitFor();
  await user.keys("Enter");
  await user.button("Place I5").waitFor();
});

test("the page turns and flips pieces as the solver does", () => {
  // The numbers of fixed pentominoes, tetrahexes, hexiamonds and pentacubes.
  const fixed = [
    ["square", "pentominoes", "free", 63],
    ["square", "one-sided-pentominoes", "rotate", 63],
    ["hex", "tetrahexes", "free", 44],
    ["triangle", "hexiamonds", "free", 94],
    ["triangle", "one-sided-hexiamonds", "rotate", 94],
    ["cube", "pentacubes", "rotate", 534],
  ];
  for (const [grid, family, moves, count] of fixed) {
    const { pieces } = JSON.parse(shell(`tilewright pieces ${family} --json`));
    const ways = pieces.flatMap(({ shape }) => [...orientations({ grid, moves }, shape).keys()]);
    assert.deepEqual([ways.length, new Set(ways).size], [count, count], family);
  }
});
