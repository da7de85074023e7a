import typescript from "typescript-eslint";

export default [{ ignores: ["build"] }, ...typescript.configs.strict];
