/**
 * What has been typed or chosen survives a reload, Back and a restored tab. Browsers do not all
 * keep it for a page that may not be stored, so it goes in the page's own entry in the history.
 */

/** Safari refuses more than a few changes to the history in a second. */
const PAUSE_MS = 400;

/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

let timer = 0;

/** @param {object} values */
export function remember(values) {
  history.replaceState({ ...history.state, ...values }, "");
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";

/**
 * The fields that someone can change, each by a key that the next copy of the page shares.
 * @param {Document} page
 */
function fieldsOf(page) {
  const selector = "main :is(input, select)[name]:not([type=hidden], [readonly])";
  const fields = /** @type {Field[]} */ ([...page.querySelectorAll(selector)]);
  /** @param {Field} field */
  const keyOf = (field) =>
    [field.form?.getAttribute("action"), field.name, isTicked(field) && field.value].join(" ");
  return new Map(fields.map((field) => [keyOf(field), field]));
}

/** @param {Field} field */
function isChanged(field) {
  if (isTicked(field)) return field.checked !== field.defaultChecked;
  if (!(field instanceof HTMLSelectElement)) return field.value !== field.defaultValue;
  const first = [...field.options].findIndex((option) => option.defaultSelected);
  return field.selectedIndex !== Math.max(first, 0);
}

function changes() {
  const changed = [...fieldsOf(document)].filter(([, field]) => isChanged(field));
  return Object.fromEntries(
    changed.map(([key, field]) => [key, isTicked(field) ? field.checked : field.value]),
  );
}

/**
 * Whether a newer copy of this page has a place for all that has been typed.
 * @param {Document} page
 */
export function hasRoomForTyping(page) {
  const fields = fieldsOf(page);
  return Object.keys(changes()).every((key) => fields.has(key));
}

export function saveTyping() {
  clearTimeout(timer);
  const typed = changes();
  if (JSON.stringify(typed) !== JSON.stringify(history.state?.typed ?? {})) remember({ typed });
  // No event tells when a script empties a field, as after a message has been sent.
  if (Object.keys(typed).length && !document.hidden) saveSoon();
}

function saveSoon() {
  clearTimeout(timer);
  timer = setTimeout(saveTyping, PAUSE_MS);
}

function restoreTyping() {
  const typed = history.state?.typed ?? {};
  for (const [key, field] of fieldsOf(document)) {
    if (!(key in typed)) continue;
    if (isTicked(field)) field.checked = typed[key];
    else field.value = typed[key];
    field.closest("details")?.toggleAttribute("open", true);
  }
}

export function keepTyping() {
  restoreTyping();
  saveSoon();
  addEventListener("input", saveSoon);
  for (const type of ["click", "submit", "visibilitychange"]) addEventListener(type, saveTyping);
}
