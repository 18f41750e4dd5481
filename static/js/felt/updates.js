/** Showing each new table that htmx fetches: in order, acted out, and then put in place. */

import { celebrate } from "./celebrate.js";
import { deal, dealIfFresh, rewind } from "./dealing.js";
import {
  closest,
  contentOf,
  copyOf,
  dealtFrom,
  find,
  findAll,
  onTableRequest,
  part,
  preference,
  table,
} from "./dom.js";
import { keepingFocus } from "./focus.js";
import { morph } from "./morph.js";
import { pause, placeOf, reflowHand, stopSkipping } from "./motion.js";
import { isOwn, replay, sentenceOf, suspendMoves } from "./replay.js";
import { claimSent, whenAnswered } from "./sending.js";
import { sound } from "./sound.js";
import { announce, remark } from "./speech.js";
import { lift } from "./taps.js";

/** Someone who has missed more than this is simply shown the table as it is. */
const MOST_ENTRIES_ACTED = 30;
/** With more tables than this in the queue, the others are playing faster than we can act. */
const MOST_WAITING = 3;
const LAST_CARD_MS = 650;
const BREATH_MS = 420;

/**
 * How the next table differs from the one on show.
 * @typedef {object} News
 * @property {HTMLElement} next
 * @property {HTMLElement[]} entries The log's entries that are new to this page.
 * @property {boolean} newHand
 * @property {boolean} ends
 */

let queue = Promise.resolve();
let waiting = 0;

export function listenForUpdates() {
  onTableRequest("htmx:beforeSwap", async (swap) => {
    if (!swap.shouldSwap) return;
    const page = new DOMParser().parseFromString(swap.serverResponse, "text/html");
    const next = table() && find("#table.felt", page);
    swap.swapOverride = next ? "none" : "outerHTML";
    const sent = swap.requestConfig.verb === "post" ? claimSent() : null;
    if (!next) return;
    // A push that overtakes the viewer's own move waits for that move's answer.
    await whenAnswered();
    waiting += 1;
    queue = queue.then(() => show(next, sent)).catch(reportError);
  });
  document.addEventListener("htmx:afterSwap", (event) => {
    const { detail, target } = /** @type {CustomEvent} */ (event);
    if (target === table() && target !== detail.target) welcome();
  });
  document.addEventListener("toggle", showLatestMove, { capture: true });
}

/**
 * The log opens at its end.
 * @param {Event} event
 */
function showLatestMove(event) {
  const sheet = closest(event, ".felt :popover-open");
  find("#log > :last-child", sheet)?.scrollIntoView({ block: "nearest" });
}

/** Start on a table that arrived whole. */
export function welcome() {
  const root = table();
  if (!root) return;
  dealIfFresh(root);
  finish(root);
}

/**
 * @param {HTMLElement} next
 * @param {import("./sending.js").Sent | null} sent The request that this table answers.
 */
async function show(next, sent) {
  waiting -= 1;
  const root = table();
  if (!root || isOutOfDate(root, next)) return sent?.takeBack();
  const news = newsOf(root, next);
  const { entries, newHand, ends } = news;
  const accepted = !newHand && entries.some(isOwn) && !part("#remark", next).textContent;
  if (!accepted) sent?.takeBack();
  // What was said may name someone who has since deleted their data.
  if (next.dataset.cast !== root.dataset.cast) part("#spoken").replaceChildren();
  if (entries.length || newHand) {
    announce(entries.map(sentenceOf), next, newHand);
    lift(null);
    part("#trouble").hidden = true;
  }

  const settled = settle(next);
  await keepingFocus(async () => {
    if (isWorthWaitingFor(news)) await actOut(root, news, (accepted && sent?.landing) || null);
    else if (entries.length) sound("draw");
    reflowHand(() => morph(root, settled), entries.length ? placeOf(dealtFrom()) : undefined);
    if (!waiting) stopSkipping();
  });
  if (ends && root.hasAttribute("data-went-out")) celebrate();
  else if (!entries.every(isOwn) && root.hasAttribute("data-to-play")) sound("turn");
  finish(root);
  if (!ends) explainPenalty(root, entries);
}

/**
 * The others' replies soon follow it, and whoever looked away would not know why their hand grew.
 * @param {HTMLElement} root
 * @param {HTMLElement[]} entries
 */
function explainPenalty(root, entries) {
  const forgotten = entries.find((entry) => isOwn(entry) && entry.dataset.act === "forget");
  if (forgotten && !root.hasAttribute("data-read-only"))
    remark(sentenceOf(forgotten).textContent ?? "");
}

/**
 * Answers can arrive out of order. Only a review goes backwards.
 * @param {HTMLElement} root
 * @param {HTMLElement} next
 */
function isOutOfDate(root, next) {
  if (next.dataset.hand !== root.dataset.hand) return next.hasAttribute("data-partial");
  const older = Number(next.dataset.moves) < Number(root.dataset.moves);
  return older && !next.hasAttribute("data-read-only");
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} next
 * @returns {News}
 */
function newsOf(root, next) {
  const newHand = next.dataset.hand !== root.dataset.hand;
  const seen = newHand ? 0 : Number(root.dataset.moves);
  const entries = findAll("#log > li", next).filter((entry) => Number(entry.dataset.at) >= seen);
  const ends = find("#table-end", next) !== null && (newHand || !find("#table-end"));
  return { next, entries, newHand, ends };
}

/**
 * A review steps at once, and a single draw of the viewer's own holds nothing up.
 * @param {News} news
 */
function isWorthWaitingFor({ next, entries, newHand, ends }) {
  if (next.hasAttribute("data-read-only") || entries.length > MOST_ENTRIES_ACTED) return false;
  if (waiting > MOST_WAITING) return false;
  if (newHand || ends || entries.length > 1) return true;
  return entries.some((entry) => !isOwn(entry) || entry.dataset.act !== "draw");
}

/**
 * @param {HTMLElement} root
 * @param {News} news
 * @param {Promise<unknown> | null} landing
 */
async function actOut(root, { next, entries, newHand, ends }, landing) {
  if (newHand) {
    morph(root, settle(next));
    rewind(entries, contentOf("#starter", next));
  }
  suspendMoves();
  root.toggleAttribute("data-replaying", true);
  try {
    if (newHand) await deal();
    if (newHand && entries.length) await pause(BREATH_MS);
    await replay(entries, next, landing);
    if (ends) await pause(LAST_CARD_MS);
  } finally {
    root.removeAttribute("data-replaying");
  }
}

/**
 * The table as it will stay: with the whole log, and without what only the acting needs.
 * @param {HTMLElement} next
 */
function settle(next) {
  const settled = copyOf(next);
  const log = part("#log", settled);
  const since = Number(log.dataset.since);
  const earlier = findAll("#log > li").filter((entry) => Number(entry.dataset.at) < since);
  log.prepend(...earlier.map(copyOf));
  for (const props of findAll("#log template, #starter", settled)) props.remove();
  settled.removeAttribute("data-fresh");
  settled.removeAttribute("data-partial");
  return settled;
}

/** @param {HTMLElement} root */
function finish(root) {
  htmx.process(root);
  root.dispatchEvent(new CustomEvent("table:shown", { bubbles: true }));
  if (preference("autoDraw") === "on") drawIfForced();
}

/** "Draw for me": when drawing is the only move on offer, make it. */
async function drawIfForced() {
  const isForced = () => findAll("[name=move]").length === 1 && find("#stock[name=move]");
  if (!isForced() || part("#remark").textContent) return;
  await pause(BREATH_MS);
  if (isForced() && !document.hidden) part("#stock").click();
}
