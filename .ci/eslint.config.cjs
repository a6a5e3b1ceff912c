const recommended = require("@eslint/js").configs.recommended;
const globals = require("globals");

module.exports = [
  recommended,
  { languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // LeetCode supplies Queue, and calls the function.
  {
    files: ["testdata/solutions/leetcode/**"],
    languageOptions: { globals: { Queue: "readonly" } },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^snakesAndLadders$" }] },
  },
];
