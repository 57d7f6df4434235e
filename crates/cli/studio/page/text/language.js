// The language of the page: the reader's last choice, or else the browser's.

import { en } from "./en.js";
import { zh } from "./zh.js";

const SETTING = "tilewright-language";

/** A browser may refuse storage, and the choice then lasts only as long as the page. @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const preferred = withStorage((storage) => storage.getItem(SETTING)) ?? navigator.language;

/** The page's words. */
export let t = String(preferred).startsWith("zh") ? zh : en;
document.documentElement.lang = t.code;

export const otherLanguage = () => (t === en ? zh : en);

export function switchLanguage() {
  t = otherLanguage();
  document.documentElement.lang = t.code;
  withStorage((storage) => storage.setItem(SETTING, t.code));
}
