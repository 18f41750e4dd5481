/**
 * A tap outside a popover closes it. Before iOS 18.3 Safari leaves it open, so we do the closing.
 */

/** A finger's click follows its lifting within this long. */
const CLICK_MS = 500;

export function closePopoversOnOutsideTap() {
  const root = document.documentElement;
  /** @type {HTMLElement[]} */
  let tappedOutside = [];
  let deafUntil = 0;

  root.addEventListener("pointerdown", ({ target }) => {
    deafUntil = 0;
    tappedOutside = [];
    if (!(target instanceof Element) || target.closest(":popover-open")) return;
    const opens = target.closest("[popovertarget]")?.getAttribute("popovertarget");
    const open = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(":popover-open")]);
    tappedOutside = open.filter(({ popover, id }) => popover === "auto" && id !== opens);
  });
  root.addEventListener("pointerup", ({ target, timeStamp, pointerType }) => {
    for (const popover of tappedOutside.splice(0)) {
      popover.togglePopover(false);
      // A finger's click would land on what a sheet, or a popover's own ground, had covered.
      const covered = popover.matches(".sheet") || target === popover.parentElement;
      if (covered && pointerType !== "mouse") deafUntil = timeStamp + CLICK_MS;
    }
  });
  addEventListener(
    "click",
    (event) => {
      if (event.timeStamp >= deafUntil) return;
      deafUntil = 0;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
