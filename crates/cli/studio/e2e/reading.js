// The page in Chinese, on a phone, and with markup in a user's text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FAMILIES } from "../page/puzzle/families.js";
import { en } from "../page/text/en.js";
import { zhTW } from "../page/text/zh-TW.js";
import { zh } from "../page/text/zh.js";
import { PHONE, scenario, shell } from "./studio.js";

test("every language has all the page's words, and the names of its puzzles and families", () => {
  const paths = (words, path = "") =>
    typeof words === "object"
      ? Object.entries(words).flatMap(([name, inner]) => paths(inner, `${path}.${name}`))
      : [`${path}: ${typeof words}`];
  const own = (language) => paths({ ...language, families: {}, catalogue: {} }).sort();
  const puzzles = JSON.parse(shell("tilewright catalog --json")).puzzles.map(({ name }) => name);
  const families = new Set(Object.values(FAMILIES).flatMap(Object.keys));
  for (const language of [zh, zhTW]) {
    assert.deepEqual(own(language), own(en));
    assert.deepEqual(Object.keys(language.catalogue).sort(), puzzles.sort());
    assert.deepEqual(Object.keys(language.families).sort(), [...families].sort());
  }
});

scenario("a Chinese browser gets Chinese, proofs included", { locale: "zh-CN" }, async (user, page) => {
  await user.reads("找到一种铺法");
  await user.press("打开");
  await user.press("去掉两角的国际象棋棋盘");
  await user.reads("不存在铺法");
  assert.match(await page.locator(".argument").first().textContent(), /共有30个深色格.*盖住1个深色格.*盖住31个深色格/);
  await user.offer("a.toml", 'board = "0x4"\npieces = ["I2"]', "打开");
  await user.alerted("没有格子：每条边至少为 1");
  await user.close();
  await user.open({ board: "10x10", pieces: ["T4"] }, "打开");
  await page.getByText(/但铺满这100格要用25个/).waitFor();

  await user.speak("zh-TW");
  await page.getByText(/但鋪滿這100格要用25個/).waitFor();
  await user.press("儲存");
  assert.match(await user.download("SVG", "utf8"), /西洋棋盤/);
  assert.match(await user.download("PDF"), /^%PDF/);
  await user.close();

  await user.speak("en");
  await user.reads("No tiling exists");
  await user.reload();
  await user.reads("No tiling exists");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

scenario("every tab fits a phone", PHONE, async (user, page) => {
  for (const tab of ["Draw", "Solve", "Play", "Worksheet", "Tromino"]) {
    await user.press(tab);
    await page.locator("#stage .board .rim").waitFor();
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE.viewport.width, tab);
  }
});

scenario("the page follows dark mode", { colorScheme: "dark", only: "chromium" }, async (user, page) => {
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
  await user.reload();
  assert.equal(await page.getByLabel("Title").inputValue(), markup);
  assert.equal(await page.locator(".name").textContent(), "<b>2</b>");
  assert.equal(await page.locator(".label").textContent(), "<b>1");
  assert.equal(await page.locator("b, img[src=x]").count(), 0);
});

scenario("a file that is no puzzle is refused as such, and advice names controls", {}, async (user, page) => {
  for (const text of ["milk\neggs\nbread", "int main() {\n  return 0;\n}", "你好世界"]) {
    await user.offer("notes.txt", text);
    await user.alerted("This is no puzzle file");
    await user.close();
  }
  await user.reads("12 pieces on 60 cells");
  await user.offer("board.txt", "aab\nabb");
  await user.alerted("name it with “Mark of a cell”");
  await user.type(page.getByLabel("Mark of a cell"), "a");
  await user.keys("Enter");
  await user.reads("3 cells, 0 kinds");
});
