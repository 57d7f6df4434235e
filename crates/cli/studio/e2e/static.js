// What only the static page does.

import assert from "node:assert/strict";
import { scenario, shell } from "./studio.js";

scenario("the page works once its host is gone", { only: "static", ownHost: true }, async (user, page, site) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await user.reload();
  await user.press("Count");
  await user.reads("9,356 tilings");
});

scenario("want of memory is no answer, and the command is shown", { only: "static" }, async (user, page) => {
  await user.open({ board: "34x34", pieces: ["I1:any", "I2:any"] });
  await user.press("Count");
  await user.alerted("There is not enough memory, so the answer is unknown");
  assert.match(await page.locator(".failure code").textContent(), /^tilewright count /);
  await user.open({ board: "2x3", pieces: ["dominoes"] });
  await user.reads("3 pieces");
});

scenario("the engines count in 32 bits as they do natively", { only: "static" }, async (user, page) => {
  const puzzles = [
    { board: "30x30", pieces: ["dominoes"] },
    { board: "8x8", pieces: ["tetrominoes:any"] },
    { board: "12x12", pieces: ["I1:any", "O4:any"] },
    { board: "2x3x10", pieces: ["pentominoes"] },
    { board: "3x3x3", pieces: ["soma"] },
    { board: "8x8", pieces: ["dominoes"], wrap: "torus" },
  ];
  for (const puzzle of puzzles) {
    await user.open(puzzle);
    await user.press("Count");
    const shown = await page.locator(".figures strong").textContent();
    assert.equal(shown.replaceAll(",", ""), JSON.parse(shell(`${await user.command()} --json`)).tilings);
  }
});
