/** Showing each new table that htmx fetches: in order, acted out, and then put in place. */

import { celebrate } from "./celebrate.js";
import { deal, rewind } from "./dealing.js";
import { copyOf, find, findAll, onTableRequest, part, preference, table } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { morph } from "./morph.js";
import { isSkipping, pause, placeOf, reflowHand, skipAhead, stopSkipping } from "./motion.js";
import { isOwn, replay, sentenceOf, suspendMoves } from "./replay.js";
import { awaited, forgetSent } from "./sending.js";
import { sound } from "./sound.js";
import { announce } from "./speech.js";

/** Someone who has been away for more than this is simply shown the table as it is. */
const MOST_LINES_ACTED = 30;
const LAST_CARD_MS = 650;
const AUTO_DRAW_MS = 420;

let queue = Promise.resolve();

export function listenForUpdates() {
  onTableRequest("htmx:beforeSwap", (swap) => {
    if (!swap.shouldSwap) return;
    const answersMove = swap.requestConfig.verb === "post";
    const next = find("#table.felt", new DOMParser().parseFromString(swap.serverResponse, "text/html"));
    if (next && table()) {
      swap.swapOverride = "none";
      enqueue(next, answersMove);
    } else {
      swap.swapOverride = "outerHTML";
      forgetSent();
    }
  });
  document.addEventListener("htmx:afterSwap", (event) => {
    const { detail, target } = /** @type {CustomEvent} */ (event);
    if (target === table() && target !== detail.target) welcome();
  });
}

/** Start on a table that arrived whole. */
export function welcome() {
  const root = table();
  if (!root) return;
  // The style sheet holds a fresh deal back for a moment. If that has passed, it is too late.
  const heldBack = root.getAnimations({ subtree: true }).filter(isHoldingBack);
  root.removeAttribute("data-fresh");
  if (heldBack.length) deal();
  finish(root);
}

/** @param {Animation} animation */
const isHoldingBack = (animation) =>
  animation instanceof CSSAnimation && animation.animationName === "felt-undealt";

/**
 * @param {HTMLElement} next
 * @param {boolean} answersMove
 */
async function enqueue(next, answersMove) {
  // A push that overtakes the viewer's own move waits for that move's answer.
  if (!answersMove) await awaited()?.answered;
  if (next.hasAttribute("data-read-only")) skipAhead();
  queue = queue.then(() => show(next, answersMove)).catch(reportError);
}

/**
 * @param {HTMLElement} next
 * @param {boolean} answersMove
 */
async function show(next, answersMove) {
  const root = table();
  const sent = answersMove ? awaited() : null;
  if (answersMove) forgetSent();
  if (!root || isOutOfDate(root, next)) return sent?.takeBack();
  if (!answersMove && awaited()) return void enqueue(next, false);

  const newHand = next.dataset.hand !== root.dataset.hand;
  const seen = newHand ? 0 : Number(root.dataset.moves);
  const lines = findAll("#log > li", next).filter((line) => Number(line.dataset.at) >= seen);
  const accepted = !newHand && lines[0] && isOwn(lines[0]) && !part("#remark", next).textContent;
  if (!accepted) sent?.takeBack();
  const ends = !find("#table-end") && find("#table-end", next) !== null;
  const wasTheirs = !root.hasAttribute("data-your-turn") || lines.some((line) => !isOwn(line));

  stopSkipping();
  if (lines.length > MOST_LINES_ACTED) skipAhead();
  if (lines.length || newHand) announce(lines.map(sentenceOf), next, newHand);
  const settled = settle(next);
  await keepingFocus(async () => {
    if (lines.length || newHand) putDown();
    if (newHand && !isSkipping()) await dealAnew(root, settled, lines, next);
    if (isWorthWaitingFor(lines, ends)) {
      await whileReplaying(root, async () => {
        await replay(lines, next, accepted ? (sent?.landing ?? null) : null);
        if (ends) await pause(LAST_CARD_MS);
      });
    } else if (lines.length) sound("draw");
    const stock = lines.length ? placeOf(part(".felt-deck")) : undefined;
    reflowHand(() => morph(root, settled), stock);
  });
  stopSkipping();
  if (ends && root.hasAttribute("data-went-out")) celebrate();
  else if (lines.length && wasTheirs && root.hasAttribute("data-your-turn")) sound("turn");
  finish(root);
}

/**
 * Answers can arrive out of order. Only a review goes backwards.
 * @param {HTMLElement} root
 * @param {HTMLElement} next
 */
function isOutOfDate(root, next) {
  if (next.dataset.hand !== root.dataset.hand) return part("#log", next).dataset.since !== "0";
  const older = Number(next.dataset.moves) < Number(root.dataset.moves);
  return older && !next.hasAttribute("data-read-only");
}

/**
 * The viewer's own draws are not waited for, so that they can draw as fast as they can tap.
 * @param {HTMLElement[]} lines
 * @param {boolean} ends
 */
const isWorthWaitingFor = (lines, ends) =>
  ends || lines.some((line) => !isOwn(line) || line.dataset.act !== "draw");

/**
 * The table as it will stay: with the whole log, and without what only the acting needs.
 * @param {HTMLElement} next
 */
function settle(next) {
  const settled = copyOf(next);
  const log = part("#log", settled);
  const earlier = findAll("#log > li").filter((line) => Number(line.dataset.at) < Number(log.dataset.since));
  log.prepend(...earlier.map(copyOf));
  for (const props of findAll("#log template, #starter", settled)) props.remove();
  settled.removeAttribute("data-fresh");
  return settled;
}

/** The table has moved on, so whatever the viewer had picked up is put down. */
function putDown() {
  for (const card of findAll("[data-lifted]")) card.removeAttribute("data-lifted");
  part("#trouble").hidden = true;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} settled
 * @param {HTMLElement[]} lines
 * @param {HTMLElement} next
 */
function dealAnew(root, settled, lines, next) {
  morph(root, settled);
  find("#table-end")?.remove();
  rewind(lines, /** @type {HTMLTemplateElement} */ (part("#starter", next)));
  part("#prompt").textContent = "Dealing…";
  return whileReplaying(root, async () => {
    await deal();
    if (lines.length) await pause(AUTO_DRAW_MS);
  });
}

/**
 * @param {HTMLElement} root
 * @param {() => Promise<void>} acting
 */
async function whileReplaying(root, acting) {
  suspendMoves();
  root.toggleAttribute("data-replaying", true);
  try {
    await acting();
  } finally {
    root.removeAttribute("data-replaying");
  }
}

/** @param {HTMLElement} root */
function finish(root) {
  htmx.process(root);
  root.dispatchEvent(new CustomEvent("table:shown", { bubbles: true }));
  drawIfAsked();
}

/** "Draw for me": when drawing is the only move offered, make it. */
async function drawIfAsked() {
  const mustDraw = () => findAll("[name=move]").length === 1 && find("#stock[name=move]");
  if (preference("autoDraw") !== "on" || !mustDraw() || part("#remark").textContent) return;
  await pause(AUTO_DRAW_MS);
  if (mustDraw() && !document.hidden) part("#stock").click();
}
