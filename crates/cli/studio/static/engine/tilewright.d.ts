// The part that the worker uses of what `cargo site` makes from crates/web.

export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
export function serve(call: string): void;
export function supplyFont(font: Uint8Array): void;
