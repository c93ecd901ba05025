// @ts-check
// Added to the page by the tests of real browser windows. It only watches, and tells the test's server what it sees.
"use strict";

const seen = { loaded: performance.timeOrigin, refusals: 0, soundingBlocks: 0 };

for (const kind of ["pointerlockerror", "fullscreenerror"]) document.addEventListener(kind, () => seen.refusals++);

// Ebitengine hands its audio worklet each block as a message.
MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
  apply(post, port, message) {
    if (message[0] instanceof Float32Array && message[0].at(-1) !== 0) seen.soundingBlocks++;
    return Reflect.apply(post, port, message);
  },
});

/** @returns {Promise<void>} */
async function report() {
  const state = {
    ...seen,
    ready: document.getElementById("buttons")?.hidden === false && document.hasFocus(),
    place: document.body.dataset.place ?? "",
    locked: document.pointerLockElement !== null,
    fullscreen: outerWidth === screen.width && innerHeight >= screen.height - 1,
    settings: localStorage.getItem("scrapsiege/settings.json") ?? "",
    keyNames: ["KeyW", "KeyZ"].map((code) => printedOn(code)).join(""),
  };
  await fetch("/state", { method: "POST", body: JSON.stringify(state) });
  setTimeout(report, 40);
}

report();
