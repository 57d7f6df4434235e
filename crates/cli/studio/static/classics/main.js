// The list of the classics, or the page of the one that the address names.

import { LANGUAGES, t } from "../text/language.js";
import { byId, fill, h } from "../ui/dom.js";
import { ask } from "./ask.js";
import { createSolver } from "./solver.js";

const name = new URLSearchParams(location.search).get("problem");

/** @param {string | null} problem @param {string} lang */
const address = (problem, lang = t.tag) => `?${new URLSearchParams(problem ? { problem, lang } : { lang })}`;

/** Only for the problems' own texts. @param {string} html */
const parsed = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

async function list() {
  /** @type {{slug: string, title: string, topic: string}[]} */
  const problems = await ask({});
  document.title = `${t.classics.heading} · Tilewright`;
  const topics = [...new Set(problems.map(({ topic }) => topic))].flatMap((topic) => {
    const own = problems.filter((problem) => problem.topic === topic);
    const links = own.map(({ slug, title }) => h("li", {}, h("a", { href: address(slug) }, title)));
    return [h("h2", {}, topic), h("ul", { class: "problems" }, ...links)];
  });
  return [h("h1", {}, t.classics.heading), ...topics];
}

/** @param {string} problem */
async function page(problem) {
  /** @type {{slug: string, title: string, statement: string, spoilers: string[], sample: string}} */
  const { slug, title, statement, spoilers, sample } = await ask({ problem });
  document.title = `${title} · Tilewright`;
  const folded = spoilers
    .map(parsed)
    .map(([heading, ...rest]) => h("details", {}, h("summary", {}, heading.textContent), ...rest));
  return [...parsed(statement), ...folded, ...createSolver(slug, sample)];
}

fill(byId("ways"), [
  h("a", { href: `../${address(null)}` }, "Tilewright"),
  h("a", { href: address(null) }, t.classics.heading),
  ...LANGUAGES.filter((other) => other !== t).map(({ tag, code, ownName }) =>
    h("a", { href: address(name, tag), lang: code }, ownName),
  ),
]);
fill(
  byId("sheet"),
  await (name ? page(name) : list()).catch((cause) => [h("p", { class: "complaint", role: "alert" }, cause.message)]),
);
