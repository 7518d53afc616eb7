import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["dist", "src/generated", "page/public"] },
  typescript.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "max-lines-per-function": ["error", 100],
      // Names from a model must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
);
