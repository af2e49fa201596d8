// A plain static server on loopback, for the tests and the benchmark. Like a real host, it
// serves the site under a sub-path with nothing anywhere else, and sends a file's `.br` where there is one.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { unescape } from "node:querystring";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
};

/** @param {string} file */
const read = (file) => readFile(file).catch(() => undefined);

/** @param {string} folder */
export async function serve(folder, { port = 0, subPath = "/games/puzzle/" } = {}) {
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
    // Made whole first, so that an escaped `..` cannot leave the folder.
    const file = join(site.folder, join("/", unescape(path.slice(subPath.length)) || "index.html"));
    const takesBrotli = /\bbr\b/.test(String(request.headers["accept-encoding"]));
    const compressed = takesBrotli ? await read(`${file}.br`) : undefined;
    const body = path.startsWith(subPath) ? (compressed ?? (await read(file))) : undefined;
    site.log.push({ path, status: body ? 200 : 404, bytes: body?.length ?? 0 });
    if (!body) return void response.writeHead(404).end();
    if (compressed) response.setHeader("content-encoding", "br");
    response.writeHead(200, { "content-type": site.types[extname(file)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${address.port}${subPath}`;
  return site;
}
