// The two ways to get the page, each started when a test first needs it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

const TARGET = join(import.meta.dirname, "../../../../target");
export const BINARY = resolve(process.env.TILEWRIGHT ?? join(TARGET, "debug/tilewright"));
const SITE = resolve(process.env.TILEWRIGHT_SITE ?? join(TARGET, "site"));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function serve() {
  const server = spawn(BINARY, ["studio", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(60_000) });
  return { url: /http:\S+\//.exec(line)[0], stop: () => server.kill() };
}

/**
 * A plain web host, with the files in a folder, that does not know the type of WebAssembly. Unless `keepsOffline`, the
 * service worker is empty, since each new page would copy the whole site.
 */
export async function host({ keepsOffline = false } = {}) {
  const folder = "/class/7b/";
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const content =
      name.startsWith(folder) && (await readFile(join(SITE, name.slice(folder.length))).catch(() => null));
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content && (keepsOffline || name !== `${folder}offline.js`) ? content : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${folder}`, stop };
}
