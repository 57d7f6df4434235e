// The bar at the top: the puzzle's title, the tabs, and what applies to every tab.

import { LANGUAGES, t } from "../text/language.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { VIEW_NAMES } from "./state.js";
import { createWatch, store } from "./store.js";

/** @param {{open: () => void, save: () => void, translate: (tag: string) => void}} actions */
export function createHeader({ open, save, translate }) {
  const title = h("input", { class: "title", "aria-label": t.title, placeholder: t.untitled });
  title.addEventListener("change", () => store.setTitle(title.value.trim()));
  const tabs = VIEW_NAMES.map((name) =>
    button(t.views[name], () => store.setView(name), { icon: name, class: "plain" }),
  );
  const [undo, redo] = [iconButton("undo", t.undo, store.undo), iconButton("redo", t.redo, store.redo)];
  const language = h(
    "select",
    {
      class: "language",
      "aria-label": t.language,
      "data-key": "language",
      onchange: (event) => translate(event.target.value),
    },
    ...LANGUAGES.map(({ tag, code, ownName }) =>
      h("option", { value: tag, lang: code, selected: tag === t.tag }, ownName),
    ),
  );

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
      button(t.save.heading, save, { icon: "save", class: "plain compact" }),
      language,
    ),
  ];

  const whenRetitled = createWatch();
  function update() {
    const { view, guest, title: own, edition } = store.state;
    const other = view === "tromino" ? t.views.tromino : guest && String(guest.puzzle.title ?? guest.name);
    whenRetitled([other, own, edition], () => (title.value = other ?? own));
    title.disabled = other !== null;
    document.title = `${(other ?? own) || t.untitled} · Tilewright`;
    tabs.forEach((tab, n) => (tab.ariaCurrent = VIEW_NAMES[n] === view ? "page" : null));
    undo.disabled = !store.canUndo;
    redo.disabled = !store.canRedo;
  }

  return { children, update };
}
