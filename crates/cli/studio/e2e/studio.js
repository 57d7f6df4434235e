// Starts the studio and a browser for a file of tests, and gives each test a page to act on as a user does.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const BINARY = resolve(process.env.TILEWRIGHT ?? join(import.meta.dirname, "../../../../target/debug/tilewright"));
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

let server, browser, url, folder;

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "tilewright-studio-"));
  server = spawn(BINARY, ["studio", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(60_000) });
  [url] = /http:\S+\//.exec(line);
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
  });
});

after(async () => {
  server.kill();
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** A test on a new page. It also fails on a script error, a breach of the CSP or a request to another site. */
export function scenario(name, options, act) {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      locale: "en",
      permissions,
      ...options,
    });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
    try {
      await page.goto(url);
      await page.locator(".piece").first().waitFor();
      await act(userOf(page), page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Runs a command line in the folder that downloads go to. */
export function shell(line) {
  const script = `tilewright() { "$BINARY" "$@"; }; ${line} --quiet`;
  return execFileSync("sh", ["-c", script], { cwd: folder, env: { ...process.env, BINARY }, encoding: "utf8" });
}

function userOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const user = {
    button,
    press: (name) => button(name).click(),
    /** Waits until the caption above the board says something. */
    reads: (text) => page.locator(".caption").filter({ hasText: text }).waitFor(),
    pieces: () => page.locator("#stage .board .piece:not(.held)").count(),

    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },

    async open(puzzle, label = "Open") {
      await user.press(label);
      const buffer = Buffer.from(JSON.stringify(puzzle));
      await page.locator("input[type=file]").setInputFiles({ name: "puzzle.json", mimeType: "text/plain", buffer });
      await page.locator("dialog").waitFor({ state: "detached" });
    },

    /** Where a cell of a square board is on the screen. */
    at: (row, column, board = "#stage .board") =>
      page.locator(board).evaluate(
        (svg, [x, y]) => {
          const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
          return [point.x, point.y];
        },
        [40 * column, 40 * row],
      ),

    async middleOf(name) {
      const { x, y, width, height } = await button(name).boundingBox();
      return [x + width / 2, y + height / 2];
    },

    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },

    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), user.press(name)]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return readFileSync(path, "latin1");
    },

    command: () => page.locator(".command[aria-busy=false] code").textContent(),
  };
  return user;
}
