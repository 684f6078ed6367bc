import js from "@eslint/js";
import globals from "globals";

const tooNew = ["replaceChildren", "replaceAll", "showModal", "at", "flat", "flatMap"];
const withheldOnPlainHttp = ["randomUUID", "subtle"];
const readAsMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** @type {(properties: string[], message: string) => object[]} */
const forbid = (properties, message) => properties.map((property) => ({ property, message }));

export default [
  { ignores: ["src/blackace/web/bundle"] },
  js.configs.recommended,
  {
    // For `import()`. The bundle turns any other syntax of 2020 into what old phones run.
    languageOptions: { ecmaVersion: 2020, sourceType: "module", globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "no-restricted-properties": [
        "error",
        ...forbid(tooNew, "Chromium 70 or iOS 13 lacks it."),
        ...forbid(withheldOnPlainHttp, "Browsers withhold it on plain HTTP."),
        ...forbid(readAsMarkup, "Text must stay text: build nodes with el()."),
      ],
    },
  },
];
