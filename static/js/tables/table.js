/** Keeps a friends' table up to date, and says so when it cannot. */

import { table as felt, find, findAll, onTableRequest, part, reasonGiven } from "../felt/dom.js";
import { focusNextThing } from "../felt/focus.js";
import { morph } from "../felt/morph.js";
import { showTurns, turnsOn } from "../pages/turns.js";
import { catchUpOnChat, keepChatting, listenForChat } from "./chat.js";
import { tellNews } from "./news.js";
import { listen } from "./stream.js";
import { callTime, checkAtDeadline, setClock, showClock } from "./time.js";

const RETRY_MS = 2000;

const address = location.pathname;
const warning = part("#table-warning", document);

/** The newest table that has arrived, though its moves may still be being acted out. */
let state = stateIn(document);
let announced = 0;
let mustCheck = false;
let requests = 0;
let retryTimer = 0;

/** @param {Document} page */
function stateIn(page) {
  const {
    version,
    chatVersion,
    mark,
    title = "",
    role,
    awaited,
  } = part("#table-state", page).dataset;
  return { version: Number(version), chatVersion: Number(chatVersion), mark, title, role, awaited };
}

/** @param {string} text */
function warn(text = "") {
  if (warning.textContent !== text) warning.textContent = text;
}

/** Waits for any request under way: the answer to our own move is often the news itself. */
function catchUp() {
  if (requests || !(mustCheck || announced > state.version)) return;
  [mustCheck, announced] = [false, 0];
  clearTimeout(retryTimer);
  htmx.ajax("GET", `${address}?unless=${state.mark}`, { target: "#table" }).catch(() => {
    // Reported by `finished`, like a failure with a status.
  });
}

function check() {
  mustCheck = true;
  catchUp();
}

/** @param {{ xhr: XMLHttpRequest, requestConfig: { verb: string } }} request */
function finished({ xhr, requestConfig }) {
  requests -= 1;
  if (xhr.status === 404) return location.reload();
  if (xhr.status === 200 || xhr.status === 204) {
    warn();
    checkAtDeadline(xhr, check);
    catchUpOnChat(state.chatVersion);
    if (requestConfig.verb === "get") callTime();
    return catchUp();
  }
  if (requestConfig.verb === "post") {
    // On the felt, whatever fails has its own "Try again".
    if (!felt()) warn(reasonGiven(xhr) || warning.dataset.notSent);
    return catchUp();
  }
  warn(warning.dataset.outOfTouch);
  if (!document.hidden) retryTimer = setTimeout(check, RETRY_MS * (1 + Math.random()));
}

/** @param {{ shouldSwap: boolean, swapOverride: string, serverResponse: string }} swap */
function arrived(swap) {
  const page = new DOMParser().parseFromString(swap.serverResponse, "text/html");
  const next = stateIn(page);
  // Seated or unseated from elsewhere: more than the table has to change.
  if (next.role !== state.role) location.reload();
  document.title = next.title + document.title.slice(document.title.lastIndexOf(" · "));
  showTurns(turnsOn(document) + Number(next.awaited) - Number(state.awaited));
  state = next;
  setClock(page);

  // The felt updates itself in place. Do the same for the lobby, or a half-typed name is lost.
  const [shown, wanted] = [part("#table", document), part("#table", page)];
  const isChatting = document.activeElement?.closest("#chat");
  if (shown.matches(".lobby") && wanted.matches(".lobby")) {
    swap.swapOverride = "none";
    const addBot = find("#add-bot", shown);
    morph(shown, wanted);
    htmx.process(shown);
    // The last seat has been filled. Dealing comes next, and may be off screen.
    if (addBot && !addBot.isConnected && !isChatting) find("#start", shown)?.focus();
  } else if (shown.matches(".lobby") || wanted.matches(".lobby")) {
    setTimeout(isChatting ? keepChatting : focusNewScreen);
  }
}

/** The game has begun or been cut short, and what had the focus has gone with the old screen. */
function focusNewScreen() {
  if (felt()) focusNextThing();
  else find("#table-ended", document)?.focus();
}

// Otherwise a newly dealt table wears the lobby's class for a moment, and is not known as a table.
htmx.config.attributesToSettle = [];

onTableRequest("htmx:configRequest", ({ headers }) => {
  headers["Table-Menus"] = find("#table-menus")?.dataset.menus ?? "";
});
onTableRequest("htmx:beforeSend", (request) => {
  requests += 1;
  // The sheet that asked has been answered, and would cover the outcome.
  const { submitter } = request.requestConfig.triggeringEvent ?? {};
  if (submitter && submitter.name !== "move" && !submitter.hasAttribute("data-stays-open")) {
    for (const sheet of findAll("#table :popover-open", document)) sheet.togglePopover(false);
  }
  request.xhr.addEventListener("loadend", () => finished(request));
});
onTableRequest("htmx:beforeSwap", (swap) => swap.shouldSwap && arrived(swap));

document.addEventListener("table:shown", () => {
  showClock();
  tellNews();
});

setClock(document);
showClock();
tellNews();
listenForChat();
listen(`${address}events`, {
  check,
  heard(version) {
    announced = version;
    catchUp();
    catchUpOnChat(state.chatVersion);
    if (!requests) callTime();
  },
});
