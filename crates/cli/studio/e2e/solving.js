// The solver's answers, and stopping it.

import assert from "node:assert/strict";
import { scenario } from "./studio.js";

scenario("tilings are counted, paged, sampled and grouped", {}, async (user, page) => {
  assert.equal(await user.pieces(), 12);
  await user.open({ board: "4x4", pieces: ["dominoes"] });
  await user.press("Browse");
  await user.reads("Tilings 1 to 12");
  await user.press("Next");
  await user.reads("Tilings 13 to 24");
  await user.press("Next");
  await user.reads("Tilings 25 to 36 of 36");
  assert.ok(await user.button("Next").isDisabled());
  await user.press("Sample");
  await user.reads("12 random tilings");
  assert.equal(await user.pieces(), 12 * 8);

  await user.press("Count");
  await page.getByLabel("Count turned and mirrored").check();
  await page.locator(".figures").getByText("Distinct").waitFor();
  assert.deepEqual(await page.locator(".figures strong").allTextContents(), ["36", "9"]);
  await user.press("Census");
  await page.getByLabel("Census by").selectOption("symmetry");
  await user.reads("Grouped by how many turns");
  const counts = await page.locator("tbody td:nth-of-type(1)").allTextContents();
  assert.equal(
    counts.reduce((all, count) => all + Number(count), 0),
    36,
  );
});

scenario("a proof is a coloured board with its sentences", {}, async (user, page) => {
  await user.press("Open");
  await user.press("The mutilated chessboard");
  await user.press("Why not?");
  await user.reads("No tiling exists");
  assert.match(await page.locator(".argument").textContent(), /30 cells are dark/);
  const dark = await page.locator("[data-weight='1'] path").getAttribute("d");
  assert.equal(dark.match(/M/g).length, 30);
});

scenario("long work can be cancelled, more often than there are places for jobs", {}, async (user, page) => {
  await user.open({ board: "9x10", pieces: ["one-sided-pentominoes"] });
  for (let round = 0; round < 5; round++) {
    await user.press("Count");
    await page.getByRole("progressbar", { name: "Counting" }).waitFor();
    await user.press("Cancel");
    await user.reads("The answer is unknown");
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await user.press("Undo");
  await user.reads("12 pieces on 60 cells");
});

scenario("the tromino recursion is stepped through around a chosen hole", {}, async (user, page) => {
  await user.press("Tromino");
  await user.reads("8 × 8, with one hole");
  await page.mouse.click(...(await user.at(6, 1)));
  await page.getByText("tilewright tromino 3 6 1").waitFor();
  await user.press("Next step");
  await user.reads("this 8 × 8 square");
  await user.press("Next step");
  await user.reads("this 4 × 4 square");
  assert.equal(await user.pieces(), 2);
  await user.press("To the end");
  await user.reads("Covered by 21 pieces");
  assert.equal(await user.pieces(), 21);
});
