// Starts the game, and says so if it cannot start or breaks: the page is never left blank.

/** @param {"load" | "crash"} cause */
function showFailure(cause) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(`failure-${cause}`));
  // A panic leaves the game's listeners in place, so the notice replaces the page instead of joining it.
  document.body.replaceChildren(template.content.cloneNode(true));
  document.querySelector("button")?.addEventListener("click", () => location.reload());
}

/** @param {unknown} error */
function onError(error) {
  if (error instanceof WebAssembly.RuntimeError) showFailure("crash");
}

addEventListener("error", (event) => onError(event.error));
addEventListener("unhandledrejection", (event) => onError(event.reason));

try {
  const page = await import(new URL("page.js", import.meta.url).href);
  await page.default();
} catch (error) {
  console.error(error);
  showFailure(error instanceof WebAssembly.RuntimeError ? "crash" : "load");
}
