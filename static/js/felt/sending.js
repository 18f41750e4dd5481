/** A request on its way: the card leaves at once, and comes back if the move fails. */

import { find, findAll, onTableRequest, part, phrase, reasonGiven, table } from "./dom.js";
import { flyIn, placeOf, reflowHand, skipAhead } from "./motion.js";
import { putOnPile, suspendMoves } from "./replay.js";
import { remark, say } from "./speech.js";
import { lift } from "./taps.js";

const SLOW_MS = 1500;
const GIVE_UP_MS = 12_000;

/**
 * @typedef {object} Sent
 * @property {Promise<unknown> | null} landing The flight of the card that was played.
 * @property {() => void} takeBack
 * @property {Promise<void>} answered
 */

/** @type {Sent | null} */
let sent = null;

/** Settles once the viewer has no request on its way. */
export const whenAnswered = () => sent?.answered;

/** Take charge of the request on its way, whose answer has come. */
export function claimSent() {
  const claimed = sent;
  sent = null;
  return claimed;
}

export function listenForMoves() {
  onTableRequest("htmx:confirm", ({ verb }, event) => {
    if (verb !== "post") return;
    if (sent) event.preventDefault();
    else if (table()?.hasAttribute("data-replaying")) skipAhead();
  });
  onTableRequest("htmx:configRequest", (request) => {
    const shown = table()?.dataset;
    request.timeout = GIVE_UP_MS;
    if (!shown) return;
    request.headers["Table-Seen"] = `${shown.hand} ${shown.moves}`;
    request.headers["Table-Cast"] = shown.cast;
  });
  onTableRequest("htmx:beforeSend", ({ xhr, requestConfig, elt }) => {
    if (requestConfig.verb !== "post" || !table()) return;
    send(xhr, requestConfig.triggeringEvent?.submitter ?? elt);
  });
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {HTMLButtonElement} button
 */
function send(xhr, button) {
  const root = /** @type {HTMLElement} */ (table());
  part("#trouble").hidden = true;
  remark("");
  const { landing, undo } = playAtOnce(button);
  const resumeMoves = suspendMoves();
  root.dataset.sending = landing ? "card" : (button.value ?? "");
  const slow = setTimeout(() => remark(phrase("slow"), GIVE_UP_MS), SLOW_MS);

  const takeBack = () => {
    undo();
    resumeMoves();
    delete root.dataset.sending;
  };
  const answered = new Promise((resolve) => xhr.addEventListener("loadend", resolve)).then(() => {
    clearTimeout(slow);
    claimSent()?.takeBack();
    if (xhr.status === 0 || xhr.status >= 400) offerRetry(xhr, button);
  });
  sent = { landing, takeBack, answered };
}

/**
 * Move the button's cards, if it has any, to the pile.
 * @param {HTMLButtonElement} button
 */
function playAtOnce(button) {
  const codes = button.name === "move" ? button.value.split(/[:!]/)[0].split("+") : [];
  const hand = findAll(".felt-held").reverse();
  const held = codes.flatMap((code) => {
    const index = hand.findIndex((card) => card.dataset.card === code);
    return index < 0 ? [] : hand.splice(index, 1);
  });
  for (const picker of findAll(".felt-picker")) picker.togglePopover(false);
  if (!held.length) return { landing: null, undo() {} };

  if (part("#move").contains(document.activeElement)) part("#hand").focus();
  const pile = part(".felt-pile");
  const places = held.map(placeOf);
  /** @param {boolean} away */
  const showAway = (away) =>
    reflowHand(() => held.map((card) => card.toggleAttribute("data-away", away)));
  showAway(true);
  lift(null);
  const undo = () => {
    showAway(false);
    for (const card of held) {
      find(".card + .card:last-child", pile)?.remove();
      flyIn(card, placeOf(pile));
    }
  };
  const flights = held.map((card, index) => putOnPile(part(".card", card), places[index], index));
  return { landing: Promise.all(flights), undo };
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {HTMLButtonElement} button
 */
function offerRetry(xhr, button) {
  if (!table()) return;
  const trouble = part("#trouble");
  const retry = part("button", trouble);
  remark("");
  const message = reasonGiven(xhr) || phrase(xhr.status ? "failed" : "unsent");
  part("#trouble-reason").textContent = message;
  say(message);
  trouble.hidden = false;
  retry.focus();
  retry.onclick = () => {
    part("#hand, #stock").focus();
    trouble.hidden = true;
    button.click();
  };
}
