/** The service worker is only for those who take notifications, or have installed the site. */

export async function installWorker() {
  // Its page for no network is in one language. A new address replaces it at once, and keeps
  // the subscription.
  const address = `/service-worker.js?language=${document.documentElement.lang}`;
  // Through the browser's cache, or every page would ask whether the worker has changed.
  await navigator.serviceWorker.register(address, { updateViaCache: "all" });
  return navigator.serviceWorker.ready;
}
