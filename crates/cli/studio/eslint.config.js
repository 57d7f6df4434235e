import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with ui/dom.js.",
}));

export default [
  { ignores: ["page/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-restricted-properties": ["error", ...markupSinks] } },
  { files: ["page/**", "static/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/offline.js"], languageOptions: { globals: { SITE: "readonly" } } },
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
