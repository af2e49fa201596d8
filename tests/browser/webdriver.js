// Firefox and WebKitGTK, through the few WebDriver commands that the tests need. The client libraries
// want a newer Node than Debian has.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "../../scripts/lib/relay.js";

const KEYS = { Enter: "\uE007", Left: "\uE012", Up: "\uE013", Right: "\uE014", Down: "\uE015" };

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

function findMiniBrowser() {
  const folders = [
    "/usr/libexec",
    ...(existsSync("/usr/lib") ? readdirSync("/usr/lib") : []).map((name) => `/usr/lib/${name}`),
  ];
  return folders
    .flatMap((folder) =>
      ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"].map((name) => `${folder}/${name}/MiniBrowser`),
    )
    .find(existsSync);
}

const firefox = (prefs) => ({
  // WebKitGTK's driver has no finger, and never lets go of the right button.
  hasAllPointers: true,
  needs: { geckodriver: onPath("geckodriver"), Firefox: onPath("firefox-esr", "firefox") },
  capabilities: ({ Firefox }) => ({
    "moz:firefoxOptions": { binary: Firefox, args: ["-headless"], prefs: { "ui.prefersReducedMotion": 1, ...prefs } },
  }),
});

export const ENGINES = {
  Firefox: firefox({}),
  "Firefox resisting fingerprinting": firefox({ "privacy.resistFingerprinting": true }),
  WebKitGTK: {
    needs: { WebKitWebDriver: onPath("WebKitWebDriver"), MiniBrowser: findMiniBrowser(), Xvfb: onPath("Xvfb") },
    capabilities: ({ MiniBrowser }) => ({
      "webkitgtk:browserOptions": { binary: MiniBrowser, args: ["--automation"] },
    }),
  },
};

/** Runs `play` in a fresh profile, and stops everything that it started. */
export async function withEngine({ needs, capabilities }, play) {
  const [port, children, env] = [await freePort(), [], { ...process.env }];
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    if (needs.Xvfb) {
      children.push(
        spawn(needs.Xvfb, ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
          detached: true,
          stdio: ["ignore", "pipe", "ignore"],
        }),
      );
      env.DISPLAY = `:${parseInt((await once(children[0].stdout, "data"))[0])}`;
    }
    const driver = needs.geckodriver
      ? [needs.geckodriver, ["--port", port, "--websocket-port", 0]]
      : [needs.WebKitWebDriver, [`--port=${port}`]];
    children.push(spawn(...driver, { env, detached: true, stdio: "ignore" }));
    await expect(() => send("GET", "/status")).toPass();
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities(needs) } });
    const command = (path, body) => send(body ? "POST" : "GET", `/session/${sessionId}${path}`, body);
    // The drivers can wait for an element too, but WebKit's gives up if the address changes meanwhile.
    const find = async (xpath) => {
      let element;
      const look = async () => (element = await command("/element", { using: "xpath", value: xpath }));
      await expect(look, xpath).toPass({ timeout: 30_000, intervals: [100] });
      return `/element/${Object.values(element)[0]}`;
    };
    const act = (source) => command("/actions", { actions: [source] });
    await play({
      find,
      go: (url) => command("/url", { url }),
      reload: () => command("/refresh", {}),
      run: (script) => command("/execute/sync", { script: `return (${script})()`, args: [] }),
      click: async (xpath) => command(`${await find(xpath)}/click`, {}),
      type: async (xpath, text) => command(`${await find(xpath)}/value`, { text }),
      resize: (width, height) => command("/window/rect", { width, height }),
      stroke: (points, { pointerType = "mouse", button = 0 } = {}) => {
        const [start, ...rest] = points.map(({ x, y }) => ({
          type: "pointerMove",
          x: Math.round(x),
          y: Math.round(y),
        }));
        const actions = [start, { type: "pointerDown", button }, ...rest, { type: "pointerUp", button }];
        return act({ type: "pointer", id: pointerType, parameters: { pointerType }, actions });
      },
      keys: (...keys) => {
        const actions = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
        return act({ type: "key", id: "keyboard", actions });
      },
      screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
    });
    await send("DELETE", `/session/${sessionId}`);
  } finally {
    for (const { pid } of children.filter(({ exitCode }) => exitCode === null)) process.kill(-pid);
  }
}
