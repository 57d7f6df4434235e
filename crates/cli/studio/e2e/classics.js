// The classics' pages of the static site.

import assert from "node:assert/strict";
import { scenario, shell } from "./studio.js";

scenario("a classic keeps its hints folded, and solves and draws an input", { only: "static" }, async (user, page) => {
  await user.press("Open");
  await page.getByRole("link", { name: "Olympiad classics" }).click();
  await page.getByRole("link", { name: "Inversions" }).click();
  await page.locator("details").first().waitFor();
  assert.equal(await page.locator("details:not([open])").count(), 3);
  await page.locator("textarea").fill("3\n3 2 1\n");
  await user.press("Solve and draw");
  assert.equal(await page.locator(".output").textContent(), "3\n");
  await page.waitForFunction(() => document.querySelector("img.drawn").naturalWidth > 100);
  await page.locator("textarea").fill("1\n<b>\n");
  assert.equal(await page.locator(".output").count(), 0);
  await user.press("Solve and draw");
  assert.match(await page.getByRole("alert").textContent(), /line 2, column 1.*<b>/);
  await page.getByRole("link", { name: "简体中文" }).click();
  await page.getByRole("heading", { name: "逆序对" }).waitFor();
});

scenario("the classics answer in 32 bits as they do natively", { only: "static" }, async (user, page) => {
  for (const { slug: problem } of JSON.parse(shell("tilewright classic list --json")).problems) {
    const made = `tilewright classic gen ${problem} --size small --seed 1`;
    const solved = await page.evaluate(
      async (call) => (await import(new URL("classics/ask.js", location.href))).ask(call),
      { problem, input: shell(made) },
    );
    assert.equal(solved.output.trim(), shell(`${made} --quiet | tilewright classic solve ${problem}`).trim());
  }
});
