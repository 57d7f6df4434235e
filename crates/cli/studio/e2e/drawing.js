// Painting boards, choosing pieces, and taking it back.

import assert from "node:assert/strict";
import { scenario } from "./studio.js";

scenario("a puzzle is painted, given pieces and counted", {}, async (user, page) => {
  await user.press("Open");
  await user.press("Start from nothing");
  await user.reads("The board has no cells");
  await user.drag(await user.at(1, 1), await user.at(1, 4));
  await user.drag(await user.at(2, 1), await user.at(2, 4));
  await user.reads("8 cells, 0 kinds");
  await user.reads("There are no pieces");

  await user.press("Draw a piece");
  await user.drag(await user.at(1, 1, "dialog .board"), await user.at(1, 2, "dialog .board"));
  await user.press("Add piece");
  await user.reads("Ready to solve");
  await page.mouse.click(...(await user.at(1, 1)));
  await user.reads("always a multiple of 2, but 7 cells");
  await user.press("Undo");
  await user.reads("8 cells");
  await user.keys("Control+Shift+Z");
  await user.reads("7 cells");
  await user.keys("Control+z");

  await user.press("Pick pieces");
  await page.getByLabel("Family").selectOption("tetrominoes");
  await user.press("O4");
  await user.press("Add selected");
  await user.type(page.getByLabel("Supply of O4"), "3..1");
  await user.keys("Enter");
  await page.getByRole("alert").getByText("“3..1” is not a supply").waitFor();
  await user.type(page.getByLabel("Supply of O4"), "2");
  await user.press("Solve it");
  await user.press("Count");
  await user.reads(/^1 tiling/);
});

scenario("a mistyped supply stops every question until it is mended", {}, async (user, page) => {
  await user.open({ board: "2x4", pieces: ["I2:4"], given: "AA" });
  for (const [field, wrong, right] of [
    ["Supply of I2", "1 2", "１ .. ４"],
    ["Cells left empty", "1-2", "0"],
  ]) {
    await user.press("Draw");
    await user.type(page.getByLabel(field), wrong);
    for (const tab of ["Solve", "Play", "Worksheet"]) {
      await user.press(tab);
      await user.reads(`${field}: “${wrong}” is not a supply`);
    }
    await user.reload();
    await user.press("Draw");
    assert.equal(await page.getByLabel(field).inputValue(), wrong);
    await user.type(page.getByLabel(field), right);
    await user.press("Play");
    await user.reads("In 2 ways");
  }
});

scenario("one-sided pieces are picked, opened and played beside free ones", {}, async (user, page) => {
  await user.open({ board: "2x6", pieces: ["L3:any"] });
  await user.press("Draw");
  await user.press("Pick pieces");
  await page.getByLabel("Family").selectOption("tetrominoes");
  await page.getByLabel("List mirror images too").check();
  await user.press("J4");
  await user.press("Add selected");
  assert.ok(await page.getByLabel("Turn and flip").isChecked());
  await page.locator(".tile").getByText("Turn only").waitFor();

  // Five ways with no L, one with two, and one for each of the four places of a single L. No S fits in.
  await user.open({
    board: "2x4",
    pieces: [{ name: "L", shape: "xxx/x..", count: "any", moves: "rotate" }, "I2:any", "S4:any"],
  });
  await user.press("Play");
  await user.reads("In 10 ways");
  await user.press("Take L ∞");
  assert.ok(await user.button("Flip").isDisabled());
});

scenario("the sheet keeps still under the brush, grows when asked, and zooms", {}, async (user, page) => {
  await user.open({ board: "2x2", pieces: ["L4:any", "I2:any"], gaps: "any" });
  await user.press("Draw");
  const place = await user.at(0, 0);
  for (const cell of [
    [0, 2],
    [0, 3],
    [-2, -2],
    [0, 0],
  ]) {
    await page.mouse.click(...(await user.at(...cell)));
    await user.command();
    assert.deepEqual(await user.at(0, 0), place);
  }
  await user.press("Undo");
  assert.deepEqual(await user.at(0, 0), place);
  await user.press("More room");
  await page.mouse.click(...(await user.at(0, 5)));
  await user.reads("8 cells");

  const side = async () => (await user.at(0, 1))[0] - (await user.at(0, 0))[0];
  const before = await side();
  await user.press("Zoom in");
  assert.ok((await side()) > 1.8 * before);
  await page.mouse.click(...(await user.at(1, 2)));
  await user.reads("9 cells");
});

scenario("a drawing outlives its dialog, and a double click does not pass through one", {}, async (user, page) => {
  await user.open({ board: "8x8", pieces: ["I2"] });
  await user.press("Draw");
  await user.button("Draw a piece").dblclick();
  await user.drag(await user.at(1, 1, "dialog .board"), await user.at(1, 3, "dialog .board"));
  await page.mouse.click(5, 400);
  assert.ok(await page.locator("dialog").isVisible());
  await user.close();
  await user.press("Draw a piece");
  await user.button("Add piece").dblclick();
  await user.reads("64 cells, 2 kinds");

  await user.press("Pick pieces");
  await user.button("Add all").dblclick();
  await user.reads("64 cells, 14 kinds");
  await user.press("Undo");
  await user.reads("64 cells, 2 kinds");
  assert.match(await user.command(), /8x8 1x2:any 1x3:1/);
});

scenario("every grid is painted by keyboard and solved", {}, async (user, page) => {
  const grids = { Hexagons: [28, 7], Triangles: [72, 12], Cubes: [27, 7], Squares: [60, 12] };
  for (const [grid, [cells, pieces]] of Object.entries(grids)) {
    await user.press("Draw");
    await page.getByLabel(grid, { exact: true }).check();
    await user.reads(`${cells} cells`);
    await page.getByRole("application").focus();
    await user.keys("ArrowRight", "Space");
    await user.reads(`${cells + 1} cells`);
    await user.keys("Space");
    await user.press("Solve it");
    await user.reads("Here is a tiling");
    assert.equal(await user.pieces(), pieces);
  }
});

scenario("the calendar opens on today, and a click changes the date", {}, async (user, page) => {
  await page.evaluate(() => {
    window.Date = class extends Date {
      constructor() {
        super(2025, 0, 25, 12);
      }
    };
  });
  await user.press("Open");
  await user.press("A-Puzzle-A-Day");
  await user.press("Count");
  await user.reads("216 tilings");
  await user.press("Draw");
  await page.mouse.click(...(await user.at(0, 0)));
  await user.reads("Take 1 cell off the board");
  await page.mouse.click(...(await user.at(1, 5)));
  await user.press("Play");
  await user.reads("In 92 ways");
});
