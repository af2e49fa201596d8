import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "release", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["assets/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tools and tests run in Node, and pass functions into the page.
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
