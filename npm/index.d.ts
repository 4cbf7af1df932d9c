// The generated types name `ImageData` and `Symbol.dispose`, which a project's `lib` may lack.
/// <reference lib="dom" />
/// <reference lib="esnext" />

export * from "./gridlapse.js";
export { default } from "./gridlapse.js";
