// Files, pictures, worksheets, command lines and links.

import assert from "node:assert/strict";
import { scenario, shell } from "./studio.js";

const countOf = (line) => JSON.parse(shell(`${line} --json`)).tilings;

scenario("the puzzle and its picture are saved", {}, async (user) => {
  await user.open({ title: "Kept", board: "4x4", pieces: ["dominoes"] });
  await user.reads("8 pieces on 16 cells");
  await user.press("Save");
  assert.match(await user.download("TOML"), /title = "Kept"/);
  await user.download("JSON");
  assert.deepEqual(
    ["toml", "json"].map((ending) => countOf(`tilewright count puzzle.${ending}`)),
    ["36", "36"],
  );
  assert.match(await user.download("SVG"), /<svg/);
  assert.match(await user.download("PNG"), /^.PNG/);
  assert.match(await user.download("PDF"), /^%PDF/);
});

scenario("a puzzle with one solution is made, printed and played", {}, async (user) => {
  await user.open({ board: "4x6", pieces: ["L3"] });
  await user.press("Worksheet");
  await user.press("Make a puzzle");
  await user.reads("This puzzle has exactly one solution");
  shell(`${await user.command()} -o designed.json`);
  assert.equal(countOf("tilewright count designed.json"), "1");
  assert.match(await user.download("Save worksheet"), /^%PDF/);
  await user.press("Play it");
  await user.reads("In exactly one way");
});

scenario("an invented board has one tiling, and keeps the title and the moves", {}, async (user, page) => {
  const pieces = { title: "Kept", board: "3x4", pieces: ["L3:4"], moves: "rotate" };
  await user.open({ ...pieces, fault_free: true });
  await user.press("Worksheet");
  await page.getByLabel("Invent a board").check();
  await user.reads("Take those rules off");
  await user.open(pieces);
  await user.press("Make a puzzle");
  await user.reads("This puzzle has exactly one solution");
  // On the board that is now on show, no piece needs to be given.
  await page.getByLabel("Use this board").check();
  await user.press("Make a puzzle");
  await page
    .locator(".command code")
    .filter({ hasText: /design ".*" L3:4/ })
    .waitFor();
  await user.reads("with no pieces given");

  await page.getByLabel("Cell size in mm").pressSequentially("2cm");
  await user.press("Save worksheet");
  await page.getByRole("alert").getByText("“2cm” is not a number of millimetres").waitFor();
  await user.press("Save");
  assert.match(await user.download("TOML"), /title = "Kept"[^]*moves = "rotate"/);
  assert.equal(countOf("tilewright count puzzle.toml"), "1");
});

scenario("the copied command line gives the page's answer", {}, async (user, page) => {
  const cases = [
    [{ board: "4x4", pieces: ["tetrominoes:any"], fault_free: true }, "4x4 tetrominoes:any --fault-free"],
    [
      {
        board: "?xx/xxx/.xx",
        pieces: [{ name: "my hook", shape: "xx/x.", count: "1..2" }, "I1:0..2"],
        gaps: "0..1",
        moves: "fixed",
      },
      '"?xx/xxx/.xx" "xx/x.:1..2" 1x1:0..2 --moves fixed --gaps 0..1',
    ],
    [
      {
        board: [
          [-1, 0],
          [-1, 1],
          [-1, 7],
          [-1, 8],
        ],
        pieces: ["dominoes"],
      },
      '"xx.....xx" dominoes:any --cell x',
    ],
    [
      { board: "hexagon:2", pieces: ["trihexes:any", "monohex:1"] },
      '".xx/xxx/xx." trihex-1:any trihex-2:any trihex-3:any monohex-1:1 --grid hex',
    ],
    [{ board: "hexagon:2", pieces: ["lozenges"] }, '".^v^v^./^v^v^v^/v^v^v^v/.v^v^v." lozenges:any --grid triangle'],
    [{ board: "3x3x3", pieces: ["soma"] }, "3x3x3 soma --grid cube"],
    [
      {
        board: [
          [0, 0],
          [0, 1],
        ],
        optional: [
          [0, 0],
          [0, 1],
        ],
        pieces: ["dominoes"],
      },
      "puzzle.toml",
    ],
    [{ board: "4x4", pieces: ["dominoes"], given: "AA" }, "puzzle.toml"],
  ];
  for (const [puzzle, words] of cases) {
    await user.open(puzzle);
    await user.press("Count");
    const shown = await page.locator(".figures strong").textContent();
    assert.equal(await user.command(), `tilewright count ${words}`);
    if (words === "puzzle.toml") await user.download("Save puzzle.toml");
    const copied = await user.copy(/^Cop(y|ied)$/);
    assert.equal(countOf(copied), shown.replaceAll(",", ""), copied);
  }
});

scenario("a board with no pieces is saved and opened again", {}, async (user, page) => {
  await user.openFile("board.txt", "xxx\nx.x");
  await user.reads("5 cells, 0 kinds");
  await user.type(page.getByLabel("Title"), "Arch");
  await user.press("Save");
  const file = await user.download("TOML");
  await user.close();
  await user.press("Clear");
  await user.openFile("arch.toml", file);
  await user.reads("5 cells, 0 kinds");
  assert.equal(await page.getByLabel("Title").inputValue(), "Arch");
});

scenario("a gallery is saved whole, or the one tiling that is enlarged", {}, async (user, page) => {
  const captions = (svg) => [...svg.matchAll(/>(\d\d)<\/text>/g)].map(([, number]) => Number(number));
  await user.open({ board: "4x4", pieces: ["dominoes"] });
  await user.press("Browse");
  await user.type(page.getByLabel("Page"), "3");
  await user.keys("Enter");
  await user.reads("Tilings 25 to 36 of 36");
  await user.press("Save");
  assert.deepEqual(
    captions(await user.download("SVG")),
    Array.from({ length: 12 }, (_, n) => 25 + n),
  );
  await user.close();
  await page.locator(".gallery button").nth(3).click();
  await user.press("Save");
  assert.deepEqual(captions(await user.download("SVG")), []);
  await user.close();
  await user.type(page.getByLabel("Page"), "9");
  await user.keys("Enter");
  await user.reads("There is no page 9The tilings fill 3 pages");
});

scenario("a worksheet keeps the title, the given pieces and the rules, and counts its solutions", {}, async (user) => {
  await user.open({ title: "Kept", board: "5x6", pieces: ["dominoes"], fault_free: true, given: "AA" });
  await user.press("Worksheet");
  await user.reads("This puzzle has more than one solution");
  const words = async () => (
    await user.download("Save worksheet"),
    shell("pdftotext worksheet.pdf - #").replace(/\s+/g, " ")
  );
  assert.match(await words(), /Date .*Kept .*Every grid line must be crossed.*There is more than one way/);
  for (let round = 0; round < 2; round++) {
    await user.press("Make a puzzle");
    await user.reads("This puzzle has exactly one solution");
  }
  assert.match(await words(), /Kept .*There is just one way. Difficulty: (easy|medium|hard)/);
  await user.press("Save");
  const { title, fault_free, given } = JSON.parse(await user.download("JSON"));
  assert.deepEqual([title, fault_free], ["Kept", true]);
  assert.ok(given.some(({ cells }) => cells.join(" ") === "0,0 0,1"));
});
