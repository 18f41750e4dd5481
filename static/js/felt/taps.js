/** Cards under a finger or a mouse. A click plays; a first tap only lifts. */

import { closest, copyOf, find, findAll, part, table } from "./dom.js";
import { animate } from "./motion.js";
import { sound } from "./sound.js";
import { remark, say } from "./speech.js";

const HEAD_SHAKE = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
const SCREEN_MARGIN_PX = 4;

let byFinger = false;

export function listenForTaps() {
  document.addEventListener("pointerdown", (event) => {
    byFinger = event.pointerType === "touch";
  });
  document.addEventListener("keydown", () => {
    byFinger = false;
  });
  document.addEventListener("click", tap, { capture: true });
}

/** @param {MouseEvent} event */
function tap(event) {
  if (!table() || !event.isTrusted || closest(event, ".felt-picker")) return;
  if (table()?.hasAttribute("data-sending")) {
    if (closest(event, ".felt-held, #stock")) event.preventDefault();
    return;
  }
  const card = closest(event, ".felt-held[data-card]");
  const lifted = find("[data-lifted]");
  if (card && card.dataset.card === lifted?.dataset.card) return;
  const onFelt = closest(event, ".felt") && !closest(event, "a, button, label, [popover]");
  if (onFelt || closest(event, "#move")) lift(null);
  if (onFelt) remark("");

  const stock = closest(event, "#stock[data-why]");
  if (stock) return refuse(stock, stock.dataset.why ?? "");
  if (!card) return;
  if (!card.hasAttribute("data-fits")) return refuse(card, card.dataset.onTap ?? "");
  // A card that may lead a set has nothing to say: its picker is the second tap.
  if (byFinger && card.dataset.onTap) {
    event.preventDefault();
    lift(card);
  }
}

/**
 * The pill is a part of the lifted card's button, so a tap on it plays that card.
 * @param {HTMLElement | null} card
 */
export function lift(card) {
  for (const other of findAll("[data-lifted]")) other.removeAttribute("data-lifted");
  find("#hand .felt-pill")?.remove();
  table()?.toggleAttribute("data-card-up", card !== null);
  if (!card) return;
  card.toggleAttribute("data-lifted", true);
  keepOnScreen(card.appendChild(copyOf(part("#phrases .felt-pill"))));
  remark("");
  sound("lift");
  say(card.dataset.onTap ?? "");
}

/**
 * Long words, centred over the first or last card of a row, would run off the screen.
 * @param {HTMLElement} pill
 */
function keepOnScreen(pill) {
  const { left, width } = pill.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - width - SCREEN_MARGIN_PX;
  pill.style.marginLeft = `${Math.max(SCREEN_MARGIN_PX, Math.min(left, furthest)) - left}px`;
}

/**
 * @param {HTMLElement} element
 * @param {string} reason
 */
function refuse(element, reason) {
  remark(reason);
  sound("knock");
  animate(element, HEAD_SHAKE, { easing: "ease-in-out" });
}
