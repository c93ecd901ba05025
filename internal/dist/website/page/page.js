// @ts-check
// Loads the game behind the cover, and takes the cover off at a click, which lets the browser grant sound and the mouse.
"use strict";

/** @typedef {{importObject: WebAssembly.Imports, argv: string[], run(instance: WebAssembly.Instance): Promise<void>}} GoRuntime */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const buttons = /** @type {HTMLElement} */ (document.getElementById("buttons"));
const start = /** @type {HTMLButtonElement} */ (document.getElementById("start"));
const fullscreen = /** @type {HTMLButtonElement} */ (document.getElementById("fullscreen"));

/** @param {string} message @returns {void} */
function fail(message) {
  cover.hidden = statusLine.hidden = false;
  progress.hidden = buttons.hidden = true;
  statusLine.textContent = message;
}

/** @returns {string} what the browser lacks, or "" */
function missingFeature() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  return document.createElement("canvas").getContext("webgl2") ? "" : "WebGL 2";
}

/** @returns {Promise<Response>} the program, moving the bar as it is read */
async function download() {
  const response = await fetch("scrapsiege.wasm");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController<Uint8Array>} next */
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Not every host knows the type that streaming compilation insists on.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {void} */
function uncover() {
  cover.hidden = true;
  document.querySelector("canvas")?.focus();
}

/** @returns {void} */
function offerStart() {
  progress.hidden = statusLine.hidden = true;
  buttons.hidden = false;
  fullscreen.hidden = !document.fullscreenEnabled;
  start.focus();
}

/** @param {HTMLElement} button @returns {Promise<Event>} */
function clickOn(button) {
  return new Promise((resolve) => button.addEventListener("click", resolve, { once: true }));
}

/** @returns {Promise<void>} */
async function play() {
  const missing = missingFeature();
  if (missing) {
    fail(`This browser cannot run Scrapsiege: it has no ${missing}. A current Firefox, Chrome or Safari will.`);
    return;
  }
  /** @type {GoRuntime} */
  const go = new (Reflect.get(globalThis, "Go"))();
  const asked = new URLSearchParams(location.search);
  const mission = asked.get("mission");
  const war = asked.get("war");
  const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
  if (war) {
    go.argv.push(`--war=${war.slice(0, 100)}`);
  }
  if (mission && !war) {
    // A battle must not begin behind the cover.
    go.argv.push(`--mission=${mission.slice(0, 100)}`); // Go has little room for arguments
    offerStart();
    await Promise.race([clickOn(start), clickOn(fullscreen)]);
  } else {
    // The game names each screen as it opens; the first means that it is ready.
    new MutationObserver((_, observer) => {
      observer.disconnect();
      offerStart();
    }).observe(document.body, { attributeFilter: ["data-place"] });
  }
  await go.run(instance);
  fail("The game has stopped. Your saves are safe; reload the page to go on.");
}

start.addEventListener("click", uncover);
// The picture shows a menu, so people click it.
cover.querySelector("img")?.addEventListener("click", () => buttons.hidden || start.click());
fullscreen.addEventListener("click", () => document.documentElement.requestFullscreen().then(uncover, uncover));
play().catch((/** @type {Error} */ error) => fail(`Scrapsiege could not be loaded: ${error.message}.`));
