/** A request on its way: the card leaves at once, and comes back if the move fails. */

import { copyOf, find, findAll, onTableRequest, part, table } from "./dom.js";
import { flyIn, placeOf, reflowHand, stopSkipping } from "./motion.js";
import { putOnPile, suspendMoves } from "./replay.js";
import { remark, say } from "./speech.js";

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

/** The viewer's request, from when it is sent until its answer is shown. */
export const awaited = () => sent;

export function forgetSent() {
  sent = null;
}

export function listenForMoves() {
  onTableRequest("htmx:confirm", ({ verb }, event) => {
    if (verb === "post" && (sent || table()?.hasAttribute("data-replaying"))) event.preventDefault();
  });
  onTableRequest("htmx:configRequest", (request) => {
    const shown = table()?.dataset;
    if (shown) request.headers["Table-Seen"] = `${shown.hand} ${shown.moves}`;
    request.timeout = GIVE_UP_MS;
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
  stopSkipping();
  part("#trouble").hidden = true;
  remark("");
  const { landing, undo } = playAtOnce(button);
  const resumeMoves = suspendMoves();
  root.dataset.sending = button.value ?? "";
  const slow = setTimeout(() => remark("Still sending…", GIVE_UP_MS), SLOW_MS);

  const takeBack = () => {
    undo();
    resumeMoves();
    delete root.dataset.sending;
  };
  const answered = new Promise((resolve) => xhr.addEventListener("loadend", resolve)).then(() => {
    clearTimeout(slow);
    if (xhr.status >= 200 && xhr.status < 400) return;
    takeBack();
    forgetSent();
    offerRetry(xhr, button);
  });
  sent = { landing, takeBack, answered };
}

/**
 * Move the button's card, if it has one, to the pile.
 * @param {HTMLButtonElement} button
 */
function playAtOnce(button) {
  const [notation] = button.name === "move" ? button.value.split(":") : [];
  const held = findAll(".felt-held").findLast((card) => card.dataset.card === notation);
  button.closest("[popover]:popover-open")?.hidePopover();
  if (!notation || !held) return { landing: null, undo() {} };

  if (part("#move").contains(document.activeElement)) part("#hand").focus();
  const pile = copyOf(part(".felt-pile"));
  const from = placeOf(held);
  reflowHand(() => held.toggleAttribute("data-away", true));
  for (const card of findAll("[data-lifted]")) card.removeAttribute("data-lifted");
  const undo = () => {
    part(".felt-pile").replaceWith(pile);
    reflowHand(() => held.removeAttribute("data-away"));
    flyIn(held, placeOf(pile));
  };
  return { landing: putOnPile(find(".card", held), null, from), undo };
}

/**
 * @param {XMLHttpRequest} xhr
 * @param {HTMLButtonElement} button
 */
function offerRetry(xhr, button) {
  const explained = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const unexplained = xhr.status
    ? "The site had a problem, so that didn't go through."
    : "That didn't go through. Check your connection.";
  const trouble = part("#trouble");
  const retry = part("button", trouble);
  remark("");
  say((part("p", trouble).textContent = explained ? xhr.responseText : unexplained));
  trouble.hidden = false;
  retry.focus();
  retry.onclick = () => {
    part("#hand, #stock").focus();
    trouble.hidden = true;
    button.click();
  };
}
