/** `cargo site` puts it at the head of offline.js. */
declare const SITE: { version: string; files: string[] };
