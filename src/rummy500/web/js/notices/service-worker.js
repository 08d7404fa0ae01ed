// The server's service worker. It only shows notices: the page itself always comes from the server.

const notifier = /** @type {any} */ (self);

/** @param {string} table */
async function openTable(table) {
  const address = new URL(`./#/table/${table}`, notifier.location.href).href;
  /** @type {any[]} */
  const tabs = await notifier.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
  if (!tab) return notifier.clients.openWindow(address);
  tab.postMessage({ table });
  return tab.focus();
}

notifier.addEventListener("install", () => notifier.skipWaiting());

notifier.addEventListener("push", (/** @type {any} */ event) => {
  const { text, table } = event.data.json();
  // One notice for each table: a later one takes the place of the last.
  const options = { body: text, tag: table, renotify: true, icon: "static/icons/icon-192.png" };
  event.waitUntil(notifier.registration.showNotification("Rummy 500", options));
});

notifier.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
