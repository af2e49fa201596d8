// The entry point of every worker. It loads the module that the worker is named after and passes
// orders to it. The answer is bytes, or a word for what went wrong.

/**
 * @typedef {object} Module
 * @property {() => Promise<unknown>} [default] Fetches and starts the module's wasm, if it has any.
 * @property {(order: string, payload: unknown) => Uint8Array | Promise<Uint8Array>} answer
 *   Declines by throwing a string.
 */

/** @returns {Promise<Module>} */
async function load() {
  /** @type {Module} */
  const module = await import(`./${self.name}.js`);
  await module.default?.();
  return module;
}

const loading = load().catch(() => null);

self.onmessage = async (/** @type {MessageEvent<[string, unknown]>} */ { data: [order, payload] }) => {
  const module = await loading;
  if (!module) return self.postMessage("unavailable");
  try {
    const bytes = await module.answer(order, payload);
    self.postMessage(bytes, { transfer: [bytes.buffer] });
  } catch (problem) {
    self.postMessage(typeof problem === "string" ? problem : "crashed");
  }
};
