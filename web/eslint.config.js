import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["src/**", "tests/**", "tools/time-*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
];
