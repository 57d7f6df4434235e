// Runs each scenario on the served and the static page, in Chromium and Firefox, and lets it act as a user does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { BINARY, host, serve } from "./hosts.js";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

const found = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();

const STARTS = {
  served: serve,
  static: host,
  chromium: () =>
    chromium.launch({
      executablePath: found("chromium-headless-shell", "chromium"),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-quic"],
    }),
  // From 1.65 on, Playwright sends a command that Firefox ESR 153 does not know.
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: found("firefox-esr", "firefox") }),
};
const ALL_SETUPS = "chromium:served chromium:static firefox:served firefox:static";
const SETUPS = (process.env.STUDIO_SETUPS ?? ALL_SETUPS).split(" ").map((setup) => setup.split(":"));
const started = {};
const start = (name) => (started[name] ??= STARTS[name]());
const folder = mkdtempSync(join(tmpdir(), "tilewright-studio-"));

after(async () => {
  for (const each of await Promise.all(Object.values(started))) await (each.stop?.() ?? each.close?.());
  rmSync(folder, { recursive: true });
});

/**
 * A test on a new page. It also fails on a script error, a breach of the CSP or a request to another site.
 * `only` names the one browser or page that it suits, and `ownHost` gives it a static host that it may stop.
 */
export function scenario(name, { only, ownHost, ...options }, act) {
  for (const [browser, way] of SETUPS.filter((setup) => !only || setup.includes(only))) {
    test(`${browser}, ${way}: ${name}`, async (own) => {
      const site = await (ownHost ? host({ keepsOffline: true }) : start(way));
      if (ownHost) own.after(site.stop);
      const viewport = { width: 1280, height: 800 };
      const context = await (await start(browser)).newContext({ viewport, locale: "en", ...options });
      // Firefox tells a test of neither the clipboard nor a download.
      await context.addInitScript(() => {
        const [blobs, create] = [new Map(), URL.createObjectURL];
        URL.createObjectURL = (blob) => {
          const url = create(blob);
          blobs.set(url, blob);
          return url;
        };
        HTMLAnchorElement.prototype.click = function () {
          window.saved = { name: this.download, blob: blobs.get(this.href) };
        };
        if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.copied = text);
      });
      const page = await context.newPage();
      page.setDefaultTimeout(Number(process.env.STUDIO_PATIENCE ?? 60_000));
      const faults = [];
      const isOwn = (url) => /^(data|blob|about):/.test(url) || url.startsWith(site.url);
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
      try {
        await page.goto(site.url);
        await page.locator(".piece").first().waitFor();
        await act(userOf(page), page, site);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    });
  }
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

    /** Firefox does not count Playwright's `fill` as a change. */
    async type(box, text) {
      await box.selectText();
      await box.pressSequentially(text);
    },

    async offer(name, text, label = "Open") {
      await user.press(label);
      await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    },

    async openFile(name, text, label) {
      await user.offer(name, text, label);
      await page.locator("dialog").waitFor({ state: "detached" });
    },

    open: (puzzle, label) => user.openFile("puzzle.json", JSON.stringify(puzzle), label),

    async close() {
      await user.keys("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
    },

    /** The address, once it has caught up with the page. */
    async link() {
      await page.locator("body[data-address=current]").waitFor();
      return page.evaluate(() => location.href);
    },

    async reload() {
      await user.link();
      await page.reload();
    },

    async copy(name) {
      await page.evaluate(() => delete window.copied);
      await user.press(name);
      return (await page.waitForFunction(() => window.copied)).jsonValue();
    },

    speak: (language) => page.locator("select.language").selectOption(language),
    alerted: (text) => page.getByRole("alert").filter({ hasText: text }).waitFor(),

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

    async download(name, encoding = "latin1") {
      await page.evaluate(() => delete window.saved);
      await user.press(name);
      await page.waitForFunction(() => window.saved);
      const [file, bytes] = await page.evaluate(async () => {
        const { name, blob } = window.saved;
        return [
          name,
          Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
        ];
      });
      writeFileSync(join(folder, file), bytes, "latin1");
      return Buffer.from(bytes, "latin1").toString(encoding);
    },

    command: () => page.locator(".command[aria-busy=false] code").textContent(),
  };
  return user;
}
