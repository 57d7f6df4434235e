// The bar at the top: the puzzle's title, the tabs, and what applies to every tab.

import { otherLanguage, t } from "../text/language.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { store } from "./store.js";

/** @param {Shell} shell @param {{open: () => void, save: () => void, translate: () => void}} actions */
export function createHeader(shell, { open, save, translate }) {
  const title = h("input", { class: "title", "aria-label": t.title, placeholder: t.untitled });
  title.addEventListener("change", () => store.setTitle(title.value.trim()));
  const names = /** @type {ViewName[]} */ (Object.keys(t.views));
  const tabs = names.map((name) => button(t.views[name], () => shell.showView(name), { icon: name, class: "plain" }));
  const [undo, redo] = [iconButton("undo", t.undo, store.undo), iconButton("redo", t.redo, store.redo)];
  const saver = button(t.save.heading, save, { icon: "save", class: "plain compact" });
  const other = otherLanguage();

  const children = [
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 26, height: 26 }), h("span", {}, "Tilewright")),
    title,
    h("nav", { "aria-label": t.tabs }, ...tabs),
    h(
      "div",
      { class: "row nowrap actions" },
      undo,
      redo,
      button(t.open.button, open, { icon: "open", class: "plain compact" }),
      saver,
      button(other.ownName, translate, { class: "plain", lang: other.code, "data-key": "language" }),
    ),
  ];

  /** @param {ViewName} view */
  function update(view) {
    const shown = store.guest?.puzzle ?? store.puzzle;
    title.value = shown.title ?? "";
    title.disabled = saver.disabled = store.guest !== null;
    document.title = `${shown.title ?? t.untitled} · Tilewright`;
    tabs.forEach((tab, n) => (tab.ariaCurrent = names[n] === view ? "page" : null));
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
  }

  return { children, update };
}
