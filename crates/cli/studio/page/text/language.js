// The language of the page: that of its address, or else the reader's last choice, or else the browser's.

import { en } from "./en.js";
import { zhTW } from "./zh-TW.js";
import { zh } from "./zh.js";

const SETTING = "tilewright-language";

export const LANGUAGES = [en, zh, zhTW];

/** A browser may refuse storage, and the choice then lasts only as long as the page. @param {(storage: Storage) => unknown} use */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} tag */
const wordsOf = (tag) => (/^zh-(tw|hk|mo|hant)/i.test(tag) ? zhTW : /^zh/i.test(tag) ? zh : en);

const asked = new URLSearchParams(location.search).get("lang");

/** The page's words. */
export let t = wordsOf(String(asked ?? withStorage((storage) => storage.getItem(SETTING)) ?? navigator.language));
document.documentElement.lang = t.code;

/** @param {string} tag */
export function setLanguage(tag) {
  t = wordsOf(tag);
  document.documentElement.lang = t.code;
  withStorage((storage) => storage.setItem(SETTING, tag));
  if (location.search) history.replaceState(history.state, "", location.pathname + location.hash);
}
