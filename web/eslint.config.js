import typescript from "typescript-eslint";

// Users' text is never markup, so nothing may turn a string into any.
const sinks = "/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/";

export default [
  { ignores: ["npm/src/generated"] },
  ...typescript.configs.strict,
  {
    files: ["src/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-syntax": [
        "error",
        `Identifier[name=${sinks}]`,
        `JSXIdentifier[name=${sinks}]`,
      ],
    },
  },
];
