import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows the browser's globals, and those that content scripts share.
      "no-undef": "off",
      eqeqeq: ["error", "always", { null: "ignore" }],
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Page text stays text." })),
        { property: "sync", message: "Settings never leave this machine." },
      ],
    },
  },
  {
    files: ["extension/content/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
