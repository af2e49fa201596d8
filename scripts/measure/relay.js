// The relay under load, beside a bare fan-out, and killed; and merging, in a simulation. Linux only, for its /proc.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, startRelay, startServer } from "../lib/relay.js";
import { ms, print, sum } from "./common.js";

const LOAD = "target/relay/examples/load";
const TABLES = 250;
const SECONDS = 20;

/** @typedef {import("node:child_process").ChildProcess} Process */

/** User and system time, which Linux counts in hundredths.
 * @param {Process} process */
const cpuSeconds = ({ pid }) =>
  sum(readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number)) / 100;

/** @param {Process} process */
const peakMegabytes = ({ pid }) =>
  Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1000;

/** Calls `at` when the measuring begins and when it ends.
 * @type {(port: number, flags: string[], at: (moment: string) => unknown) => Promise<Record<string, number>>} */
async function play(port, flags, at) {
  const load = spawn(LOAD, ["play", `${port}`, `--tables=${TABLES}`, `--seconds=${SECONDS}`, ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(load.stdout)) {
    if (line.startsWith("{")) return JSON.parse(line);
    await at(line);
  }
  throw new Error("the load has failed");
}

/** Returns the share of a core that the first process has used.
 * @type {(name: string, port: number, processes: Process[], bare?: number) => Promise<number>} */
async function measure(name, port, processes, bare) {
  /** @type {number[][]} */
  const readings = [];
  const { delivered, median, p99 } = await play(port, bare ? [] : ["--bare"], () =>
    readings.push(processes.map(cpuSeconds)),
  );
  const [share, ...others] = readings[1].map((seconds, at) => (seconds - readings[0][at]) / SECONDS);
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(0)}% of a core`;
  const figures = [
    percent(share) + (bare ? ` (${(share / bare).toFixed(2)}× bare)` : ""),
    ...others.map((share) => `Valkey ${percent(share)}`),
    `${peakMegabytes(processes[0]).toFixed(0)} MB`,
    `median ${ms(median / 1000)}, 99th percentile ${ms(p99 / 1000)}`,
    `${Math.round(delivered / SECONDS)} deliveries a second`,
  ];
  print(name, figures.join("; "), bare ? "1.5× bare" : undefined);
  return share;
}

/** @type {(withValkey: boolean, use: (relay: Awaited<ReturnType<typeof startRelay>>, others: Process[]) => Promise<unknown>) => Promise<void>} */
async function withRelay(withValkey, use) {
  const [port, folder] = [`${await freePort()}`, mkdtempSync(`${tmpdir()}/tessera-`)];
  const start = (/** @type {string} */ program) =>
    startServer(
      program,
      ["--bind", "127.0.0.1", "--port", port, "--dir", folder, "--appendonly", "yes"],
      /Ready to accept/,
    );
  const valkey = withValkey ? await start("valkey-server").catch(() => start("redis-server")) : undefined;
  const relay = await startRelay(`--max-new=${TABLES}`, ...(valkey ? ["--store", `redis://127.0.0.1:${port}`] : []));
  await use(relay, valkey ? [valkey.process] : []);
  await relay.close();
  await valkey?.kill();
  rmSync(folder, { recursive: true });
}

export default async function relay() {
  const cargo = (/** @type {string} */ words) => execFileSync("cargo", words.split(" "), { encoding: "utf8" });
  cargo("build --quiet --locked --profile relay --package tessera-relay --example load");
  const server = await startServer(LOAD, ["bare"]);
  const bare = await measure(`${8 * TABLES} connections, bare axum`, Number(server.line.match(/:(\d+)/)?.[1]), [
    server.process,
  ]);
  await server.kill();

  for (const store of ["SQLite", "Valkey"]) {
    await withRelay(store === "Valkey", (relay, others) =>
      measure(`The same, relay with ${store}`, relay.port, [relay.server.process, ...others], bare),
    );
    await withRelay(store === "Valkey", async (relay) => {
      const killHalfWay = (/** @type {string} */ moment) =>
        moment === "measuring" && sleep(SECONDS * 500).then(() => relay.restart());
      const { acknowledged, lost, cameBack } = await play(relay.port, [], killHalfWay);
      print(
        `kill -9 under that load, ${store}`,
        `${lost} of ${acknowledged} acknowledged moves lost; ${cameBack} came back`,
        "0 lost",
      );
    });
  }
  print(
    "Simulation",
    `${cargo("test --quiet --locked --workspace --exclude tessera-relay --lib at_1000_tables -- --nocapture").match(/1000 tables agree.*/)}`,
  );
}
