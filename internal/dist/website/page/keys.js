// @ts-check
// Leaves the browser its own shortcuts, and learns the keyboard's layout where the browser will not tell it.
"use strict";

/** @param {KeyboardEvent} event @returns {boolean} */
function isBrowserShortcut(event) {
  if (["F5", "F11", "F12"].includes(event.code)) return true;
  // On a layout with no Latin letters, a browser goes by the key's place. Windows reports AltGr as Ctrl with Alt.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  return (event.ctrlKey || event.metaKey) && !event.altKey && /^[RLTW]$/i.test(letter);
}

const layoutItem = "scrapsiege-layout";

/** @returns {Map<string, string>} */
function recallLayout() {
  try {
    return new Map(JSON.parse(localStorage.getItem(layoutItem) ?? "[]"));
  } catch {
    return new Map(); // storage is refused or damaged, so the layout is learnt afresh
  }
}

/** What each key has been seen to type, by its code. */
const layout = recallLayout();

/** @param {KeyboardEvent} event @returns {void} */
function learnKey(event) {
  const typed = event.key.toLowerCase();
  const modified = event.shiftKey || event.ctrlKey || event.altKey || event.metaKey || event.getModifierState("AltGraph");
  if (modified || typed.length !== 1 || layout.get(event.code) === typed) return;
  if (layout.has(event.code) && event.code.startsWith("Key")) layout.clear(); // the player has changed layouts
  layout.set(event.code, typed);
  try {
    localStorage.setItem(layoutItem, JSON.stringify([...layout]));
  } catch {
    // It is still known until the page closes.
  }
}

/**
 * The game calls this. A letter that has turned up on another key is taken to have changed places with it, as on AZERTY and QWERTZ.
 * @param {string} code
 * @returns {string} what the layout prints on a key, or "" if that is not known
 */
function printedOn(code) {
  const seen = layout.get(code);
  if (typeof seen === "string") return seen;
  for (const [other, typed] of layout) {
    if (/^Key.$/.test(other) && code === `Key${String(typed).toUpperCase()}`) return other.slice(3).toLowerCase();
  }
  return "";
}

addEventListener("keydown", (event) => {
  learnKey(event);
  if (isBrowserShortcut(event)) event.stopPropagation(); // Ebitengine swallows every key that reaches it
}, { capture: true });
