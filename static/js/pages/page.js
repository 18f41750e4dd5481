/** What every page does. */

import { actOnce } from "./once.js";
import { closePopoversOnOutsideTap } from "./popovers.js";
import { keepToThePresent } from "./present.js";
import { listenForSharing } from "./share.js";
import { keepTyping } from "./typing.js";

keepTyping();
keepToThePresent();
actOnce();
closePopoversOnOutsideTap();
listenForSharing();

const worker = navigator.serviceWorker?.controller;
const isInAnotherLanguage =
  worker?.scriptURL.endsWith(`=${document.documentElement.lang}`) === false;
// An installed site has no address bar, so the browser's own "no network" page is a dead end.
if (isInAnotherLanguage || matchMedia("(display-mode: standalone)").matches) {
  import("../push/worker.js").then(({ installWorker }) => installWorker()).catch(() => {});
}
