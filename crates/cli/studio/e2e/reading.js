// The page in Chinese, on a phone, and with markup in a user's text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { proof } from "../page/text/zh-proof.js";
import { PHONE, scenario } from "./studio.js";

test("every step of a proof has a Chinese wording that uses only its values", () => {
  const catalogue = readFileSync(new URL("../../../tilewright/src/words/en/proofs.ftl", import.meta.url), "utf8");
  // The page shows the steps, and not the reason that sums them up.
  const entries = catalogue.match(/^proof_(?!reason_|claim )\w+ =.*(\n .*)*/gm);
  assert.ok(entries.length > 40);
  for (const entry of entries) {
    const [id] = /\w+/.exec(entry);
    const values = Object.fromEntries([...entry.matchAll(/\$(\w+)/g)].map(([, name]) => [name, 7]));
    assert.doesNotMatch(proof.say({ ...values, id }) ?? "undefined", /undefined/, id);
  }
});

scenario("a Chinese browser gets Chinese, proofs included", { locale: "zh-CN" }, async (user, page) => {
  await user.reads("找到一种铺法");
  await user.press("打开");
  await user.press("去掉两角的国际象棋棋盘");
  await user.reads("不存在铺法");
  assert.match(
    await page.locator(".argument").first().textContent(),
    /共有 30 个深色格.*盖住 1 个深色格.*盖住 31 个深色格/,
  );
  assert.match(await page.locator("details [lang=en]").textContent(), /30 cells are dark/);
  await user.open({ board: "10x10", pieces: ["T4"] }, "打开");
  await page.getByText(/但铺满这 100 格要用 25 个/).waitFor();

  await user.press("English");
  await user.reads("No tiling exists");
  await page.reload();
  await user.reads("No tiling exists");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

scenario("every tab fits a phone, in dark mode", { ...PHONE, colorScheme: "dark" }, async (user, page) => {
  for (const tab of ["Draw", "Solve", "Play", "Worksheet", "Tromino"]) {
    await user.press(tab);
    await page.locator("#stage .board .rim").waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, tab);
  }
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.ok(
    background.match(/\d+/g).every((channel) => channel < 64),
    background,
  );
});

scenario("markup in a title, a name or a label stays text", {}, async (user, page) => {
  const markup = "<img src=x><b>bold</b>";
  await user.open({
    title: markup,
    board: "2x2",
    labels: { "<b>1": [0, 0] },
    pieces: [{ name: "<b>2</b>", shape: "xx" }],
  });
  await user.press("Census");
  await page.getByRole("rowheader", { name: "<b>2</b>" }).waitFor();
  await user.press("Draw");
  await page.waitForURL(/view=draw/);
  await page.reload();
  assert.equal(await page.getByLabel("Title").inputValue(), markup);
  assert.equal(await page.locator(".name").textContent(), "<b>2</b>");
  assert.equal(await page.locator(".label").textContent(), "<b>1");
  assert.equal(await page.locator("b, img[src=x]").count(), 0);
});
