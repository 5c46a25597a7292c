// @ts-check
// Every script must join into a page and run on Safari 15.4. The full rules hold for tests, and
// for each script whose first line is `// @ts-check`.

import { readdirSync, readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const SOURCE = "apps/web/src";
const checked = readdirSync(SOURCE, { recursive: true })
  .map((name) => `${SOURCE}/${name}`.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".js") && readFileSync(path, "utf8").startsWith("// @ts-check"));

// A window has these too, so they would hide a forgotten import.
const EASILY_MEANT_OTHERWISE = `
  blur close closed event external find focus frames length name open opener origin parent print
  screen scroll status stop top`;
const TOO_NEW = "Safari 15.4 lacks it.";

export default [
  {
    files: [`${SOURCE}/**/*.js`],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.worker } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", ...EASILY_MEANT_OTHERWISE.trim().split(/\s+/)],
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateElement[value.raw=/\\n/]",
          message: "The joiner trims every line, so write \\n.",
        },
        { selector: "StaticBlock, Literal[regex.pattern=/\\(\\?<[=!]/]", message: TOO_NEW },
      ],
      "no-restricted-properties": [
        "error",
        { object: "AbortSignal", property: "any", message: TOO_NEW },
        { object: "AbortSignal", property: "timeout", message: TOO_NEW },
        { property: "checkVisibility", message: TOO_NEW },
        { property: "requestSubmit", message: TOO_NEW },
        { property: "showPopover", message: TOO_NEW },
      ],
    },
  },
  { files: ["*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["*.js", "tests/**/*.js", ...checked],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
