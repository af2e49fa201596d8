// A plain static server on loopback, for the tests and the benchmark. Like a real host, it serves
// the site under a sub-path with nothing anywhere else, and compresses what it sends.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/games/puzzle/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
};

/** @param {string} folder */
export async function serve(folder) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const site = {
    /** Change it to deploy another build. */
    folder,
    /** The media types that it knows, by ending. */
    types: TYPES,
    /** Set it to drop every connection. */
    down: false,
    /** @type {{ path: string, status: number, bytes: number }[]} */
    log: [],
    url: "",
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (request, response) => {
    if (site.down) return void request.destroy();
    const path = new URL(request.url ?? "", site.url).pathname;
    const file = join(site.folder, path.slice(SUB_PATH.length) || "index.html");
    const content = path.startsWith(SUB_PATH) ? await readFile(file).catch(() => null) : null;
    if (content && !compressed.has(file)) compressed.set(file, gzipSync(content));
    const body = content && compressed.get(file);
    site.log.push({ path, status: body ? 200 : 404, bytes: body?.length ?? 0 });
    if (!body) return void response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": site.types[extname(file)] ?? "text/plain", "content-encoding": "gzip" })
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${SUB_PATH}`;
  return site;
}
