/** The keyboard. A button's `data-key` is its shortcut. */

import { closest, find, findAll, preference, table } from "./dom.js";
import { focusNeighbour } from "./focus.js";
import { readTable } from "./speech.js";

const LATIN = /^[\p{ASCII}\p{Script=Latin}]+$/u;

/** @type {Record<string, [string, 1 | -1]>} */
const ARROWS = {
  ArrowLeft: ["*", -1],
  ArrowRight: ["*", 1],
  ArrowUp: ["[data-fits]", -1],
  ArrowDown: ["[data-fits]", 1],
};

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!table() || (modified && !event.getModifierState("AltGraph"))) return;
    if (closest(event, "input, textarea, select")) return;
    if (event.key in ARROWS ? pressArrow(event) : pressLetter(event)) event.preventDefault();
  });
}

/**
 * A Latin layout, such as AZERTY or Dvorak, goes by what the key types. Any other has no such
 * letters to type, and goes by where the key is, as its key caps do.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, code, shiftKey }) {
  if (LATIN.test(key)) return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : code.replace("Key", "").toLowerCase();
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function pressArrow(event) {
  const [selector, step] = ARROWS[event.key];
  const options = findAll(".felt-options button", find(".felt-picker:popover-open"));
  if (options.length) {
    const here = options.findIndex((option) => option.matches(":focus"));
    options.at((here + step) % options.length)?.focus();
    return true;
  }
  if (document.querySelector(":popover-open") || !find("button.felt-held")) return false;
  focusNeighbour(selector, step);
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function pressLetter(event) {
  const key = shortcutOf(event);
  // Letters can be switched off, because speech input may type them by accident.
  if (event.repeat || key.length > 1 || preference("letterKeys") === "off") return false;
  const open = document.querySelector(":popover-open");
  if (key === "t" && !open) {
    readTable();
    return true;
  }
  const button = findAll("[data-key]", open ?? table()).find(
    (candidate) => candidate.dataset.key === key && candidate.closest("[popover]") === open,
  );
  // So that a sheet hands focus back here, and a move leaves it on the table.
  button?.focus();
  button?.click();
  return button !== undefined;
}
