// Runs the built relay on loopback, for the tests and the benchmark.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";

/** A port that is free, and that the system gives no outgoing connection while its server is down. */
export async function freePort() {
  for (;;) {
    const port = 20_000 + Math.floor(Math.random() * 10_000);
    const server = createServer().listen(port, "127.0.0.1");
    if (await once(server, "listening").catch(() => false)) return once(server.close(), "close").then(() => port);
  }
}

/** Resolves once it has printed a line that matches.
 * @param {string} program
 * @param {string[]} args */
export async function startServer(program, args, isReady = /http:/) {
  const process = spawn(program, args);
  const server = {
    process,
    line: "",
    log: "",
    kill: () => (process.kill("SIGKILL") ? once(process, "exit") : undefined),
  };
  process.stderr.on("data", (text) => (server.log += text));
  await once(process, "spawn");
  for await (const line of createInterface(process.stdout))
    if (isReady.test(line)) return Object.assign(server, { line });
  throw new Error(`${program} did not start: ${server.log}`);
}

/** With a store of its own, unless the `flags` name one.
 * @param {string[]} flags */
export async function startRelay(...flags) {
  const [folder, port] = [mkdtempSync(`${tmpdir()}/tessera-`), await freePort()];
  const start = (/** @type {string[]} */ flags) =>
    startServer("release/tessera-relay", [
      ...["--site", "dist", "--listen", `127.0.0.1:${port}`, ...flags],
      ...(flags.includes("--store") ? [] : ["--store", `${folder}/relay.sqlite`]),
    ]);
  const relay = {
    folder,
    port,
    url: `http://127.0.0.1:${port}/`,
    server: await start(flags),
    /** As `kill -9` does. */
    kill: () => relay.server.kill(),
    /** At the same address and with the same store, and with the same flags unless it is given others.
     * @param {string[]} others */
    async restart(...others) {
      await relay.kill();
      relay.server = await start(others.length ? others : flags);
    },
    async close() {
      await relay.kill();
      rmSync(folder, { recursive: true });
    },
  };
  return relay;
}
