/** `cargo site` puts it at the head of offline.js. */
declare const SITE: { version: string; files: string[] };

/** The part that the worker uses of what `cargo site` makes from crates/web. */
interface Bindings {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  serve(call: string): void;
}
