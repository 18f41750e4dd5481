/** Acting out the log's new entries, one at a time, on the table as it was before them. */

import { contentOf, copyOf, find, findAll, part, table } from "./dom.js";
import { morph } from "./morph.js";
import { animate, flyIn, pause, placeOf, reflowHand, shift } from "./motion.js";
import { sound } from "./sound.js";

const THINKING_MS = 520;
const CARRYING_ON_MS = 180;
const BETWEEN_DRAWS_MS = 230;
/** A long run of draws speeds up, so that it takes no longer than this. */
const ALL_DRAWS_MS = 1100;
/** The viewer's own come more slowly, since there is a card to read each time. */
const BETWEEN_OWN_DRAWS_MS = 420;
const ALL_OWN_DRAWS_MS = 2600;
const BETWEEN_CARDS_MS = 200;
const CALL_MS = 600;
const CHIPS_SHOWN = 2;

/** The seat of the last entry acted out. Its chips add up until someone else moves. */
let lastSeat = "";

/** @param {HTMLElement} entry */
export const isOwn = (entry) => entry.dataset.seat === table()?.dataset.viewer;

/** @param {HTMLElement} entry */
export const sentenceOf = (entry) => part(".felt-sentence", entry);

/** @param {HTMLElement} entry */
export const playedIn = (entry) => entry.dataset.played?.split(" ") ?? [];

/**
 * @param {HTMLElement[]} entries
 * @param {HTMLElement} next The table as it will be afterwards.
 * @param {Promise<unknown> | null} landing The viewer's card, if it is already on its way.
 */
export async function replay(entries, next, landing) {
  const ownDraws = entries.filter((entry) => entry.dataset.drawn).length;
  const ownDrawMs = Math.min(BETWEEN_OWN_DRAWS_MS, ALL_OWN_DRAWS_MS / ownDraws);
  for (const [index, entry] of entries.entries()) {
    const seat = find(`#seat-${entry.dataset.seat}`);
    const newTurn = entry.dataset.seat !== lastSeat;
    lastSeat = entry.dataset.seat ?? "";
    for (const other of findAll(".felt-seat"))
      other.toggleAttribute("data-to-move", other === seat);
    const carryingOn = entry.dataset.drawn ? 0 : CARRYING_ON_MS;
    if (index > 0) await pause(newTurn ? THINKING_MS : carryingOn);
    part("#prompt").replaceChildren(copyOf(sentenceOf(entry)));
    if (seat) showChip(seat, entry, newTurn);
    if (changesHand(entry)) showPoints(entries.slice(index + 1).some(changesHand) ? null : next);
    if (entry.dataset.act === "forget") sound("forget");
    const hand = () => handBefore(entries.slice(index + 1), next);
    if (index === 0 && landing) await land(entry, landing);
    else if (entry.dataset.drawn) await drawToHand(entry, hand(), ownDrawMs);
    else await act(entry, seat, hand);
  }
}

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement | null} seat Null for the viewer.
 * @param {() => HTMLElement} hand The viewer's, as it will be afterwards.
 */
function act(entry, seat, hand) {
  switch (entry.dataset.act) {
    case "play":
    case "name":
      return play(entry, seat, hand);
    case "call":
      sound("call");
      return pause(CALL_MS);
    case "draw":
    case "forget":
      return seat && drawTo(seat, Number(entry.dataset.drew));
    case "reverse":
      find(".felt-direction")?.toggleAttribute("data-to-the-right");
      return pause(CARRYING_ON_MS);
    case "shuffle":
      return flyIn(part(".felt-deck"), placeOf(part("#pile")), { turn: 180 });
    default:
      sound("knock");
      return pause(CARRYING_ON_MS);
  }
}

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement | null} seat
 * @param {() => HTMLElement} hand
 */
function play(entry, seat, hand) {
  const cards = entry.dataset.played ? findAll(".card", contentOf("template", entry)) : [];
  const flights = playedIn(entry).map((code, index) => {
    const shown = find(`${seat ? "#shown" : "#hand"} [data-card="${code}"]`);
    const from = placeOf(shown ?? (seat ? part(".felt-face", seat) : part("#hand")));
    shown?.remove();
    if (seat) countCards(seat, -1);
    return putOnPile(cards[index], from, index);
  });
  if (cards.length && !seat) showHand(hand());
  return land(entry, Promise.all(flights));
}

/**
 * The suit to follow changes once the card is down.
 * @param {HTMLElement} entry
 * @param {Promise<unknown> | null} landing
 */
async function land(entry, landing) {
  await landing;
  const { named, follow } = entry.dataset;
  const caption = named ? `[data-named=${named}]` : `[data-follow=${follow}]`;
  morph(part(".felt-follow"), part(caption, contentOf("#props")));
}

/**
 * @param {Element} card
 * @param {DOMRect} from
 * @param {number} place In its set, whose cards land one after another.
 */
export function putOnPile(card, from, place) {
  const pile = part(".felt-pile");
  const landed = pile.appendChild(copyOf(card));
  pile.toggleAttribute("data-played", true);
  const delay = place * BETWEEN_CARDS_MS;
  sound("card", delay);
  return flyIn(landed, from, { turn: from.x < placeOf(landed).x ? -24 : 24, delay });
}

/**
 * @param {HTMLElement} seat
 * @param {number} cards
 */
async function drawTo(seat, cards) {
  const deck = part(".felt-deck");
  const away = shift(placeOf(deck), placeOf(part(".felt-face", seat)));
  const flights = [];
  for (let drawn = 0; drawn < cards; drawn++) {
    if (drawn) await pause(Math.min(BETWEEN_DRAWS_MS, ALL_DRAWS_MS / cards));
    const back = deck.appendChild(copyOf(part(".card", deck)));
    const frames = [
      { transform: "none" },
      { opacity: 1, offset: 0.9 },
      { transform: away, opacity: 0 },
    ];
    countStock(-1);
    sound("draw");
    const arrive = () => {
      back.remove();
      countCards(seat, 1);
    };
    flights.push(animate(back, frames, { easing: "ease-in-out" }).then(arrive));
  }
  await Promise.all(flights);
}

/**
 * @param {HTMLElement} entry
 * @param {HTMLElement} hand
 * @param {number} ms
 */
function drawToHand(entry, hand, ms) {
  table()?.removeAttribute("data-sending");
  countStock(-Number(entry.dataset.drew));
  sound("draw");
  showHand(hand, placeOf(part(".felt-deck")));
  return pause(ms);
}

/**
 * The viewer's hand in the next table, less the cards that they have yet to be seen drawing.
 * That lacks any that they have yet to be seen playing, so until then the hand on show stays.
 * @param {HTMLElement[]} later The entries still to be acted out.
 * @param {HTMLElement} next
 */
function handBefore(later, next) {
  if (later.some((entry) => isOwn(entry) && entry.dataset.played)) return part("#hand");
  const hand = copyOf(part("#hand", next));
  for (const card of later.flatMap((entry) => entry.dataset.drawn?.split(" ") ?? [])) {
    findAll(`[id^="held-${card}"]`, hand).at(-1)?.remove();
  }
  return hand;
}

/**
 * Show the viewer's cards, though not yet as moves to make.
 * @param {HTMLElement} hand
 * @param {DOMRect} [newcomersFrom]
 */
function showHand(hand, newcomersFrom) {
  reflowHand(() => morph(part("#hand"), hand), newcomersFrom);
  suspendMoves();
}

/** @param {HTMLElement} entry */
const changesHand = (entry) => isOwn(entry) && (entry.dataset.act === "play" || entry.dataset.drew);

/**
 * The server counts the points in the final hand only, so the figure is hidden until then.
 * @param {HTMLElement | null} next The next table, once the viewer's hand is as it is there.
 */
function showPoints(next) {
  const [shown, wanted] = [find("#points"), find("#points", next)];
  if (shown && wanted) morph(shown, wanted);
  else shown?.toggleAttribute("data-stale", true);
}

/**
 * Until the next table is shown, no button is a move.
 * @returns {() => void} Undoes this.
 */
export function suspendMoves() {
  const buttons = findAll("[name=move]");
  for (const button of buttons) button.removeAttribute("name");
  return () => {
    for (const button of buttons) button.setAttribute("name", "move");
  };
}

/**
 * @param {HTMLElement} seat
 * @param {number} change
 */
export function countCards(seat, change) {
  const badge = part(".felt-holds", seat);
  const holds = Math.max(0, Number(badge.dataset.holds) + change);
  badge.dataset.holds = part("b", badge).textContent = String(holds);
  const fan = find(".felt-fan", seat);
  while (fan && fan.childElementCount > holds) fan.lastElementChild?.remove();
  while (fan && fan.childElementCount < holds) fan.append(document.createElement("i"));
}

/** @param {number} change */
export function countStock(change) {
  const stock = part("#stock");
  const size = Math.max(0, Number(stock.dataset.size) + change);
  stock.dataset.size = part("b", stock).textContent = String(size);
}

/**
 * @param {HTMLElement} seat
 * @param {HTMLElement} entry
 * @param {boolean} newTurn
 */
function showChip(seat, entry, newTurn) {
  const chips = part(".felt-chips", seat);
  const earlier = newTurn ? [] : [...chips.children];
  const chip = copyOf(part(".felt-chip", entry));
  chips.replaceChildren(...[...earlier, chip].slice(-CHIPS_SHOWN));
  animate(chip, [{ transform: "scale(0.4)", opacity: 0 }, { transform: "none" }]);
}
