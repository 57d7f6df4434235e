// Work that must not be lost, and what must not stay on.

import assert from "node:assert/strict";
import { scenario, shell } from "./studio.js";

scenario("a game outlives a reload, Back, an edit and a damaged link", {}, async (user, page) => {
  await user.open({ title: "Linked", board: "2x5", pieces: ["dominoes"] });
  await user.press("Play");
  await user.reads("In 8 ways");
  await user.drag(await user.middleOf("Take I2 ∞"), await user.at(0, 0));
  await user.reads("In 3 ways");
  await user.reload();
  await user.reads("In 3 ways");
  assert.equal(await page.getByLabel("Title").inputValue(), "Linked");

  await user.link();
  await page.evaluate(() => history.back());
  await user.reads("Here is a tiling");
  await user.press("Draw");
  await user.drag(await user.at(0, 5), await user.at(1, 5));
  await user.press("Play");
  await user.reads("In 5 ways");

  const link = await user.link();
  const follow = (url) => page.evaluate((url) => location.assign(url), url);
  for (const [wrong, complaint] of [
    [link.slice(0, -8), "This link is damaged"],
    [link.replace("v=1", "v=3"), "newer Tilewright"],
    [link.replace("state=", "state=x"), "This link is damaged"],
  ]) {
    await follow(wrong);
    await user.alerted(complaint);
    await page.waitForFunction((link) => location.href === link, link);
  }
  await user.reload();
  await user.reads("In 5 ways");
  assert.equal(await user.pieces(), 1);

  await page.goto("about:blank");
  await page.goto(link.slice(0, -8));
  await user.alerted("This link is damaged");
  await user.reads("12 pieces on 60 cells");
});

scenario("a new title or language keeps the answer, and a count that is running", {}, async (user, page) => {
  await user.open({ board: "4x4", pieces: ["dominoes"] });
  await user.press("Sample");
  await user.reads("12 random tilings");
  const drawn = () =>
    page.locator(".gallery .body").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  const sample = await drawn();
  await user.type(page.getByLabel("Title"), "Mine");
  await user.keys("Enter");
  await user.speak("zh");
  await user.reads("随机抽取的 12 种铺法");
  assert.deepEqual(await drawn(), sample);
  await user.speak("en");

  await user.open({ board: "9x10", pieces: ["one-sided-pentominoes"] });
  await user.reads("18 pieces");
  await page.evaluate(() => {
    // Each count that starts is a message to a worker or a request to the server.
    window.counts = 0;
    const [post, get] = [Worker.prototype.postMessage, window.fetch];
    const note = (text) => (window.counts += Number(String(text).includes('{"count":')));
    Worker.prototype.postMessage = function (message) {
      note(message.call.split('"question"')[1]);
      post.call(this, message);
    };
    window.fetch = (url, options) => (note(options.body.split('"question"')[1]), get(url, options));
  });
  await user.press("Count");
  await user.type(page.getByLabel("Title"), "Long");
  await user.keys("Enter");
  await user.speak("zh");
  await page.getByRole("progressbar", { name: "正在计数" }).waitFor();
  assert.equal(await page.evaluate(() => window.counts), 1);
});

scenario("no verdict or title stays on from another puzzle", {}, async (user, page) => {
  await user.open({ title: "First", board: "2x2", pieces: ["dominoes"] });
  await user.press("Play");
  for (let hint = 0; hint < 2; hint++) await user.press("Hint");
  await user.reads("Solved");
  await user.open({ board: "2x3", pieces: ["dominoes"] });
  await user.reads("In 3 ways");
  assert.equal(await page.getByLabel("Title").inputValue(), "");
  await user.press("Undo");
  await user.reads("Solved");
  await user.press("Draw");
  await user.type(page.getByLabel("Size or name of a board"), "4x4");
  await user.press("Set");
  await user.reads("16 cells");
  assert.equal(await page.getByLabel("Title").inputValue(), "");
});

scenario("in Tromino the link, Undo and Save are about what it shows", {}, async (user, page) => {
  await user.open({ board: "2x3", pieces: ["dominoes"] });
  await user.press("Tromino");
  await user.reads("8 × 8, with one hole");
  assert.ok(await user.button("Undo").isDisabled());
  await page.mouse.click(...(await user.at(6, 1)));
  await page.mouse.click(...(await user.at(3, 3)));
  await user.keys("Control+z");
  await page.getByText("tilewright tromino 3 6 1").waitFor();
  for (let step = 0; step < 3; step++) await user.press("Next step");
  await user.reload();
  await user.reads("Step 3 of 21");

  const hex = (rgb) =>
    `#${rgb
      .match(/\d+/g)
      .map((part) => Number(part).toString(16).padStart(2, "0"))
      .join("")}`;
  const shown = await page.locator(".piece .body").evaluateAll((all) => all.map((path) => path.getAttribute("fill")));
  await user.press("Save");
  const svg = await user.download("SVG");
  assert.deepEqual(
    shown.map((fill) => svg.split(hex(fill)).length - 1),
    [1, 1, 1],
  );
  await user.download("TOML");
  assert.match(shell("tilewright convert puzzle.toml"), /board = "8x8"\nremove = \[\[6, 1\]\]/);
  await user.close();
  await user.press("Solve");
  await user.reads("3 pieces on 6 cells");
});
