const js = require("@eslint/js");

const GRAMMAR_WORDS = "alias blank choice field grammar optional prec repeat repeat1 reserved seq token".split(" ");

module.exports = [
  { ignores: ["build*/", ".deps/", "editors/vscode/", "tests/editors/vscode/"] },
  js.configs.recommended,
  { files: ["eslint.config.js", "tests/dap/*.js"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["grammar-tree-sitter/*/grammar.js"],
    languageOptions: { globals: Object.fromEntries(GRAMMAR_WORDS.map((word) => [word, "readonly"])) },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
];
