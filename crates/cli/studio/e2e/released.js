// Links that a release wrote must open for ever. Add new ones beside them, and never make these again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scenario, shell } from "./studio.js";

const SAVED = join(import.meta.dirname, "../../tests/saved");

scenario("saved links open whole, on their tabs", {}, async (user, page) => {
  // Each line has a puzzle file, and the link that the page made of it.
  const linesOf = (name) => readFileSync(join(SAVED, name), "utf8").trim().split("\n");
  for (const line of ["links-1.txt", "links-2.txt"].flatMap(linesOf)) {
    const [name, fragment] = line.split(" ");
    const link = new URL(fragment, page.url()).href;
    await page.goto("about:blank");
    await page.goto(link);
    await page.locator(`body[data-view=${new URLSearchParams(fragment).get("view")}]`).waitFor();
    await user.press("Save");
    await user.download("JSON");
    const [linked, saved] = ["puzzle.json", join(SAVED, name)].map((path) => shell(`tilewright convert "${path}"`));
    assert.equal(linked, saved, name);
  }
});
