import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["assets/vendor/", "dist/", "tools/.venv/"] },
  js.configs.recommended,
  { files: ["assets/**", "tools/bench/**"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "tests/**"], languageOptions: { globals: globals.node } },
];
