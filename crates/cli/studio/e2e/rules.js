// Rules, and the questions about best tilings and about many boards.

import assert from "node:assert/strict";
import { scenario, shell } from "./studio.js";

const countOf = (line) => JSON.parse(shell(`${line} --json`)).tilings;

scenario("rules are set on the page, and its command gives the same count", {}, async (user, page) => {
  const cases = [
    [() => page.getByLabel("Joined edges").selectOption("torus"), "272"],
    [() => page.getByLabel("tatami").check(), "2"],
    [() => page.getByLabel("maximal").check(), "400"],
  ];
  for (const [set, count] of cases) {
    await user.open({ board: "4x4", pieces: ["dominoes"] });
    await user.press("Draw");
    await set();
    assert.match(await user.link(), /#v=2&/);
    await user.reload();
    await user.press("Solve");
    await user.press("Count");
    await user.reads(new RegExp(`^${count} tilings`));
    assert.equal(countOf(await user.command()), count);
  }
});

scenario("a piece is played across a seam, and a broken rule is named", {}, async (user, page) => {
  await user.open({ board: "1x4", pieces: ["dominoes"], wrap: "cylinder" });
  await user.press("Play");
  await user.reads("In 2 ways");
  await user.press("Take I2 ∞");
  await user.keys("ArrowLeft", "Enter");
  await user.reads("In exactly one way");
  await user.reload();
  await user.reads("In exactly one way");
  await page.mouse.click(...(await user.at(0, 3)));
  await user.keys("Delete");
  await user.reads("In 2 ways");

  await user.open({ board: "1x2", colours: "bw", pieces: [{ name: "D", shape: "xx", colours: "wb", count: 1 }] });
  await user.press("Take D");
  await user.keys("Enter");
  await user.reads("This is against the rules");
  await user.press("Start again");
  await user.press("Hint");
  await user.reads("Solved");
});

scenario("values and colours are painted, and the best tiling is found", {}, async (user, page) => {
  await user.open({ board: "1x3", pieces: ["I2:1"], gaps: "1" });
  await user.press("Draw");
  await page.getByRole("radio", { name: "Value" }).check();
  await user.type(page.getByRole("textbox", { name: "Value" }), "5");
  await user.keys("Tab");
  await page.mouse.click(...(await user.at(0, 2)));
  await page.getByRole("radio", { name: "Colour" }).check();
  await page.mouse.click(...(await user.at(0, 0)));
  await user.press("Change I2");
  await user.type(page.locator("dialog").getByRole("textbox", { name: "Value" }), "2");
  await user.press("Keep the changes");
  await user.press("Solve");
  await user.press("Best tiling");
  await page.getByLabel("Look for").selectOption("highest");
  await user.reads("Highest value: 7");
  await user.download("Save puzzle.toml");
  assert.equal(JSON.parse(shell(`${await user.command()} --json`)).objective, 7);
  assert.match(shell("tilewright convert puzzle.toml"), /colours = "b"/);
});

scenario("holes, dates and tables are heat maps with their numbers", {}, async (user, page) => {
  await user.open({ board: "5x5", pieces: ["I3"] });
  await user.press("Holes and dates");
  await user.reads("1 of 25 boards can be tiled");
  assert.deepEqual(await page.getByRole("row", { name: "2,2" }).locator("td").allTextContents(), ["2"]);
  assert.equal(await user.command(), "tilewright holes 5x5 I3:any");

  await user.open({ board: "2x2", pieces: ["dominoes"] });
  await user.press("Table");
  await user.reads("48 of 64 boards");
  await page.getByRole("cell", { name: "12,988,816" }).waitFor();
  assert.equal(JSON.parse(shell(`${await user.command()} --json`)).rows.length, 64);
  await user.press("Save");
  assert.match(await user.download("CSV"), /8x8,8,8,12988816/);
  assert.match(await user.download("SVG"), /The number of tilings for each number of rows/);
  await user.close();

  const labels = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
  labels.push(...Array.from({ length: 31 }, (_, day) => `${day + 1}`));
  const line = { board: "1x43", labels: Object.fromEntries(labels.map((label, n) => [label, [0, n]])) };
  await user.open({
    ...line,
    remove: [
      [0, 0],
      [0, 12],
    ],
    pieces: ["I1:41"],
  });
  await user.press("Holes and dates");
  await user.reads("366 of 366 boards");
  await user.download("Save puzzle.toml");
  assert.equal(JSON.parse(shell(`${await user.command()} --json`)).rows.length, 366);
});

scenario("a proof by cases is drawn step by step", {}, async (user, page) => {
  await user.open({ board: "8x8", pieces: ["Z4"] });
  await user.press("Why not?");
  await user.reads("No tiling exists");
  assert.match(await page.locator(".argument").textContent(), /cover the corner/);
  assert.ok(await page.locator(".proof img").evaluate(async (image) => (await image.decode(), image.naturalWidth > 0)));
});
