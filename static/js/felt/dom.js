/** Finding the table's parts, and hearing of its requests. */

/** @returns {HTMLElement | null} The table, unless the page shows something else, like a lobby. */
export const table = () => document.querySelector("#table.felt");

/**
 * @param {string} selector
 * @param {ParentNode | null} within
 * @returns {HTMLElement | null}
 */
export const find = (selector, within = table()) => within?.querySelector(selector) ?? null;

/**
 * @param {string} selector
 * @param {ParentNode | null} within
 * @returns {HTMLElement[]}
 */
export const findAll = (selector, within = table()) =>
  /** @type {HTMLElement[]} */ ([...(within?.querySelectorAll(selector) ?? [])]);

/**
 * A part that every table has.
 * @param {string} selector
 * @param {ParentNode | null} within
 */
export const part = (selector, within = table()) =>
  /** @type {HTMLElement} */ (find(selector, within));

/** Where cards are dealt from. An endgame has no stock. */
export const dealtFrom = () => part(".felt-deck, .felt-pile");

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/**
 * @template {Node} T
 * @param {T} node
 */
export const copyOf = (node) => /** @type {T} */ (node.cloneNode(true));

/** @param {string} selector A template's. */
export const contentOf = (selector, within = table()) =>
  /** @type {HTMLTemplateElement} */ (part(selector, within)).content;

/**
 * The script has no words of its own.
 * @param {"dealing" | "slow" | "failed" | "unsent"} name
 */
export const phrase = (name) => part(`[data-phrase="${name}"]`).textContent ?? "";

/** @param {"pace" | "sound" | "autoDraw" | "letterKeys"} name */
export const preference = (name) => document.documentElement.dataset[name];

/**
 * @param {string} name
 * @param {(detail: any, event: Event) => void} handler
 */
export function onTableRequest(name, handler) {
  document.addEventListener(name, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (detail.target?.id === "table") handler(detail, event);
  });
}

/**
 * Why a request failed, if the server said. A proxy's error page is no reason.
 * @param {XMLHttpRequest} xhr
 */
export const reasonGiven = (xhr) =>
  xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") ? xhr.responseText : "";
